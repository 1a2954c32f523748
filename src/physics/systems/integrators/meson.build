physics_sources += files(
  'comparison.c',
  'convergence.c',
  'stepper.c',
  'survey.c',
  'test-system-motion.c',
  'test-system.c',
  'typed-force.c',
  'typed-reference.c',
  'update-rule.c',
)

physics_sources += files(
  'comparison.c',
  'convergence.c',
  'stepper.c',
  'test-system-motion.c',
  'test-system.c',
  'update-rule.c',
)

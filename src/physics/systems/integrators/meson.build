physics_sources += files(
  'benchmark-motion.c',
  'benchmark.c',
  'comparison.c',
  'convergence.c',
  'runner.c',
  'update-rule.c',
)

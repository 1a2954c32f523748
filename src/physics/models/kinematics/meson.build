physics_sources += files(
  'line-motion.c',
)

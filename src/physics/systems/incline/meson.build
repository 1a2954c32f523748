physics_sources += files(
  'block.c',
  'slide-motion.c',
  'slide.c',
)

physics_sources += files('block.c', 'sliding-motion.c', 'sliding.c')

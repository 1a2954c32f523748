physics_sources += files('sliding-motion.c', 'sliding.c')

physics_sources += files('advance.c', 'clock.c', 'integrator.c', 'motion.c')

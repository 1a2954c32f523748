physics_sources += files('journey.c', 'line-motion.c', 'trip.c')

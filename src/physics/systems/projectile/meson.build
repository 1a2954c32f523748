physics_sources += files('aim.c', 'flight.c', 'shot-motion.c', 'shot.c', 'survey.c')

physics_sources += files(
  'formula-motion.c',
  'formula-trip.c',
  'journey.c',
  'line-motion.c',
  'trip.c',
)

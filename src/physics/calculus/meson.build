physics_sources += files(
  'curve-roots.c',
  'curve.c',
  'real-roots.c',
  'time-formula.c',
)

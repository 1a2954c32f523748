physics_sources += files(
  'algebra-slips.c',
  'check.c',
  'edit-problem.c',
  'flight-slips.c',
  'force-slips.c',
  'key.c',
  'reading-slips.c',
  'replay.c',
  'route.c',
  'slip.c',
  'trial.c',
)

lessons_sources += files(
  'bodies.c',
  'controls.c',
  'drop.c',
  'graphs.c',
  'picture.c',
  'problems.c',
  'projectile.c',
  'report.c',
  'run.c',
  'setup.c',
  'track.c',
)
lesson_names += 'projectile'

lessons_sources += files(
  'bodies.c',
  'controls.c',
  'drop.c',
  'graphs.c',
  'problems.c',
  'projectile.c',
  'report.c',
  'run.c',
  'scene.c',
  'settings.c',
  'track.c',
)
lesson_names += 'projectile'

lessons_sources += files(
  'bodies.c',
  'cart.c',
  'controls.c',
  'drag.c',
  'drop.c',
  'figure.c',
  'graphs.c',
  'pairs.c',
  'problems.c',
  'projectile.c',
  'report.c',
  'run.c',
  'scene.c',
  'scenery.c',
  'settings.c',
  'track.c',
)
lesson_names += 'projectile'

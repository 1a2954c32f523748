lessons_sources += files(
  'calculus.c',
  'graphs.c',
  'handles.c',
  'kinematics.c',
  'problems.c',
  'report.c',
  'scene.c',
  'scenery.c',
  'settings.c',
  'trail.c',
)
lesson_names += 'kinematics'

lessons_sources += files(
  'calculus.c',
  'figure-parts.c',
  'figure.c',
  'graphs.c',
  'handles.c',
  'kinematics.c',
  'pose.c',
  'problems.c',
  'report.c',
  'scene.c',
  'scenery.c',
  'segments.c',
  'settings.c',
  'trail.c',
  'trip-figure.c',
  'trip-problem.c',
)
lesson_names += 'kinematics'

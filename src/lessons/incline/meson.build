lessons_sources += files(
  'free-body.c',
  'handles.c',
  'incline.c',
  'plots.c',
  'problems.c',
  'report.c',
  'rig.c',
  'run.c',
  'scene.c',
  'settings.c',
)
lesson_names += 'incline'

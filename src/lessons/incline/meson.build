lessons_sources += files(
  'free-body.c',
  'geometry.c',
  'handles.c',
  'incline.c',
  'plots.c',
  'problems.c',
  'report.c',
  'run.c',
  'scene.c',
  'settings.c',
)
lesson_names += 'incline'

physics_sources += files(
  'features.c',
  'freehand.c',
  'graph-line.c',
  'graph-task.c',
  'judge.c',
  'sketched-motion.c',
  'verdict-words.c',
)

lessons_sources += files(
  'problems.c',
  'readouts.c',
  'rope.c',
  'scene.c',
  'settings.c',
  'strand.c',
)
lesson_names += 'rope'

lessons_sources += files(
  'readouts.c',
  'rope.c',
  'scene.c',
  'settings.c',
  'strand.c',
)
lesson_names += 'rope'

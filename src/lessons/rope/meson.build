lessons_sources += files(
  'links.c',
  'problems.c',
  'readouts.c',
  'rope.c',
  'scene.c',
  'settings.c',
)
lesson_names += 'rope'

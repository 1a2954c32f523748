lessons_sources += files(
  'rope.c',
)
lesson_names += 'rope'

lessons_sources += files(
  'units.c',
)
lesson_names += 'units'

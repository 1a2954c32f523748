lessons_sources += files(
  'figures.c',
  'handles.c',
  'links.c',
  'oscillator-figure.c',
  'oscillator-readouts.c',
  'oscillator-scene.c',
  'parts.c',
  'problems.c',
  'readouts.c',
  'rope.c',
  'scene.c',
  'settings.c',
  'two-ropes.c',
)
lesson_names += 'rope'

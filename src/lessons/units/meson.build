lessons_sources += files(
  'amounts.c',
  'board.c',
  'chain-line.c',
  'convert-scene.c',
  'dimension-scene.c',
  'kind-scene.c',
  'prefix-scene.c',
  'temperature-scene.c',
  'tiling.c',
  'twin-scales.c',
  'units.c',
  'weight-scene.c',
)
lesson_names += 'units'

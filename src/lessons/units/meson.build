lessons_sources += files(
  'amounts.c',
  'chain-line.c',
  'convert-scene.c',
  'dimension-scene.c',
  'kind-scene.c',
  'layout.c',
  'prefix-scene.c',
  'temperature-scene.c',
  'tiling.c',
  'twin-scales.c',
  'units.c',
  'weight-scene.c',
)
lesson_names += 'units'

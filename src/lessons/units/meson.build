lessons_sources += files(
  'amounts.c',
  'chain-line.c',
  'convert-scene.c',
  'dimension-scene.c',
  'figures-scene.c',
  'formula-scene.c',
  'kind-scene.c',
  'layout.c',
  'prefix-scene.c',
  'temperature-scene.c',
  'tiling.c',
  'twin-scales.c',
  'uncertainty-scene.c',
  'units.c',
  'weight-scene.c',
)
lesson_names += 'units'

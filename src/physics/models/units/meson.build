physics_sources += files(
  'cancellation.c',
  'ladder.c',
  'nature.c',
  'rewriting.c',
  'worlds.c',
)

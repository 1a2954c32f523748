workspace_sources += files(
  'commas.c',
  'deck-read.c',
  'deck.c',
  'key-text.c',
  'moment-keys.c',
  'moment.c',
  'scene-keys.c',
)

workspace_sources += files(
  'bench.c',
  'field.c',
  'history.c',
  'player.c',
  'pointer.c',
  'recording.c',
  'scene-text.c',
  'table.c',
)

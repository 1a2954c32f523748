workspace_sources += files(
  'field.c',
  'history.c',
  'lesson-state.c',
  'player.c',
  'pointer.c',
  'recording.c',
  'scene-text.c',
  'table.c',
)

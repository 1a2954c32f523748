app_sources += files(
  'deck-autosave.c',
  'deck-files.c',
  'deck.c',
  'exercise-dialog.c',
  'exercise-list.c',
  'lecture.c',
  'sidebar.c',
  'slide-actions.c',
  'slide-editor.c',
  'slide-list.c',
)

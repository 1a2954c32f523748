app_sources += files(
  'deck-files.c',
  'exercise-dialog.c',
  'exercise-list.c',
  'sidebar.c',
  'slide-actions.c',
  'slide-editor.c',
  'slide-list.c',
)

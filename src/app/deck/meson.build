app_sources += files(
  'deck-autosave.c',
  'deck-controller.c',
  'deck-files.c',
  'deck.c',
  'exercise-dialog.c',
  'exercise-list.c',
  'sidebar.c',
  'slide-actions.c',
  'slide-editor.c',
  'slide-list.c',
)

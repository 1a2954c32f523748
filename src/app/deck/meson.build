app_sources += files(
  'beats-dialog.c',
  'beats-form.c',
  'deck-files.c',
  'exercise-dialog.c',
  'exercise-list.c',
  'sidebar.c',
  'slide-actions.c',
  'slide-editor.c',
  'slide-list.c',
  'slides-form.c',
)

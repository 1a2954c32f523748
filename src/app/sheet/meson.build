app_sources += files(
  '../file-dialog.c',
  'line-style.c',
  'prompt.c',
  'result-row.c',
  'runner.c',
  'sheet-editor.c',
  'sheet-pane.c',
  'sheet-view.c',
  'suggestions.c',
  'welcome.c',
)

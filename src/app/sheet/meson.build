app_sources += files(
  'line-style.c',
  'result-row.c',
  'runner.c',
  'sheet-drawer.c',
  'sheet-editor.c',
  'sheet-pane.c',
  'sheet-view.c',
  'suggestions.c',
  'welcome.c',
)

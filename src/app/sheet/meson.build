app_sources += files(
  'line-style.c',
  'result-row.c',
  'sheet-drawer.c',
  'sheet-editor.c',
  'sheet-pane.c',
  'sheet-view.c',
  'sheet-worker.c',
  'suggestions.c',
  'system-popover.c',
  'welcome.c',
)

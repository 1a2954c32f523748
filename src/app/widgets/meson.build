app_sources += files(
  'adaptive-bin.c',
  'columns.c',
  'field-row.c',
  'formula-view.c',
  'numbers-column.c',
  'overlay-sidebar.c',
  'picture-picker.c',
  'popovers.c',
  'prompt.c',
  'widgets.c',
  'working-view.c',
)

app_sources += files(
  'either.c',
  'field-row.c',
  'formula-view.c',
  'overlap.c',
  'prompt.c',
  'unit-chips.c',
  'widgets.c',
  'working-view.c',
)

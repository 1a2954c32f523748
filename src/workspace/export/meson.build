workspace_sources += files(
  'booklet.c',
  'csv.c',
  'figure.c',
  'output.c',
  'printed-exercise.c',
  'sketch.c',
  'worksheet.c',
)

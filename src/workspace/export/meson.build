workspace_sources += files(
  'csv.c',
  'figure.c',
  'output.c',
  'printed-exercise.c',
  'printout.c',
  'problem-request.c',
  'scene-request.c',
  'thumbnail.c',
  'worksheet.c',
)

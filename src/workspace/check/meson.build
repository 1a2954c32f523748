workspace_sources += files(
  'attempt.c',
  'guess.c',
)

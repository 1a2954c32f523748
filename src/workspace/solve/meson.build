workspace_sources += files(
  'form-attempt.c',
  'form-reading.c',
  'form-results.c',
  'form-scene.c',
  'form-stages.c',
  'form-symbols.c',
  'guess.c',
  'problem-form.c',
)

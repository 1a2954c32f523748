workspace_sources += files(
  'form-reading.c',
  'form-scene.c',
  'form-stages.c',
  'form-symbols.c',
  'guess.c',
  'learner-answer.c',
  'problem-form.c',
)

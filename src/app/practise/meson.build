app_sources += files(
  'asked-view.c',
  'choice-form.c',
  'exercise-picture.c',
  'exercise-view.c',
  'practise-panel.c',
  'practise-state.c',
  'progress-view.c',
)

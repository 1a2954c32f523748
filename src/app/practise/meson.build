app_sources += files(
  'answer-form.c',
  'exercise-view.c',
  'practise-panel.c',
  'practise-state.c',
  'progress-view.c',
)

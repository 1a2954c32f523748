app_sources += files(
  'answer-form.c',
  'exercise-view.c',
  'hub.c',
  'practise-panel.c',
  'progress-view.c',
)

workspace_sources += files('guess.c', 'learner-answer.c', 'problem-form.c')

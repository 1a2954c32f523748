workspace_sources += files('form-symbols.c', 'guess.c', 'learner-answer.c', 'problem-form.c')

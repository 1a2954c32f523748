workspace_sources += files('form-reading.c', 'form-stages.c', 'form-symbols.c', 'guess.c', 'learner-answer.c', 'problem-form.c')

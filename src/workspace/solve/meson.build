workspace_sources += files('attempt.c', 'guess.c', 'question.c')

workspace_sources += files('learner-working.c')

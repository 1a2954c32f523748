workspace_sources += files('completion.c', 'document.c', 'summary.c')

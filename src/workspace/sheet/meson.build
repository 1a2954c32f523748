workspace_sources += files('../text-file.c', 'completion.c', 'document.c', 'summary.c')

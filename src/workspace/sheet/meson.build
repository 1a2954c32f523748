workspace_sources += files('../text-file.c', 'summary.c')

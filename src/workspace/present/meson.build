workspace_sources += files('lecture-working.c', 'reveal.c', 'screen.c')

workspace_sources += files('reveal.c', 'screen.c', 'slide-working.c')

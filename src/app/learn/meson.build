app_sources += files('learn-panel.c')

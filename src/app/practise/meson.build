app_sources += files('practise-panel.c')

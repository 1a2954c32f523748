app_sources += files('hub.c', 'practise-panel.c')

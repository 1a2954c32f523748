app_sources += files('diagram-card.c', 'diagram-view.c')

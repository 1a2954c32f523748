app_sources += files('sketch-area.c', 'sketch-card.c')

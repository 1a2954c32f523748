app_sources += files('check-card.c', 'solve-page.c', 'solve-panel.c', 'verdict-view.c')

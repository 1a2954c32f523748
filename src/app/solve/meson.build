app_sources += files('body-row.c', 'check-card.c', 'solve-page.c', 'solve-panel.c', 'verdict-view.c')

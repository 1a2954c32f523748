app_sources += files('body-row.c', 'check-card.c', 'solve-page.c', 'solve-panel.c', 'stage-list.c', 'verdict-view.c')

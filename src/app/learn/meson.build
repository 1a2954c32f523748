app_sources += files('block-view.c', 'learn-panel.c', 'question-card.c')

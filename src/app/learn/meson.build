app_sources += files('block-view.c', 'figure-view.c', 'finish-card.c', 'learn-panel.c', 'question-card.c')

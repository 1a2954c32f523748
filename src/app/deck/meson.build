app_sources += files('deck.c')

app_sources += files('deck.c', 'lecture.c')

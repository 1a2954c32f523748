app_sources += files('choice-popover.c', 'marked-text.c', 'problem-box.c', 'reading-actions.c')

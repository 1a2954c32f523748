app_sources += files(
  'check-card.c',
  'verdict-view.c',
)

app_sources += files(
  'heading.c',
  'ink-overlay.c',
  'magnifier.c',
  'monitors.c',
  'present-shortcuts.c',
  'present.c',
  'slide-presenter.c',
)

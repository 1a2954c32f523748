app_sources += files(
  'chalk.c',
  'heading.c',
  'keys.c',
  'magnifier.c',
  'monitors.c',
  'present.c',
  'showing.c',
)

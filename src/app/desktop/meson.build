app_sources += files(
  'help-window.c',
  'preferences-window.c',
  'settings.c',
  'shortcuts-window.c',
  'welcome-card.c',
)

# Beside the program, so that it runs from the build folder.
app_sources += custom_target(
  input: meson.project_source_root() / 'data' / app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: ['glib-compile-schemas', '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
)

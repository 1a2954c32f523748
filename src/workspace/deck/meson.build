workspace_sources += files(
  'commas.c',
  'deck-read.c',
  'deck.c',
  'examples.c',
  'moment-keys.c',
  'moment.c',
  'scene-keys.c',
  'window-state.c',
)
workspace_sources += gnome.compile_resources(
  'deck-resources',
  'resources.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'kl_decks',
)

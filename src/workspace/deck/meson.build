workspace_sources += files(
  'commas.c',
  'deck-read.c',
  'deck-version.c',
  'deck.c',
  'examples.c',
  'saved-scene-entries.c',
  'saved-scene.c',
  'scene-entries.c',
  'slide-text.c',
  'slide.c',
  'window-state.c',
)
workspace_sources += gnome.compile_resources(
  'deck-resources',
  'resources.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'kl_decks',
)

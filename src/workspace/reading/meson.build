workspace_sources += files(
  'asks.c',
  'cues.c',
  'givens.c',
  'mentions.c',
  'parts.c',
  'proposals.c',
  'prose.c',
  'reading.c',
  'trial.c',
)
workspace_sources += gnome.compile_resources(
  'cue-resources',
  'resources.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'kl_cue_file',
)

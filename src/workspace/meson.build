workspace_sources = files(
  'bench.c',
  'field.c',
  'history.c',
  'installation.c',
  'player.c',
  'pointer.c',
  'question.c',
  'recording.c',
  'recovery.c',
  'scene-text.c',
  'table.c',
)
subdir('sheet')
subdir('check')
subdir('learn')
subdir('practise')
subdir('export')
subdir('deck')
subdir('present')

workspace_library = static_library('kinelab-workspace', workspace_sources, dependencies: [lessons, gio])
workspace = declare_dependency(link_with: workspace_library, dependencies: [lessons, gio])

workspace_sources = files(
  'bench.c',
  'field.c',
  'history.c',
  'player.c',
  'pointer.c',
  'question.c',
  'recording.c',
  'table.c',
)
subdir('sheet')
subdir('check')

workspace_library = static_library('kinelab-workspace', workspace_sources, dependencies: [lessons])
workspace = declare_dependency(link_with: workspace_library, dependencies: [lessons])

workspace_sources = []
subdir('files')
subdir('lesson')
subdir('diagram')
subdir('tutor')
subdir('solve')
subdir('sheet')
subdir('reading')
subdir('sketch')
subdir('learn')
subdir('practise')
subdir('export')
subdir('marking')
subdir('deck')
subdir('present')

workspace_library = static_library(
  'kinelab-workspace',
  workspace_sources,
  dependencies: [lessons, gio],
  link_depends: formats_module,
)
workspace = declare_dependency(link_with: workspace_library, dependencies: [lessons, gio, gmodule])

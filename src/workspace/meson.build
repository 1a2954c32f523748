workspace_sources = []
subdir('files')
subdir('lesson')
subdir('solve')
subdir('sheet')
subdir('sketch')
subdir('learn')
subdir('practise')
subdir('export')
subdir('deck')
subdir('present')

workspace_library = static_library('kinelab-workspace', workspace_sources, dependencies: [lessons, gio])
workspace = declare_dependency(link_with: workspace_library, dependencies: [lessons, gio])

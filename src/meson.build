# Each layer is a library with only its own dependencies, so that includes can run only one way.
src_include = include_directories('.')

subdir('physics')
subdir('draw')
subdir('lessons')
subdir('workspace')
subdir('cli')
subdir('app')

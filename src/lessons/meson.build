lessons_sources = files(
  'body-param.c',
  'card.c',
  'clearance.c',
  'drawn-diagram.c',
  'frame.c',
  'free-body.c',
  'graph-choice.c',
  'params.c',
  'registry.c',
  'picture-layout.c',
  'solvable.c',
  'stated-problem.c',
)

# The registry: one folder a lesson, in the order of the tabs.
lesson_names = []
subdir('units')
subdir('kinematics')
subdir('projectile')
subdir('integrators')
subdir('rope')
subdir('incline')

lessons_library = static_library(
  'kinelab-lessons',
  lessons_sources,
  c_args: '-DKL_LESSONS(X)=X(@0@)'.format(')X('.join(lesson_names)),
  dependencies: draw,
)
lessons = declare_dependency(link_with: lessons_library, dependencies: draw)

lessons_sources += files(
  'comparison-run.c',
  'convergence-view.c',
  'graphs.c',
  'integrators.c',
  'lanes.c',
  'plane.c',
  'report.c',
  'rule-math.c',
  'rule-view.c',
  'settings.c',
  'shell.c',
  'working-view.c',
)
lesson_names += 'integrators'

workspace_sources += files(
  'code.c',
  'exercise-scene.c',
  'exercise-session.c',
  'exercise-tutor.c',
  'exercise-working.c',
  'exercise.c',
  'fill-in.c',
  'library.c',
  'marking.c',
  'next.c',
  'progress-log.c',
  'range.c',
  'saved-exercise.c',
  'template-from-problem.c',
  'template.c',
)
workspace_sources += gnome.compile_resources(
  'exercise-resources',
  'resources.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'kl_exercises',
)

workspace_sources += files(
  'course.c',
  'page-figure.c',
  'page-finish.c',
  'page-formula.c',
  'page-stage.c',
  'page-text.c',
  'page.c',
)
workspace_sources += gnome.compile_resources(
  'course-resources',
  'courses.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'kl_courses',
)

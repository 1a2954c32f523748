cli_support = static_library('kinelab-cli', 'command.c', dependencies: [physics, json_glib])

cli_module = shared_module(
  'kinelab-commands',
  files('list.c', 'mark.c', 'read.c', 'render.c', 'run.c', 'simulate.c', 'slides.c', 'worksheet.c'),
  link_with: cli_support,
  dependencies: [workspace, json_glib],
  install: true,
  install_dir: private_libdir,
  install_rpath: '$ORIGIN',
)

kinelab_cli = executable(
  'kinelab-cli',
  files('catalogue.c', 'check-working.c', 'check.c', 'convert.c', 'main.c', 'read-problem.c', 'solve-symbols.c', 'solve.c'),
  c_args: [
    '-DKL_MODULE_DIR="@0@"'.format(private_rpath.replace('$ORIGIN', '.')),
    '-DKL_MODULE_NAME="lib@0@.so"'.format(cli_module.name()),
  ],
  objects: workspace_library.extract_objects(cli_file_sources),
  link_with: cli_support,
  link_depends: cli_module,
  dependencies: [physics, gmodule, json_glib],
  install: true,
  install_rpath: private_rpath,
)

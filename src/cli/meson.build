kinelab_cli = executable(
  'kinelab-cli',
  files(
    'check.c',
    'command.c',
    'convert.c',
    'list.c',
    'main.c',
    'read-problem.c',
    'render.c',
    'run.c',
    'simulate.c',
    'solve.c',
    'worksheet.c',
  ),
  dependencies: [workspace, json_glib],
  install: true,
  install_rpath: private_rpath,
)

cli_sources = files(
  'command.c',
  'convert.c',
  'list.c',
  'main.c',
  'simulate.c',
  'solve.c',
)

kinelab_cli = executable(
  'kinelab-cli',
  cli_sources,
  dependencies: [workspace, json_glib],
  install: true,
  install_rpath: private_rpath,
)

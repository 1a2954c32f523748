# One file a command, in the order of --help.
cli_commands = ['convert', 'solve', 'check', 'run', 'simulate', 'render', 'worksheet', 'list']

cli_sources = files('command.c', 'main.c', 'read-problem.c')
present = []
foreach command : cli_commands
  if import('fs').exists(command + '.c')
    cli_sources += files(command + '.c')
    present += command
  endif
endforeach

kinelab_cli = executable(
  'kinelab-cli',
  cli_sources,
  c_args: '-DKL_COMMANDS(X)=X(@0@)'.format(')X('.join(present)),
  dependencies: [workspace, json_glib],
  install: true,
  install_rpath: private_rpath,
)

# Built only on demand, by build-aux/benchmark, which installs what they need.
if x11.length() == 0
  subdir_done()
endif

meter = files('frame-meter.c')
window_libraries = [libadwaita, x11, libm]

alias_target(
  'benchmarks',
  kinelab,
  kinelab_cli,
  executable('ball', 'ball.c', meter, dependencies: window_libraries, build_by_default: false),
  executable('time-to-map', 'time-to-map.c', dependencies: window_libraries, build_by_default: false),
  # Chipmunk2D is not looked for, since it may be installed after this folder is configured.
  executable('wire', 'wire.c', link_args: '-lchipmunk', dependencies: physics, build_by_default: false),
  executable(
    'lines',
    'lines.c',
    files('../tests/support/drawn-working.c', '../tests/support/routes.c'),
    include_directories: '../tests',
    dependencies: workspace,
    build_by_default: false,
  ),
  executable('coupled', 'coupled.c', dependencies: physics, build_by_default: false),
  executable('reading', 'reading.c', dependencies: workspace, build_by_default: false),
  executable('marking', 'marking.c', dependencies: workspace, build_by_default: false),
  executable('scaling', 'scaling.c', dependencies: workspace, build_by_default: false),
  executable('typed', 'typed.c', dependencies: workspace, build_by_default: false),
  executable('waits', 'waits.c', dependencies: workspace, build_by_default: false),
  # The window's own objects, main () included, with a probe that takes over once the window is open.
  executable(
    'probe',
    'probe.c',
    meter,
    objects: kinelab.extract_all_objects(recursive: false),
    link_args: '-Wl,--wrap=g_application_run',
    dependencies: [workspace, epoxy, window_libraries],
    build_by_default: false,
  ),
)

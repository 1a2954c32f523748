test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
test_env.set('KL_TEST_CLI', kinelab_cli.full_path())
test_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp')
test_env.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')

support = declare_dependency(
  link_with: static_library(
    'test-support',
    files('support/bench.c', 'support/cli.c', 'support/states.c'),
    include_directories: '.',
    dependencies: [workspace, json_glib],
  ),
  include_directories: '.',
  dependencies: [workspace, json_glib, gsl],
)

# Paths from here, without ".c". Each is one GLib test program.
unit_tests = [
  'cli/test-solve',
  'physics/test-algebra',
  'physics/test-edges',
  'physics/test-working',
  'physics/test-round-trip',
]
subdir('lessons/units')
subdir('lessons/kinematics')
subdir('lessons/projectile')
subdir('lessons/integrators')
subdir('lessons/rope')
subdir('lessons/incline')
subdir('sheet')
subdir('check')

foreach path : unit_tests
  name = path.replace('/test-', '-').replace('/', '-')
  program = executable('test-' + name, path + '.c', dependencies: support)
  test(name, program, args: '--tap', protocol: 'tap', env: test_env, depends: kinelab_cli, timeout: 600, suite: 'unit')
endforeach

test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
test_env.set('KL_TEST_CLI', kinelab_cli.full_path())
test_env.set('KL_TEST_APP', kinelab.full_path())
test_env.set('PYTHONPATH', meson.current_source_dir() / 'window')
test_env.set('PYTHONDONTWRITEBYTECODE', '1')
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
  'cli/test-assumptions',
  'cli/test-solve',
  'lessons/test-arrows',
  'lessons/test-contract',
  'physics/test-algebra',
  'physics/test-edges',
  'physics/test-latex',
  'physics/test-working',
  'physics/test-round-trip',
  'physics/test-same-answer',
  'workspace/test-bench',
  'workspace/test-monkey',
]
# The same for Python programs that drive the real window, without ".py".
window_tests = [
  'window/test_access',
  'window/test_axis',
  'window/test_drags',
  'window/test_lessons',
  'window/test_speech',
]
subdir('lessons/units')
subdir('lessons/kinematics')
subdir('lessons/projectile')
subdir('lessons/integrators')
subdir('lessons/rope')
subdir('lessons/incline')
subdir('sheet')
subdir('check')
subdir('learn')
subdir('practise')
subdir('export')
subdir('deck')
subdir('present')
subdir('benchmarks')
subdir('fuzz')
subdir('robust')
subdir('language')

# The longest tests start first, so that short ones fill the cores at the end. The window's have priority 1.
priorities = {'practise/test-library': 2}

foreach path : unit_tests
  name = path.replace('/test-', '-').replace('/', '-')
  program = executable('test-' + name, path + '.c', dependencies: support)
  test(
    name,
    program,
    args: '--tap',
    protocol: 'tap',
    env: test_env,
    depends: kinelab_cli,
    timeout: 600,
    priority: priorities.get(path, 0),
    suite: 'unit',
  )
endforeach

# The distribution's own Python is the one that has the accessibility bindings.
python = find_program('/usr/bin/python3', 'python3')
headless = find_program('../build-aux/headless')
foreach path : window_tests
  test(
    path.replace('/test_', '-').replace('/', '-'),
    headless,
    # Warnings are fatal in the window, which the driver starts, but not in the driver's own libraries.
    args: ['env', 'G_DEBUG=', python.full_path(), files(path + '.py')],
    protocol: 'tap',
    env: test_env,
    depends: [kinelab, kinelab_cli],
    timeout: 900,
    priority: 1,
    suite: 'window',
  )
endforeach

test('docs', python, args: files('docs/test_examples.py'), protocol: 'tap', env: test_env, depends: kinelab_cli, timeout: 300)

subdir('app')
subdir('install')

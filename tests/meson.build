test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
test_env.set('KL_TEST_CLI', kinelab_cli.full_path())
test_env.set('KL_TEST_APP', kinelab.full_path())
test_env.set('PYTHONPATH', meson.current_source_dir() / 'support')
test_env.set('KL_TEST_DECK', meson.current_source_dir() / 'support/fixtures/format-1.kinelab')
test_env.set('KL_TEST_SHEET', meson.current_source_dir() / 'support/fixtures/format-1.sheet')
test_env.set('KL_TEST_PROGRESS_1', meson.current_source_dir() / 'support/fixtures/progress-1.ini')
test_env.set('KL_TEST_CODES_1', meson.current_source_dir() / 'support/fixtures/codes-1.txt')
test_env.set('KL_TEST_PROBLEMS', meson.current_source_dir() / 'workspace/reading')
test_env.set('PYTHONDONTWRITEBYTECODE', '1')
test_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp')
test_env.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')

subdir('support')
support = declare_dependency(
  link_with: static_library(
    'test-support',
    files('support/layout-faults.c', 'support/lesson-state.c', 'support/cli.c', 'support/drawn-working.c', 'support/pixels.c', 'support/routes.c', 'support/states.c'),
    include_directories: '.',
    dependencies: [workspace, json_glib],
  ),
  include_directories: '.',
  dependencies: [workspace, json_glib, gsl],
)

# Paths from here, without ".c". Each is one GLib test program.
unit_tests = [
  'cli/test-assumptions',
  'cli/test-check',
  'cli/test-limits',
  'cli/test-run',
  'cli/test-simulate-integrators',
  'cli/test-simulate-rope',
  'cli/test-simulate-typed',
  'cli/test-solve',
  'cli/test-symbols',
  'draw/sketch/test-graph-figure',
  'draw/test-body-figure',
  'draw/test-kept-image',
  'draw/test-labels',
  'draw/test-palette',
  'draw/test-shapes',
  'draw/test-stroke',
  'lessons/incline/test-agreement',
  'lessons/incline/test-problems',
  'lessons/incline/test-scenes',
  'lessons/integrators/test-scenes',
  'lessons/integrators/test-typed',
  'lessons/kinematics/test-problems',
  'lessons/kinematics/test-scenes',
  'lessons/kinematics/test-varying',
  'lessons/projectile/test-scenes',
  'lessons/rope/test-problems',
  'lessons/rope/test-scenes',
  'lessons/test-arrows',
  'lessons/test-clearance',
  'lessons/test-contract',
  'lessons/test-graph-choice',
  'lessons/test-layout',
  'lessons/test-repainting',
  'lessons/units/test-scenes',
  'physics/check/test-any-unknown',
  'physics/check/test-planted',
  'physics/check/test-sheet-key',
  'physics/check/test-telling',
  'physics/diagram/test-diagram-judge',
  'physics/expr/test-antiderivative',
  'physics/expr/test-dimension-check',
  'physics/expr/test-expr',
  'physics/expr/test-figures',
  'physics/expr/test-formula',
  'physics/models/test-forces',
  'physics/models/test-projectile',
  'physics/models/test-trip',
  'physics/models/test-varying',
  'physics/motion/test-advance',
  'physics/motion/test-clock',
  'physics/motion/test-integrator',
  'physics/sheet/test-sheet',
  'physics/sheet/test-systems',
  'physics/sketch/test-freehand',
  'physics/sketch/test-judge',
  'physics/solve/test-edges',
  'physics/solve/test-latex',
  'physics/solve/test-round-trip',
  'physics/solve/test-same-answer',
  'physics/solve/test-symbols',
  'physics/solve/test-working',
  'physics/systems/test-aim',
  'physics/systems/test-flight',
  'physics/systems/test-incline',
  'physics/systems/test-rope',
  'physics/systems/test-terrain',
  'physics/systems/test-trip',
  'physics/tutor/test-lines',
  'physics/tutor/test-routes',
  'physics/units/test-catalogue',
  'physics/units/test-chain',
  'physics/units/test-languages',
  'physics/units/test-notation',
  'physics/units/test-quantities',
  'physics/units/test-spellings',
  'workspace/deck/test-editing',
  'workspace/deck/test-format',
  'workspace/deck/test-saved-scene',
  'workspace/deck/test-window-state',
  'workspace/diagram/test-diagram-editor',
  'workspace/export/test-scene-request',
  'workspace/export/test-worksheet',
  'workspace/files/test-text-file',
  'workspace/learn/test-courses',
  'workspace/learn/test-help',
  'workspace/learn/test-page',
  'workspace/lesson/test-lesson-state',
  'workspace/lesson/test-monkey',
  'workspace/marking/test-class-marks',
  'workspace/marking/test-typed-answers',
  'workspace/practise/test-drawings',
  'workspace/practise/test-exercise-session',
  'workspace/practise/test-library',
  'workspace/practise/test-progress-log',
  'workspace/practise/test-templates',
  'workspace/present/test-concealed',
  'workspace/present/test-reveal',
  'workspace/present/test-slip-choices',
  'workspace/present/test-text-size',
  'workspace/reading/test-reading',
  'workspace/reading/test-word-problem',
  'workspace/sheet/test-editing',
  'workspace/sketch/test-sketch-editor',
  'workspace/solve/test-figure',
  'workspace/solve/test-form-attempt',
  'workspace/solve/test-form-stages',
  'workspace/solve/test-form-symbols',
  'workspace/solve/test-guess',
  'workspace/solve/test-set-ups',
  'workspace/tutor/test-learner-working',
]
# The same for Python programs, without ".py". They have a display, and most drive the real window.
window_tests = [
  'app/deck/test_deck',
  'app/diagram/test_diagram',
  'app/export/test_dialogs',
  'app/files/test_autosave',
  'app/desktop/test_help',
  'app/learn/test_learn',
  'app/lesson/test_drags',
  'app/lesson/test_graphs',
  'app/lesson/test_lessons',
  'app/lesson/test_repainting',
  'app/marking/test_marks',
  'app/practise/test_hiding',
  'app/practise/test_panel',
  'app/present/test_present',
  'app/sheet/test_editor',
  'app/sketch/test_sketch',
  'app/reading/test_reading',
  'app/solve/test_axis',
  'app/solve/test_stages',
  'app/solve/test_symbols',
  'app/solve/test_set_ups',
  'app/solve/test_varying',
  'app/solve/test_working',
  'app/test_access',
  'app/test_gl',
  'app/test_monkey',
  'app/test_popovers',
  'app/test_speech',
  'cli/test_mark',
  'cli/test_quiz',
  'cli/test_render',
  'cli/test_slides',
]
subdir('fuzz')
subdir('language')

# The longest tests start first, so that short ones fill the cores at the end. The window's have priority 1.
priorities = {'workspace/practise/test-library': 2}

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
    depends: [kinelab, kinelab_cli, true_places],
    timeout: 900,
    priority: 1,
    suite: 'window',
  )
endforeach

test('docs', python, args: files('docs/test_examples.py'), protocol: 'tap', env: test_env, depends: kinelab_cli, timeout: 300)
test(
  'layers',
  python,
  args: [files('test_layers.py'), meson.project_build_root()],
  protocol: 'tap',
  depends: [kinelab, kinelab_cli],
  timeout: 120,
  suite: 'unit',
)

subdir('app')
subdir('install')

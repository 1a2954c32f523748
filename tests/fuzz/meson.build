parsers = declare_dependency(
  link_with: static_library(
    'fuzz-parsers',
    files('answers.c', 'formula.c', 'parsers.c', 'problem.c', 'seeds.c', 'working.c'),
    c_args: '-DKL_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    dependencies: workspace,
  ),
  dependencies: workspace,
)

replay = executable('test-fuzz-replay', 'test-replay.c', dependencies: parsers)
test('fuzz-replay', replay, args: '--tap', protocol: 'tap', env: test_env, timeout: 600, suite: 'unit')

# Only Clang can link this, so only build-aux/fuzz asks for it.
executable('fuzzer', 'fuzzer.c', link_args: '-fsanitize=fuzzer', dependencies: parsers, build_by_default: false)

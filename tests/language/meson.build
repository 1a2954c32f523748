locales = custom_target(
  'locales',
  output: 'locales',
  command: [
    'sh', '-ec',
    'mkdir -p "$0"; for name in de_DE es_ES; do localedef -i $name -f UTF-8 "$0/$name.UTF-8"; done',
    '@OUTPUT@',
  ],
)
language_env = test_env
language_env.set('LOCPATH', locales.full_path())
language_env.set('KL_TEST_CATALOGUES', meson.project_build_root() / 'po')
language_depends = [kinelab_cli, locales, translations[0]]

test(
  'language-content',
  executable('test-language-content', 'test-content.c', dependencies: support),
  args: '--tap',
  protocol: 'tap',
  env: language_env,
  depends: language_depends,
  timeout: 600,
  suite: 'unit',
)
foreach name : ['template', 'numbers', 'translations']
  test(
    'language-' + name,
    find_program('python3'),
    args: files('test_' + name + '.py'),
    env: language_env,
    depends: language_depends,
    timeout: 300,
  )
endforeach

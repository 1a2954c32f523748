# checkout.py and installed.py are not here: build-aux/check-run and check-install run them, on copies of their own.
foreach name : ['data', 'completion', 'scripts']
  test(
    'install-' + name,
    python,
    args: files('test_' + name + '.py'),
    protocol: 'tap',
    env: test_env,
    depends: [kinelab, kinelab_cli, desktop_file, metainfo_file, manual_pages],
    workdir: meson.project_build_root() / 'data',
    timeout: 300,
    suite: 'install',
  )
endforeach

test(
  'install-displays',
  headless,
  args: ['env', 'G_DEBUG=', python.full_path(), files('test_displays.py')],
  protocol: 'tap',
  env: test_env,
  depends: kinelab,
  timeout: 900,
  priority: 1,
  suite: 'window',
)

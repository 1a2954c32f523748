unit_tests += ['sheet/test-editing', 'sheet/test-engine', 'sheet/test-run', 'sheet/test-text-file']
test_env.set('KL_TEST_SHEET', meson.current_source_dir() / 'format-1.sheet')
window_tests += ['sheet/test_editor', 'sheet/test_recovery']

unit_tests += ['practise/test-library', 'practise/test-logbook', 'practise/test-templates']
window_tests += ['practise/test_hiding', 'practise/test_panel']
test_env.set('KL_TEST_PROGRESS_1', meson.current_source_dir() / 'progress-1.ini')

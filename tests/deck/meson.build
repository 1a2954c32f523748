unit_tests += ['deck/test-editing', 'deck/test-format', 'deck/test-moments', 'deck/test-state']
test_env.set('KL_TEST_DECK', meson.current_source_dir() / 'format-1.kinelab')
window_tests += 'deck/test_window'

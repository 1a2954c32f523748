unit_tests += ['robust/test-far-shapes', 'robust/test-limits']
window_tests += 'robust/test_monkey'

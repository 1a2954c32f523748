unit_tests += ['robust/test-far-shapes', 'robust/test-limits', 'robust/test-strokes']
window_tests += 'robust/test_monkey'

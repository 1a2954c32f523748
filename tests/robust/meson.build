unit_tests += 'robust/test-far-shapes'

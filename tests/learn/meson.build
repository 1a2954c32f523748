unit_tests += ['learn/test-courses', 'learn/test-format']
window_tests += 'learn/test_learn'

unit_tests += ['present/test-concealed', 'present/test-contrast', 'present/test-reveal', 'present/test-text-size']
window_tests += 'present/test_present'

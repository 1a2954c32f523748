unit_tests += ['present/test-contrast', 'present/test-reveal', 'present/test-text-size']

unit_tests += [
  'check/test-any-unknown',
  'check/test-command',
  'check/test-guess',
  'check/test-planted',
  'check/test-sheet-key',
]

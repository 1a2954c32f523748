unit_tests += [
  'export/test-sketch',
  'export/test-worksheet',
]
window_tests += [
  'export/test_dialogs',
  'export/test_files',
]

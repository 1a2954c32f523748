unit_tests += [
  'lessons/units/test-catalogue',
  'lessons/units/test-chain',
  'lessons/units/test-quantities',
  'lessons/units/test-scenes',
  'lessons/units/test-spellings',
]

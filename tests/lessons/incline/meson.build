unit_tests += [
  'lessons/incline/test-motion',
  'lessons/incline/test-problems',
  'lessons/incline/test-scenes',
]

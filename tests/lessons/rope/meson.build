unit_tests += [
  'lessons/rope/test-bench',
  'lessons/rope/test-problems',
  'lessons/rope/test-simulate',
]

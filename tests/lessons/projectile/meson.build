unit_tests += [
  'lessons/projectile/test-aim',
  'lessons/projectile/test-flight',
  'lessons/projectile/test-scenes',
]

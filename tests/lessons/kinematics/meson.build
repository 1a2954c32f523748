unit_tests += [
  'lessons/kinematics/test-lesson',
  'lessons/kinematics/test-problems',
  'lessons/kinematics/test-trip',
]

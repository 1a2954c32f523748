unit_tests += [
  'lessons/integrators/test-clock',
  'lessons/integrators/test-events',
  'lessons/integrators/test-methods',
  'lessons/integrators/test-simulate',
  'lessons/integrators/test-window',
]

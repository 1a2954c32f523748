physics_sources += files(
  'evaluate.c',
  'expr.c',
  'isolate.c',
  'latex.c',
  'mirror.c',
  'parse.c',
  'polynomial.c',
  'tidy.c',
  'write.c',
  'written-math.c',
)

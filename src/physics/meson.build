physics_sources = files(
  'error.c',
  'numerics.c',
  'units/catalogue.c',
  'units/chain.c',
  'units/dimension.c',
  'units/functions.c',
  'units/kind.c',
  'units/number-format.c',
  'units/quantity.c',
  'units/range.c',
  'units/read-expression.c',
  'units/read-number.c',
  'units/read-unit.c',
  'units/scanner.c',
  'units/unit-names.c',
  'units/unit.c',
  'units/value.c',
  'algebra/evaluate.c',
  'algebra/expr.c',
  'algebra/isolate.c',
  'algebra/parse.c',
  'algebra/polynomial.c',
  'algebra/tidy.c',
  'algebra/write.c',
  'algebra/written-math.c',
  'solve/defaults.c',
  'solve/explain.c',
  'solve/merge.c',
  'solve/model.c',
  'solve/next-step.c',
  'solve/problem.c',
  'solve/rank.c',
  'solve/search.c',
  'solve/solver.c',
  'solve/surplus.c',
  'solve/working.c',
  'motion/advance.c',
  'motion/clock.c',
  'motion/integrator.c',
  'motion/motion.c',
  'models/best-angle-model.c',
  'models/chase-model.c',
  'models/drag-model.c',
  'models/free-fall-model.c',
  'models/friction-cases.c',
  'models/incline-model.c',
  'models/kinematics-model.c',
  'models/models.c',
  'models/pendulum-model.c',
  'models/projectile-model.c',
  'models/pulley-model.c',
  'models/sag-model.c',
  'models/spring-model.c',
  'models/wire-model.c',
)
subdir('models/units')
subdir('models/kinematics')
subdir('models/projectile')
subdir('models/integrators')
subdir('models/rope')
subdir('models/incline')
subdir('sheet')
subdir('check')

physics_library = shared_library(
  'kinelab-physics',
  physics_sources,
  include_directories: src_include,
  dependencies: [glib, gsl, libm],
  install: true,
  install_dir: private_libdir,
)
physics = declare_dependency(link_with: physics_library, include_directories: src_include, dependencies: [glib, libm])

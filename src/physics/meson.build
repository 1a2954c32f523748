physics_sources = files('error.c', 'numerics.c', 'pattern.c')
subdir('units')
subdir('expr')
subdir('calculus')
subdir('setups')
subdir('solve')
subdir('models')
subdir('sheet')
subdir('check')
subdir('tutor')
subdir('sketch')
subdir('diagram')
subdir('motion')
subdir('systems/kinematics')
subdir('systems/projectile')
subdir('systems/integrators')
subdir('systems/rope')
subdir('systems/incline')

physics_library = shared_library(
  'kinelab-physics',
  physics_sources,
  include_directories: src_include,
  dependencies: [glib, gsl, libm],
  install: true,
  install_dir: private_libdir,
)
physics = declare_dependency(link_with: physics_library, include_directories: src_include, dependencies: [glib, libm])

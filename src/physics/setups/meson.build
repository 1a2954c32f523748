physics_sources += files('assembly.c', 'body-forces.c', 'laws.c', 'net-forces.c')

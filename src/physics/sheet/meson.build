physics_sources += files()

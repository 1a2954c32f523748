physics_sources += files('graph-line.c', 'graph-task.c')

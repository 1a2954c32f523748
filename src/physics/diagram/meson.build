physics_sources += files('arrow.c', 'diagram-faults.c', 'diagram-judge.c', 'diagram-key.c', 'diagram-sizes.c', 'situation.c')

workspace_sources += files('answers-file.c', 'class-marks.c', 'mark.c', 'marked-file.c', 'rounds.c', 'tally.c', 'typed-cells.c')

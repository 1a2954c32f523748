physics_sources += files('names.c', 'read.c', 'sheet.c', 'slopes.c', 'stage.c', 'statement.c')

physics_sources += files('names.c', 'sheet.c', 'slopes.c', 'stage.c', 'statement.c')

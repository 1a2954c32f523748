app_sources += files('background-task.c', 'exercise-picker.c', 'export-dialog.c', 'figure-form.c', 'worksheet-form.c')

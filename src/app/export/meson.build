app_sources += files('export-dialog.c', 'export.c', 'figure-form.c', 'worksheet-form.c')

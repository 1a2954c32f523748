app_sources += files('export-dialog.c', 'figure-form.c', 'worksheet-form.c')

app_sources += files('autosave.c', 'file-dialog.c')

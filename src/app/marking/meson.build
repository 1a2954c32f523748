app_sources += files('mark-dialog.c', 'marks-page.c')

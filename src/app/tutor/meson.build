app_sources += files('hint-view.c', 'line-row.c', 'lines-view.c')

app_sources += files('line-row.c', 'lines-view.c')

workspace_sources += files('sketch-editor.c')

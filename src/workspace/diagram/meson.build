workspace_sources += files('diagram-editor.c', 'diagram-text.c', 'diagram-words.c', 'snapping.c')

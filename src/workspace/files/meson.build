# kinelab-cli needs this one without the rest of the layer.
cli_file_sources = files('installation.c', 'text-file.c')
workspace_sources += cli_file_sources + files('key-text.c', 'recovery.c')

# kinelab-cli needs this one without the rest of the layer.
installation_source = files('installation.c')
workspace_sources += installation_source + files('key-text.c', 'recovery.c', 'text-file.c')

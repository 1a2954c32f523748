workspace_sources += files()

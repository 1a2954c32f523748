workspace_sources += files('csv-row.c', 'formats.c', 'installation.c', 'key-text.c', 'recovery.c', 'text-file.c')

formats_module = shared_module(
  'kinelab-formats',
  'formats-module.c',
  include_directories: src_include,
  dependencies: [gio, libarchive, libcsv],
  install: true,
  install_dir: private_libdir,
)
formats_file = 'lib@0@.so'.format(formats_module.name())
formats_places = configuration_data()
formats_places.set_quoted('KL_FORMATS_BUILT', 'src/workspace/files' / formats_file)
formats_places.set_quoted('KL_FORMATS_INSTALLED', private_rpath.replace('$ORIGIN', '.') / formats_file)
configure_file(output: 'formats-places.h', configuration: formats_places)

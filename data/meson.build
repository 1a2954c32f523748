i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')

install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

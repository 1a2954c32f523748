datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = files('decks' / app_id + '.xml')
install_data(mime_file, install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

# bash-completion loads the file that is named after the command.
install_data('completion.bash', rename: 'kinelab-cli', install_dir: datadir / 'bash-completion/completions')
install_symlink('kinelab', pointing_to: 'kinelab-cli', install_dir: datadir / 'bash-completion/completions')

# The pages quote the programs' own --help, which a cross build cannot run.
manual_pages = []
if meson.can_run_host_binaries()
  fill_manual = find_program('../build-aux/fill-manual.py')
  foreach name, program : { 'kinelab': kinelab, 'kinelab-cli': kinelab_cli }
    manual_pages += custom_target(
      input: 'man' / name + '.1.in',
      output: name + '.1',
      command: [fill_manual, '@INPUT@', program, kinelab_cli, '@OUTPUT@'],
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
endif

# Kinelab needs its schema compiled. The other caches belong to a desktop, which may not be here.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

app_sources = files('application.c', 'main.c', 'renderer.c', 'session.c', 'window-restore.c', 'window.c')
subdir('widgets')
subdir('files')
subdir('desktop')
subdir('lesson')
subdir('sketch')
subdir('diagram')
subdir('tutor')
subdir('reading')
subdir('solve')
subdir('sheet')
subdir('learn')
subdir('practise')
subdir('export')
subdir('marking')
subdir('deck')
subdir('present')

if get_option('b_sanitize').contains('address')
  app_sources += files('../../tests/support/library-leaks.c')
endif

kinelab = executable(
  'kinelab',
  app_sources,
  gnome.compile_resources('resources', 'resources.xml', source_dir: ['.', '../../data']),
  # Pinned, so that the same source builds unchanged on later versions.
  c_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [workspace, gtk, libadwaita, epoxy, x11],
  install: true,
  install_rpath: private_rpath,
)

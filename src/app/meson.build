app_sources = files(
  'autosave.c',
  'data-table.c',
  'desk.c',
  'either.c',
  'explore-panel.c',
  'field-row.c',
  'formula-view.c',
  'lesson-page.c',
  'main.c',
  'mosaic.c',
  'report-card.c',
  'scene-keys.c',
  'scene-view.c',
  'sheet-drawer.c',
  'solve-page.c',
  'solve-panel.c',
  'tool-bar.c',
  'transport-bar.c',
  'unit-chips.c',
  'widgets.c',
  'window.c',
  'working-view.c',
)
subdir('desktop')
subdir('sheet')
subdir('check')
subdir('learn')
subdir('practise')
subdir('export')
subdir('deck')
subdir('present')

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
  dependencies: [workspace, gtk, libadwaita],
  install: true,
  install_rpath: private_rpath,
)

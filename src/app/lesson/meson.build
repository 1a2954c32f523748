app_sources += files(
  'data-table.c',
  'desk.c',
  'explore-panel.c',
  'lesson-page.c',
  'report-card.c',
  'scene-keys.c',
  'scene-view.c',
  'tool-bar.c',
  'transport-bar.c',
)

# Its test links this one alone.
tile_cache_source = files('mosaic.c')
app_sources += tile_cache_source

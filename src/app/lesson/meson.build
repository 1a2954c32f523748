app_sources += files(
  'card-slot.c',
  'data-table.c',
  'graph-menu.c',
  'lesson-controller.c',
  'explore-panel.c',
  'lesson-page.c',
  'report-card.c',
  'scene-shortcuts.c',
  'scene-view.c',
  'tool-bar.c',
  'transport-bar.c',
)

# Their test links these alone.
tile_cache_source = files('damage-grid.c', 'tile-cache.c')
app_sources += tile_cache_source

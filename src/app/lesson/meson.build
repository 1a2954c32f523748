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

# Their tests link these alone.
node_cover_source = files('node-cover.c')
tile_cache_source = files('damage-grid.c', 'direct-painter.c', 'tile-cache.c') + node_cover_source
app_sources += tile_cache_source

app_sources += files(
  'ink-overlay.c',
  'magnifier.c',
  'monitors.c',
  'present-shortcuts.c',
  'present.c',
  'slide-presenter.c',
  'slide-view.c',
  'speaker-window.c',
  'what-if-panel.c',
)

# Its test links this one alone.
scaled_node_source = files('scaled-node.c')
app_sources += scaled_node_source

app_sources += files(
  'answer-pane.c',
  'body-row.c',
  'given-row.c',
  'scene-cards.c',
  'solve-page.c',
  'solve-panel.c',
  'stage-list.c',
)

workspace_sources += files(
  'beat-layout.c',
  'choices-figure.c',
  'rehearsal.c',
  'reveal.c',
  'screen.c',
  'slide-figures.c',
  'slide-pdf.c',
  'slide-words.c',
  'slide-working.c',
  'slip-choices.c',
  'telling-slips.c',
  'votes.c',
)

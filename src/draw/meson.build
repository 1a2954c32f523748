draw_sources = files(
  'axes.c',
  'body-art.c',
  'body-figure.c',
  'camera.c',
  'canvas.c',
  'cell-hashes.c',
  'coil.c',
  'display-list.c',
  'formula.c',
  'kept-image.c',
  'label-spot.c',
  'labels.c',
  'paint.c',
  'palette.c',
  'plot.c',
  'replay.c',
  'shapes.c',
  'sketch/graph-figure.c',
  'stroke.c',
  'text.c',
  'working-figure.c',
)

# Square roots that set errno cannot be taken four at a time.
draw_library = static_library('kinelab-draw', draw_sources, c_args: '-fno-math-errno', dependencies: [physics, pangocairo])
draw = declare_dependency(link_with: draw_library, dependencies: [physics, pangocairo])

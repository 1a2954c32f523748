draw_sources = files(
  'axes.c',
  'body-art.c',
  'body-figure.c',
  'camera.c',
  'canvas.c',
  'coil.c',
  'formula.c',
  'label-spot.c',
  'labels.c',
  'palette.c',
  'plot.c',
  'shapes.c',
  'sketch/graph-figure.c',
  'stroke.c',
  'text.c',
  'working-figure.c',
)

draw_library = static_library('kinelab-draw', draw_sources, dependencies: [physics, pangocairo])
draw = declare_dependency(link_with: draw_library, dependencies: [physics, pangocairo])

/* The graphs of a KlGraphTask, for the window and for paper. Their numbers are SI, as an exercise's are.
 * About 300 by 220 pixels is enough for one. */
#pragma once

#include "draw/shapes.h"
#include "physics/sketch/graph-task.h"

/* The ruling of one axis. */
typedef struct
{
  double step;
  int first, last; /* in steps */
} KlGraphGrid;

/* Each is the coarsest that has a line through every corner of the graph, where there is one. */
KlGraphGrid kl_graph_grid_choose_times (const KlGraphLine *line);
KlGraphGrid kl_graph_grid_choose_values (const KlGraphLine *line);

KlInk kl_graph_kind_get_ink (KlGraphKind kind);

/* These two are called outside kl_canvas_begin () and kl_canvas_end (). */
/* The true graph on a numbered grid: the one to be read, or the answer to a sketch. A story need not fix the
 * numbers, so its answer is drawn on the sketch's own axes. */
void kl_draw_graph (KlCanvas *canvas, KlRect area, const KlGraphTask *task, KlGraphKind kind);
/* Blank axes for the sketch. They reach as far below zero as above, and have no scale. */
void kl_draw_sketch_axes (KlCanvas *canvas, KlRect area, const KlGraphTask *task);

/* From a time and a height between −1 and 1 to those axes. Its area is the field within them. */
KlCamera kl_sketch_axes_fit (KlRect area, const KlGraphTask *task);
/* A jump is drawn as a dotted line. */
void kl_draw_graph_line (KlCanvas *canvas, const KlCamera *camera, const KlGraphLine *line, KlPen pen);

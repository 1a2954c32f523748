/* A still picture in a page, drawn from a stage of the page's sheet. */
#pragma once

#include "draw/canvas.h"
#include "physics/setups/body-forces.h"
#include "physics/sheet/sheet.h"
#include "physics/sketch/graph-task.h"

typedef enum
{
  KL_PAGE_FIGURE_FORCES,     /* "crate 2": a free-body diagram, as far as its second force */
  KL_PAGE_FIGURE_COMPONENTS, /* "crate": the weight, split into the slope and along it */
  KL_PAGE_FIGURE_GRAPH,      /* "car.v" */
} KlPageFigureKind;

/* A plain value. */
typedef struct
{
  KlPageFigureKind kind;
  KlBodyForces forces;
  int n_shown; /* of those */
  KlGraphTask graph;
} KlPageFigure;

gboolean kl_page_figure_read (KlPageFigure *figure, KlPageFigureKind kind, const char *text,
                              const KlSheet *sheet, GError **error);
/* The least that it needs, in pixels. */
KlPoint kl_page_figure_get_size (const KlPageFigure *figure);
void kl_page_figure_draw (const KlPageFigure *figure, KlCanvas *canvas, KlRect area);

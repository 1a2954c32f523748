/* A graph of a few series, each with its own dash and a direct label, so that it reads in greyscale too. */
#pragma once

#include "draw/axes.h"

#define KL_MAX_SERIES 16

typedef struct
{
  KlPath path;
  KlInk ink;
  KlDash dash;
  const char *label;   /* translated; NULL for none */
  int n_to_come;       /* points at the end that lie in the future, and are drawn faintly */
  gboolean has_marker; /* a dot at @marker, which carries the label */
  KlPoint marker;
  gboolean has_dots; /* a dot at every point */
  gboolean is_ghost;
  gboolean may_overflow; /* left out when the axes are fitted, as for a method that diverges */
} KlSeries;

typedef struct
{
  const char *id;    /* untranslated and stable, since slides and the window's state store it */
  const char *title; /* translated; the unit is added */
  KlKind x_kind, y_kind;
  gboolean is_optional;    /* offered, but not shown until the user chooses it */
  gboolean is_timed;       /* x is the time of the run: the plot shares the cursor, and dragging it seeks */
  gboolean is_logarithmic; /* the points are base-10 logarithms of SI values, on both axes */
  gboolean has_log_y;      /* the same for the y axis alone */
  gboolean floats;         /* the y axis need not include zero */
  gboolean is_flipped;     /* y is shown with the other sign */
  KlBounds includes;       /* shown whatever the series are */
  KlSeries series[KL_MAX_SERIES];
  int n_series;
} KlPlot;

KlPlot kl_plot_new (const char *id, const char *title, KlKind x_kind, KlKind y_kind);
/* Returns the stored series, for further changes. */
KlSeries *kl_plot_add (KlPlot *plot, KlSeries series);
gboolean kl_plot_has_points (const KlPlot *plot);
KlCamera kl_plot_fit (const KlPlot *plot, KlRect area);
/* These draw between kl_canvas_begin () and kl_canvas_end (), with the camera from kl_plot_fit (). */
void kl_draw_plot (KlCanvas *canvas, const KlPlot *plot);
/* A vertical line at @x; with @read_out, the value of each series there too. */
void kl_draw_plot_cursor (KlCanvas *canvas, const KlPlot *plot, double x, gboolean read_out);
/* In the middle of a plot whose lines are still to be predicted. */
void kl_draw_plot_question (KlCanvas *canvas);

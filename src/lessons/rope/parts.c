#include "lessons/rope/parts.h"

#define HATCH 9

void
kl_draw_coil (KlCanvas *canvas, KlPoint from, KlPoint to, int n_coils, double radius)
{
  kl_draw_zigzag (canvas, from, to, n_coils, radius, (KlPen){ KL_INK_MUTED, 2.2 });
  kl_canvas_avoid (canvas,
                   kl_rect_around (kl_point_mix (from, to, 0.5), fmax (fabs (to.x - from.x) / 2, radius),
                                   fmax (fabs (to.y - from.y) / 2, radius)));
}

void
kl_draw_cord (KlCanvas *canvas, KlPoint from, KlPoint to)
{
  kl_draw_clear_line (canvas, from, to, (KlPen){ KL_INK_MUTED, 2.2 });
}

void
kl_draw_support (KlCanvas *canvas, KlPoint at, KlPoint behind, double reach)
{
  KlPoint along = { fabs (behind.y), fabs (behind.x) };

  reach = fmin (reach, 4000);
  for (int i = 1; i * HATCH <= 2 * reach; i++)
    {
      KlPoint foot = kl_point_move (at, along, i * HATCH - reach);

      kl_draw_line (canvas, foot, kl_point_move (kl_point_move (foot, behind, HATCH), along, -HATCH),
                    (KlPen){ KL_INK_MUTED, 1, .fade = 0.3 });
    }
  kl_draw_line (canvas, kl_point_move (at, along, -reach), kl_point_move (at, along, reach),
                (KlPen){ KL_INK_MUTED, 2 });
  kl_canvas_avoid (canvas,
                   kl_rect_around (kl_point_move (at, behind, HATCH / 2.0),
                                   fmax (along.x * reach, HATCH / 2.0), fmax (along.y * reach, HATCH / 2.0)));
}

void
kl_draw_guide (KlCanvas *canvas, KlPoint from, KlPoint to)
{
  kl_draw_clear_line (canvas, from, to, (KlPen){ KL_INK_MUTED, 1, KL_DASH_SHORT, 0.25 });
}

KlRopeLoad
kl_rope_load_new (const KlFrame *frame, double side)
{
  KlBodyFigure figure = kl_params_get_body (frame->params, KL_ROPE_PARAM_BODY);
  KlPoint shape = kl_body_figure_fit (figure, kl_point (1, 0));
  double width = (figure == KL_BODY_MARKER || figure == KL_BODY_BALL ? 0.8 : 1) * side / sqrt (shape.y);

  return (KlRopeLoad){ figure, kl_point (width, width * shape.y) };
}

void
kl_draw_load (KlCanvas *canvas, KlRopeLoad load, KlPoint middle, double fade)
{
  kl_draw_body_figure (
      canvas, load.figure,
      (KlBodyPose){ kl_point_move (middle, KL_BELOW, load.size.y / 2), load.size, .fade = fade });
}

KlPoint
kl_rope_place_slung_load (KlRopeLoad load, KlPoint node)
{
  gboolean stands =
      load.figure == KL_BODY_PERSON || load.figure == KL_BODY_RUNNER || load.figure == KL_BODY_CYCLIST;
  gboolean is_round = load.figure == KL_BODY_MARKER || load.figure == KL_BODY_BALL;

  return kl_point_move (node, stands ? KL_ABOVE : KL_BELOW, is_round ? 0 : load.size.y / 2);
}

void
kl_rope_narrow_plot (const KlFrame *frame, KlPlot *plot, double span)
{
  const KlTrace *trace = &frame->trace;

  if (trace->n_rows < 2 || !(span < trace->last_time - trace->first_time))
    return;

  double step = kl_trace_get_row (trace, 1)[0] - trace->first_time;
  int n_shown = (int) fmax (span / step, 24), first = MAX (trace->n_past - 1 - n_shown, 0);
  int n_points = MIN (n_shown + 1, trace->n_rows - first);

  plot->includes.min_x = kl_trace_get_row (trace, first)[0];
  plot->includes.max_x = plot->includes.min_x + n_shown * step;
  for (KlSeries *series = plot->series; series < plot->series + plot->n_series; series++)
    {
      KlPath *path = &series->path;

      for (int i = 0; i < path->n_points; i++)
        kl_bounds_include (&plot->includes, plot->includes.min_x, path->y[(gsize) i * path->stride]);
      *path = (KlPath){ path->x + (gsize) first * path->stride, path->y + (gsize) first * path->stride,
                        path->stride, n_points };
      series->n_to_come = first + n_points - trace->n_past;
    }
}

#include "draw/plot.h"

#include <glib/gi18n-lib.h>

#include "draw/paint.h"
#include "physics/units/number-format.h"

static const KlRect padding = { 54, 38, 22, 30 };

KlPlot
kl_plot_new (const char *id, const char *title, KlKind x_kind, KlKind y_kind)
{
  return (KlPlot){ id, title, x_kind, y_kind, .includes = KL_BOUNDS_EMPTY };
}

KlSeries *
kl_plot_add (KlPlot *plot, KlSeries series)
{
  g_assert (plot->n_series < KL_MAX_SERIES);
  plot->series[plot->n_series] = series;
  return &plot->series[plot->n_series++];
}

static KlPoint
get_point (const KlPath *path, int index)
{
  return kl_point (path->x[(gsize) index * path->stride], path->y[(gsize) index * path->stride]);
}

static gboolean
has_log_y (const KlPlot *plot)
{
  return plot->is_logarithmic || plot->has_log_y;
}

gboolean
kl_plot_has_points (const KlPlot *plot)
{
  for (const KlSeries *series = plot->series; series < plot->series + plot->n_series; series++)
    for (int i = 0; i < series->path.n_points && !series->is_ghost; i++)
      if (isfinite (get_point (&series->path, i).x) && isfinite (get_point (&series->path, i).y))
        return TRUE;
  return FALSE;
}

KlCamera
kl_plot_fit (const KlPlot *plot, KlRect area)
{
  KlBounds bounds = plot->includes;

  for (const KlSeries *series = plot->series; series < plot->series + plot->n_series; series++)
    for (int i = 0; i < series->path.n_points && !series->may_overflow; i++)
      kl_bounds_include (&bounds, get_point (&series->path, i).x, get_point (&series->path, i).y);
  if (!plot->floats && !has_log_y (plot))
    kl_bounds_include (&bounds, bounds.min_x, 0);

  double margin = 0.06 * (bounds.max_y - bounds.min_y);
  bounds.min_y -= bounds.min_y != 0 ? margin : 0;
  bounds.max_y += bounds.max_y != 0 ? margin : 0;
  if (bounds.min_y == 0 && bounds.max_y == 0)
    {
      bounds.min_y = -1;
      bounds.max_y = 1;
    }
  if (plot->is_flipped)
    bounds = (KlBounds){ bounds.min_x, -bounds.max_y, bounds.max_x, -bounds.min_y };

  KlCamera camera = kl_camera_fit (area, padding, bounds, TRUE);
  camera.is_flipped = plot->is_flipped;
  return camera;
}

static KlRect
get_field (const KlCanvas *canvas)
{
  KlRect area = canvas->camera.area;

  return (KlRect){ area.left + padding.left, area.top + padding.top, area.right - padding.right,
                   area.bottom - padding.bottom };
}

static char *
dup_tick (gboolean is_logarithmic, const KlTicks *ticks, int index, const char *unit)
{
  if (!is_logarithmic)
    return kl_ticks_dup_label (ticks, index, unit);

  g_autoptr (GString) power = g_string_new ("10");
  kl_number_append_superscript (power, (int) CLAMP (ticks->shown[index], -999, 999));
  return kl_number_join_unit (power->str, unit != NULL ? unit : "");
}

static double
get_width (KlCanvas *canvas, const char *text, KlFont font)
{
  g_autoptr (PangoLayout) layout = kl_text_ref_layout (canvas->pango, NULL, text, font, 0);

  return ceil (kl_text_get_size (layout).x);
}

/* In a narrow plot it gets smaller, and then the name is cut short, but never the unit. */
static void
draw_title (const char *name, const char *unit, KlCanvas *canvas)
{
  KlRect area = canvas->camera.area, box = { area.left + 18, area.top + 9, area.right - 6, area.top + 20 };
  g_autofree char *ending = unit[0] != '\0' ? g_strdup_printf (" (%s)", unit) : g_strdup ("");
  g_autofree char *title = g_strconcat (name, ending, NULL);
  KlFont font = KL_FONT_STRONG;

  if (get_width (canvas, title, font) > box.right - box.left)
    {
      font = KL_FONT_SMALL_STRONG;
      box = (KlRect){ area.left + 6, box.top + 2, area.right - 1, box.bottom };
    }
  if (get_width (canvas, title, font) <= box.right - box.left)
    {
      kl_draw_paragraph (canvas, box, title, font, KL_INK_TEXT, 0);
      return;
    }

  double split = box.right - get_width (canvas, ending, font);
  kl_draw_paragraph (canvas, (KlRect){ box.left, box.top, split, box.bottom }, name, font, KL_INK_TEXT, 0);
  kl_draw_paragraph (canvas, (KlRect){ split, box.top, box.right, box.bottom }, ending, font, KL_INK_TEXT, 0);
}

static void
draw_axes (KlCanvas *canvas, const KlPlot *plot)
{
  KlUnitSystem system = has_log_y (plot) ? KL_UNITS_SI : canvas->notation.system;
  KlRect field = get_field (canvas);
  KlPoint low = kl_camera_unproject (&canvas->camera, kl_point (field.left - 0.5, field.bottom + 0.5));
  KlPoint high = kl_camera_unproject (&canvas->camera, kl_point (field.right + 0.5, field.top - 0.5));
  double row_height = CLAMP ((field.bottom - field.top) / 6, 24, 44);
  KlTicks across =
      kl_ticks_choose (low.x, high.x, MAX (44 / canvas->camera.scale.x, plot->is_logarithmic ? 1 : 0),
                       plot->is_logarithmic ? 1 : kl_kind_get_scale (plot->x_kind, system));
  KlTicks up =
      kl_ticks_choose (kl_camera_orient (&canvas->camera, low.y), kl_camera_orient (&canvas->camera, high.y),
                       MAX (row_height / canvas->camera.scale.y, has_log_y (plot) ? 1 : 0),
                       has_log_y (plot) ? 1 : kl_kind_get_scale (plot->y_kind, system));
  g_autofree char *x_unit = kl_kind_dup_symbol (plot->x_kind, system);
  g_autofree char *y_unit = kl_kind_dup_symbol (plot->y_kind, system);

  KlRect area = canvas->camera.area;

  draw_title (plot->title, y_unit, canvas);
  for (int i = across.count - 1; i >= 0; i--)
    {
      g_autofree char *text =
          dup_tick (plot->is_logarithmic, &across, i, i == across.count - 1 ? x_unit : NULL);

      kl_draw_tick_label (canvas, kl_point (kl_at (canvas, across.at[i], 0).x, field.bottom + 2), KL_BELOW,
                          text);
    }
  for (int i = 0; i < up.count; i++)
    {
      double y = round (kl_at (canvas, 0, kl_camera_orient (&canvas->camera, up.at[i])).y);
      g_autofree char *text = dup_tick (has_log_y (plot), &up, i, NULL);

      kl_draw_box (canvas, (KlRect){ field.left, y, field.right, y + 1 }, 0, KL_INK_GRID,
                   up.at[i] == 0 && !has_log_y (plot) ? 0.55 : 0.2);
      kl_draw_tick_label (canvas, kl_point (field.left + (g_utf8_strlen (text, -1) > 6 ? 12 : 0), y), KL_LEFT,
                          text);
    }
  kl_canvas_avoid (canvas, (KlRect){ area.left, field.bottom + 6, area.right, area.bottom });
  kl_canvas_avoid (canvas, (KlRect){ area.left, area.top, field.left - 4, area.bottom });
}

static void
draw_series (KlCanvas *canvas, const KlSeries *series)
{
  KlPath past = series->path, future = series->path;
  int split = MAX (past.n_points - series->n_to_come - 1, 0);

  past.n_points -= series->n_to_come;
  future.x += (gsize) split * future.stride;
  future.y += (gsize) split * future.stride;
  future.n_points -= split;
  kl_draw_path (canvas, future, KL_PEN_TO_COME (series->ink, series->dash));
  kl_draw_path (
      canvas, past,
      (KlPen){ series->ink, series->is_ghost ? 1.5 : 2.6, series->dash, series->is_ghost ? 0.6 : 0 });
  for (int i = 0; series->has_dots && !series->is_ghost && i < past.n_points; i++)
    kl_draw_dot (canvas, kl_at_point (canvas, get_point (&past, i)), 2.5, series->ink);
  if (!series->is_ghost)
    kl_canvas_avoid_path (canvas, past);
}

/* The label of one series must not hide where another has got to, any more than it may an arrow. */
static void
draw_marker (KlCanvas *canvas, KlPoint at, KlInk ink)
{
  kl_draw_dot (canvas, at, 3.8, ink);
  kl_canvas_record_arrow (canvas, kl_point_move (at, KL_LEFT, 1), kl_point_move (at, KL_RIGHT, 1));
}

/* Where a series was last in @field, or else the nearest point to where it last was. FALSE where it has been
 * nowhere. */
static gboolean
find_exit (const KlCanvas *canvas, const KlSeries *series, KlRect field, KlPoint *at)
{
  int last = series->path.n_points - 1 - (series->has_marker ? series->n_to_come : 0);
  KlPoint later = *at;
  gboolean is_found = FALSE;

  for (int i = last; i >= 0; i--)
    {
      KlPoint point = get_point (&series->path, i);

      if (!isfinite (point.x + point.y))
        continue;

      KlSegment step = { kl_at_point (canvas, point), later };
      later = step.from;
      if (kl_clip_segment (field, &step.from, &step.to))
        {
          *at = step.to;
          return TRUE;
        }
      if (!is_found)
        *at = kl_rect_clamp (field, later);
      is_found = TRUE;
    }
  return is_found;
}

/* Whether the line has yet to leave a point that it shares with other named lines. Its name then tells them
 * apart only at its far end. */
static gboolean
is_crowded_start (const KlCanvas *canvas, const KlPlot *plot, const KlSeries *series)
{
  int n_there = 0;

  if (!series->has_marker || series->n_to_come == 0 || series->path.n_points - series->n_to_come > 1)
    return FALSE;
  for (const KlSeries *other = plot->series; other < plot->series + plot->n_series; other++)
    n_there +=
        other->label != NULL && other->has_marker && !other->is_ghost
        && kl_point_distance (kl_at_point (canvas, other->marker), kl_at_point (canvas, series->marker)) < 8;
  return n_there > 2;
}

void
kl_draw_plot (KlCanvas *canvas, const KlPlot *plot)
{
  KlRect field = get_field (canvas);

  draw_axes (canvas, plot);
  field = (KlRect){ field.left - 4, field.top - 5, field.right + 5, field.bottom + 5 };
  cairo_rectangle (canvas->cr, field.left, field.top, field.right - field.left, field.bottom - field.top);
  kl_paint_begin_clip (canvas->cr);
  for (int i = plot->n_series - 1; i >= 0; i--)
    if (plot->series[i].path.n_points > 0)
      draw_series (canvas, &plot->series[i]);
  kl_paint_end_clip (canvas->cr);

  for (const KlSeries *series = plot->series; series < plot->series + plot->n_series; series++)
    {
      if (series->is_ghost || series->path.n_points == 0)
        continue;

      KlPoint end =
                  series->has_marker ? series->marker : get_point (&series->path, series->path.n_points - 1),
              at = kl_at_point (canvas, end);
      if (kl_rect_contains (field, at) && series->has_marker)
        draw_marker (canvas, at, series->ink);
      if (!kl_rect_contains (field, at) && !find_exit (canvas, series, field, &at))
        continue;
      if (is_crowded_start (canvas, plot, series))
        at =
            kl_rect_clamp (field, kl_at_point (canvas, get_point (&series->path, series->path.n_points - 1)));
      if (series->label != NULL)
        kl_draw_label (canvas, (KlLabel){ at, KL_RIGHT, NULL, series->label, series->ink,
                                          KL_FONT_SMALL_STRONG, .is_backed = TRUE });
    }
}

static gboolean
read_series (const KlPath *path, double x, double *y)
{
  for (int i = 0; i + 1 < path->n_points; i++)
    {
      KlPoint a = get_point (path, i), b = get_point (path, i + 1);

      if (a.x != b.x && (a.x - x) * (b.x - x) <= 0)
        {
          *y = kl_point_mix (a, b, (x - a.x) / (b.x - a.x)).y;
          return isfinite (*y);
        }
    }
  return FALSE;
}

static char *
dup_reading (const KlCanvas *canvas, gboolean is_logarithmic, KlKind kind, double value)
{
  return kl_kind_format (kind, is_logarithmic ? pow (10, value) : value, canvas->notation);
}

void
kl_draw_plot_cursor (KlCanvas *canvas, const KlPlot *plot, double x, gboolean read_out)
{
  KlRect field = get_field (canvas);
  double column = round (kl_at (canvas, x, 0).x);

  if (!(column >= field.left - 1 && column <= field.right + 1))
    return;
  kl_draw_box (canvas, (KlRect){ column, field.top - 4, column + 1, field.bottom }, 0, KL_INK_MUTED,
               read_out ? 0.9 : 0.5);
  if (!read_out)
    return;

  g_autofree char *place = dup_reading (canvas, plot->is_logarithmic, plot->x_kind, x);
  kl_draw_label (canvas, (KlLabel){ kl_point (column, field.bottom + 15), kl_point (0, 0), NULL, place,
                                    KL_INK_TEXT, KL_FONT_SMALL_STRONG, .is_boxed = TRUE });
  for (const KlSeries *series = plot->series; series < plot->series + plot->n_series; series++)
    {
      double y;

      if (series->is_ghost || !read_series (&series->path, x, &y))
        continue;

      g_autofree char *reading =
          dup_reading (canvas, has_log_y (plot), plot->y_kind, kl_camera_orient (&canvas->camera, y));
      kl_draw_label (canvas, (KlLabel){ kl_at (canvas, x, y), KL_LEFT, NULL, reading, series->ink,
                                        KL_FONT_SMALL_STRONG, .is_boxed = TRUE });
    }
}

void
kl_draw_plot_question (KlCanvas *canvas)
{
  KlRect field = get_field (canvas);

  kl_draw_label (canvas, (KlLabel){ kl_point ((field.left + field.right) / 2, (field.top + field.bottom) / 2),
                                    kl_point (0, 0), NULL, _ ("What will it look like?"), KL_INK_ASKED,
                                    KL_FONT_SMALL_STRONG, .is_boxed = TRUE });
}

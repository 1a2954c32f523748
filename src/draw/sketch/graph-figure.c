#include "draw/sketch/graph-figure.h"

#include "draw/axes.h"
#include "draw/paint.h"
#include "physics/sketch/sketched-motion.h"
#include "physics/units/number-format.h"

#define FEWEST_CELLS 5
#define MOST_CELLS 20
#define N_SAMPLES 24
/* In pixels, from one number along an axis to the next. */
#define LEAST_ROW 17
#define LEAST_COLUMN 26

/* Above the field, for the letters of the parts. */
#define STRIP 17

static const KlRect margins = { 36, 28, 34, 22 };

static gboolean
is_on_grid (const double *values, int count, double step)
{
  for (int i = 0; i < count; i++)
    if (fabs (values[i] / step - round (values[i] / step)) > 1e-6)
      return FALSE;
  return TRUE;
}

static KlGraphGrid
choose_grid (const double *values, int count)
{
  double low = 0, high = 0;

  for (int i = 0; i < count; i++)
    {
      low = fmin (low, values[i]);
      high = fmax (high, values[i]);
    }
  if (low == high)
    return (KlGraphGrid){ 1, -2, 2 };

  double step = kl_round_spacing ((high - low) / MOST_CELLS), coarser = step;
  while ((high - low) / (coarser = kl_round_spacing (1.5 * coarser)) >= FEWEST_CELLS - 1)
    if (is_on_grid (values, count, coarser))
      step = coarser;
  return (KlGraphGrid){ step, (int) floor (low / step + 1e-6), (int) ceil (high / step - 1e-6) };
}

KlGraphGrid
kl_graph_grid_choose_times (const KlGraphLine *line)
{
  return choose_grid (line->times, line->n_parts + 1);
}

KlGraphGrid
kl_graph_grid_choose_values (const KlGraphLine *line)
{
  double values[2 * KL_MAX_PARTS];
  int count = 0;

  for (int part = 0; part < line->n_parts; part++)
    {
      values[count++] = line->pieces[part].start;
      values[count++] = line->pieces[part].end;
    }

  /* A spare row keeps the line off the frame. */
  KlGraphGrid grid = choose_grid (values, count);
  return (KlGraphGrid){ grid.step, grid.first - (grid.first < 0), grid.last + 1 };
}

KlInk
kl_graph_kind_get_ink (KlGraphKind kind)
{
  return kind == KL_GRAPH_X ? KL_INK_POSITION : kind == KL_GRAPH_V ? KL_INK_VELOCITY : KL_INK_ACCELERATION;
}

static KlCamera
fit (KlRect area, const KlGraphTask *task, KlBounds bounds)
{
  KlRect field = { area.left + margins.left,
                   area.top + margins.top + (task->sketched != KL_GRAPH_NONE ? STRIP : 0),
                   area.right - margins.right, area.bottom - margins.bottom };

  return kl_camera_fit (field, (KlRect){ 0 }, bounds, TRUE);
}

KlCamera
kl_sketch_axes_fit (KlRect area, const KlGraphTask *task)
{
  return fit (area, task, (KlBounds){ 0, -1, kl_graph_line_get_duration (&task->lines[task->sketched]), 1 });
}

/* @anchor is the share of the text's width and height that lies before @at. */
static void
put_text (KlCanvas *canvas, const char *text, KlFont font, KlInk ink, KlPoint at, KlPoint anchor)
{
  g_autoptr (PangoLayout) layout = kl_text_ref_layout (canvas->pango, NULL, text, font, 0);
  KlPoint size = kl_text_get_size (layout);

  kl_draw_layout (canvas, layout, kl_point (at.x - anchor.x * size.x, at.y - anchor.y * size.y), ink);
}

static void
number_row (KlCanvas *canvas, const KlCamera *camera, double value, const char *text)
{
  put_text (canvas, text, KL_FONT_SMALL, KL_INK_MUTED,
            kl_point (camera->area.left - 8, kl_camera_project (camera, 0, value).y), kl_point (1, 0.5));
}

static void
number_column (KlCanvas *canvas, const KlCamera *camera, double t)
{
  g_autofree char *text = kl_number_format_short (t, 6);

  put_text (canvas, text, KL_FONT_SMALL, KL_INK_MUTED,
            kl_point (kl_camera_project (camera, t, 0).x, camera->area.bottom + 3), kl_point (0.5, 0));
}

static void
rule_row (KlCanvas *canvas, const KlCamera *camera, double value, KlInk ink, double alpha)
{
  double y = floor (kl_camera_project (camera, 0, value).y);

  kl_draw_box (canvas, (KlRect){ camera->area.left, y, camera->area.right, y + 1 }, 0, ink, alpha);
}

static void
rule_column (KlCanvas *canvas, const KlCamera *camera, double t, KlInk ink, double alpha)
{
  double x = floor (kl_camera_project (camera, t, 0).x);

  kl_draw_box (canvas, (KlRect){ x, camera->area.top, x + 1, camera->area.bottom }, 0, ink, alpha);
}

static void
draw_title (KlCanvas *canvas, KlRect area, const char *title, KlInk ink)
{
  put_text (canvas, title, KL_FONT_STRONG, ink, kl_point (area.left + 4, area.top + margins.top - 7),
            kl_point (0, 1));
}

static void
draw_axes (KlCanvas *canvas, const KlCamera *camera, gboolean has_times)
{
  g_autoptr (PangoLayout) time =
      kl_text_ref_layout (canvas->pango, "t", has_times ? "(s)" : NULL, KL_FONT_SMALL, 0);

  rule_row (canvas, camera, 0, KL_INK_TEXT, 0.9);
  rule_column (canvas, camera, 0, KL_INK_TEXT, 0.9);
  kl_draw_layout (canvas, time,
                  kl_point (camera->area.right + 7,
                            kl_camera_project (camera, 0, 0).y - 0.65 * kl_text_get_size (time).y),
                  KL_INK_TEXT);
}

/* Every other part is shaded, and each has its letter. */
static void
draw_parts (KlCanvas *canvas, const KlCamera *camera, const KlGraphLine *line)
{
  for (int part = 0; part < line->n_parts; part++)
    {
      KlRect band = { round (kl_camera_project (camera, line->times[part], 0).x), camera->area.top - STRIP,
                      round (kl_camera_project (camera, line->times[part + 1], 0).x), camera->area.bottom };
      const char letter[] = { kl_graph_part_get_letter (part), '\0' };

      kl_draw_box (canvas, band, 0, KL_INK_GRID, part % 2 == 0 ? 0.05 : 0.14);
      put_text (canvas, letter, KL_FONT_SMALL_STRONG, KL_INK_MUTED,
                kl_point ((band.left + band.right) / 2, band.top + STRIP / 2.0), kl_point (0.5, 0.5));
    }
}

/* How many lines apart the numbers are, so that they are at least @least apart. */
static int
count_between_numbers (KlGraphGrid grid, double least)
{
  return (int) CLAMP (kl_round_spacing (least / grid.step), 1, MOST_CELLS);
}

static void
draw_grid (KlCanvas *canvas, const KlCamera *camera, KlGraphGrid across, KlGraphGrid up)
{
  int columns = count_between_numbers (across, LEAST_COLUMN / camera->scale.x);
  int rows = count_between_numbers (up, LEAST_ROW / camera->scale.y);

  for (int i = across.first; i <= across.last; i++)
    {
      rule_column (canvas, camera, i * across.step, KL_INK_GRID, i % columns == 0 ? 0.6 : 0.3);
      if (i % columns == 0)
        number_column (canvas, camera, i * across.step);
    }
  for (int i = up.first; i <= up.last; i++)
    {
      g_autofree char *text = kl_number_format_short (i * up.step, 6);

      rule_row (canvas, camera, i * up.step, KL_INK_GRID, i % rows == 0 ? 0.6 : 0.3);
      if (i % rows == 0)
        number_row (canvas, camera, i * up.step, text);
    }
}

void
kl_draw_graph_line (KlCanvas *canvas, const KlCamera *camera, const KlGraphLine *line, KlPen pen)
{
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  for (int part = 0; part < line->n_parts; part++)
    {
      KlGraphPiece piece = line->pieces[part];

      if (part > 0 && line->pieces[part - 1].end != piece.start)
        {
          KlPoint from = kl_camera_project (camera, line->times[part], line->pieces[part - 1].end);

          kl_canvas_set_pen (canvas, (KlPen){ pen.ink, 1.4, KL_DASH_DOTTED, pen.fade });
          cairo_move_to (cr, from.x, from.y);
          cairo_line_to (cr, from.x, kl_camera_project (camera, 0, piece.start).y);
          kl_paint_stroke (cr);
        }
      kl_canvas_set_pen (canvas, pen);
      cairo_new_path (cr);
      for (int i = 0; i <= N_SAMPLES; i++)
        {
          double share = (double) i / N_SAMPLES;
          KlPoint at =
              kl_camera_project (camera, line->times[part] + share * kl_graph_line_get_span (line, part),
                                 kl_graph_piece_get_value (piece, share));

          cairo_line_to (cr, at.x, at.y);
        }
      kl_paint_stroke (cr);
    }
  cairo_restore (cr);
}

static void
draw_numbered (KlCanvas *canvas, KlRect area, const KlGraphTask *task, KlGraphKind kind)
{
  const KlGraphLine *line = &task->lines[kind];
  KlGraphGrid across = kl_graph_grid_choose_times (line), up = kl_graph_grid_choose_values (line);

  KlCamera camera =
      fit (area, task, (KlBounds){ 0, up.first * up.step, across.last * across.step, up.last * up.step });
  g_autofree char *unit = kl_kind_dup_symbol (kl_graph_kind_get_quantity (kind), KL_UNITS_SI);
  g_autofree char *title = g_strdup_printf ("%s (%s)", kl_graph_task_get_title (task, kind), unit);

  kl_canvas_begin (canvas, &(KlCamera){ area });
  draw_grid (canvas, &camera, across, up);
  if (task->sketched != KL_GRAPH_NONE)
    draw_parts (canvas, &camera, line);
  draw_axes (canvas, &camera, TRUE);
  draw_title (canvas, area, title, kl_graph_kind_get_ink (kind));
  kl_draw_graph_line (canvas, &camera, line, (KlPen){ kl_graph_kind_get_ink (kind), 2.6 });
  kl_canvas_end (canvas);
}

void
kl_draw_sketch_axes (KlCanvas *canvas, KlRect area, const KlGraphTask *task)
{
  const KlGraphLine *line = &task->lines[task->sketched];
  KlCamera camera = kl_sketch_axes_fit (area, task);
  /* Times such as that of a throw's top were never stated, and would only distract. */
  gboolean has_times = !task->hides_times && is_on_grid (line->times, line->n_parts + 1, 0.5);
  double numbered = -INFINITY;

  kl_canvas_begin (canvas, &(KlCamera){ area });
  draw_parts (canvas, &camera, line);
  for (int i = 0; i <= line->n_parts; i++)
    {
      rule_column (canvas, &camera, line->times[i], KL_INK_GRID, 0.45);
      if (!has_times || (line->times[i] - numbered) * camera.scale.x < LEAST_COLUMN)
        continue;
      number_column (canvas, &camera, line->times[i]);
      numbered = line->times[i];
    }
  number_row (canvas, &camera, 0.88, "+");
  number_row (canvas, &camera, 0, "0");
  number_row (canvas, &camera, -0.88, "−");
  draw_axes (canvas, &camera, has_times);
  draw_title (canvas, area, kl_graph_task_get_title (task, task->sketched),
              kl_graph_kind_get_ink (task->sketched));
  kl_canvas_end (canvas);
}

void
kl_draw_graph (KlCanvas *canvas, KlRect area, const KlGraphTask *task, KlGraphKind kind)
{
  if (task->shown != KL_GRAPH_NONE || kind != task->sketched)
    {
      draw_numbered (canvas, area, task, kind);
      return;
    }

  KlCamera camera = kl_sketch_axes_fit (area, task);
  KlGraphLine blank = kl_graph_line_scale (&task->lines[kind], 0, 0),
              truth = kl_sketch_fit_truth (task, &blank);
  kl_draw_sketch_axes (canvas, area, task);
  kl_draw_graph_line (canvas, &camera, &truth, (KlPen){ kl_graph_kind_get_ink (kind), 2.6 });
}

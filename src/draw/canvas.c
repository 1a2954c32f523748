#include "draw/canvas.h"

#include "draw/paint.h"
#include "physics/units/worlds.h"

PangoContext *
kl_canvas_new_pango_context (void)
{
  PangoContext *pango = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted metrics give one layout on the screen, in a PNG and in a PDF. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (pango, options);
  pango_context_set_round_glyph_positions (pango, FALSE);
  cairo_font_options_destroy (options);
  return pango;
}

void
kl_canvas_init_sharing (KlCanvas *canvas, cairo_t *cr, KlTheme theme, KlNotation notation,
                        PangoContext *pango)
{
  *canvas = (KlCanvas){ cr,
                        theme,
                        notation,
                        .pango = g_object_ref (pango),
                        .labels = g_ptr_array_new_with_free_func (g_free),
                        .obstacles = g_array_new (FALSE, FALSE, sizeof (KlRect)),
                        .written = g_array_new (FALSE, FALSE, sizeof (KlRect)),
                        .arrows = g_array_new (FALSE, FALSE, sizeof (KlSegment)),
                        .lines = g_array_new (FALSE, FALSE, sizeof (KlSegment)) };
}

void
kl_canvas_init (KlCanvas *canvas, cairo_t *cr, KlTheme theme, KlNotation notation)
{
  PangoContext *pango = kl_canvas_new_pango_context ();

  kl_canvas_init_sharing (canvas, cr, theme, notation, pango);
  g_object_unref (pango);
}

void
kl_canvas_clear (KlCanvas *canvas)
{
  g_clear_object (&canvas->pango);
  g_clear_pointer (&canvas->labels, g_ptr_array_unref);
  g_clear_pointer (&canvas->obstacles, g_array_unref);
  g_clear_pointer (&canvas->written, g_array_unref);
  g_clear_pointer (&canvas->arrows, g_array_unref);
  g_clear_pointer (&canvas->lines, g_array_unref);
}

void
kl_canvas_begin (KlCanvas *canvas, const KlCamera *camera)
{
  KlRect area = camera->area;

  canvas->camera = *camera;
  canvas->landscape = KL_LANDSCAPE_EARTH;
  cairo_get_matrix (canvas->cr, &canvas->from_device);
  cairo_matrix_invert (&canvas->from_device);
  cairo_rectangle (canvas->cr, area.left, area.top, area.right - area.left, area.bottom - area.top);
  kl_paint_begin_clip (canvas->cr);
}

void
kl_canvas_set_gravity (KlCanvas *canvas, double g)
{
  KlWeighingPlace world = kl_world_find (g);

  canvas->landscape = world == KL_WEIGHED_ON_EARTH  ? KL_LANDSCAPE_EARTH
                      : world == KL_WEIGHED_ON_MOON ? KL_LANDSCAPE_MOON
                      : world == KL_WEIGHED_ON_MARS ? KL_LANDSCAPE_MARS
                                                    : KL_LANDSCAPE_BARE;
}

void
kl_canvas_set_ink (KlCanvas *canvas, KlInk ink, double alpha)
{
  KlColour colour = kl_ink_get_colour_in (ink, canvas->theme, canvas->landscape);

  cairo_set_source_rgba (canvas->cr, colour.red, colour.green, colour.blue, alpha);
}

void
kl_canvas_avoid (KlCanvas *canvas, KlRect rect)
{
  if (!canvas->is_ghost)
    g_array_append_val (canvas->obstacles, rect);
}

void
kl_canvas_avoid_line (KlCanvas *canvas, KlPoint from, KlPoint to)
{
  if (!kl_clip_segment (canvas->camera.area, &from, &to))
    return;

  int n_pieces = (int) ceil (kl_point_distance (from, to) / 9);
  for (int i = 0; i < n_pieces; i++)
    kl_canvas_avoid (canvas, kl_rect_around (kl_point_mix (from, to, (i + 0.5) / n_pieces), 2, 2));
}

/* How what is drawn now reaches the canvas. */
typedef struct
{
  KlRect clip;
  cairo_matrix_t to_canvas;
} Placing;

static Placing
get_placing (const KlCanvas *canvas)
{
  Placing placing;

  cairo_get_matrix (canvas->cr, &placing.to_canvas);
  cairo_matrix_multiply (&placing.to_canvas, &placing.to_canvas, &canvas->from_device);
  cairo_clip_extents (canvas->cr, &placing.clip.left, &placing.clip.top, &placing.clip.right,
                      &placing.clip.bottom);
  return placing;
}

static void
record (GArray *segments, const Placing *placing, KlSegment line)
{
  if (!(kl_rect_contains (placing->clip, line.from) && kl_rect_contains (placing->clip, line.to))
      && !kl_clip_segment (placing->clip, &line.from, &line.to))
    return;
  cairo_matrix_transform_point (&placing->to_canvas, &line.from.x, &line.from.y);
  cairo_matrix_transform_point (&placing->to_canvas, &line.to.x, &line.to.y);
  g_array_append_val (segments, line);
}

void
kl_canvas_record_arrow (KlCanvas *canvas, KlPoint from, KlPoint to)
{
  Placing placing = get_placing (canvas);

  record (canvas->arrows, &placing, (KlSegment){ from, to });
}

void
kl_canvas_record_lines (KlCanvas *canvas, const cairo_path_t *path)
{
  Placing placing = get_placing (canvas);
  KlPoint start = { 0, 0 }, at = start;

  for (const cairo_path_data_t *step = path->data; !canvas->is_ghost && step < path->data + path->num_data;
       step += step->header.length)
    {
      KlPoint to =
          step->header.type == CAIRO_PATH_CLOSE_PATH ? start : kl_point (step[1].point.x, step[1].point.y);

      if (step->header.type == CAIRO_PATH_MOVE_TO)
        start = to;
      else
        record (canvas->lines, &placing, (KlSegment){ at, to });
      at = to;
    }
}

void
kl_segments_cut_out (GArray *segments, KlRect rect)
{
  for (guint i = segments->len; i-- > 0;)
    {
      KlSegment whole = g_array_index (segments, KlSegment, i), hidden = whole;

      if (!kl_clip_segment (rect, &hidden.from, &hidden.to))
        continue;
      g_array_remove_index_fast (segments, i);
      if (!kl_rect_contains (rect, whole.from))
        g_array_append_val (segments, ((KlSegment){ whole.from, hidden.from }));
      if (!kl_rect_contains (rect, whole.to))
        g_array_append_val (segments, ((KlSegment){ hidden.to, whole.to }));
    }
}

void
kl_canvas_forget (KlCanvas *canvas, KlRect rect)
{
  if (canvas->is_ghost)
    return;
  kl_segments_cut_out (canvas->arrows, rect);
  kl_segments_cut_out (canvas->lines, rect);
}

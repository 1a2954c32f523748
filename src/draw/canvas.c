#include "draw/canvas.h"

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
                        .written = g_array_new (FALSE, FALSE, sizeof (KlRect)) };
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
}

void
kl_canvas_begin (KlCanvas *canvas, const KlCamera *camera)
{
  KlRect area = camera->area;

  canvas->camera = *camera;
  canvas->landscape = KL_LANDSCAPE_EARTH;
  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, area.left, area.top, area.right - area.left, area.bottom - area.top);
  cairo_clip (canvas->cr);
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

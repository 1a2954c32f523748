#include "draw/canvas.h"

#include "draw/labels.h"

void
kl_canvas_init (KlCanvas *canvas, cairo_t *cr, KlTheme theme, KlNotation notation)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  *canvas = (KlCanvas){ cr,
                        theme,
                        notation,
                        .pango = pango_font_map_create_context (pango_cairo_font_map_get_default ()),
                        .labels = g_array_new (FALSE, FALSE, sizeof (KlPendingLabel)),
                        .obstacles = g_array_new (FALSE, FALSE, sizeof (KlRect)),
                        .written = g_array_new (FALSE, FALSE, sizeof (KlRect)) };

  /* Unhinted metrics give one layout on the screen, in a PNG and in a PDF. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (canvas->pango, options);
  pango_context_set_round_glyph_positions (canvas->pango, FALSE);
  cairo_font_options_destroy (options);
}

void
kl_canvas_clear (KlCanvas *canvas)
{
  g_clear_object (&canvas->pango);
  g_clear_pointer (&canvas->coverage, g_free);
  g_clear_pointer (&canvas->labels, g_array_unref);
  g_clear_pointer (&canvas->obstacles, g_array_unref);
  g_clear_pointer (&canvas->written, g_array_unref);
}

void
kl_canvas_begin (KlCanvas *canvas, const KlCamera *camera)
{
  KlRect area = camera->area;

  canvas->camera = *camera;
  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, area.left, area.top, area.right - area.left, area.bottom - area.top);
  cairo_clip (canvas->cr);
}

void
kl_canvas_end (KlCanvas *canvas)
{
  kl_canvas_place_labels (canvas);
  cairo_restore (canvas->cr);
}

void
kl_canvas_set_ink (KlCanvas *canvas, KlInk ink, double alpha)
{
  KlColour colour = kl_ink_get_colour (ink, canvas->theme);

  cairo_set_source_rgba (canvas->cr, colour.red, colour.green, colour.blue, alpha);
}

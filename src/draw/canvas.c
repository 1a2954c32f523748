#include "draw/canvas.h"

#include "draw/labels.h"

void
kl_canvas_init_sharing (KlCanvas *canvas, cairo_t *cr, KlTheme theme, KlNotation notation,
                        PangoContext *pango)
{
  *canvas = (KlCanvas){ cr,
                        theme,
                        notation,
                        .pango = g_object_ref (pango),
                        .labels = g_array_new (FALSE, FALSE, sizeof (KlPendingLabel)),
                        .obstacles = g_array_new (FALSE, FALSE, sizeof (KlRect)),
                        .written = g_array_new (FALSE, FALSE, sizeof (KlRect)) };
}

void
kl_canvas_init (KlCanvas *canvas, cairo_t *cr, KlTheme theme, KlNotation notation)
{
  PangoContext *pango = kl_text_new_context ();

  kl_canvas_init_sharing (canvas, cr, theme, notation, pango);
  g_object_unref (pango);
}

void
kl_canvas_clear (KlCanvas *canvas)
{
  g_clear_object (&canvas->pango);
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

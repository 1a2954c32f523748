/* Cairo holds device coordinates in 24.8 fixed point, and a zoomed scene's corners lie far beyond that. */
#include "draw/labels.h"

#define SIDE 100

static gboolean
is_inked (cairo_surface_t *surface, int x, int y)
{
  cairo_surface_flush (surface);
  return cairo_image_surface_get_data (surface)[y * cairo_image_surface_get_stride (surface) + x] > 127;
}

/* All below the line y = x/2, drawn at the scale of a large export. */
static void
test_slope (void)
{
  for (int power = 3; power <= 12; power++)
    {
      const double far = pow (10, power), scale = 10;
      const KlPoint wedge[] = { { -far, -far / 2 }, { far, far / 2 }, { -far, far / 2 } };
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
      cairo_t *cr = cairo_create (surface);
      KlCanvas canvas;

      cairo_scale (cr, scale, scale);
      kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
      kl_canvas_begin (&canvas, &(KlCamera){ .area = { 0, 0, SIDE / scale, SIDE / scale } });
      kl_draw_polygon (&canvas, wedge, G_N_ELEMENTS (wedge), KL_INK_SOLID, 1);
      kl_canvas_end (&canvas);
      for (int x = 10; x < SIDE; x += 10)
        {
          g_assert_true (is_inked (surface, x, x / 2 + 2));
          g_assert_false (is_inked (surface, x, x / 2 - 2));
        }
      kl_canvas_clear (&canvas);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/far-shapes/slope", test_slope);
  return g_test_run ();
}

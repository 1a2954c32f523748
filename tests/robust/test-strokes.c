/* Lines that are inked directly, against Cairo's drawing of the same path. */
#include "draw/shapes.h"
#include "draw/stroke.h"

#define SIDE 120
#define N_PATHS 300

static void
draw_path (cairo_surface_t *image, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  double scale = g_rand_double_range (random, 1, 2), dashes[] = { 9, 7 };
  cairo_t *cr = cairo_create (image);
  KlCanvas canvas;

  kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  cairo_rectangle (cr, 5, 10, SIDE - 20, SIDE - 15);
  cairo_clip (cr);
  cairo_scale (cr, scale, scale);
  for (int i = 0; i < 5; i++)
    {
      double x = g_rand_double_range (random, -40, SIDE + 40);

      cairo_line_to (cr, x, g_rand_double_range (random, -40, SIDE + 40));
    }
  kl_canvas_set_pen (&canvas, (KlPen){ KL_INK_TEXT, g_rand_double_range (random, 1, 4) });
  cairo_set_dash (cr, dashes, seed % 2 == 0 ? 2 : 0, 0);
  cairo_set_source_rgba (cr, 1, 1, 1, seed % 3 == 0 ? 0.5 : 1);
  kl_canvas_stroke (&canvas);
  kl_canvas_clear (&canvas);
  cairo_destroy (cr);
  cairo_surface_flush (image);
}

static int
get_grey (cairo_surface_t *image, int index)
{
  return (int) (((const guint32 *) cairo_image_surface_get_data (image))[index] & 0xff);
}

static void
test_like_cairo (void)
{
  double ink = 0, difference = 0;

  for (guint32 seed = 0; seed < N_PATHS; seed++)
    {
      cairo_surface_t *direct = kl_stroke_new_image (SIDE, SIDE),
                      *wanted = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);

      draw_path (direct, seed);
      draw_path (wanted, seed);
      for (int i = 0; i < SIDE * SIDE; i++)
        {
          int gap = abs (get_grey (direct, i) - get_grey (wanted, i));

          /* Where two strokes share a pixel Cairo adds their parts, and we take the larger. */
          g_assert_cmpint (gap, <, 160);
          difference += gap;
          ink += get_grey (wanted, i);
        }
      cairo_surface_destroy (direct);
      cairo_surface_destroy (wanted);
    }
  g_test_message ("The difference is %.1f%% of the ink.", 100 * difference / ink);
  g_assert_cmpfloat (difference, >, 0);
  g_assert_cmpfloat (difference, <, 0.05 * ink);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strokes/like-cairo", test_like_cairo);
  return g_test_run ();
}

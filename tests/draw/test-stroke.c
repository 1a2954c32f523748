/* Lines and discs that are inked directly, against Cairo's drawing of the same path or their geometry. */
#include "draw/kept-image.h"
#include "draw/paint.h"
#include "draw/shapes.h"
#include "support/pixels.h"

#define SIDE 120
#define N_PATHS 300

static void
draw_path (cairo_t *cr, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  double scale = g_rand_double_range (random, 1, 2), dashes[] = { 9, 7 };
  KlCanvas canvas;

  kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  cairo_rectangle (cr, 5, 10, SIDE - 20, SIDE - 15);
  kl_paint_begin_clip (cr);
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
  kl_paint_end_clip (cr);
  kl_canvas_clear (&canvas);
}

static cairo_surface_t *
finish (KlKeptImage *image)
{
  cairo_region_destroy (kl_kept_image_end (image));
  return kl_kept_image_get_surface (image);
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
      g_autoptr (KlKeptImage) kept = kl_test_new_kept_image (SIDE, SIDE);
      cairo_surface_t *wanted = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
      cairo_t *cr = cairo_create (wanted);

      draw_path (kl_kept_image_begin (kept), seed);
      draw_path (cr, seed);
      cairo_destroy (cr);
      cairo_surface_flush (wanted);

      cairo_surface_t *direct = finish (kept);
      for (int i = 0; i < SIDE * SIDE; i++)
        {
          int gap = abs (get_grey (direct, i) - get_grey (wanted, i));

          /* Where two strokes share a pixel Cairo adds their parts, and we take the larger. */
          g_assert_cmpint (gap, <, 160);
          difference += gap;
          ink += get_grey (wanted, i);
        }
      cairo_surface_destroy (wanted);
    }
  g_test_message ("The difference is %.1f%% of the ink.", 100 * difference / ink);
  g_assert_cmpfloat (difference, >, 0);
  g_assert_cmpfloat (difference, <, 0.05 * ink);
}

/* Each pixel is inked once, by as much as its centre is near the line. */
static void
test_wide_lines (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < N_PATHS; i++)
    {
      g_autoptr (KlKeptImage) kept = kl_test_new_kept_image (SIDE - i % 4, SIDE);
      cairo_t *cr = kl_kept_image_begin (kept);
      double radius = g_rand_int_range (random, 1, 20), ends[4];

      for (guint end = 0; end < G_N_ELEMENTS (ends); end++)
        ends[end] = g_rand_int_range (random, -4 * 20, 4 * (SIDE + 20)) / 4.0;

      KlPoint from = { ends[0], ends[1] }, to = { ends[2], i % 3 == 0 ? ends[1] : ends[3] },
              along = kl_point_towards (from, to);
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      cairo_set_line_width (cr, 2 * radius);
      cairo_set_source_rgba (cr, 1, 1, 1, 0.5);
      kl_paint_stroke (cr);

      cairo_surface_t *image = finish (kept);
      int width = cairo_image_surface_get_width (image);
      for (int at = 0; at < width * SIDE; at++)
        {
          div_t place = div (at, width);
          KlPoint centre = { place.rem + 0.5, place.quot + 0.5 };
          double way = (centre.x - from.x) * along.x + (centre.y - from.y) * along.y;
          double distance = kl_point_distance (
              centre, kl_point_move (from, along, CLAMP (way, 0, kl_point_distance (from, to))));

          g_assert_cmpfloat_with_epsilon (get_grey (image, at), 127.5 * CLAMP (radius + 0.5 - distance, 0, 1),
                                          2);
        }
    }
}

/* Its ink adds up to πr², and balances at its centre. */
static void
test_discs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int n = 0; n < N_PATHS; n++)
    {
      g_autoptr (KlKeptImage) kept = kl_test_new_kept_image (SIDE, SIDE);
      cairo_t *cr = kl_kept_image_begin (kept);
      double scale = g_rand_double_range (random, 1, 2), radius = g_rand_double_range (random, 2, 24),
             area = 0;
      KlPoint centre = { SIDE / 2.0, SIDE / 2.0 }, moment = { 0 };

      centre.x += g_rand_double (random);
      centre.y += g_rand_double (random);
      cairo_scale (cr, scale, scale);
      cairo_set_source_rgb (cr, 1, 1, 1);
      kl_paint_disc (cr, kl_point (centre.x / scale, centre.y / scale), radius);

      cairo_surface_t *image = finish (kept);
      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          {
            double share = get_grey (image, y * SIDE + x) / 255.0;

            area += share;
            moment = kl_point_move (moment, kl_point (x + 0.5, y + 0.5), share);
          }
      g_assert_cmpfloat_with_epsilon (sqrt (area / G_PI), scale * radius, 0.1);
      g_assert_cmpfloat (kl_point_distance (kl_point (moment.x / area, moment.y / area), centre), <, 0.1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strokes/like-cairo", test_like_cairo);
  g_test_add_func ("/strokes/discs", test_discs);
  g_test_add_func ("/strokes/wide-lines", test_wide_lines);
  return g_test_run ();
}

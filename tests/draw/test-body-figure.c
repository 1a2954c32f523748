/* A figure is where its pose says, measured in the drawn picture. */
#include "draw/body-figure.h"

#define SIDE 300

static const KlPoint middle = { SIDE / 2.0, SIDE / 2.0 };

/* Returns the box around its ink, with y down. */
static KlBounds
measure (KlBodyFigure figure, KlBodyPose pose)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  g_auto (KlCanvas) canvas = { 0 };
  KlBounds ink = KL_BOUNDS_EMPTY;

  kl_canvas_init (&canvas, cr, KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  kl_canvas_begin (&canvas, &(KlCamera){ .area = { 0, 0, SIDE, SIDE } });
  kl_draw_body_figure (&canvas, figure, pose);
  cairo_restore (cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (cairo_image_surface_get_data (surface)[y * cairo_image_surface_get_stride (surface) + x] > 40)
        kl_bounds_include (&ink, x + 0.5, y + 0.5);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return ink;
}

static void
test_stands_on_its_base (void)
{
  for (KlBodyFigure figure = 0; figure < KL_N_BODY_FIGURES; figure++)
    {
      KlPoint size = kl_body_figure_fit (figure, kl_point (120, 100));
      KlBounds ink = measure (figure, (KlBodyPose){ middle, { 120, 100 } });

      g_test_message ("figure %d", figure);
      g_assert_cmpfloat_with_epsilon (ink.max_y, middle.y, 3);
      g_assert_cmpfloat_with_epsilon (ink.min_y, middle.y - size.y, 4);
      g_assert_cmpfloat (ink.min_x, >, middle.x - size.x / 2 - 3);
      g_assert_cmpfloat (ink.max_x, <, middle.x + size.x / 2 + 3);
      g_assert_cmpfloat (ink.max_x - ink.min_x, >, 0.7 * size.x);
    }
}

static void
test_turns_and_faces (void)
{
  KlBodyPose upright = { middle, { 100, 40 }, G_PI_2 };
  KlBounds crate = measure (KL_BODY_CRATE, upright);
  KlBounds gun =
      measure (KL_BODY_LAUNCHER, (KlBodyPose){ middle, { 100, 0 }, .faces_left = TRUE, .fade = 0.5 });
  KlBounds mortar =
      measure (KL_BODY_LAUNCHER, (KlBodyPose){ middle, { 100, 0 }, .is_centred = TRUE, .aim = G_PI_2 });

  /* A quarter turn anticlockwise puts its top on the left. */
  g_assert_cmpfloat_with_epsilon (crate.min_x, middle.x - 40, 1.5);
  g_assert_cmpfloat_with_epsilon (crate.min_y, middle.y - 50, 1.5);
  g_assert_cmpfloat_with_epsilon (kl_body_figure_get_centre (KL_BODY_CRATE, upright).x, middle.x - 20, 1e-9);
  g_assert_cmpfloat_with_epsilon (gun.min_x, middle.x - 50, 1.5);
  g_assert_cmpfloat (gun.max_x, <, middle.x + 35);
  g_assert_cmpfloat_with_epsilon (mortar.min_y, middle.y - 50, 1.5);
}

static void
test_any_numbers_are_safe (void)
{
  static const double extremes[] = { 0, -1, 1e-300, 0.02, 15000, 1e300, INFINITY, NAN };

  for (KlBodyFigure figure = 0; figure < KL_N_BODY_FIGURES; figure++)
    for (const double *extreme = extremes; extreme < extremes + G_N_ELEMENTS (extremes); extreme++)
      {
        KlBounds ink = measure (figure, (KlBodyPose){ middle, { 50, 50 }, .travelled = *extreme });

        g_assert_cmpfloat (ink.max_y - ink.min_y, >, 10);
        measure (figure, (KlBodyPose){ middle, { *extreme, 50 }, .fade = 0.5 });
        measure (figure, (KlBodyPose){ { *extreme, 100 }, { *extreme, 0 }, *extreme, .aim = *extreme });
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/body-figure/stands-on-its-base", test_stands_on_its_base);
  g_test_add_func ("/body-figure/turns-and-faces", test_turns_and_faces);
  g_test_add_func ("/body-figure/any-numbers-are-safe", test_any_numbers_are_safe);
  return g_test_run ();
}

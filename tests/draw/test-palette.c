/* The themes, by the contrast ratio of WCAG 2. */
#include "draw/plot.h"

static const KlTheme themes[] = { KL_THEME_PROJECTOR, KL_THEME_PROJECTOR_DARK };
static const KlInk backdrops[] = { KL_INK_PAPER, KL_INK_SKY, KL_INK_HAZE, KL_INK_GROUND };

static double
linearise (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (KlColour colour)
{
  return 0.2126 * linearise (colour.red) + 0.7152 * linearise (colour.green)
         + 0.0722 * linearise (colour.blue);
}

static void
assert_contrast (KlColour a, KlColour b, double least, KlInk ink, KlInk backdrop, KlTheme theme)
{
  double first = get_luminance (a) + 0.05, second = get_luminance (b) + 0.05;
  double ratio = MAX (first / second, second / first);

  if (ratio < least)
    g_test_fail_printf ("ink %d on %d in theme %d has %.2f:1, not %g:1", ink, backdrop, theme, ratio, least);
}

static gboolean
is_fill (KlInk ink)
{
  for (guint i = 0; i < G_N_ELEMENTS (backdrops); i++)
    if (ink == backdrops[i])
      return TRUE;
  return ink == KL_INK_SOLID;
}

static void
trace_faintly (KlCanvas *canvas, KlInk ink)
{
  kl_draw_line (canvas, kl_point (-5, 0.5), kl_point (5, 0.5), (KlPen){ ink, 2, .fade = 0.95 });
}

static void
tint (KlCanvas *canvas, KlInk ink)
{
  kl_draw_box (canvas, (KlRect){ 0, 0, 1, 1 }, 0, ink, 0.14);
}

static KlColour
draw_pixel (void (*draw) (KlCanvas *canvas, KlInk ink), KlInk ink, KlInk backdrop, KlTheme theme)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);
  g_auto (KlCanvas) canvas = { 0 };

  kl_canvas_init (&canvas, cr, theme, KL_NOTATION_DEFAULT);
  kl_draw_box (&canvas, (KlRect){ 0, 0, 1, 1 }, 0, backdrop, 1);
  draw (&canvas, ink);
  cairo_surface_flush (surface);

  guint32 rgb = *(guint32 *) cairo_image_surface_get_data (surface);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (KlColour){ (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0 };
}

static void
test_inks (void)
{
  for (const KlTheme *theme = themes; theme < themes + G_N_ELEMENTS (themes); theme++)
    for (const KlInk *backdrop = backdrops; backdrop < backdrops + G_N_ELEMENTS (backdrops); backdrop++)
      for (KlInk ink = 0; ink < KL_N_INKS; ink++)
        {
          KlColour under = kl_ink_get_colour (*backdrop, *theme);

          if (is_fill (ink))
            continue;
          assert_contrast (kl_ink_get_colour (ink, *theme), under, 7, ink, *backdrop, *theme);
          assert_contrast (draw_pixel (trace_faintly, ink, *backdrop, *theme), under, 3, ink, *backdrop,
                           *theme);
        }
}

static void
test_boxed_labels (void)
{
  for (const KlTheme *theme = themes; theme < themes + G_N_ELEMENTS (themes); theme++)
    for (KlInk ink = 0; ink < KL_N_INKS; ink++)
      if (!is_fill (ink))
        assert_contrast (kl_ink_get_colour (ink, *theme),
                         draw_pixel (tint, KL_INK_GRID, KL_INK_PAPER, *theme), 7, ink, KL_INK_GRID, *theme);
}

static void
trace_to_come (KlCanvas *canvas, KlInk ink)
{
  kl_draw_line (canvas, kl_point (-5, 0.5), kl_point (5, 0.5), KL_PEN_TO_COME (ink, KL_DASH_SOLID));
}

static void
test_traces_to_come (void)
{
  for (KlTheme theme = 0; theme < KL_N_THEMES; theme++)
    for (const KlInk *backdrop = backdrops; backdrop < backdrops + G_N_ELEMENTS (backdrops); backdrop++)
      for (KlInk ink = 0; ink < KL_N_INKS; ink++)
        {
          if (is_fill (ink) || ink == KL_INK_GRID || ink == KL_INK_GROUND_EDGE)
            continue;

          KlColour future = draw_pixel (trace_to_come, ink, *backdrop, theme);
          assert_contrast (future, kl_ink_get_colour (*backdrop, theme), 3, ink, *backdrop, theme);
          assert_contrast (future, kl_ink_get_colour (ink, theme), 1.25, ink, ink, theme);
        }
}

/* A level series across the middle of a plot, half of it in the future, is measured down two columns. */
static void
test_future_of_a_plot (void)
{
  static const double x[] = { 0, 1, 2 }, y[] = { 0.37, 0.37, 0.37 };
  const int side = 200;

  for (KlTheme theme = 0; theme < KL_N_THEMES; theme++)
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
      cairo_t *cr = cairo_create (surface);
      KlPlot plot = kl_plot_new ("velocity", "Velocity", KL_KIND_TIME, KL_KIND_SPEED);
      KlColour paper = kl_ink_get_colour (KL_INK_PAPER, theme), inked[2][2];
      g_auto (KlCanvas) canvas = { 0 };

      plot.includes = (KlBounds){ 0, 0, 2, 1 };
      kl_plot_add (&plot, (KlSeries){ { x, y, 1, 3 }, KL_INK_VELOCITY, .n_to_come = 1 });

      KlCamera camera = kl_plot_fit (&plot, (KlRect){ 0, 0, side, side });
      double level = kl_camera_project (&camera, 0, y[0]).y;
      /* Along the middle of a row of pixels. */
      cairo_translate (cr, 0, floor (level) + 0.5 - level);
      kl_canvas_init (&canvas, cr, theme, KL_NOTATION_DEFAULT);
      kl_canvas_begin (&canvas, &camera);
      kl_draw_box (&canvas, camera.area, 0, KL_INK_PAPER, 1);
      kl_draw_plot (&canvas, &plot);
      kl_canvas_end (&canvas);
      cairo_surface_flush (surface);
      for (int is_future = 0; is_future < 2; is_future++)
        for (int row = 0; row < 2; row++)
          inked[is_future][row] = kl_colour_from_rgb (
              ((guint32 *) cairo_image_surface_get_data (
                  surface))[((int) level + row) * side + (int) kl_at (&canvas, 0.5 + is_future, 0).x]
              & 0xffffff);
      assert_contrast (inked[1][0], paper, 3, KL_INK_VELOCITY, KL_INK_PAPER, theme);
      /* Beside the future there is next to nothing, and the past is wider. */
      assert_contrast (inked[0][1], inked[1][1], 2.5, KL_INK_VELOCITY, KL_INK_VELOCITY, theme);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

static void
test_other_worlds (void)
{
  static const double earths[] = { 9.8, 9.81, 10, 32 * 0.3048 },
                      others[] = { 0, 1.6, 1.62, 9.8 / 6, 3.7, 24.8, NAN };
  KlCanvas canvas = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (earths) + G_N_ELEMENTS (others); i++)
    {
      gboolean is_earth = i < G_N_ELEMENTS (earths);

      kl_canvas_set_gravity (&canvas, is_earth ? earths[i] : others[i - G_N_ELEMENTS (earths)]);
      for (KlTheme theme = 0; theme < KL_N_THEMES; theme++)
        {
          KlColour ground = kl_ink_get_colour_in (KL_INK_GROUND, theme, canvas.landscape);

          g_assert_true ((ground.green > MAX (ground.red, ground.blue)) == is_earth);
          for (KlInk backdrop = KL_INK_SKY; backdrop <= KL_INK_GROUND; backdrop++)
            for (KlInk ink = KL_INK_BODY; ink < KL_N_INKS; ink++)
              assert_contrast (kl_ink_get_colour (ink, theme),
                               kl_ink_get_colour_in (backdrop, theme, canvas.landscape),
                               kl_theme_is_stark (theme) ? 7 : 4, ink, backdrop, theme);
        }
    }
}

static void
test_text_on_solids (void)
{
  for (const KlTheme *theme = themes; theme < themes + G_N_ELEMENTS (themes); theme++)
    assert_contrast (kl_ink_get_colour (KL_INK_TEXT, *theme), kl_ink_get_colour (KL_INK_SOLID, *theme), 7,
                     KL_INK_TEXT, KL_INK_SOLID, *theme);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/contrast/inks", test_inks);
  g_test_add_func ("/contrast/text-on-solids", test_text_on_solids);
  g_test_add_func ("/contrast/boxed-labels", test_boxed_labels);
  g_test_add_func ("/contrast/traces-to-come", test_traces_to_come);
  g_test_add_func ("/contrast/future-of-a-plot", test_future_of_a_plot);
  g_test_add_func ("/contrast/other-worlds", test_other_worlds);
  return g_test_run ();
}

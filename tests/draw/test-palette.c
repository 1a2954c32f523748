/* The stark themes, by the contrast ratio of WCAG 2. */
#include "draw/labels.h"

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
  return g_test_run ();
}

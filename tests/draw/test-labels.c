/* Where labels go when their own place is taken. */
#include "draw/plot.h"
#include "support/layout-faults.h"

#define WIDTH 400
#define HEIGHT 300

static const KlPoint middle = { WIDTH / 2.0, HEIGHT / 2.0 };

static void
set_up (KlCanvas *canvas, gconstpointer unused)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);

  kl_canvas_init (canvas, cairo_create (surface), KL_THEME_LIGHT, KL_NOTATION_DEFAULT);
  cairo_surface_destroy (surface);
  kl_canvas_begin (canvas, &(KlCamera){ .area = { 0, 0, WIDTH, HEIGHT } });
  kl_draw_box (canvas, canvas->camera.area, 0, KL_INK_PAPER, 1);
}

static void
tear_down (KlCanvas *canvas, gconstpointer unused)
{
  cairo_destroy (canvas->cr);
  kl_canvas_clear (canvas);
}

/* Returns the place of the last label. */
static KlRect
finish (KlCanvas *canvas, guint n_labels)
{
  kl_canvas_end (canvas);

  g_autofree char *fault = kl_test_find_layout_fault (canvas, kl_point (WIDTH, HEIGHT));
  g_assert_cmpstr (fault, ==, NULL);
  g_assert_cmpuint (canvas->written->len, ==, n_labels);
  return g_array_index (canvas->written, KlRect, n_labels - 1);
}

/* Nothing else here is red, and the text is blue. */
static int
count_pixels (const KlCanvas *canvas, KlRect rect, gboolean red)
{
  cairo_surface_t *surface = cairo_get_target (canvas->cr);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  int count = 0;

  cairo_surface_flush (surface);
  for (int y = (int) rect.top; y < (int) rect.bottom; y++)
    for (int x = (int) rect.left; x < (int) rect.right; x++)
      count +=
          ((int) (pixels[y * WIDTH + x] >> 16 & 255) - (int) (pixels[y * WIDTH + x] & 255)) * (red ? 1 : -1)
          > 20;
  return count;
}

static void
add_label (KlCanvas *canvas, KlPoint at, gboolean is_given)
{
  kl_draw_label (canvas, (KlLabel){ at, KL_RIGHT, NULL, "19.6 N", KL_INK_POSITION, .is_given = is_given });
}

static void
draw_star (KlCanvas *canvas, double radius, int n_arrows)
{
  for (int i = 0; i < n_arrows; i++)
    kl_draw_arrow (canvas, middle,
                   kl_point_move (middle,
                                  kl_point (cos (2 * G_PI * i / n_arrows), sin (2 * G_PI * i / n_arrows)),
                                  radius),
                   (KlPen){ KL_INK_FRICTION, 3 });
}

static void
test_off_arrows (KlCanvas *canvas, gconstpointer unused)
{
  add_label (canvas, middle, FALSE);
  draw_star (canvas, 60, 16);

  KlRect place = finish (canvas, 1);
  g_assert_cmpfloat (kl_point_distance (middle, kl_rect_clamp (place, middle)), >, 55);
  /* The leader is the only blue among the arrows. */
  g_assert_cmpint (count_pixels (canvas, kl_rect_around (middle, 50, 50), FALSE), >, 0);
}

static void
test_beside_a_line (KlCanvas *canvas, gconstpointer unused)
{
  kl_draw_line (canvas, kl_point (0, middle.y), kl_point (WIDTH, middle.y), (KlPen){ KL_INK_FRICTION, 2 });
  add_label (canvas, middle, FALSE);

  KlRect place = finish (canvas, 1);
  g_assert_true (place.bottom < middle.y || place.top > middle.y);
}

static void
test_never_struck_through (KlCanvas *canvas, gconstpointer unused)
{
  for (int y = 0; y < HEIGHT; y += 6)
    kl_draw_line (canvas, kl_point (0, y), kl_point (WIDTH, y), (KlPen){ KL_INK_FRICTION, 2 });
  add_label (canvas, middle, FALSE);

  KlRect place = finish (canvas, 1);
  g_assert_cmpint (count_pixels (canvas, kl_rect_grow (place, -2), TRUE), ==, 0);
  g_assert_cmpint (count_pixels (canvas, kl_rect_grow (place, 8), TRUE), >, 0);
}

static void
test_crowd_is_kept (KlCanvas *canvas, gconstpointer unused)
{
  draw_star (canvas, 140, 60);
  add_label (canvas, middle, FALSE);
  for (int i = 0; i < 8; i++)
    add_label (canvas, middle, TRUE);
  add_label (canvas, kl_point (1e5, -1e5), TRUE);
  finish (canvas, 10);
}

static void
test_card_hides_arrows (KlCanvas *canvas, gconstpointer unused)
{
  draw_star (canvas, 140, 60);
  kl_draw_card (canvas, kl_rect_around (middle, 90, 40), 8);
  add_label (canvas, middle, FALSE);
  g_assert_cmpfloat_with_epsilon (finish (canvas, 1).left, middle.x, 8);
}

static void
test_dimension_makes_room (KlCanvas *canvas, gconstpointer unused)
{
  kl_draw_dimension (canvas, kl_point (20, middle.y), kl_point (WIDTH - 20, middle.y),
                     (KlLabel){ .is_boxed = TRUE }, 5);
  g_assert_true (kl_rect_contains (finish (canvas, 1), middle));
}

/* y = x leaves a plot of 0 ≤ y ≤ 2 at x = 2, and then runs to no number at all. */
static void
test_series_that_leaves (KlCanvas *canvas, gconstpointer unused)
{
  static const double x[] = { 0, 1, 5, 9, 10 }, y[] = { 0, 1, 5, 1e200, NAN };
  KlPlot plot = kl_plot_new ("energy", "Energy", KL_KIND_TIME, KL_KIND_ENERGY);

  plot.includes = (KlBounds){ 0, 0, 10, 2 };
  kl_plot_add (
      &plot,
      (KlSeries){ { x, y, 1, G_N_ELEMENTS (x) }, KL_INK_POSITION, .label = "Forward", .may_overflow = TRUE });
  canvas->camera = kl_plot_fit (&plot, canvas->camera.area);
  kl_draw_plot (canvas, &plot);
  kl_canvas_end (canvas);

  /* The title comes first, and the ticks last. */
  KlRect place = g_array_index (canvas->written, KlRect, 1);
  KlPoint exit = kl_at (canvas, 2.1, 2.1);
  g_assert_cmpfloat (kl_point_distance (exit, kl_rect_clamp (place, exit)), <, 25);
  g_assert_cmpint (count_pixels (canvas, place, FALSE), >, 50);
}

/* @lowered is each character that is set as a subscript. */
static void
assert_subscripts (const char *text, const char *lowered)
{
  g_autoptr (PangoAttrList) attributes = kl_text_lower_subscripts (text);
  GSList *all = pango_attr_list_get_attributes (attributes);
  g_autoptr (GString) found = g_string_new (NULL);

  for (const GSList *item = all; item != NULL; item = item->next)
    {
      const PangoAttribute *attribute = item->data;

      if (attribute->klass->type == PANGO_ATTR_RISE)
        g_string_append_len (found, text + attribute->start_index,
                             attribute->end_index - attribute->start_index);
    }
  g_slist_free_full (all, (GDestroyNotify) pango_attribute_destroy);
  g_assert_cmpstr (found->str, ==, lowered);
}

static void
test_subscripts (void)
{
  assert_subscripts ("Find x_max next. Use μk, v0y, Δx2 and td.", "maxk0y2d");
  assert_subscripts ("Line 2 is at 30 m/s², as RK4 says of “my_v” or “a_b”.", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/labels/off-arrows", KlCanvas, NULL, set_up, test_off_arrows, tear_down);
  g_test_add ("/labels/beside-a-line", KlCanvas, NULL, set_up, test_beside_a_line, tear_down);
  g_test_add ("/labels/never-struck-through", KlCanvas, NULL, set_up, test_never_struck_through, tear_down);
  g_test_add ("/labels/crowd-is-kept", KlCanvas, NULL, set_up, test_crowd_is_kept, tear_down);
  g_test_add ("/labels/card-hides-arrows", KlCanvas, NULL, set_up, test_card_hides_arrows, tear_down);
  g_test_add ("/labels/dimension-makes-room", KlCanvas, NULL, set_up, test_dimension_makes_room, tear_down);
  g_test_add ("/labels/series-that-leaves", KlCanvas, NULL, set_up, test_series_that_leaves, tear_down);
  g_test_add_func ("/labels/subscripts", test_subscripts);
  return g_test_run ();
}

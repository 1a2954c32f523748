/* Seeded pictures that change a little at a time, against each painted whole. */
#include "draw/kept-image.h"
#include "draw/paint.h"
#include "draw/text.h"
#include "support/pixels.h"

#define WIDTH 430
#define HEIGHT 300
#define N_MARKS 14
#define N_CORNERS 5
#define EDGE_SHARE 0.25

typedef enum
{
  MARK_FILL,
  MARK_LINE,
  MARK_DASHES,
  MARK_DISC,
  MARK_TEXT,
  MARK_BOX_CLIP, /* these three hold the marks after them */
  MARK_CLIP,
  MARK_FADE,
  N_MARK_KINDS
} MarkKind;

typedef struct
{
  MarkKind kind;
  KlPoint corners[N_CORNERS];
  double shade, opacity, size;
  int number; /* that it writes, and that chooses its fill rule and how many marks it holds */
} Mark;

static KlPoint
choose_point (GRand *rand)
{
  double x = g_rand_double_range (rand, -60, WIDTH + 60);

  return kl_point (x, g_rand_double_range (rand, -60, HEIGHT + 60));
}

static void
change_part (GRand *rand, Mark *mark, int part)
{
  if (part < N_CORNERS)
    mark->corners[part] = choose_point (rand);
  else if (part == N_CORNERS)
    mark->kind = g_rand_int_range (rand, 0, N_MARK_KINDS);
  else if (part == N_CORNERS + 1)
    mark->shade = g_rand_double (rand);
  else if (part == N_CORNERS + 2)
    mark->opacity = MIN (g_rand_double_range (rand, 0.3, 1.3), 1);
  else if (part == N_CORNERS + 3)
    mark->size = g_rand_double_range (rand, 1, 24);
  else
    mark->number = g_rand_int_range (rand, 0, 1000);
}

#define N_PARTS (N_CORNERS + 5)

static void
trace (cairo_t *cr, const Mark *mark)
{
  for (int i = 0; i < N_CORNERS; i++)
    cairo_line_to (cr, mark->corners[i].x, mark->corners[i].y);
}

static void
write_number (cairo_t *cr, PangoContext *pango, const Mark *mark)
{
  g_autofree char *text = g_strdup_printf ("%d fj", mark->number);
  g_autoptr (PangoLayout) layout = kl_text_new_layout (pango, "v_x", text, KL_FONT_PLAIN, 14);

  cairo_save (cr);
  cairo_translate (cr, mark->corners[0].x, mark->corners[0].y);
  cairo_scale (cr, 1 + round (mark->size / 6), 1 + round (mark->size / 6));
  kl_paint_layout (cr, layout, kl_point (-20, -8));
  cairo_restore (cr);
}

static void
paint_marks (cairo_t *cr, PangoContext *pango, const Mark *mark, const Mark *end)
{
  while (mark < end)
    {
      const Mark *next =
          mark->kind >= MARK_BOX_CLIP ? mark + MIN (2 + mark->number % 3, end - mark) : mark + 1;
      KlPoint at = mark->corners[0];

      cairo_set_source_rgba (cr, mark->shade, 1 - mark->shade, fmod (7 * mark->shade, 1), mark->opacity);
      cairo_set_fill_rule (cr, mark->number % 2 == 0 ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
      cairo_set_line_width (cr, mark->size);
      cairo_set_dash (cr, (double[]){ 9, 30 }, mark->kind == MARK_DASHES ? 2 : 0, 0);
      if (mark->kind == MARK_BOX_CLIP)
        cairo_rectangle (cr, at.x, at.y, mark->corners[1].x - at.x, mark->corners[1].y - at.y);
      else if (mark->kind <= MARK_DASHES || mark->kind == MARK_CLIP)
        trace (cr, mark);

      if (mark->kind == MARK_FILL)
        kl_paint_fill (cr);
      else if (mark->kind <= MARK_DASHES)
        kl_paint_stroke (cr);
      else if (mark->kind == MARK_DISC)
        kl_paint_disc (cr, at, 3 * mark->size);
      else if (mark->kind == MARK_TEXT)
        write_number (cr, pango, mark);
      else if (mark->kind == MARK_FADE)
        {
          kl_paint_begin_fade (cr);
          paint_marks (cr, pango, mark + 1, next);
          kl_paint_end_fade (cr, mark->opacity);
        }
      else
        {
          kl_paint_begin_clip (cr);
          paint_marks (cr, pango, mark + 1, next);
          kl_paint_end_clip (cr);
        }
      mark = next;
    }
}

static cairo_t *
begin_on_white (KlKeptImage *image)
{
  cairo_t *cr = kl_kept_image_begin (image);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, WIDTH, HEIGHT);
  kl_paint_fill (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  return cr;
}

/* Returns how many pixels were repainted. */
static int
end (KlKeptImage *image)
{
  cairo_region_t *changed = kl_kept_image_end (image);
  int area = kl_test_get_area (changed);

  cairo_region_destroy (changed);
  return area;
}

static int
show (KlKeptImage *image, PangoContext *pango, const Mark *marks)
{
  paint_marks (begin_on_white (image), pango, marks, marks + N_MARKS);
  return end (image);
}

static void
test_like_whole (void)
{
  /* With some seeds, Cairo itself sets a stray pixel at the tip of a shape. */
  g_autoptr (GRand) rand = g_rand_new_with_seed (20);
  PangoContext *pango = kl_canvas_new_pango_context ();
  g_autoptr (KlKeptImage) kept = kl_test_new_kept_image (WIDTH, HEIGHT);
  Mark marks[N_MARKS] = { 0 };

  for (int i = 0; i < N_MARKS * N_PARTS; i++)
    change_part (rand, &marks[i / N_PARTS], i % N_PARTS);
  for (int picture = 0; picture < (g_test_thorough () ? 10000 : 400); picture++)
    {
      g_autoptr (KlKeptImage) whole = kl_test_new_kept_image (WIDTH, HEIGHT);
      int index = g_rand_int_range (rand, 0, N_MARKS - 1);
      Mark mark = marks[index];

      if (picture % 8 == 7)
        {
          marks[index] = marks[index + 1];
          marks[index + 1] = mark;
        }
      else
        change_part (rand, &marks[index], g_rand_int_range (rand, 0, N_PARTS));
      show (kept, pango, marks);
      g_assert_cmpint (show (kept, pango, marks), ==, 0);
      g_assert_cmpint (show (whole, pango, marks), ==, WIDTH * HEIGHT);

      g_autofree char *fault = kl_test_find_pixel_fault (kl_kept_image_get_surface (kept),
                                                         kl_kept_image_get_surface (whole), EDGE_SHARE);
      if (fault != NULL)
        g_error ("In picture %d, %s.", picture, fault);
    }
  g_object_unref (pango);
}

/* A wave across the image, drawn as far as @right. */
static int
show_trace (KlKeptImage *image, int right)
{
  cairo_t *cr = begin_on_white (image);

  for (int x = 0; x <= right; x += 5)
    cairo_line_to (cr, x, HEIGHT * (0.5 + 0.4 * sin (x / 50.0)));
  kl_paint_stroke (cr);
  return end (image);
}

static void
test_growing_trace (void)
{
  g_autoptr (KlKeptImage) image = kl_test_new_kept_image (WIDTH, HEIGHT);

  show_trace (image, 5);
  for (int right = 10; right < WIDTH; right += 5)
    {
      int area = show_trace (image, right);

      g_assert_cmpint (area, >, 0);
      g_assert_cmpint (area, <, WIDTH * HEIGHT / 25);
    }
}

static void
test_lost_mark (void)
{
  g_autoptr (KlKeptImage) image = kl_test_new_kept_image (WIDTH, HEIGHT);
  cairo_t *cr = begin_on_white (image);

  cairo_rectangle (cr, 10, 20, 5, 5);
  cairo_fill (cr);
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "The mark at 10, 20 is lost*");
  end (image);
  g_test_assert_expected_messages ();
}

/* A level line from @left, and an upright one across it. */
static int
show_cross (KlKeptImage *image, double left, gboolean is_one_mark)
{
  cairo_t *cr = begin_on_white (image);

  cairo_set_source_rgba (cr, 0, 0, 0, 0.5);
  cairo_move_to (cr, left, 48);
  cairo_line_to (cr, WIDTH, 48);
  if (!is_one_mark)
    kl_paint_stroke (cr);
  cairo_move_to (cr, WIDTH - 40, 40);
  cairo_line_to (cr, WIDTH - 40, 56);
  kl_paint_stroke (cr);
  return end (image);
}

static void
test_faint_lines (void)
{
  g_autoptr (KlKeptImage) image = kl_test_new_kept_image (WIDTH, HEIGHT);

  show_cross (image, 31, TRUE);
  /* Only the two cells at its start, and then the one where the lines now darken each other. */
  g_assert_cmpint (show_cross (image, 27.3, TRUE), ==, 2 * 32 * 32);
  g_assert_cmpint (show_cross (image, 27.3, FALSE), ==, 32 * 32);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kept-image/like-whole", test_like_whole);
  g_test_add_func ("/kept-image/growing-trace", test_growing_trace);
  g_test_add_func ("/kept-image/faint-lines", test_faint_lines);
  g_test_add_func ("/kept-image/lost-mark", test_lost_mark);
  return g_test_run ();
}

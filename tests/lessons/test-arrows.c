/* One quantity has one scale: arrows are measured in the drawn picture. */
#include "lessons/incline/views.h"
#include "lessons/projectile/views.h"
#include "support/lesson-state.h"

/* In pixels: a body hides the tail of its arrow, and a tip fades. */
#define SLACK 9

static gboolean
has_ink (cairo_surface_t *picture, int x, int y, KlInk ink)
{
  const guint32 *row = (const guint32 *) (cairo_image_surface_get_data (picture)
                                          + (gsize) y * cairo_image_surface_get_stride (picture));
  KlColour colour = kl_ink_get_colour (ink, KL_THEME_LIGHT);

  return fabs ((row[x] >> 16 & 255) - 255 * colour.red) + fabs ((row[x] >> 8 & 255) - 255 * colour.green)
             + fabs ((row[x] & 255) - 255 * colour.blue)
         < 60;
}

/* The longest unbroken run of @ink within @area, along a row or down a column. */
static int
measure (const KlLessonState *state, KlRect area, KlInk ink, gboolean is_level)
{
  cairo_surface_t *picture = kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_LIGHT);
  KlRect lines = is_level ? area : (KlRect){ area.top, area.left, area.bottom, area.right };
  int longest = 0;

  for (int line = (int) lines.top; line < (int) lines.bottom; line++)
    for (int along = (int) lines.left, run = 0; along < (int) lines.right; along++)
      {
        run = has_ink (picture, is_level ? along : line, is_level ? line : along, ink) ? run + 1 : 0;
        longest = MAX (longest, run);
      }
  cairo_surface_destroy (picture);
  return longest;
}

/* A level shot keeps its launch speed as its horizontal velocity. */
static void
test_launch_and_velocity (void)
{
  static const char *const shots[] = { "angle=0|v0=15|y0=10", "angle=0|v0=30|y0=60" };

  for (guint i = 0; i < G_N_ELEMENTS (shots); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", shots[i]);
      KlSnapshot snapshot;

      state->layers = 1 << LAYER_COMPONENTS;
      kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);

      KlRect above = snapshot.picture.scene.area, below = above;
      above.bottom = below.top =
          kl_camera_project (&snapshot.picture.scene, 0, snapshot.frame.params->value[Y0]).y + 20;
      below.bottom = kl_camera_project (&snapshot.picture.scene, 0, 0).y - 5;

      int launch = measure (state, above, KL_INK_VELOCITY, TRUE);
      g_assert_cmpint (launch, >, 50);
      g_assert_cmpint (ABS (measure (state, below, KL_INK_VELOCITY, TRUE) - launch), <=, SLACK);
    }
}

static void
test_weights_across_a_pulley (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "scene=pulley|m=2|m2=3|angle=20");
  KlSnapshot snapshot;

  state->layers = 1 << KL_INCLINE_LAYER_DIAGRAM;
  kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);

  /* The block's diagram is the wider, and the hanging mass's stands to the right of it. */
  KlRect block = snapshot.picture.scene.area, hanging = block;
  block.left = 0.52 * hanging.right;
  block.right = hanging.left = 0.87 * hanging.right;
  for (int at_end = 0; at_end < 2; at_end++)
    {
      kl_player_seek (&state->player, at_end ? G_MAXDOUBLE : 0);
      g_assert_cmpfloat_with_epsilon (measure (state, hanging, KL_INK_WEIGHT, FALSE) / 1.5,
                                      measure (state, block, KL_INK_WEIGHT, FALSE), SLACK);
    }
}

/* On the level, a push of twice the weight is twice as long. */
static void
test_forces_on_the_block (void)
{
  g_autoptr (KlLessonState) state =
      kl_test_lesson_state_new ("incline", "scene=force|angle=0|m=1|F=19.6|F_angle=0");
  KlSnapshot snapshot;

  state->layers = 1 << KL_INCLINE_LAYER_FORCES;
  kl_lesson_state_reset (state);
  kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
  g_assert_cmpfloat_with_epsilon (measure (state, snapshot.picture.scene.area, KL_INK_APPLIED, TRUE) / 2.0,
                                  measure (state, snapshot.picture.scene.area, KL_INK_NORMAL, FALSE), SLACK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arrows/launch-and-velocity", test_launch_and_velocity);
  g_test_add_func ("/arrows/weights-across-a-pulley", test_weights_across_a_pulley);
  g_test_add_func ("/arrows/forces-on-the-block", test_forces_on_the_block);
  return g_test_run ();
}

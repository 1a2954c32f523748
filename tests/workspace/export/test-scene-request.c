/* What `render` makes of parameters that are left out. Expected numbers are closed forms. */
#include "lessons/registry.h"
#include "workspace/export/scene-request.h"

typedef struct
{
  const char *lesson, *settings;
  double at;
  const char *column;
  double expected;
  const char *note; /* part of the only one, or NULL for none */
} Case;

static double
read_column (const KlLessonState *state, const char *name)
{
  const KlMotion *motion = kl_recording_get_motion (state->player.recording);
  KlFrame frame = kl_lesson_state_get_frame (state);

  for (int i = 0; i < motion->n_columns; i++)
    if (g_str_equal (motion->columns[i].name, name))
      return frame.now[i];
  g_error ("There is no column %s", name);
}

static KlLessonState *
new_lesson_state (const char *lesson, const char *settings, double at, GPtrArray *notes)
{
  g_auto (GStrv) each = g_strsplit (settings, " ", -1);
  g_autoptr (GError) error = NULL;
  KlLessonState *state = kl_scene_request_new_state (kl_lessons_find (lesson, NULL),
                                                     (const char *const *) each, at, notes, &error);

  g_assert_no_error (error);
  return state;
}

static void
test_runs (void)
{
  const double degree = G_PI / 180;
  const Case cases[] = {
    { "projectile", "v0=20 angle=30", 1.001, "y", 10 * 1.001 - 4.9 * 1.001 * 1.001 },
    { "projectile", "v0=20 angle=30", 100, "t", 20 / 9.8, "ends at 2.04" },
    { "projectile", "v0=20", 1, "y", 20 * sin (40 * degree) - 4.9, "angle was left out" },
    { "projectile", "y0=20", 1, "x", 0 },
    { "projectile", "u=20 theta=30 world=moon", 1, "y", 10 - 0.81, "taken as 1.62" },
    { "projectile", "v0=10 y0=50 b=2", 1, "x", 5 * (1 - exp (-2)) },
    { "projectile", "scene=throw v0=20", 0, "y", 2.2 },
    { "projectile", "v0=20 angle=30 wind=5", 1, "y", 5.1, "“wind” plays no part" },
    { "kinematics", "a=2", 10, "x", 100 },
    { "kinematics", "y0=20 v0=3", 1, "v", 3 - 9.8 },
    { "incline", "angle=30", 0.5, "v", -4.9 * 0.5 },
    { "incline", "angle=20 mu_s=0.6", 0, "a", 0 },
    { "incline", "angle=45 mu_s=0.5", 0.5, "a", -4.9 * sqrt (0.5) },
    { "incline", "m=5 F=20 mu_k=0.2", 1, "v", 4 - 0.2 * 9.8 },
    { "rope", "L=1 k=4 slack=no", 1, "y", -1 - 2.45 * (1 - cos (2)) },
    { "rope", "L=2 Y=1e7 area=8e-7 slack=no", 1, "y", -2 - 2.45 * (1 - cos (2)) },
  };

  for (const Case *c = cases; c < cases + G_N_ELEMENTS (cases); c++)
    {
      g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (KlLessonState) state = new_lesson_state (c->lesson, c->settings, c->at, notes);

      g_test_message ("%s %s: %s", c->lesson, c->settings, notes->len > 0 ? (char *) notes->pdata[0] : "");
      g_assert_cmpfloat_with_epsilon (read_column (state, c->column), c->expected, 1e-3);
      g_assert_cmpuint (notes->len, ==, c->note != NULL);
      g_assert_true (c->note == NULL || strstr (notes->pdata[0], c->note) != NULL);
    }
}

static void
test_nothing_given_is_the_opening (void)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (KlLessonState) drawn = new_lesson_state ((*lesson)->id, "", NAN, notes);
      g_autoptr (KlLessonState) opened = kl_lesson_state_new (*lesson);

      g_assert_true (
          kl_params_equal (kl_lesson_state_get_params (drawn), kl_lesson_state_get_params (opened)));
      g_assert_cmpfloat (read_column (drawn, "t"), ==, read_column (opened, "t"));
      g_assert_cmpuint (notes->len, ==, 0);
    }
}

static void
test_every_number_is_taken (void)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    for (int i = 0; i < (*lesson)->n_params; i++)
      {
        const KlParam *row = &(*lesson)->params[i];
        g_autofree char *setting = g_strconcat (row->name, "=1", NULL);
        g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

        if (row->type > KL_PARAM_COUNT || (row->flags & KL_PARAM_WINDOW_ONLY))
          continue;
        g_test_message ("%s %s", (*lesson)->id, setting);

        g_autoptr (KlLessonState) state = new_lesson_state ((*lesson)->id, setting, 0, notes);
        if (!(row->flags & KL_PARAM_SIMULATE_ONLY))
          g_assert_cmpstr (kl_lesson_state_get_params (state)->text[i], ==, "1");
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene-request/runs", test_runs);
  g_test_add_func ("/scene-request/nothing-given-is-the-opening", test_nothing_given_is_the_opening);
  g_test_add_func ("/scene-request/every-number-is-taken", test_every_number_is_taken);
  return g_test_run ();
}

/* What is written on a scene while the class is guessing, gathered where it is handed to Cairo. */
#include "support/lesson-state.h"
#include "workspace/lesson/scene-text.h"
#include "workspace/practise/exercise.h"
#include "workspace/practise/library.h"

static const cairo_user_data_key_t text_key;

void
pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout)
{
  g_string_append_printf (cairo_get_user_data (cr, &text_key), "%s\n", pango_layout_get_text (layout));
}

static char *
dup_written (const KlLessonState *state)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);
  GString *text = g_string_new (NULL);
  g_auto (KlCanvas) canvas = { 0 };
  KlSnapshot snapshot;

  cairo_set_user_data (cr, &text_key, text, NULL);
  kl_canvas_init (&canvas, cr, KL_THEME_PROJECTOR, state->notation);
  kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
  kl_picture_layout_draw (&snapshot.picture, &snapshot.frame, snapshot.ghost, &state->view, &canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_string_free (text, FALSE);
}

static void
test_answers (void)
{
  static const struct
  {
    const char *lesson, *settings, *answer, *kept;
  } cases[] = {
    { "units", "scene=prefixes|metric=0.5 km|prefix=centi", "50000", "0.5" },
    { "units", "scene=temperature|temperature=68 °F", "293.15", "68" },
    { "units", "quantity=68 °F|target=K", "293", "68" },
    { "units", "scene=weight", "686", "70" },
    { "kinematics", "scene=free-fall", "top", "Height" },
    { "integrators", "view=working|method=rk4", "0.05", "RK4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new (cases[i].lesson, cases[i].settings);

      kl_lesson_state_reset (state);

      g_autofree char *open = dup_written (state);
      state->view.hides_results = state->view.hides_future = TRUE;
      g_autofree char *concealed = dup_written (state);

      g_test_message ("%s", cases[i].settings);
      g_assert_nonnull (strstr (open, cases[i].answer));
      g_assert_null (strstr (concealed, cases[i].answer));
      g_assert_nonnull (strstr (concealed, cases[i].kept));
    }
}

/* A number that was not there at the start could only be a result. */
static void
test_playing_adds_no_number (gconstpointer lesson)
{
  g_autoptr (GPtrArray) library = kl_library_load (lesson);
  g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);

  kl_lesson_state_hide (state, KL_HIDE_RESULTS | KL_HIDE_FUTURE);
  for (guint i = 0; i < library->len; i++)
    {
      g_autoptr (KlExercise) exercise = kl_exercise_draw (library->pdata[i], 1, NULL);
      g_autoptr (KlParams) scene = kl_exercise_new_scene (exercise, NULL);

      if (scene == NULL || !kl_scene_show (state, scene, NULL))
        continue;

      g_autofree char *start = dup_written (state);
      for (int leg = 0; leg < 6; leg++)
        {
          for (int step = 0; step < 1 << (2 * leg); step++)
            kl_player_step (&state->player, 1);

          g_autofree char *later = dup_written (state);
          g_auto (GStrv) lines = g_strsplit (later, "\n", -1);
          for (char **line = lines; *line != NULL; line++)
            if (g_regex_match_simple ("(?<![[:alpha:]])[0-9]", *line, 0, 0) && strstr (start, *line) == NULL)
              g_test_fail_printf ("%s shows “%s”", exercise->template->id, *line);
        }
    }
}

static void
test_pinned_run_keeps_its_future (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "");
  KlSnapshot snapshot;

  kl_lesson_state_pin (state, TRUE);
  kl_lesson_state_reset (state);
  kl_lesson_state_hide (state, KL_HIDE_RESULTS | KL_HIDE_FUTURE);
  kl_lesson_state_take_snapshot (state, KL_TEST_CANVAS, &snapshot);
  g_assert_cmpint (snapshot.picture.n_plots, >, 0);

  const KlPlot *height = &snapshot.picture.plots[0];
  g_assert_true (height->series[height->n_series - 1].is_ghost);
  for (int i = 0; i < height->n_series; i++)
    g_assert_cmpint (height->series[i].path.n_points, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/concealed/answers", test_answers);
  g_test_add_func ("/concealed/pinned-run", test_pinned_run_keeps_its_future);
  kl_test_add_for_lessons ("playing", test_playing_adds_no_number);
  return g_test_run ();
}

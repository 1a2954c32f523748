/* What every lesson owes the workspace. */
#include "lessons/registry.h"
#include "physics/models/models.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/solve/problem-form.h"

static void
test_table (gconstpointer data)
{
  const KlLesson *lesson = data;
  g_autoptr (KlParams) params = kl_params_new_example (lesson->params, lesson->n_params);

  g_assert_cmpint (lesson->n_layers, <=, KL_MAX_LAYERS);
  g_assert_true ((lesson->drag == NULL && lesson->touch == NULL) || lesson->list_handles != NULL);
  for (int i = 0; i < lesson->n_params; i++)
    {
      const KlParam *param = &lesson->params[i];

      g_assert_cmpint (kl_params_find (params, param->name), ==, i);
      g_assert_nonnull (param->label);
      g_assert_true ((param->type == KL_PARAM_CHOICE) == (param->choices != NULL));
      g_assert_true (!(param->flags & KL_PARAM_LOG_SLIDER) || param->least > 0);
    }
  for (int i = 0; i < lesson->n_commands; i++)
    g_assert_true ((lesson->commands[i].edit == NULL) != (lesson->commands[i].act == NULL));
}

static void
look_at (KlLessonState *state)
{
  g_autofree char *report = kl_test_dup_report (state);

  g_assert_cmpstr (report, !=, "");
  cairo_surface_destroy (kl_test_draw (state, KL_TEST_CANVAS, KL_THEME_LIGHT));
  cairo_surface_destroy (kl_test_draw (state, kl_point (495, 440), KL_THEME_DARK));
}

static void
test_every_choice (gconstpointer data)
{
  const KlLesson *lesson = data;

  for (int i = 0; i < lesson->n_params; i++)
    for (int choice = 0; lesson->params[i].choices != NULL && lesson->params[i].choices[choice].name != NULL;
         choice++)
      {
        g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);

        if (lesson->params[i].flags & KL_PARAM_SIMULATE_ONLY)
          continue;
        g_test_message ("%s = %s", lesson->params[i].name, lesson->params[i].choices[choice].name);
        g_assert_true (kl_lesson_state_set (state, i, choice));
        state->layers = G_MAXUINT;
        state->notation.system = choice % 2 == 0 ? KL_UNITS_SI : KL_UNITS_US;
        look_at (state);
      }
}

/* The same moment reached by stepping, by stepping back and by seeking. */
static void
test_time_is_a_place (gconstpointer data)
{
  g_autoptr (KlLessonState) state = kl_lesson_state_new (data);
  KlRecording *recording = state->player.recording;
  const KlMotion *motion = kl_recording_get_motion (recording);

  kl_recording_seek (recording, 0);
  int n_steps = 0;
  while (n_steps < 70 && kl_recording_step (recording))
    n_steps++;
  g_assert_cmpint (n_steps, >=, 2);

  int middle = n_steps * 2 / 3;
  kl_recording_seek (recording, 0);
  for (int i = 0; i < middle; i++)
    kl_recording_step (recording);

  g_autofree gpointer stepped = g_memdup2 (kl_lesson_state_get_frame (state).state, motion->state_size);
  kl_recording_seek (recording, n_steps * motion->step);
  for (int i = n_steps; i > middle; i--)
    g_assert_true (kl_recording_step_back (recording));
  g_assert_cmpmem (kl_lesson_state_get_frame (state).state, motion->state_size, stepped, motion->state_size);

  kl_recording_seek (recording, 0);
  kl_recording_seek (recording, middle * motion->step);
  g_assert_cmpmem (kl_lesson_state_get_frame (state).state, motion->state_size, stepped, motion->state_size);
}

/* Each Solve panel opens on a problem that is solved whole, and that the scene can play. */
static void
test_solvables (gconstpointer data)
{
  const KlLesson *lesson = data;

  for (int i = 0; i < lesson->n_solvables; i++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
      g_autoptr (KlProblemForm) form = kl_problem_form_new (state, &lesson->solvables[i]);

      g_test_message ("%s", lesson->solvables[i].model->name);
      kl_problem_form_open_example (form);

      g_autoptr (KlParams) params = kl_params_copy (kl_lesson_state_get_params (state));
      g_assert_cmpstr (form->message, ==, NULL);
      g_assert_true (
          lesson->solvables[i].apply_solution (&kl_problem_form_get_solution (form)->values, params));
      g_assert_true (kl_lesson_state_edit (state, params, KL_EDIT_ALONE, NULL));
      look_at (state);
    }
}

static void
test_every_model_has_a_lesson (void)
{
  const KlSolvable *solvable;

  for (const KlModel *const *model = kl_models_get_all (); *model != NULL; model++)
    if (kl_lessons_find_for_model (*model, &solvable) == NULL)
      g_test_fail_printf ("No lesson solves %s", (*model)->name);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  kl_test_add_for_lessons ("table", test_table);
  kl_test_add_for_lessons ("every-choice", test_every_choice);
  kl_test_add_for_lessons ("time-is-a-place", test_time_is_a_place);
  kl_test_add_for_lessons ("solvables", test_solvables);
  g_test_add_func ("/every-model-has-a-lesson", test_every_model_has_a_lesson);
  return g_test_run ();
}

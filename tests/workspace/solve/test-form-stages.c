/* A trip made in a Solve form, and the run that it plays. Expected values are closed forms. */
#include "lessons/registry.h"
#include "physics/sheet/sheet.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/deck/saved-scene.h"
#include "workspace/solve/form-stages.h"

static void
type (KlProblemForm *form, const char *givens)
{
  g_auto (GStrv) words = g_strsplit_set (givens, "|=", -1);

  for (char **word = words; *word != NULL; word += 2)
    kl_problem_form_type (form, kl_model_find_quantity (form->solvable->model, word[0]), word[1]);
}

static KlProblemForm *
new_form (KlLessonState *state, const KlModel *model, const char *givens)
{
  const KlSolvable *solvable;

  kl_lessons_find_for_model (model, &solvable);

  KlProblemForm *form = kl_problem_form_new (state, solvable);
  kl_problem_form_clear (form);
  type (form, givens);
  return form;
}

static double
get (const KlProblemForm *form, const char *name)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);

  g_assert_nonnull (solution);
  return kl_values_get_or (&solution->values, kl_model_find_quantity (&kl_trip_model, name), NAN);
}

static KlProblemForm *
new_trip_from (const KlProblemForm *single)
{
  KlProblemForm *trip = new_form (single->lesson_state, &kl_trip_model, "a3=5");

  kl_problem_form_start_trip (trip, single);
  kl_problem_form_show (trip);
  return trip;
}

static void
test_add_and_remove (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");
  g_autoptr (KlProblemForm) single = new_form (state, &kl_kinematics_model, "v0=0|a=2|t=5");
  g_autoptr (KlProblemForm) trip = new_trip_from (single);

  g_assert_cmpint (trip->n_stages, ==, 2);
  g_assert_true (isnan (get (trip, "t")));
  g_assert_true (g_str_has_prefix (trip->message, "Stage 2 needs more."));
  type (trip, "a2=0|t2=4|a3=-5|v3=0");
  kl_assert_near (get (trip, "distance"), 75);

  kl_problem_form_remove_stage (trip, 2);
  kl_problem_form_show (trip);
  g_assert_cmpint (trip->n_stages, ==, 2);
  kl_assert_near (get (trip, "distance"), 35);
  g_assert_true (kl_problem_form_undo (trip));
  kl_problem_form_show (trip);
  kl_assert_near (get (trip, "distance"), 75);

  type (trip, "a3=|v3=");
  g_assert_cmpint (trip->n_stages, ==, 3);
  for (int i = 0; i < 9; i++)
    kl_problem_form_add_stage (trip);
  g_assert_cmpint (trip->n_stages, ==, KL_MAX_STAGES);
  g_assert_false (kl_problem_form_can_add_stage (trip));
  for (int i = 0; i < 9; i++)
    kl_problem_form_remove_stage (trip, 1);
  g_assert_cmpint (trip->n_stages, ==, 1);
}

static void
test_first_stage (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");
  g_autoptr (KlProblemForm) placed = new_form (state, &kl_kinematics_model, "x0=5|x=30|v0=0|a=2");
  g_autoptr (KlProblemForm) from_placed = new_trip_from (placed);
  g_autoptr (KlProblemForm) twice = new_form (state, &kl_kinematics_model, "v0=10|a=-2|dx=16");

  kl_assert_near (get (from_placed, "v1"), 10);
  for (guint i = 0; i < 2; i++)
    {
      kl_problem_form_pick_solution (twice, i);

      g_autoptr (KlProblemForm) trip = new_trip_from (twice);
      kl_assert_near (get (trip, "t1"), i == 0 ? 2 : 8);
    }
}

/* The run ends where and when the solver says. */
static void
test_run (void)
{
  static const char *const trips[] = {
    "v0=0|a1=1.2|a2=0|a3=-2|v3=0|t=95|distance=1.5 km",
    "x0=7|v0=0|a1=2|t1=5|a2=-2|v2=-10|a3=0|distance=200",
    "a1=0|dx1=40|t1=20|a2=0|v2=0|t2=10|a3=0|dx3=-10|t3=20",
    "a1=0|v1=6|t1=20|a2=0|v2=-3|t2=10|a3=1|t3=8",
  };

  for (guint i = 0; i < G_N_ELEMENTS (trips); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");
      g_autoptr (KlProblemForm) trip = new_form (state, &kl_trip_model, trips[i]);
      g_autoptr (KlProblemForm) posed = kl_problem_form_new (state, trip->solvable);

      kl_test_run_until (state, INFINITY);
      kl_assert_near (kl_test_get_column (state, "t"), get (trip, "t"));
      kl_assert_near (kl_test_get_column (state, "x"), get (trip, "x"));
      kl_assert_near (kl_test_get_column (state, "v"), get (trip, "v3"));
      kl_assert_near (kl_test_get_column (state, "distance"), get (trip, "distance"));

      g_assert_true (trip->solvable->fits (kl_lesson_state_get_params (state)));
      kl_problem_form_show (posed);
      g_assert_cmpfloat_with_epsilon (get (posed, "distance") / get (trip, "distance"), 1, 1e-4);
    }
}

/* The totals alone fix the last stage, whose fields are all blank. */
static void
test_kept (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");
  g_autoptr (KlProblemForm) trip = new_form (state, &kl_trip_model, "v0=0|a1=2|t1=5|a2=1|a2=|t=9|dx=81");
  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, trip);
  g_autoptr (KlKeyGroup) group = kl_key_group_new ("Slide 1");
  g_autoptr (KlProblemForm) again = new_form (state, &kl_trip_model, "a5=1");

  kl_assert_near (get (trip, "a2"), 2);
  kl_saved_scene_write (saved, group);

  g_autoptr (KlSavedScene) read = kl_saved_scene_read (group, 0, NULL);
  g_assert_true (kl_saved_scene_show (read, state, again, NULL));
  g_assert_cmpint (again->n_stages, ==, 2);
  kl_assert_near (get (again, "a2"), 2);

  g_autofree char *givens = kl_problem_form_dup_givens (trip),
                  *text = g_strconcat ("ride: trip ", givens, NULL);
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, NULL);
  KlValue value;
  g_assert_true (kl_sheet_look_up (sheet, "ride.a2", &value, NULL));
  kl_assert_near (value.si, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/form-stages/add-and-remove", test_add_and_remove);
  g_test_add_func ("/form-stages/first-stage", test_first_stage);
  g_test_add_func ("/form-stages/run", test_run);
  g_test_add_func ("/form-stages/kept", test_kept);
  return g_test_run ();
}

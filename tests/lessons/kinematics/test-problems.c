/* Solving sets a scene that plays that very problem. */
#include "physics/systems/kinematics/journey.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/solve/problem-form.h"

enum
{
  TRACK,
  FALL,
  CHASE
};

/* Pairs of a column of the run and the quantity that it should end on. */
static const char *const endings[][6][2] = {
  [TRACK] = { { "t", "t" }, { "x", "x" }, { "v", "v" }, { "distance", "distance" } },
  [FALL] = { { "t", "t" }, { "y", "y" }, { "v", "v" } },
  [CHASE] = { { "t", "t" }, { "x1", "x" }, { "x2", "x" }, { "v1", "v1_end" }, { "v2", "v2_end" } },
};

static KlProblemForm *
ask (KlLessonState *state, int solvable, const char *givens)
{
  KlProblemForm *form = kl_problem_form_new (state, &state->lesson->solvables[solvable]);
  g_auto (GStrv) each = g_strsplit (givens, " ", -1);

  for (char **given = each; *given != NULL; given++)
    {
      g_auto (GStrv) parts = g_strsplit (*given, "=", 2);

      kl_problem_form_type (form, kl_model_find_quantity (form->solvable->model, parts[0]), parts[1]);
    }
  return form;
}

static void
assert_plays_solution (const KlProblemForm *form, int solvable)
{
  const KlValues *values = &kl_problem_form_get_solution (form)->values;

  kl_test_run_until (form->lesson_state, INFINITY);
  for (int i = 0; endings[solvable][i][0] != NULL; i++)
    {
      int quantity = kl_model_find_quantity (form->solvable->model, endings[solvable][i][1]);

      g_assert_true (kl_values_know (values, quantity));
      kl_assert_within (kl_test_get_column (form->lesson_state, endings[solvable][i][0]),
                        values->of[quantity].value, 1e-8, 1e-8);
    }
}

static void
test_textbook (void)
{
  static const struct
  {
    int solvable;
    const char *givens, *column;
    double last;
  } cases[] = {
    { TRACK, "v0=35 a=-0.5 t=10", "x", 325 },
    { TRACK, "v0=20 v=0 dx=40", "t", 4 },
    { FALL, "y0=1.5 v0=5.2 v=0", "y", 2.879591836734694 },
    { FALL, "y0=25 v0=10.3 y=0", "t", 3.542342289153798 },
    { FALL, "y0=2.1 y_max=23.1", "y", 23.1 },
    { FALL, "v0=0 dy=-1.62 t=1.414", "a", -1.6204893877951145 },
    { CHASE, "v1=30 v2=0 a2=4", "x2", 450 },
    { CHASE, "v1=30 v2=0 a2=4 delay=4", "x2", 668.4578797927174 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");
      g_autoptr (KlProblemForm) form = ask (state, cases[i].solvable, cases[i].givens);

      g_assert_cmpint (form->answer->outcome, ==, KL_OUTCOME_SOLVED);
      kl_test_run_until (state, INFINITY);
      kl_assert_near (kl_test_get_column (state, cases[i].column), cases[i].last);
    }
}

static void
test_both_roots (void)
{
  static const struct
  {
    int solvable;
    const char *givens;
    double times[2];
  } cases[] = {
    { TRACK, "v0=12 a=-3 dx=18", { 2, 6 } },    { TRACK, "v=5 a=2 dx=4", { 1, 4 } },
    { FALL, "v0=19.6 y=14.7", { 1, 3 } },       { FALL, "y0=14.7 y=0 v=-19.6", { 1, 3 } },
    { CHASE, "v1=6 x2=8 v2=0 a2=2", { 2, 4 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint picked = 0; picked < 2; picked++)
      {
        g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");
        g_autoptr (KlProblemForm) form = ask (state, cases[i].solvable, cases[i].givens);

        kl_problem_form_pick_solution (form, picked);

        const KlJourney *journey = kl_lesson_state_get_frame (state).model;
        kl_assert_near (journey->duration, cases[i].times[picked]);
        g_assert_cmpint (journey->n_roots, ==, 2);
        kl_assert_near (journey->roots[0].t, cases[i].times[0]);
        kl_assert_near (journey->roots[1].t, cases[i].times[1]);
        assert_plays_solution (form, cases[i].solvable);
      }
}

/* A braking problem with one answer must not suggest that the car comes back. */
static void
test_one_root (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "root=time");
  g_autoptr (KlProblemForm) form = ask (state, TRACK, "v0=12 a=-3 t=2");

  g_assert_cmpuint (form->answer->solutions->len, ==, 1);
  g_assert_cmpint (((const KlJourney *) kl_lesson_state_get_frame (state).model)->n_roots, ==, 0);
}

static void
test_scenes_pose_themselves (void)
{
  static const char *const settings[] = { [TRACK] = "body=boat|x0=4",
                                          [FALL] = "scene=free-fall|body=crate|g=1.62",
                                          [CHASE] = "scene=chase|body=runner|delay=2|x1=5" };

  for (int solvable = TRACK; solvable <= CHASE; solvable++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", settings[solvable]);
      g_autoptr (KlParams) before = kl_params_copy (kl_lesson_state_get_params (state));
      g_autoptr (KlProblemForm) form = ask (state, solvable, "");

      g_assert_true (form->solvable->fits (before));
      kl_problem_form_show (form);
      g_assert_true (kl_params_equal (before, kl_lesson_state_get_params (state)));
      assert_plays_solution (form, solvable);
    }
}

static void
test_against_solver (void)
{
  static const struct
  {
    int solvable;
    const char *givens;
  } forms[] = {
    { TRACK, "x0=# v0=# a=# dx=#" },
    { TRACK, "v=# a=# dx=#" },
    { TRACK, "v0=# v=# dx=#" },
    { FALL, "y0=# v0=# y=#" },
    { FALL, "y0=# v=# y=0" },
    { CHASE, "v1=# a1=# x2=# v2=# a2=#" },
    { CHASE, "delay=2 x1=# v1=# v2=# a2=#" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("kinematics", "");
  int n_played = 0;

  for (guint round = 0; round < 12 * G_N_ELEMENTS (forms); round++)
    {
      int solvable = forms[round % G_N_ELEMENTS (forms)].solvable;
      g_autoptr (GString) givens = g_string_new (forms[round % G_N_ELEMENTS (forms)].givens);

      while (strchr (givens->str, '#') != NULL)
        {
          g_autofree char *number = g_strdup_printf ("%d", g_rand_int_range (random, -20, 21));

          g_string_replace (givens, "#", number, 1);
        }

      g_autoptr (KlProblemForm) form = ask (state, solvable, givens->str);
      for (guint i = 0; form->message == NULL && i < form->answer->solutions->len; i++, n_played++)
        {
          kl_problem_form_pick_solution (form, i);
          assert_plays_solution (form, solvable);
        }
    }
  g_assert_cmpint (n_played, >, 40);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinematics/problems/textbook", test_textbook);
  g_test_add_func ("/kinematics/problems/both-roots", test_both_roots);
  g_test_add_func ("/kinematics/problems/one-root", test_one_root);
  g_test_add_func ("/kinematics/problems/scenes-pose-themselves", test_scenes_pose_themselves);
  g_test_add_func ("/kinematics/problems/against-solver", test_against_solver);
  return g_test_run ();
}

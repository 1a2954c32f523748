/* A solved problem sets a scene, and the scene's motion gives the solver's answer back. */
#include "physics/models/models.h"
#include "physics/systems/rope/oscillator.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/solve/problem-form.h"

typedef struct
{
  KlLessonState *lesson_state;
  KlProblemForm *form;
} Posed;

static void
posed_clear (Posed *posed)
{
  kl_problem_form_free (posed->form);
  kl_lesson_state_free (posed->lesson_state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Posed, posed_clear)

/* With no @givens, the problem that the panel opens on. */
static Posed
pose (const KlModel *model, const char *givens, double until)
{
  KlLessonState *state = kl_test_lesson_state_new ("rope", "");
  const KlSolvable *solvable = state->lesson->solvables;
  g_auto (GStrv) words = g_strsplit_set (givens, "=|", -1);

  while (solvable->model != model)
    solvable++;

  Posed posed = { state, kl_problem_form_new (state, solvable) };
  for (char **word = words; *word != NULL; word += 2)
    kl_problem_form_type (posed.form, kl_model_find_quantity (model, word[0]), word[1]);
  kl_problem_form_show (posed.form);
  g_assert_nonnull (kl_problem_form_get_solution (posed.form));
  kl_test_run_until (state, until);
  return posed;
}

static void
assert_plays (const Posed *posed, const char *column, double sign, int quantity)
{
  const KlValues *solution = &kl_problem_form_get_solution (posed->form)->values;

  g_assert_true (kl_values_know (solution, quantity));
  kl_assert_within (sign * kl_test_get_column (posed->lesson_state, column), solution->of[quantity].value,
                    1e-5, 0);
}

static void
assert_reports (const Posed *posed, const char *part)
{
  g_autofree char *report = kl_test_dup_report (posed->lesson_state);

  kl_assert_says (report, part);
}

static void
test_hooke (void)
{
  g_auto (Posed) pulled = pose (&kl_spring_model, "F=10 N|x=4 cm", 6);
  g_auto (Posed) squeezed = pose (&kl_spring_model, "F=-10 N|x=-4 cm", 6);

  assert_plays (&pulled, "tension", 1, KL_SPRING_F);
  assert_plays (&pulled, "stretch", 1, KL_SPRING_X);
  assert_plays (&pulled, "elastic", 1, KL_SPRING_U);
  assert_plays (&squeezed, "tension", 1, KL_SPRING_F);
}

/* To the end of the run. */
#define WHOLE 1e6

static double
get_solved (const Posed *posed, int quantity)
{
  return kl_problem_form_get_solution (posed->form)->values.of[quantity].value;
}

static void
test_oscillator (void)
{
  g_auto (Posed) posed = pose (&kl_spring_model, "k=50|m=0.5|amplitude=10 cm", 2);
  g_auto (Posed) timed = pose (&kl_spring_model, "period=1.25", 1.25);
  g_auto (Posed) drawn_out = pose (&kl_spring_model, "k=50|m=0.5|x=30 cm", 0);
  g_auto (Posed) late = pose (&kl_spring_model, "k=50|m=0.5|amplitude=10 cm|t=1 h", WHOLE);

  assert_plays (&posed, "energy", 1, KL_SPRING_ENERGY);
  kl_assert_within (kl_test_get_column (timed.lesson_state, "velocity"), 0, 0, 1e-7);
  g_assert_cmpfloat (kl_test_get_column (timed.lesson_state, "position"), >, 0);
  assert_plays (&drawn_out, "tension", 1, KL_SPRING_F);
  assert_reports (&late, "many periods away");
}

/* Level and hanging, from watch springs to wagons, forwards to a time and backwards from a place. */
static void
test_moments (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1678);

  for (int i = 0; i < 24; i++)
    {
      double m = pow (10, g_rand_double_range (random, -3, 3)),
             period = pow (10, g_rand_double_range (random, -3, 2));
      double share = g_rand_double_range (random, 0.05, 0.95);
      g_autofree char *givens =
          g_strdup_printf ("m=%g|period=%g|amplitude=0.2|%s=%g%s", m, period, i % 2 == 0 ? "t" : "position",
                           i % 2 == 0 ? 12 * share * period : 0.4 * share - 0.2, i % 3 == 0 ? "|g=9.8" : "");
      g_auto (Posed) posed = pose (&kl_spring_model, givens, WHOLE);
      const KlLessonState *state = posed.lesson_state;

      assert_plays (&posed, "t", 1, KL_SPRING_T);
      assert_plays (&posed, "energy", 1, KL_SPRING_ENERGY);
      kl_assert_within (kl_test_get_column (state, "position"), get_solved (&posed, KL_SPRING_POSITION), 0,
                        1e-6);
      kl_assert_within (kl_test_get_column (state, "velocity"), get_solved (&posed, KL_SPRING_VELOCITY), 0,
                        1e-6 * get_solved (&posed, KL_SPRING_V_MAX));
      kl_assert_within (kl_test_get_column (state, "acceleration"),
                        get_solved (&posed, KL_SPRING_ACCELERATION), 0,
                        1e-6 * get_solved (&posed, KL_SPRING_A_MAX));
    }
}

static void
test_hanging (void)
{
  g_auto (Posed) posed = pose (&kl_spring_model, "m=3.9|x=2.5 cm|g=9.8", WHOLE);

  kl_assert_near (get_solved (&posed, KL_SPRING_K), 3.9 * 9.8 / 0.025);
  assert_plays (&posed, "stretch", 1, KL_SPRING_X);
  assert_plays (&posed, "tension", 1, KL_SPRING_F);
  assert_plays (&posed, "elastic", 1, KL_SPRING_U);
}

/* The run ends at the lowest point, which it finds by itself, however brief the stop is beside the fall. */
static void
test_falls (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1979);

  for (int i = 0; i < 24; i++)
    {
      double k = pow (10, g_rand_double_range (random, 0, 8)), drop = g_rand_double_range (random, 0.1, 60);
      g_autofree char *givens = g_strdup_printf (
          "m=%g|k=%g|drop=%g|v0=%d", g_rand_double_range (random, 1, 90), k, i % 4 == 0 ? 0 : drop, i % 3);
      g_auto (Posed) posed = pose (&kl_bungee_model, givens, WHOLE);
      KlFrame frame = kl_lesson_state_get_frame (posed.lesson_state);
      double fastest = kl_trace_get_peak (&frame.trace, KL_OSCILLATOR_VELOCITY);

      assert_plays (&posed, "stretch", 1, KL_BUNGEE_X_MAX);
      assert_plays (&posed, "tension", 1, KL_BUNGEE_F_MAX);
      assert_plays (&posed, "position", 1, KL_BUNGEE_FALL);
      assert_plays (&posed, "acceleration", -1, KL_BUNGEE_A_MAX);
      /* The rows may pass on either side of the greatest speed, and gravity alone adds to it. */
      kl_assert_within (fastest, get_solved (&posed, KL_BUNGEE_V_MAX), 0,
                        9.8 * kl_trace_get_row (&frame.trace, 1)[0]);
    }
}

static void
test_two_ropes (void)
{
  const char *const problems[] = { "m=3.9|angle1=30|angle2=59", "weight=100|angle1=0|angle2=59",
                                   "T1=20|angle1=80|angle2=5",  "weight=50|T1=30|T2=40",
                                   "m=2|angle1=90|angle2=20",   "" };

  for (gsize i = 0; i < G_N_ELEMENTS (problems); i++)
    {
      g_auto (Posed) posed = pose (&kl_two_ropes_model, problems[i], WHOLE);

      kl_assert_within (kl_test_get_column (posed.lesson_state, "T1"), get_solved (&posed, KL_TWO_ROPES_T1),
                        1e-9, 1e-9);
      kl_assert_within (kl_test_get_column (posed.lesson_state, "T2"), get_solved (&posed, KL_TWO_ROPES_T2),
                        1e-9, 1e-9);
    }
}

static void
test_symbols_mean_one_thing (void)
{
  const KlModel *const models[] = { &kl_spring_model,   &kl_bungee_model, &kl_two_ropes_model,
                                    &kl_pendulum_model, &kl_wire_model,   &kl_sag_model };

  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    {
      g_auto (Posed) posed = pose (models[i], "", 0);
      g_auto (KlReport) report = { 0 };

      kl_lesson_state_report (posed.lesson_state, &report);
      for (guint r = 0; r < report.readouts->len; r++)
        for (int q = 0; q < models[i]->n_quantities; q++)
          {
            const KlReadout *readout = &g_array_index (report.readouts, KlReadout, r);

            if (g_strcmp0 (readout->symbol, models[i]->quantities[q].symbol) != 0)
              continue;

            g_autofree char *unit = kl_kind_dup_symbol (models[i]->quantities[q].kind, KL_UNITS_SI);
            g_test_message ("%s is %s, and should be in %s", readout->symbol, readout->text, unit);
            g_assert_true (g_str_has_suffix (readout->text, unit));
          }
    }
}

static void
test_pendulum (void)
{
  g_auto (Posed) seconds = pose (&kl_pendulum_model, "period=2", 3);
  g_auto (Posed) moon = pose (&kl_pendulum_model, "L=1|g=1.62", 7);
  g_auto (Posed) opening = pose (&kl_pendulum_model, "", 3);

  assert_reports (&seconds, "Measured period: 2.00 s\nFormula 2π√(L/g): 2.00 s");
  assert_reports (&moon, "Measured period: 4.94 s");
  assert_reports (&opening, "Measured period: 2.01 s");
}

static void
test_wire (void)
{
  const char *const problems[] = { "Y=200 GPa|L=2|diameter=1 mm|F=98", "Y=110 GPa|L=3|area=2 mm^2|dL=1 mm",
                                   "F=50|dL=2 mm", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (problems); i++)
    {
      g_auto (Posed) posed = pose (&kl_wire_model, problems[i], 6);

      assert_plays (&posed, "stretch", 1, KL_WIRE_DL);
      assert_plays (&posed, "tension", 1, KL_WIRE_F);
    }
}

static void
test_sag (void)
{
  g_auto (Posed) tightrope = pose (&kl_sag_model, "m=70|angle=5", 1);
  g_auto (Posed) sign = pose (&kl_sag_model, "weight=200|span=3|tension=150", 1);
  g_auto (Posed) opening = pose (&kl_sag_model, "", 1);

  assert_plays (&tightrope, "tension", 1, KL_SAG_TENSION);
  assert_reports (&tightrope, "Angle at the anchor: 5.00°");
  assert_plays (&sign, "tension", 1, KL_SAG_TENSION);
  assert_plays (&sign, "y", -1, KL_SAG_SAG);
  assert_plays (&opening, "tension", 1, KL_SAG_TENSION);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rope/problems/hooke", test_hooke);
  g_test_add_func ("/rope/problems/oscillator", test_oscillator);
  g_test_add_func ("/rope/problems/pendulum", test_pendulum);
  g_test_add_func ("/rope/problems/wire", test_wire);
  g_test_add_func ("/rope/problems/sag", test_sag);
  g_test_add_func ("/rope/problems/moments", test_moments);
  g_test_add_func ("/rope/problems/hanging", test_hanging);
  g_test_add_func ("/rope/problems/falls", test_falls);
  g_test_add_func ("/rope/problems/two-ropes", test_two_ropes);
  g_test_add_func ("/rope/problems/symbols", test_symbols_mean_one_thing);
  return g_test_run ();
}

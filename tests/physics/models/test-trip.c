/* Trips of several stages. Expected values are closed forms, or sums over small steps of time. */
#include "physics/check/check.h"
#include "physics/models/trip-model.h"
#include "physics/solve/working.h"
#include "support/near.h"

#define WORDING ((KlWording){ KL_NOTATION_DEFAULT, FALSE })
#define TRAIN "v0=0|a1=1.2|a2=0|v3=0|t=95|"

static KlAnswer *
solve (const char *givens)
{
  g_auto (GStrv) words = g_strsplit_set (givens, "|=", -1);
  g_autofree KlProblem *problem = g_new (KlProblem, 1);

  kl_problem_init (problem, &kl_trip_model);
  for (char **word = words; *word != NULL; word += 2)
    g_assert_true (g_str_equal (word[1], "?")
                       ? kl_problem_want (problem, word[0], NULL)
                       : kl_problem_read_given (problem, word[0], word[1], NULL, NULL));
  return kl_solve (problem);
}

static void
assert_finds (const char *givens, const char *name, double expected)
{
  g_autoptr (KlAnswer) answer = solve (givens);
  int quantity = kl_model_find_quantity (&kl_trip_model, name);

  g_assert_cmpint (answer->outcome, ==, KL_OUTCOME_SOLVED);
  g_assert_cmpuint (answer->solutions->len, ==, 1);
  g_assert_true (kl_values_know (&kl_answer_get_solution (answer, 0)->values, quantity));
  kl_assert_near (kl_answer_get_solution (answer, 0)->values.of[quantity].value, expected);
}

static void
assert_says (const char *givens, const char *part)
{
  g_autoptr (KlAnswer) answer = solve (givens);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  g_ptr_array_add (notes, kl_answer_dup_message (answer, WORDING) ?: g_strdup (""));
  kl_answer_add_notes (answer, WORDING, notes);

  g_autofree char *joined = g_strjoinv (" ", (char **) notes->pdata);
  g_autoptr (GString) text = g_string_new (joined);
  g_string_replace (text, "\u00a0", " ", 0);
  if (strstr (text->str, part) == NULL)
    g_error ("%s: “%s” is not in “%s”", givens, part, text->str);
}

static void
test_coupled (void)
{
  /* 1500 = 95 v − v²/2.4 − v²/4 */
  double top = 0.75 * (95 - sqrt (95 * 95 - 4000));

  assert_finds (TRAIN "a3=-2|distance=1.5 km", "v1", top);
  assert_finds (TRAIN "a3=-2|dx=1.5 km", "t2", 95 - top / 1.2 - top / 2);
  assert_finds (TRAIN "a3=-2|speed_avg=1500/95", "v2", top);
  assert_finds ("v0=0|a1=-1.2|a2=0|v3=0|t=95|a3=2|distance=1.5 km", "v1", -top);
  assert_finds ("v0=0|a1=2|a2=-3|v2=0|dx=600", "t", sqrt (1000));
  /* A driver's greatest speed: 0.5 v + v²/10 = 50. */
  assert_finds ("a1=0|t1=0.5|a2=-5|v2=0|distance=50", "v0", 20);
}

static void
test_steady (void)
{
  assert_finds ("a1=0|dx1=60 km|v1=30 km/h|a2=0|dx2=60 km|v2=60 km/h", "speed_avg", 40 / 3.6);
  assert_finds ("a1=0|dx1=60 km|v1=30 km/h|a2=0|dx2=60 km|speed_avg=40 km/h", "v2", 60 / 3.6);
  assert_finds ("a1=0|dx1=40|t1=20|a2=0|v2=0|t2=10|a3=0|dx3=10 m west|t3=20", "speed_avg", 1);
  assert_finds ("a1=0|dx1=40|t1=20|a2=0|v2=0|t2=10|a3=0|dx3=10 m west|t3=20", "v_avg", 0.6);
  assert_says ("a1=0|v1=2|t1=5|a2=0|v2=3|t2=5", "Stages 1 and 2 are both steady");
}

static void
test_turning (void)
{
  assert_finds ("v0=0|a1=2|t1=5|a2=-2|distance=60", "t", 10 + sqrt (10));
  assert_finds ("v0=0|a1=2|t1=5|a2=-2|v2=-10|a3=0|distance=200", "t", 27.5);
  assert_finds ("v0=0|a1=2|t1=5|a2=-2|distance=60|dx=40", "t", 10 + sqrt (10));
  assert_says ("v0=0|a1=2|t1=5|a2=-2|t2=8", "In stage 2 the body stops and turns round.");
  assert_says ("dx1=40|t1=20|dx2=10|t2=5", "assumes that the body never turns round");
}

static void
test_refusals (void)
{
  assert_says (TRAIN "a3=2|distance=1.5 km", "it works with the other sign: a3 = −2 m/s²");
  assert_says ("v0=20|a1=0|t1=2|a2=2|v2=0", "it works with the other sign: a2 = −2 m/s²");
  assert_says (TRAIN "a3=-2|distance=5 km", "This cannot happen. No real value of v1 fits.");
  assert_says ("v0=0|a1=2|t1=5|a2=0|t2=5|distance=99", "These givens clash");
  assert_says ("v0=0|a1=2|t1=5|a2=0|t2=5|t=12", "These givens clash");
  assert_says ("v0=0|a1=2|t1=5|a2=0|t=?", "Give one more of");
  assert_says ("v0=0|a1=1.3|t1=5|a2=0|t2=5|distance=48.8", "Not needed");
}

static void
test_working (void)
{
  g_autoptr (KlAnswer) answer = solve (TRAIN "a3=-2|dx=1500");
  g_autoptr (GPtrArray) working = kl_working_new (answer, 0, KL_BIT (kl_stage_get_velocity (1)), WORDING);

  g_assert_cmpuint (working->len, ==, 4);
  for (guint i = 0; i < 3; i++)
    {
      g_autofree char *heading = g_strdup_printf ("Stage %u: ", i + 1);

      g_assert_true (g_str_has_prefix (((KlWorkingStep *) working->pdata[i])->why, heading));
    }
}

static void
draw_trip (GRand *random, int n_stages, gboolean may_turn, double *state)
{
  const int n_steps = 2000;

  state[KL_TRIP_V0] = g_rand_double_range (random, 1, 20);
  for (int stage = 1; stage <= n_stages; stage++)
    {
      double *own = &state[KL_STAGE_QUANTITY (stage, 0)], first = state[kl_stage_get_velocity (stage - 1)];

      own[KL_STAGE_T] = g_rand_double_range (random, 2, 30);
      own[KL_STAGE_V] = g_rand_double_range (random, may_turn ? -20 : 1, 20);
      own[KL_STAGE_A] = (own[KL_STAGE_V] - first) / own[KL_STAGE_T];
      own[KL_STAGE_DX] = (first + own[KL_STAGE_V]) / 2 * own[KL_STAGE_T];
      for (int i = 0; i < n_steps; i++)
        state[KL_TRIP_DISTANCE] += fabs (first + own[KL_STAGE_A] * own[KL_STAGE_T] * (i + 0.5) / n_steps)
                                   * own[KL_STAGE_T] / n_steps;
      state[KL_TRIP_T] += own[KL_STAGE_T];
      state[KL_TRIP_DX] += own[KL_STAGE_DX];
    }
  state[KL_TRIP_V_AVG] = state[KL_TRIP_DX] / state[KL_TRIP_T];
  state[KL_TRIP_SPEED_AVG] = state[KL_TRIP_DISTANCE] / state[KL_TRIP_T];
}

static gboolean
holds_state (const KlValues *values, const double *state, int n_stages)
{
  for (int q = KL_TRIP_V0; q < KL_TRIP_X; q++)
    if (kl_stage_find (q) <= n_stages && state[q] != 0
        && (!kl_values_know (values, q) || fabs (values->of[q].value - state[q]) > 1e-4 * fabs (state[q])))
      return FALSE;
  return TRUE;
}

/* Each stage has two of its values, and a total may stand in for one of those. */
static void
test_any_givens (void)
{
  static const int totals[] = { KL_NO_QUANTITY, KL_TRIP_T, KL_TRIP_DX, KL_TRIP_V_AVG, KL_TRIP_DISTANCE };
  g_autoptr (GRand) random = g_rand_new_with_seed (1515);

  for (int round = 0; round < (g_test_thorough () ? 3000 : 120); round++)
    {
      int n_stages = 2 + round % (KL_MAX_STAGES - 1), total = totals[g_rand_int_range (random, 0, 5)];
      int short_stage = total != KL_NO_QUANTITY ? g_rand_int_range (random, 1, n_stages + 1) : 0;
      double state[KL_MAX_QUANTITIES] = { 0 };
      g_autofree KlProblem *problem = g_new (KlProblem, 1);
      gboolean is_found = FALSE;

      draw_trip (random, n_stages, total != KL_TRIP_DISTANCE && g_rand_boolean (random), state);
      kl_problem_init (problem, &kl_trip_model);
      kl_problem_put_given (problem, KL_TRIP_V0, state[KL_TRIP_V0]);
      for (int stage = 1; stage <= n_stages; stage++)
        {
          int first = g_rand_int_range (random, 0, 4), second = (first + g_rand_int_range (random, 1, 4)) % 4;

          /* Neither a time nor a displacement, which would leave its total nothing to fix. */
          if (stage == short_stage)
            first = second = g_rand_boolean (random) ? KL_STAGE_A : KL_STAGE_V;
          kl_problem_put_given (problem, KL_STAGE_QUANTITY (stage, first),
                                state[KL_STAGE_QUANTITY (stage, first)]);
          kl_problem_put_given (problem, KL_STAGE_QUANTITY (stage, second),
                                state[KL_STAGE_QUANTITY (stage, second)]);
        }
      if (total != KL_NO_QUANTITY)
        kl_problem_put_given (problem, total, state[total]);

      g_autoptr (KlAnswer) answer = kl_solve (problem);
      g_autofree char *names = kl_model_join_names (&kl_trip_model, kl_problem_get_given (problem));
      for (guint i = 0; i < answer->solutions->len; i++)
        is_found |= holds_state (&kl_answer_get_solution (answer, i)->values, state, n_stages);
      if (!is_found)
        g_test_fail_printf ("Round %d: the trip is not among the %u solutions from %s", round,
                            answer->solutions->len, names);
    }
}

static void
assert_judges (const char *givens, int quantity, const char *text, KlVerdict verdict)
{
  g_autoptr (KlAnswer) answer = solve (givens);
  g_autoptr (KlAnswerKey) key = kl_answer_key_new (&answer->problem, quantity, WORDING, NULL);
  g_autoptr (KlCheck) check = kl_check_new (key, text, KL_USUAL_TOLERANCE, NULL);

  g_assert_cmpint (check->verdict, ==, verdict);
}

static void
test_check (void)
{
  assert_judges (TRAIN "a3=-2|distance=1.5 km", kl_stage_get_velocity (1), "65 km/h", KL_VERDICT_CORRECT);
  assert_judges (TRAIN "a3=-2|distance=1.5 km", kl_stage_get_velocity (1), "15.8", KL_VERDICT_WRONG);
  assert_judges ("v0=0|a1=2|t1=5|a2=-2|t2=8", KL_TRIP_DISTANCE, "59 m", KL_VERDICT_CORRECT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trip/coupled", test_coupled);
  g_test_add_func ("/trip/steady", test_steady);
  g_test_add_func ("/trip/turning", test_turning);
  g_test_add_func ("/trip/refusals", test_refusals);
  g_test_add_func ("/trip/working", test_working);
  g_test_add_func ("/trip/check", test_check);
  g_test_add_func ("/trip/any-givens", test_any_givens);
  return g_test_run ();
}

/* A typed acceleration, as the window drives it. */
#include "lessons/integrators/comparison-run.h"
#include "support/lesson-state.h"
#include "support/near.h"
#include "workspace/deck/fixture.h"

#define N_VIEWS (KL_INTEGRATORS_VIEW_WORKING + 1)

/* The formula goes in by itself, since it may hold the bar that separates settings. */
static KlLessonState *
new_state (const char *formula, const char *settings)
{
  KlLessonState *state = kl_test_lesson_state_new ("integrators", "system=custom|a=0");

  g_test_message ("%s", formula);
  kl_test_type (state, settings);
  kl_lesson_state_type (state, KL_INTEGRATORS_FORMULA, formula);
  g_assert_cmpstr (state->fields[KL_INTEGRATORS_FORMULA].error, ==, NULL);
  return state;
}

static const KlComparisonRun *
get_comparison_run (const KlLessonState *state)
{
  return kl_lesson_state_get_frame (state).model;
}

static void
test_as_spring (void)
{
  for (int view = KL_INTEGRATORS_VIEW_MOTION; view <= KL_INTEGRATORS_VIEW_ENERGY; view++)
    {
      g_autoptr (KlLessonState) typed = new_state ("-4x", "m=3");
      g_autoptr (KlLessonState) spring = kl_test_lesson_state_new ("integrators", "m=3|k=12");

      kl_lesson_state_set (typed, KL_INTEGRATORS_VIEW, view);
      kl_lesson_state_set (spring, KL_INTEGRATORS_VIEW, view);
      kl_test_run_until (typed, 7);
      kl_test_run_until (spring, 7);

      KlFrame ours = kl_lesson_state_get_frame (typed), theirs = kl_lesson_state_get_frame (spring);
      g_assert_cmpint (ours.trace.n_columns, ==, theirs.trace.n_columns);
      for (int i = 0; i < ours.trace.n_columns; i++)
        kl_assert_within (ours.now[i], theirs.now[i], 1e-9, 1e-10);
    }
}

static void
test_potentials (void)
{
  g_autoptr (KlLessonState) soft = new_state ("-x/(x²+1)", "view=energy|x0=3|dt=0.5");
  g_autoptr (KlLessonState) vee = new_state ("-x/|x|", "view=energy");
  g_autoptr (KlLessonState) pole = new_state ("-1/x²", "view=energy|v0=2");
  const KlRun *runs[] = { get_comparison_run (soft)->chosen->run, get_comparison_run (vee)->chosen->run,
                          get_comparison_run (pole)->chosen->run };

  for (guint r = 0; r < G_N_ELEMENTS (runs); r++)
    for (int i = 0; i < runs[r]->n_samples; i++)
      {
        double x = runs[r]->samples[i].of[KL_SAMPLE_X];

        kl_assert_within (runs[r]->samples[i].of[KL_SAMPLE_POTENTIAL],
                          r == 0   ? log (x * x + 1) / 2
                          : r == 1 ? fabs (x)
                                   : 1 - 1 / x,
                          0, 1e-9);
      }
  kl_test_assert_reports (soft, "from x = 0");
  kl_test_assert_reports (pole, "from the start position");
}

static void
test_no_energy (void)
{
  static const char *const formulas[] = { "-4x - 0.2v", "-4x + cos t" };

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    for (int view = 0; view < N_VIEWS; view++)
      {
        g_autoptr (KlLessonState) state = new_state (formulas[i], "x0=1");
        KlPlot plots[KL_MAX_PLOTS];

        kl_lesson_state_set (state, KL_INTEGRATORS_VIEW, view);

        KlFrame frame = kl_lesson_state_get_frame (state);
        g_autofree char *report = kl_test_dup_report (state);
        for (int plot = state->lesson->plot (&frame, plots) - 1; plot >= 0; plot--)
          g_assert_null (strstr (plots[plot].title, "nergy"));
        for (int column = 0; column < frame.trace.n_columns; column++)
          g_assert_cmpint (get_comparison_run (state)->columns[column].kind, !=, KL_KIND_ENERGY);
        if (view == KL_INTEGRATORS_VIEW_ENERGY)
          kl_assert_says (report, "only for a formula with neither t nor v");
        else
          g_assert_null (strstr (report, "nergy"));
        g_assert_false (kl_params_shows (frame.params, KL_INTEGRATORS_M));
      }
}

/* However slow or fast the motion is, the steps are chosen so that each method shows its order. */
static void
test_orders (void)
{
  static const char *const formulas[] = { "-9.8 sin(x)", "-x^3",          "-400x - v + cos t",
                                          "1 - 50v",     "-g - 0.1 v|v|", "x^3" };

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    {
      g_autoptr (KlLessonState) state = new_state (formulas[i], "view=convergence");
      const KlComparisonRun *model = get_comparison_run (state);

      g_assert_cmpint (model->has_corner, ==, strchr (formulas[i], '|') != NULL);
      g_assert_cmpint (model->n_slopes, ==, KL_METHOD_REFERENCE);
      for (KlMethod method = 0; method < KL_METHOD_REFERENCE; method++)
        kl_assert_within (model->slopes[method].convergence.slope, kl_method_get_integrator (method)->order,
                          0, 0.15);
      kl_assert_within (model->slopes[KL_METHOD_VELOCITY_VERLET].convergence.evaluations_a_step,
                        strchr (formulas[i], 'v') != NULL ? 2 : 1, 0.01, 0);
    }
}

/* x = cosh 10t reaches 10⁴³ m. Forward Euler's first step stays at 1 m. */
static void
test_early_errors (void)
{
  g_autoptr (KlLessonState) state = new_state ("100x", "dt=0.1");

  kl_player_seek (&state->player, 0.1);
  kl_assert_near (kl_test_get_column (state, "forward-euler.error"), cosh (1) - 1);
}

static void
test_stops (void)
{
  static const struct
  {
    const char *formula, *settings, *said;
    double end; /* 0 where there is no closed form */
  } cases[] = {
    { "x^3", "x0=1", "exact motion stops at 1.85|beyond all bounds", 1.85 },
    { "1/(t - 2)", "x0=1", "exact motion stops at 2|beyond all bounds", 1.95 },
    { "tan t", "x0=1", "exact motion stops at 1.57|beyond all bounds", 1.55 },
    { "√(3.01 - t)", "x0=1", "exact motion stops at 3.01|root of a negative", 3 },
    { "-v/|v|", "v0=2.01", "exact motion stops at 2.01|switches very fast", 2 },
    /* Balanced on a hilltop, with a push that would just keep it there: x = 1 + sin t. */
    { "25(x - 1 - sin t) - sin t", "v0=1", "so sensitive" },
    /* The exact swing stays within ±1 m, but forward Euler's grows. */
    { "-4x + 0 √(1.5 - x)", "x0=1",
      "Forward Euler stopped in the step from|root of a negative|Forward Euler error: stopped", 10 },
    { "-1000x - 1001v", "x0=1", "Forward Euler diverged|Backward Euler error: 0.00", 10 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = new_state (cases[i].formula, cases[i].settings);

      kl_test_run_until (state, 99);
      kl_test_assert_reports (state, cases[i].said);
      if (cases[i].end > 0)
        kl_assert_near (kl_test_get_column (state, "t"), cases[i].end);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "-kx", "“kx” has no meaning" },
    { "-4(x", "bracket" },
    { "", "Type a formula" },
    { "1/v", "divides by zero" },
    { "-1e9 v - x", "very stiff" },
    { "-1e5 x", "repeat more than" },
    { "√(0.01 - t)", "within the first step" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlLessonState) state = new_state ("-4x", "x0=1");

      g_assert_false (kl_lesson_state_type (state, KL_INTEGRATORS_FORMULA, cases[i][0]));
      kl_assert_says (state->fields[KL_INTEGRATORS_FORMULA].error, cases[i][1]);
      kl_test_assert_reports (state, "a = −4");

      /* An edit elsewhere loses nothing. */
      kl_lesson_state_type (state, KL_INTEGRATORS_X0, "2");
      g_autofree char *kept = kl_lesson_state_dup_field_text (state, KL_INTEGRATORS_FORMULA);
      g_assert_cmpstr (kept, ==, cases[i][0]);
      g_assert_nonnull (state->fields[KL_INTEGRATORS_FORMULA].error
                            ?: state->fields[KL_INTEGRATORS_X0].error);
    }
}

static void
test_long_formula (void)
{
  g_autoptr (GString) text = g_string_new ("-x");

  for (int i = 0; i < 40; i++)
    g_string_append (text, " + sin t");

  g_autoptr (KlLessonState) state = new_state (text->str, "dt=0.01");
  g_assert_false (kl_lesson_state_type (state, KL_INTEGRATORS_DT, "0.001"));
  kl_assert_says (state->fields[KL_INTEGRATORS_DT].error, "Lengthen the step");
}

static void
test_slide (void)
{
  g_autoptr (KlLessonState) state = new_state ("(-g - 0.1 v|v| - x/(x²+1))", "x0=2");
  g_autoptr (KlDeck) deck = kl_deck_new ();

  g_assert_false (kl_lesson_state_type (state, KL_INTEGRATORS_FORMULA, "-kx"));

  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, NULL);
  kl_deck_add_slide (deck, saved, "", NULL);

  g_autoptr (KlDeck) again = new_deck (deck->text);
  const KlParams *params = kl_deck_get_slide (again, 0)->saved->params;
  g_assert_true (kl_params_equal (params, kl_lesson_state_get_params (state)));
  g_assert_cmpstr (params->text[KL_INTEGRATORS_FORMULA], ==, "(-g - 0.1 v|v| - x/(x²+1))");
}

static void
append_formula (GString *text, GRand *random, int depth)
{
  static const char *const leaves[] = { "x", "x", "x", "v", "t", "g", "2", "0.3", "40", "1e9" };
  static const char *const calls[] = { "-", "-", "sin", "tan", "sqrt", "ln", "exp", "abs", "asin" };
  static const char *const signs[] = { "+", "-", "-", "*", "*", "/", "^" };
  int shape = depth == 0 ? 0 : g_rand_int_range (random, 0, 5);

  if (shape == 0)
    {
      g_string_append (text, leaves[g_rand_int_range (random, 0, G_N_ELEMENTS (leaves))]);
      return;
    }
  g_string_append_printf (text, "%s(",
                          shape < 3 ? calls[g_rand_int_range (random, 0, G_N_ELEMENTS (calls))] : "");
  append_formula (text, random, depth - 1);
  if (shape > 1)
    {
      g_string_append_printf (text, ")%s(", signs[g_rand_int_range (random, 0, G_N_ELEMENTS (signs))]);
      append_formula (text, random, depth - 1);
    }
  g_string_append_c (text, ')');
}

/* Whatever the field accepts must draw in every view. */
static void
test_any_formula (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (14);

  for (int round = 0; round < (g_test_slow () ? 3000 : 90); round++)
    {
      g_autoptr (KlLessonState) state = kl_test_lesson_state_new (
          "integrators", round % 2 == 0 ? "system=custom|v0=-0.5" : "system=custom|v0=1|dt=0.7");
      g_autoptr (GString) text = g_string_new (NULL);

      append_formula (text, random, 3);
      g_test_message ("%s", text->str);
      kl_lesson_state_set (state, KL_INTEGRATORS_VIEW, g_rand_int_range (random, 0, N_VIEWS));
      kl_lesson_state_set (state, KL_INTEGRATORS_METHOD, g_rand_int_range (random, 0, KL_METHOD_REFERENCE));
      state->layers = g_rand_int (random);
      if (!kl_lesson_state_type (state, KL_INTEGRATORS_FORMULA, text->str))
        continue;
      kl_player_seek (&state->player, kl_recording_get_end (state->player.recording) * (round % 3) / 2);

      g_autofree char *report = kl_test_dup_report (state);
      g_assert_null (strstr (report, "nan"));
      g_assert_null (strstr (report, "inf"));
      cairo_surface_destroy (
          kl_test_draw (state, round % 4 < 2 ? KL_TEST_CANVAS : (KlPoint){ 640, 590 }, KL_THEME_LIGHT));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/integrators/typed/as-spring", test_as_spring);
  g_test_add_func ("/integrators/typed/potentials", test_potentials);
  g_test_add_func ("/integrators/typed/no-energy", test_no_energy);
  g_test_add_func ("/integrators/typed/orders", test_orders);
  g_test_add_func ("/integrators/typed/early-errors", test_early_errors);
  g_test_add_func ("/integrators/typed/stops", test_stops);
  g_test_add_func ("/integrators/typed/refusals", test_refusals);
  g_test_add_func ("/integrators/typed/long-formula", test_long_formula);
  g_test_add_func ("/integrators/typed/slide", test_slide);
  g_test_add_func ("/integrators/typed/any-formula", test_any_formula);
  return g_test_run ();
}

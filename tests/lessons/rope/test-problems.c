/* A solved problem sets a scene, and the scene's motion gives the solver's answer back. */
#include "physics/models/models.h"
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
  g_auto (Posed) squeezed = pose (&kl_spring_model, "F=-10 N|x=-4 cm", 0);

  assert_plays (&pulled, "tension", 1, KL_SPRING_F);
  assert_plays (&pulled, "stretch", 1, KL_SPRING_X);
  assert_plays (&pulled, "elastic", 1, KL_SPRING_U);
  assert_plays (&squeezed, "tension", 1, KL_SPRING_F);
}

static void
test_oscillator (void)
{
  g_auto (Posed) posed = pose (&kl_spring_model, "k=50|m=0.5|amplitude=10 cm", 2);
  g_auto (Posed) timed = pose (&kl_spring_model, "period=1.25", 3);
  g_auto (Posed) opening = pose (&kl_spring_model, "", 1);

  assert_plays (&posed, "energy", 1, KL_SPRING_ENERGY);
  assert_reports (&posed, "Measured period: 0.628 s\nFormula 2π√(m/k): 0.628 s");
  assert_reports (&timed, "Measured period: 1.25 s");
  assert_plays (&opening, "energy", 1, KL_SPRING_ENERGY);
}

static void
test_spring_without_gravity_lies_level (void)
{
  g_auto (Posed) swinging = pose (&kl_spring_model, "k=50|m=0.5|amplitude=10 cm", 1);
  g_auto (Posed) squeezed = pose (&kl_spring_model, "F=-10 N|x=-4 cm", 0);
  g_auto (Posed) drawn_out = pose (&kl_spring_model, "k=50|m=0.5|x=30 cm", 0);
  const Posed *const all[] = { &swinging, &squeezed, &drawn_out };

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    {
      g_assert_cmpfloat (kl_test_get_column (all[i]->lesson_state, "x"), >, 0);
      g_assert_cmpfloat (fabs (kl_test_get_column (all[i]->lesson_state, "y")), <, 1e-9);
      cairo_surface_destroy (kl_test_draw (all[i]->lesson_state, KL_TEST_CANVAS, KL_THEME_LIGHT));
    }
  assert_plays (&drawn_out, "tension", 1, KL_SPRING_F);
}

static void
test_symbols_mean_one_thing (void)
{
  const KlModel *const models[] = { &kl_spring_model, &kl_pendulum_model, &kl_wire_model, &kl_sag_model };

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
  g_test_add_func ("/rope/problems/level-spring", test_spring_without_gravity_lies_level);
  g_test_add_func ("/rope/problems/symbols", test_symbols_mean_one_thing);
  return g_test_run ();
}

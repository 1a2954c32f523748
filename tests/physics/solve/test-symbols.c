/* Answers in symbols. Each formula is tried at seeded values, against the solver's numbers for them. */
#include "physics/expr/evaluate.h"
#include "physics/solve/symbols-working.h"
#include "physics/solve/working.h"
#include "support/near.h"
#include "support/states.h"

#define N_SETS (g_test_thorough () ? 60 : 6)
#define N_DRAWS 12

static KlSymbolicAnswer *
solve (const char *words)
{
  g_auto (GStrv) parts = g_strsplit (words, " ", -1);
  g_autoptr (GError) error = NULL;
  KlProblem problem;

  kl_problem_init (&problem, kl_models_find (parts[0]));
  for (char **part = parts + 1; *part != NULL; part++)
    {
      g_auto (GStrv) sides = g_strsplit (*part, "=", 2);

      if (sides[1] == NULL)
        kl_problem_give_symbol (&problem, kl_model_find_quantity (problem.model, *part), *part, &error);
      else if (g_str_equal (sides[1], "?"))
        kl_problem_want (&problem, sides[0], &error);
      else
        kl_problem_read_given (&problem, sides[0], sides[1], NULL, &error);
      g_assert_no_error (error);
    }
  return kl_solve_in_symbols (&problem);
}

static void
test_tidy (void)
{
  static const struct
  {
    const char *problem, *quantity, *formula;
  } cases[] = {
    { "incline angle mu_k motion=down positive=down", "a", "g(sin θ − μk cos θ)" },
    { "projectile v0 angle", "x", "(v0² sin(2 θ))/g" },
    { "projectile v0 angle y0", "v", "√(v0² + 2 g y0)" },
    { "projectile v0 angle x y=?", "y", "x tan θ − (g x²)/(2 v0² cos² θ)" },
    { "pulley m m2 angle=90", "tension", "(2 m m2 g)/(m + m2)" },
    { "spring m k", "frequency", "√(k/m)/(2 π)" },
    { "pendulum L", "period", "2 π √(L/g)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlSymbolicAnswer) answer = solve (cases[i].problem);
      int quantity = kl_model_find_quantity (answer->problem.model, cases[i].quantity);
      g_autoptr (KlMath) formula = kl_symbolic_answer_write (answer, 0, quantity);
      g_autoptr (GPtrArray) working =
          kl_symbolic_working_new (answer, 0, KL_BIT (quantity), (KlWording){ KL_NOTATION_DEFAULT });
      g_autofree char *text = kl_math_to_text (formula), *steps = kl_working_to_text (working);

      g_assert_cmpstr (text, ==, cases[i].formula);
      kl_assert_says (steps, "Check the units");
    }
}

/* With a long enough path, the body goes straight on; with a shorter one it turns round. */
static void
test_other_cases (void)
{
  g_autoptr (KlSymbolicAnswer) path = solve ("kinematics v0 t distance"),
                               plain = solve ("kinematics v0 t a=2");

  g_assert_true (path->has_other_cases);
  g_assert_false (plain->has_other_cases);
}

static gboolean
has_solution (const KlAnswer *numbers, const KlSymbolicAnswer *answer, guint solution, const KlValues *values)
{
  const KlExpr *const *formulas = kl_symbolic_answer_get_solution (answer, solution)->formulas;

  for (guint i = 0; i < numbers->solutions->len; i++)
    {
      const KlValues *solved = &kl_answer_get_solution (numbers, i)->values;
      KlMask rest = kl_symbolic_answer_get_found (answer, solution);

      while (rest != 0
             && fabs (kl_expr_get_value (formulas[kl_mask_first (rest)], values)
                      - solved->of[kl_mask_first (rest)].value)
                    <= 1e-6 * (fabs (solved->of[kl_mask_first (rest)].value) + 1e-3))
        rest &= rest - 1;
      if (rest == 0)
        return TRUE;
    }
  return FALSE;
}

/* Whether it is the case that the formulas were written for: the same motion, read in the same way. */
static gboolean
is_same_case (const KlAnswer *numbers, const KlAnswer *sample)
{
  return numbers->outcome == KL_OUTCOME_SOLVED && numbers->solutions->len == sample->solutions->len
         && numbers->axis == sample->axis && numbers->inferred == sample->inferred
         && kl_answer_get_solution (numbers, 0)->regime == kl_answer_get_solution (sample, 0)->regime;
}

static void
report (const KlProblem *problem)
{
  g_autoptr (GString) command = g_string_new (problem->model->name);

  for (const KlGiven *given = problem->givens; given < problem->givens + problem->n_givens; given++)
    g_string_append_printf (
        command, " %s=%g", problem->model->quantities[given->quantity].name,
        given->value / kl_kind_get_scale (problem->model->quantities[given->quantity].kind, KL_UNITS_SI));
  g_test_message ("a formula is wrong at %s", command->str);
  g_test_fail ();
}

static int
try_values (const KlSymbolicAnswer *answer, GRand *random)
{
  int n_compared = 0;

  for (int draw = 0; draw < N_DRAWS; draw++)
    {
      KlValues values = kl_symbolic_answer_get_solution (answer, 0)->states[0];
      KlProblem problem;

      for (KlMask rest = answer->symbols; rest != 0; rest &= rest - 1)
        values.of[kl_mask_first (rest)].value *= g_rand_double_range (random, 0.8, 1.25);
      kl_symbolic_answer_put_values (answer, &values, &problem);
      if ((answer->symbols & ~answer->problem.symbols.mask) != 0)
        problem.gravity = values.of[kl_mask_first (kl_model_get_gravity (problem.model))].value;

      /* A steep slope may have been scaled past 90°. */
      if ((answer->problem.symbols.mask & ~kl_problem_get_given (&problem)) != 0)
        continue;

      g_autoptr (KlAnswer) numbers = kl_solve (&problem);
      for (guint i = 0; is_same_case (numbers, answer->sample) && i < answer->solutions->len; i++)
        {
          if (!has_solution (numbers, answer, i, &values))
            report (&problem);
          n_compared += kl_mask_count (kl_symbolic_answer_get_found (answer, i));
        }
    }
  return n_compared;
}

static void
test_family (gconstpointer data)
{
  const KlTestFamily *family = data;
  const KlModel *model = family->model;
  g_autoptr (GRand) random = g_rand_new_with_seed (1414);
  int n_compared = 0;

  for (int set = 0; set < N_SETS; set++)
    {
      KlProblem problem;

      kl_problem_init (&problem, model);
      if (family->choice != NULL)
        g_assert_true (kl_problem_read_given (&problem, model->choice_name, family->choice, NULL, NULL));
      while (kl_mask_count (problem.symbols.mask) < family->n_inputs - set % 2)
        {
          int q = g_rand_int_range (random, 0, model->n_quantities);

          if (!kl_mask_has (family->left_out | problem.symbols.mask, q))
            g_assert_true (kl_problem_give_symbol (&problem, q, model->quantities[q].name, NULL));
        }

      g_autoptr (KlSymbolicAnswer) answer = kl_solve_in_symbols (&problem);
      n_compared +=
          answer->outcome == KL_OUTCOME_SOLVED && !answer->has_other_cases ? try_values (answer, random) : 0;
    }
  g_test_message ("%d values compared", n_compared);
  g_assert_cmpint (n_compared, >=, N_DRAWS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symbols/tidy", test_tidy);
  g_test_add_func ("/symbols/other-cases", test_other_cases);
  for (const KlTestFamily *family = kl_test_families; family->name != NULL; family++)
    {
      g_autofree char *path = g_strconcat ("/symbols/agree/", family->name, NULL);

      /* With four forces, nearly every set has a direction whose formula is marked as holding for some values
       * only. */
      if (!g_str_equal (family->name, "forces/four"))
        g_test_add_data_func (path, family, test_family);
    }
  return g_test_run ();
}

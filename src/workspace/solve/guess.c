#include "workspace/solve/guess.h"

#include <math.h>

/* What is seen to happen, and what makes it happen; in each, what shows a difference best comes first. A
 * wrong cause is shown by its effect, and a wrong effect by the cause that it would take. */
static const char *const effects[] = { "x",         "dx",     "distance", "dy",      "y_max", "period",
                                       "frequency", "omega",  "dL",       "sag",     "v",     "v_terminal",
                                       "t",         "t_apex", "y",        "tension", NULL };
static const char *const causes[] = { "a",   "a2", "v2", "mu_k", "F",     "m2", "v0", "vx",
                                      "vy0", "L",  "k",  "Y",    "angle", "y0", "m",  NULL };

static int
find_place (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return i;
  return -1;
}

/* Lower makes way sooner. A zero, such as "from rest" or "to a stop", is the story itself and stays longest.
 */
static int
rate_premise (const KlModel *model, const KlValues *premises, int premise, int answered)
{
  gboolean is_effect = find_place (effects, model->quantities[answered].name) >= 0;
  int first = find_place (is_effect ? causes : effects, model->quantities[premise].name);
  int second = find_place (is_effect ? effects : causes, model->quantities[premise].name);

  return 100 * (premises->of[premise].value == 0) + (first >= 0 ? first : second >= 0 ? 30 + second : 60);
}

static double
measure_difference (const KlValues *a, const KlValues *b)
{
  double total = 0;

  for (KlMask both = a->known & b->known; both != 0; both &= both - 1)
    {
      double first = a->of[kl_mask_first (both)].value, second = b->of[kl_mask_first (both)].value;

      total += first == second ? 0 : fabs (first - second) / (fabs (first) + fabs (second));
    }
  return total;
}

/* Of several solutions, the one most like the true run. */
static KlParams *
apply_nearest (const KlProblemForm *form, const KlAnswer *answer)
{
  const KlValues *truth = &kl_problem_form_get_solution (form)->values, *nearest = NULL;
  const KlParams *shown = kl_lesson_state_get_params (form->lesson_state);
  g_autoptr (KlParams) params = kl_params_copy (shown);

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlSolution *solution = kl_answer_get_solution (answer, i);

      if (solution->unused == 0
          && (nearest == NULL
              || measure_difference (&solution->values, truth) < measure_difference (nearest, truth)))
        nearest = &solution->values;
    }
  if (nearest == NULL)
    return NULL;

  KlValues upright = kl_model_turn_values (answer->problem.model, answer->axis, nearest);
  if (!kl_solvable_apply (form->solvable, &upright, params) || !kl_params_check (params, NULL)
      || kl_params_equal (params, shown))
    return NULL;
  return g_steal_pointer (&params);
}

KlParams *
kl_problem_form_new_guess (const KlProblemForm *form, int quantity, double value)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);
  const KlModel *model = form->solvable->model;
  KlProblem stated, changed;

  if (solution == NULL)
    return NULL;

  /* The defaults are stated too, or gravity would bend to fit the answer. */
  const KlValues *premises = &form->answer->premises;
  KlMask open = premises->known & ~solution->unused & ~KL_BIT (quantity);
  kl_problem_init (&stated, model);
  stated.choice = form->choice;
  stated.extras = kl_problem_get_extras (&form->answer->problem);
  stated.formula = form->answer->problem.formula;
  stated.positive = form->answer->axis;
  for (KlMask rest = open; rest != 0; rest &= rest - 1)
    kl_problem_put_given (&stated, kl_mask_first (rest), solution->values.of[kl_mask_first (rest)].value);
  if (!kl_problem_put_given (&stated, quantity, value))
    return NULL;

  while (open != 0)
    {
      int best = kl_mask_first (open);

      for (KlMask rest = open; rest != 0; rest &= rest - 1)
        if (rate_premise (model, premises, kl_mask_first (rest), quantity)
            < rate_premise (model, premises, best, quantity))
          best = kl_mask_first (rest);
      open &= ~KL_BIT (best);
      changed = stated;
      kl_problem_remove_givens (&changed, KL_BIT (best));
      changed.wanted = KL_BIT (best);

      g_autoptr (KlAnswer) answer = kl_solve (&changed);
      KlParams *params = answer->outcome == KL_OUTCOME_SOLVED ? apply_nearest (form, answer) : NULL;
      if (params != NULL)
        return params;
    }
  return NULL;
}

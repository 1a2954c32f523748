#include "workspace/solve/form-symbols.h"

#define MOST_FIGURES 4

gboolean
kl_text_is_symbol (const KlModel *model, int quantity, const char *text)
{
  if (quantity >= model->n_quantities || !kl_model_takes_symbol (model, quantity, text))
    return FALSE;
  if (kl_model_find_quantity (model, text) == quantity
      && !kl_mask_has (kl_model_get_gravity (model), quantity))
    return TRUE;

  g_autofree KlProblem *trial = g_new (KlProblem, 1);
  kl_problem_init (trial, model);
  return !kl_problem_read_quantity (trial, quantity, text, NULL, NULL);
}

gboolean
kl_symbolic_answer_get_constant (const KlSymbolicAnswer *answer, guint solution, int quantity, double *value)
{
  const KlSymbolicSolution *solved = kl_symbolic_answer_get_solution (answer, solution);
  const KlExpr *formula = solved->formulas[quantity];
  gboolean is_constant = formula != NULL
                             ? formula->variables == 0
                             : kl_mask_has (answer->sample->premises.known & ~answer->symbols, quantity);

  *value =
      formula != NULL ? kl_expr_get_value (formula, solved->states) : solved->states[0].of[quantity].value;
  for (int i = 1; formula == NULL && i < answer->n_states; i++)
    is_constant &= solved->states[i].of[quantity].value == *value;
  return is_constant;
}

static double
round_to_figures (double value, double unit, int figures)
{
  double step = value != 0 ? unit * pow (10, floor (log10 (fabs (value / unit))) + 1 - figures) : 1;

  return round (value / step) * step;
}

/* Two masses that are rounded to the same value would show a special case. */
static gboolean
has_twins (const KlModel *model, const KlValues *state)
{
  for (KlMask rest = state->known; rest != 0; rest &= rest - 1)
    for (KlMask later = rest & (rest - 1); later != 0; later &= later - 1)
      {
        int a = kl_mask_first (rest), b = kl_mask_first (later);

        if (model->quantities[a].kind == model->quantities[b].kind
            && G_APPROX_VALUE (state->of[a].value / state->of[b].value, 1, 1e-9))
          return TRUE;
      }
  return FALSE;
}

static gboolean
moves_alike (const KlAnswer *a, const KlAnswer *b)
{
  gboolean alike = a->outcome == b->outcome && a->axis == b->axis && a->inferred == b->inferred
                   && a->solutions->len == b->solutions->len
                   && kl_problem_get_given (&a->problem) == kl_problem_get_given (&b->problem);

  for (guint i = 0; alike && i < a->solutions->len; i++)
    alike = kl_answer_get_solution (a, i)->regime == kl_answer_get_solution (b, i)->regime;
  return alike;
}

KlAnswer *
kl_symbolic_answer_new_example (const KlSymbolicAnswer *answer, KlUnitSystem system)
{
  const KlModel *model = answer->problem.model;
  g_autofree KlProblem *problem = g_new (KlProblem, 1);
  double gravity = answer->problem.gravity > 0 ? answer->problem.gravity : KL_EARTH_GRAVITY;

  /* Earth's g is tried first, with ever more figures for the rest, and then the sample's g. */
  for (int n = 0; n < 2 * MOST_FIGURES; n++)
    {
      KlValues state = { 0 };

      for (KlMask rest = answer->problem.symbols.mask; rest != 0; rest &= rest - 1)
        {
          int q = kl_mask_first (rest);
          const KlGiven *given = kl_problem_find_given (&answer->sample->problem, q);

          kl_values_set (&state, q,
                         n < MOST_FIGURES && kl_mask_has (kl_model_get_gravity (model), q)
                             ? gravity
                             : round_to_figures (given != NULL ? given->value : 0,
                                                 kl_kind_get_scale (model->quantities[q].kind, system),
                                                 1 + n % MOST_FIGURES));
        }
      if (has_twins (model, &state))
        continue;
      kl_symbolic_answer_put_values (answer, &state, problem);

      g_autoptr (KlAnswer) example = kl_solve (problem);
      if (moves_alike (answer->sample, example))
        return g_steal_pointer (&example);
    }
  return kl_solve (&answer->sample->problem);
}

char *
kl_example_dup_amount (const KlAnswer *example, int quantity, KlUnitSystem system)
{
  return kl_kind_format_short (example->problem.model->quantities[quantity].kind,
                               example->premises.of[quantity].value, (KlNotation){ system, MOST_FIGURES });
}

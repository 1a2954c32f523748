#include "workspace/reading/role-check.h"

#include "physics/solve/solver.h"

#define TOLERANCE 1e-4

static gboolean
has_size (const KlValues *values, int quantity, double value)
{
  return kl_values_know (values, quantity)
         && fabs (fabs (values->of[quantity].value) - fabs (value)) <= TOLERANCE * fabs (value) + 1e-12;
}

/* As a mass is that cancels, or a smoothness that would be assumed anyway. */
static gboolean
is_needless (const KlWordProblem *problem, const KlPhrase *phrase)
{
  const KlReadStep *step = problem->step;
  KlProblem stated;

  kl_word_problem_state (problem, &stated);
  kl_problem_remove_givens (&stated, phrase->quantities);

  g_autoptr (KlAnswer) answer = kl_solve_without_explaining (&stated);
  return step->asked != KL_NO_QUANTITY && answer->outcome == KL_OUTCOME_SOLVED
         && (answer->assumed & phrase->quantities) == 0 && step->solution < answer->solutions->len
         && has_size (&kl_answer_get_solution (answer, step->solution)->values, step->asked,
                      step->values.of[step->asked].value);
}

/* Other things may be zero too, but only those of the same kind say what the phrase says. */
static gboolean
is_implied (const KlWordProblem *problem, const KlPhrase *phrase, const char *name, const char *value)
{
  const KlProposed *given = kl_givens_find (&problem->step->givens, name);
  const KlModel *model = problem->solvable->model;
  int quantity = kl_model_find_quantity (model, name);

  if (given != NULL)
    return given->phrase.start == phrase->passage.start && g_str_equal (given->value, value);
  return quantity != KL_NO_QUANTITY && g_str_equal (value, "0")
         && has_size (&problem->step->values, quantity, 0)
         && model->quantities[quantity].kind == model->quantities[kl_mask_first (phrase->quantities)].kind;
}

gboolean
kl_word_problem_is_right (const KlWordProblem *problem, const KlPhrase *phrase, const char *meaning)
{
  const KlReadStep *step = problem->step;
  g_auto (GStrv) sides = g_strsplit (meaning, "=", 2);
  int quantity = kl_model_find_quantity (problem->solvable->model, sides[0]);

  if (g_str_equal (meaning, KL_ASIDE))
    return phrase->quantities == 0 || (phrase->kind == KL_PHRASE_QUANTITY && is_needless (problem, phrase));
  if (phrase->kind == KL_PHRASE_IMPLYING)
    return is_implied (problem, phrase, sides[0], sides[1]);
  if (kl_mask_has (phrase->quantities, quantity))
    return TRUE;
  if (phrase->kind == KL_PHRASE_QUANTITY)
    return has_size (&step->values, quantity, phrase->mention->si);
  return step->asked != KL_NO_QUANTITY
         && problem->solvable->model->quantities[quantity].kind
                == problem->solvable->model->quantities[step->asked].kind
         && has_size (&step->values, quantity, step->values.of[step->asked].value);
}

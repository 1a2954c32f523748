/* Which of a model's defaults hold. A firm one holds unless it gives way; the others only fill gaps. */
#include "physics/solve/system.h"

static KlMask
get_stated (const KlProblem *problem)
{
  return kl_problem_get_given (problem) | problem->wanted | problem->unassumed;
}

static gboolean
is_said_to_slide (const KlProblem *problem)
{
  return problem->choice != KL_NO_CHOICE && problem->model->regimes[problem->choice].slides != 0;
}

KlDefaultSet
kl_defaults_get_firm (const KlProblem *problem, KlDefaultSet freed)
{
  const KlModel *model = problem->model;
  KlMask stated = get_stated (problem), known = kl_problem_get_given (problem);
  KlMask absent = kl_problem_get_absent (problem);
  KlDefaultSet firm = 0;

  for (int i = 0; i < model->n_defaults; i++)
    {
      const KlDefault *fallback = &model->defaults[i];

      if (kl_mask_has (freed, i) || kl_mask_has (stated | known | absent, fallback->quantity)
          || (stated & fallback->freed_by) != 0
          || (fallback->tag != 0 && !kl_mask_has (known, fallback->tied_to))
          || (fallback->role == KL_DEFAULT_START && is_said_to_slide (problem)))
        continue;
      firm |= KL_BIT (i);
      known |= KL_BIT (fallback->quantity);
    }
  return firm;
}

KlDefaultSet
kl_defaults_get_yielding (const KlProblem *problem)
{
  KlDefaultSet yielding = kl_defaults_get_firm (problem, 0);

  for (int i = 0; i < problem->model->n_defaults; i++)
    {
      const KlDefault *fallback = &problem->model->defaults[i];

      /* A tie to another default goes with that one. */
      if (fallback->role == KL_DEFAULT_ORIGIN
          || (fallback->tag != 0 && kl_problem_find_given (problem, fallback->tied_to) == NULL))
        yielding &= ~KL_BIT (i);
    }
  return yielding;
}

KlDefaultSet
kl_defaults_with_role (const KlModel *model, KlDefaultRole role)
{
  KlDefaultSet found = 0;

  for (int i = 0; i < model->n_defaults; i++)
    found |= model->defaults[i].role == role ? KL_BIT (i) : 0;
  return found;
}

gboolean
kl_default_fills_gap (const KlProblem *problem, const KlDefault *fallback, const GArray *solutions)
{
  KlMask fixed = 0;

  for (guint i = 0; i < solutions->len; i++)
    fixed |= g_array_index (solutions, KlSolution, i).values.known
             | g_array_index (solutions, KlSolution, i).unreached;
  if (kl_mask_has (fixed | get_stated (problem) | kl_problem_get_absent (problem), fallback->quantity))
    return FALSE;
  return fallback->tag != 0 ? kl_mask_has (fixed, fallback->tied_to)
                            : fallback->role == KL_DEFAULT_START && is_said_to_slide (problem);
}

KlMask
kl_default_get_inferred (const KlModel *model, const KlDefault *fallback, const KlSolution *solution)
{
  KlMask own = KL_BIT (fallback->quantity), fixed = solution->values.known | solution->unreached;

  if (fallback->role == KL_DEFAULT_START)
    return own;
  if (fallback->role == KL_DEFAULT_CONSTANT && kl_values_know (&solution->values, fallback->quantity)
      && solution->values.of[fallback->quantity].value == 0)
    return 0;
  if ((fixed & own) != 0 || fallback->freed_by == 0 || fallback->tag != 0)
    return fixed & own;

  /* A block that does not slide has static friction instead, which is whatever holds it. */
  KlMask friction = model->directions.friction, coefficient = fixed & fallback->freed_by & ~friction;
  return solution->regime->slides != 0 ? 0 : coefficient != 0 ? coefficient : friction;
}

void
kl_defaults_apply (const KlProblem *problem, KlDefaultSet defaults, KlPremises *premises)
{
  for (; defaults != 0; defaults &= defaults - 1)
    {
      const KlDefault *fallback = &problem->model->defaults[kl_mask_first (defaults)];
      gboolean is_gravity = kl_mask_has (kl_model_get_gravity (problem->model), fallback->quantity);

      premises->tags |= fallback->tag;
      if (fallback->tag == 0)
        kl_values_set (&premises->values, fallback->quantity,
                       is_gravity && problem->gravity > 0 ? problem->gravity : fallback->value);
      if (fallback->role != KL_DEFAULT_ORIGIN)
        premises->assumed |= KL_BIT (fallback->quantity);
    }
}

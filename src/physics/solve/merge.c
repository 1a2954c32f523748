#include <math.h>

#include "physics/solve/system.h"

static gboolean
is_same (KlEstimate a, KlEstimate b)
{
  return fabs (a.value - b.value) <= 1e-9 * fabs (a.value) + 16 * (a.error + b.error);
}

static int
find_difference (const KlSolution *a, const KlSolution *b)
{
  for (KlMask both = a->values.known & b->values.known; both != 0; both &= both - 1)
    if (!is_same (a->values.of[kl_mask_first (both)], b->values.of[kl_mask_first (both)]))
      return kl_mask_first (both);
  return KL_NO_QUANTITY;
}

/* Where the givens leave the regime open, only what holds in both follows from them. */
static void
keep_common (KlSolution *kept, const KlSolution *other)
{
  KlMask fixed = (kept->values.known | kept->unreached) & (other->values.known | other->unreached);

  kept->values.known &= other->values.known;
  kept->unreached = fixed & ~kept->values.known;
  kept->assumed &= kept->values.known;
  if (kept->regime != other->regime)
    kept->regime = NULL;
}

static gboolean
merge_one_pair (GArray *solutions)
{
  for (guint i = 0; i < solutions->len; i++)
    for (guint j = i + 1; j < solutions->len; j++)
      if (find_difference (&g_array_index (solutions, KlSolution, i),
                           &g_array_index (solutions, KlSolution, j))
          == KL_NO_QUANTITY)
        {
          keep_common (&g_array_index (solutions, KlSolution, i), &g_array_index (solutions, KlSolution, j));
          g_array_remove_index (solutions, j);
          return TRUE;
        }
  return FALSE;
}

static int
compare_solutions (gconstpointer first, gconstpointer second, gpointer data)
{
  const KlSolution *a = first, *b = second;
  int key = *(const int *) data;

  if (key == KL_NO_QUANTITY || !kl_mask_has (a->values.known & b->values.known, key)
      || is_same (a->values.of[key], b->values.of[key]))
    key = find_difference (a, b);
  return key == KL_NO_QUANTITY ? 0 : a->values.of[key].value < b->values.of[key].value ? -1 : 1;
}

static void
keep_preferred (const KlModel *model, GArray *solutions)
{
  gboolean any = FALSE;

  for (guint i = 0; i < solutions->len; i++)
    any |= model->prefers (&g_array_index (solutions, KlSolution, i).values);
  for (guint i = solutions->len; any && i-- > 0;)
    if (!model->prefers (&g_array_index (solutions, KlSolution, i).values))
      g_array_remove_index (solutions, i);
}

void
kl_solutions_merge (const KlModel *model, GArray *solutions)
{
  int time = kl_model_find_quantity (model, "t");

  if (model->prefers != NULL)
    keep_preferred (model, solutions);
  while (merge_one_pair (solutions))
    continue;
  g_array_sort_with_data (solutions, compare_solutions, &time);
}

static gboolean
is_a_solution (GArray *solutions, const KlRejection *rejection)
{
  for (guint i = 0; i < solutions->len; i++)
    {
      const KlValues *values = &g_array_index (solutions, KlSolution, i).values;

      if (kl_values_know (values, rejection->quantity)
          && is_same (values->of[rejection->quantity], (KlEstimate){ rejection->value }))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_listed (GArray *rejected, const KlRejection *rejection)
{
  for (guint i = 0; i < rejected->len; i++)
    {
      const KlRejection *other = &g_array_index (rejected, KlRejection, i);

      if (other->quantity == rejection->quantity
          && is_same ((KlEstimate){ other->value }, (KlEstimate){ rejection->value }))
        return TRUE;
    }
  return FALSE;
}

/* An angle that points backwards is a root of every tangent, and no learner wonders about it. */
static gboolean
is_mirror_angle (const KlModel *model, const KlStep *step, const KlRejection *rejection)
{
  return model->quantities[step->quantity].kind == KL_KIND_ANGLE && fabs (rejection->value) > G_PI_2
         && fabs (step->root.estimate.value) <= G_PI_2;
}

/* A root that one regime rejects may be another regime's solution. */ void
kl_solutions_gather_rejected (const KlModel *model, GArray *solutions, GArray *rejected)
{
  for (guint i = 0; i < solutions->len; i++)
    {
      KlSolution *solution = &g_array_index (solutions, KlSolution, i);

      for (KlStep *step = solution->steps; step < solution->steps + solution->n_steps; step++)
        {
          int n_kept = 0;

          for (int r = 0; r < step->n_rejections; r++)
            {
              KlRejection rejection = step->rejections[r];

              if (!kl_values_know (&solution->values, step->quantity) || is_a_solution (solutions, &rejection)
                  || is_mirror_angle (model, step, &rejection))
                continue;
              step->rejections[n_kept++] = rejection;
              if (!is_listed (rejected, &rejection))
                g_array_append_val (rejected, rejection);
            }
          step->n_rejections = n_kept;
        }
    }
}

KlMask
kl_solutions_get_missing (const KlProblem *problem, GArray *solutions)
{
  KlMask missing = 0;

  for (guint i = 0; i < solutions->len; i++)
    missing |= problem->wanted & ~g_array_index (solutions, KlSolution, i).values.known;
  return missing;
}

#include "physics/tutor/other-times.h"

#include "physics/expr/roots.h"

/* The first law that gives the fact called @name from the time and from what never changes. */
static const KlExpr *
find_law (const KlFacts *facts, const char *name)
{
  static const char *const changing[] = { "x", "y", "dx", "dy", "v", "vy", "v_avg" };
  int fact = kl_facts_find (facts, name), time = kl_facts_find (facts, "t");
  KlMask others = 0;

  if (fact == KL_NO_FACT || time == KL_NO_FACT || facts->stages->len != 1)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (changing); i++)
    others |=
        kl_facts_find (facts, changing[i]) != KL_NO_FACT ? KL_BIT (kl_facts_find (facts, changing[i])) : 0;
  for (guint i = 0; i < facts->laws->len; i++)
    {
      KlRelation law = g_array_index (facts->laws, KlLaw, i).relation;

      if (law.left->kind == KL_EXPR_VARIABLE && law.left->variables == KL_BIT (fact)
          && kl_mask_has (law.right->variables, time) && (law.right->variables & others) == 0)
        return law.right;
    }
  return NULL;
}

const KlExpr *
kl_facts_write_at_time (const KlFacts *facts, KlPool *pool, char letter, const KlExpr *time)
{
  const char name[] = { letter == 's' ? 'x' : letter, '\0' }, change[] = { 'd', name[0], '\0' },
             start[] = { name[0], '0', '\0' };
  const KlExpr *law = find_law (facts, name), *variables[KL_MAX_VARIABLES] = { NULL };

  if (law == NULL && find_law (facts, change) != NULL && kl_facts_find (facts, start) != KL_NO_FACT)
    law = kl_expr_new (pool, KL_EXPR_ADD, kl_expr_variable (pool, kl_facts_find (facts, start)),
                       find_law (facts, change), 0);
  if (law == NULL)
    return NULL;
  variables[kl_facts_find (facts, "t")] = time;
  return kl_expr_bind (pool, law, variables);
}

int
kl_facts_list_turns (const KlFacts *facts, KlPool *pool, double *times, int most)
{
  const KlExpr *velocity =
      !facts->is_symbolic && kl_facts_find (facts, "distance") != KL_NO_FACT ? find_law (facts, "v") : NULL;
  KlValues values = kl_facts_get_values (facts, 0)->samples[0];
  g_autofree KlFound *found = g_new (KlFound, 1);
  int time = kl_facts_find (facts, "t"), count = 0;

  if (velocity == NULL)
    return 0;

  double end = values.of[time].value;
  values.known &= ~KL_BIT (time);
  if (!kl_relation_find_roots (pool, (KlRelation){ velocity, kl_expr_number (pool, 0) }, time, &values,
                               (KlDomain){ 0, end }, &(KlWork){ KL_WORK_OF_ONE_SOLVE / 16 }, found))
    return 0;
  for (guint i = 0; i < found->n_roots && count < most; i++)
    if (!found->is_false[i] && found->roots[i].estimate.value > 0
        && found->roots[i].estimate.value < end * (1 - 1e-9))
      times[count++] = found->roots[i].estimate.value;
  return count;
}

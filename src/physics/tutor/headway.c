#include "physics/tutor/headway.h"

#include "physics/expr/tidy.h"

/* A size that the learner used is the fact with the sign that makes it positive. */
static const KlExpr *
tidy (KlPool *pool, const KlExpr *tree, const KlValues *values)
{
  if (tree == NULL || tree->a == NULL)
    return tree;

  const KlExpr *a = tidy (pool, tree->a, values);
  if (tree->kind == KL_EXPR_ABS)
    return kl_expr_get_value (a, values) < 0 ? kl_tidy_negate (pool, a) : a;
  if (tree->kind == KL_EXPR_MULTIPLY && a->variables == 0 && tree->b->kind == KL_EXPR_DEGREES)
    return kl_expr_new (pool, KL_EXPR_DEGREES, NULL, NULL, kl_expr_get_value (a, NULL));
  if (tree->kind == KL_EXPR_MULTIPLY)
    return kl_tidy_multiply (pool, a, tidy (pool, tree->b, values));
  return kl_tidy_rebuild (pool, tree, a, tidy (pool, tree->b, values));
}

static void
note_right (KlHeadway *headway, const KlFacts *facts, const KlClaim *claim, KlPool *pool)
{
  const KlValues *values = kl_facts_get_values (facts, 0)->samples;
  KlRelation relation = claim->relation;
  /* What has no one value is found once it is written in terms of what is. */
  gboolean is_expressed =
      claim->fact != KL_NO_FACT && relation.left != NULL && !kl_facts_is_fixed (facts, claim->fact)
      && (relation.right->variables & ~(headway->found | kl_facts_list (facts, KL_FACT_FREE))) == 0;

  if (relation.left != NULL && kl_relation_get_variables (relation) != 0)
    g_array_prepend_vals (
        headway->laws,
        &(KlLaw){ { tidy (pool, relation.left, values), tidy (pool, relation.right, values) },
                  "",
                  .line = claim->line },
        1);
  if (claim->fact == KL_NO_FACT || claim->is_choice || !(claim->has_value || is_expressed))
    return;

  double product = kl_expr_get_value (claim->tree, values) * values->of[claim->fact].value;
  KlMask fact = KL_BIT (claim->fact);
  headway->found |= fact;
  /* A position is the displacement too, where the start is at zero. */
  for (int i = 0; i < facts->n_facts; i++)
    if (facts->of[i].source == KL_FACT_FOUND && values->of[i].value == values->of[claim->fact].value
        && kl_dimension_equal (facts->dimensions[i], facts->dimensions[claim->fact]))
      headway->found |= KL_BIT (i);
  headway->opposite = product < 0 ? headway->opposite | fact : headway->opposite & ~fact;
  headway->alike = product > 0 ? headway->alike | fact : headway->alike & ~fact;
}

/* A wrong equation with no subject is taken to be replaced by the next right one. */
static void
find_wrong (KlHeadway *headway, const KlLearner *learner)
{
  guint last_equation = headway->laws->len > 0 ? g_array_index (headway->laws, KlLaw, 0).line : 0;

  for (guint i = 0; i < learner->claims->len && headway->wrong_line == 0; i++)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);

      if (claim->verdict != KL_LINE_WRONG || !kl_learner_still_holds (learner, i)
          || (claim->key == NULL && last_equation > claim->line))
        continue;
      headway->wrong_line = claim->line;
      headway->wrong_facts = claim->fact != KL_NO_FACT      ? KL_BIT (claim->fact)
                             : claim->relation.left != NULL ? kl_relation_get_variables (claim->relation)
                                                            : 0;
    }
}

void
kl_headway_init (KlHeadway *headway, const KlLearner *learner, KlPool *pool)
{
  const KlFacts *facts = learner->facts;

  *headway = (KlHeadway){ .laws = g_array_new (FALSE, FALSE, sizeof (KlLaw)),
                          .target = KL_NO_FACT,
                          .may_keep_axis = (learner->state.conventions & ~KL_TURNED_CONVENTIONS) != 0,
                          .may_turn_axis = (learner->state.conventions & KL_TURNED_CONVENTIONS) != 0 };
  for (guint i = 0; i < learner->claims->len; i++)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);

      if (claim->blame == 0)
        note_right (headway, facts, claim, pool);
    }
  find_wrong (headway, learner);
  g_array_append_vals (headway->laws, facts->laws->data, facts->laws->len);
  for (guint i = facts->asked->len; i-- > 0;)
    if (!kl_learner_find_result (learner, g_array_index (facts->asked, int, i)).is_right)
      headway->target = g_array_index (facts->asked, int, i);
}

void
kl_headway_clear (KlHeadway *headway)
{
  g_array_unref (headway->laws);
}

#include "physics/tutor/claim.h"

#include <math.h>

#include "physics/units/names.h"

/* Of each value in a term that is rounded to three figures. */
#define TERM_ROUNDING 0.001

const KlSense *
kl_judge_get_subject (const KlJudge *judge, const KlBinding *binding)
{
  return judge->assertion->subject != KL_NO_SUBJECT ? binding->senses[judge->assertion->subject] : NULL;
}

const KlFact *
kl_judge_get_subject_fact (const KlJudge *judge, const KlBinding *binding)
{
  const KlSense *sense = kl_judge_get_subject (judge, binding);

  return sense != NULL && sense->fact != KL_NO_FACT ? &judge->learner->facts->of[sense->fact] : NULL;
}

KlCounting
kl_judge_get_counting (const KlJudge *judge, const KlBinding *binding, const KlFactValues *solution)
{
  if (kl_judge_get_subject_fact (judge, binding) == NULL)
    return KL_COUNTED_ALIKE;

  double own = solution->samples[0].of[kl_judge_get_subject (judge, binding)->fact].value;
  double counted = kl_expr_get_value (binding->trees[judge->assertion->subject], solution->samples);
  return counted == own ? KL_COUNTED_ALIKE : counted == -own ? KL_COUNTED_OPPOSITE : KL_COUNTED_FROM_START;
}

gboolean
kl_judge_is_asked (const KlJudge *judge, const KlBinding *binding)
{
  return kl_judge_get_subject (judge, binding) != NULL
         && kl_facts_find_asked (judge->learner->facts, kl_judge_get_subject (judge, binding)->fact) >= 0;
}

static gboolean
is_in_givens (const KlJudge *judge, const KlBinding *binding, const KlExpr *tree)
{
  KlMask givens = kl_facts_list (judge->learner->facts, KL_FACT_FREE);

  for (KlMask rest = kl_expr_get_names (tree); rest != 0; rest &= rest - 1)
    if ((binding->trees[kl_mask_first (rest)]->variables & ~givens) != 0)
      return FALSE;
  return TRUE;
}

static void
add_value (const KlJudge *judge, const KlBinding *binding, const KlFactValues *solution, KlClaim *claim)
{
  const KlAssertion *assertion = judge->assertion;
  const guint8 *choice = judge->judgement->choice;
  const KlExpr *last = assertion->sides[assertion->n_sides - 1].readings[choice[assertion->n_sides - 1]].tree;
  const KlFacts *facts = judge->learner->facts;

  if (kl_assertion_find_result (assertion, choice) < 0)
    {
      claim->has_value = claim->fact != KL_NO_FACT
                         && (facts->is_symbolic || !kl_facts_is_fixed (facts, claim->fact))
                         && is_in_givens (judge, binding, last);
      return;
    }
  claim->written =
      kl_expr_get_value (kl_binding_apply (binding, assertion, judge->learner->pool, last), NULL);
  claim->has_value = !isnan (claim->written);
  if (claim->fact == KL_NO_FACT || (judge->judgement->mistakes & KL_SLIP_BIT (KL_SLIP_WRONG_DIMENSION)) != 0)
    return;

  double own = solution->samples[0].of[claim->fact].value,
         counted = kl_expr_get_value (claim->tree, solution->samples);
  claim->value = kl_judge_get_counting (judge, binding, solution) == KL_COUNTED_OPPOSITE ? -claim->written
                 : claim->tree->kind == KL_EXPR_VARIABLE                                 ? claim->written
                 : claim->tree->kind == KL_EXPR_SUBTRACT || counted == own ? own + (claim->written - counted)
                                                                           : own - (claim->written - counted);
}

KlClaim
kl_judge_make_claim (const KlJudge *judge, const KlBinding *binding, const KlFactValues *solution)
{
  const KlAssertion *assertion = judge->assertion;
  const KlJudgement *judgement = judge->judgement;
  const KlExpr *left = assertion->sides[0].readings[judgement->choice[0]].tree,
               *right = assertion->sides[1].readings[judgement->choice[1]].tree;
  const KlSense *subject = kl_judge_get_subject (judge, binding);
  KlPool *pool = judge->learner->pool;
  KlClaim claim = { .verdict = judgement->verdict,
                    .blame = judgement->blame,
                    .fact = KL_NO_FACT,
                    .written = NAN,
                    .value = NAN,
                    .solution = solution->solution,
                    .other_fact = KL_NO_FACT };

  if (assertion->sides[1].sign == KL_RELATION_EQUAL && (subject == NULL || kl_expr_get_names (right) != 0))
    claim.relation = (KlRelation){ kl_binding_apply (binding, assertion, pool, left),
                                   kl_binding_apply (binding, assertion, pool, right) };
  if (subject == NULL)
    return claim;
  claim.key = kl_pool_adopt (pool, kl_name_fold (assertion->names[assertion->subject].typed));
  claim.fact = subject->fact;
  claim.tree = binding->trees[assertion->subject];
  add_value (judge, binding, solution, &claim);
  return claim;
}

gboolean
kl_judge_is_satisfied (const KlJudge *judge, int fact, double value, double error)
{
  const KlLearner *learner = judge->learner;
  KlLineValues values = { .n_samples = learner->facts->n_samples };

  for (int sample = 0; sample < values.n_samples; sample++)
    for (int i = 0; i < learner->facts->n_facts; i++)
      {
        double own = kl_facts_get_values (learner->facts, 0)->samples[sample].of[i].value;

        kl_line_values_set (&values, sample, i, i == fact ? value : own,
                            i == fact ? error : learner->state.slack[i] + TERM_ROUNDING * fabs (own));
      }
  for (guint i = learner->claims->len; i-- > 0;)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);

      if (claim->blame == 0 && claim->relation.left != NULL
          && kl_mask_has (kl_relation_get_variables (claim->relation), fact)
          && kl_line_values_relate (&values, claim->relation.left, KL_RELATION_EQUAL, claim->relation.right))
        return TRUE;
    }
  for (guint i = 0; i < learner->facts->laws->len; i++)
    {
      KlRelation law = g_array_index (learner->facts->laws, KlLaw, i).relation;
      gboolean has_rounded = FALSE;

      for (KlMask rest = law.right->variables; rest != 0; rest &= rest - 1)
        has_rounded |= learner->state.slack[kl_mask_first (rest)] > 0;
      if (has_rounded && law.left->kind == KL_EXPR_VARIABLE && law.left->variables == KL_BIT (fact)
          && kl_line_values_relate (&values, law.left, KL_RELATION_EQUAL, law.right))
        return TRUE;
    }
  return FALSE;
}

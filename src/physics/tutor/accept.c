/* A true equation: whether its signs agree with the lines above, and what it settles for those below. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/tutor/judge.h"
#include "physics/units/names.h"

/* Of each value in a term that is rounded to three figures. */
#define TERM_ROUNDING 0.001
#define UNTURNED (1U << KL_CONVENTION_OWN | 1U << KL_CONVENTION_FROM_START)
#define TURNED (UNTURNED << KL_CONVENTION_TURNED)

/* How the subject, as the learner counts it, stands to its fact. */
typedef enum
{
  COUNTED_ALIKE,
  COUNTED_OPPOSITE,
  COUNTED_FROM_START,
} Counting;

typedef struct
{
  const KlBinding *binding;
  const KlFactValues *solution;
  guint8 choice[KL_MAX_SIDES];
  int rating;
} Truth;

static const KlSense *
get_subject (const KlJudge *judge, const KlBinding *binding)
{
  return judge->assertion->subject != KL_NO_SUBJECT ? binding->senses[judge->assertion->subject] : NULL;
}

static const KlFact *
get_subject_fact (const KlJudge *judge, const KlBinding *binding)
{
  const KlSense *sense = get_subject (judge, binding);

  return sense != NULL && sense->fact != KL_NO_FACT ? &judge->learner->facts->of[sense->fact] : NULL;
}

static Counting
get_counting (const KlJudge *judge, const KlBinding *binding, const KlFactValues *solution)
{
  if (get_subject_fact (judge, binding) == NULL)
    return COUNTED_ALIKE;

  double own = solution->samples[0].of[get_subject (judge, binding)->fact].value;
  double counted = kl_expr_get_value (binding->trees[judge->assertion->subject], solution->samples);
  return counted == own ? COUNTED_ALIKE : counted == -own ? COUNTED_OPPOSITE : COUNTED_FROM_START;
}

static gboolean
is_asked (const KlJudge *judge, const KlBinding *binding)
{
  return get_subject (judge, binding) != NULL
         && kl_facts_find_asked (judge->learner->facts, get_subject (judge, binding)->fact) >= 0;
}

static gboolean
has_other_signed_name (const KlJudge *judge, const KlBinding *binding)
{
  for (int i = 0; i < judge->assertion->n_names; i++)
    if (i != judge->assertion->subject && binding->trees[i]->kind == KL_EXPR_NEGATE)
      return TRUE;
  return FALSE;
}

/* Where the problem fixes the axis, a result with the other sign and nothing to show for it is a slip, not a
 * choice of axis. */
static gboolean
has_bare_other_sign (const KlJudge *judge, const Truth *truth)
{
  const KlBinding *binding = truth->binding;
  const KlFact *fact = get_subject_fact (judge, binding);
  const KlSense *sense = get_subject (judge, binding);
  guint conventions = judge->learner->state.conventions;

  if (fact == NULL || sense->tree != NULL || fact->source < KL_FACT_FOUND || fact->is_stated
      || fact->is_axis_free || judge->assertion->direction.sign != 0 || (conventions & UNTURNED) == 0
      || get_counting (judge, binding, truth->solution) != COUNTED_OPPOSITE)
    return FALSE;
  if (kl_expr_get_value (binding->trees[judge->assertion->subject], truth->solution->samples) < 0)
    return !has_other_signed_name (judge, binding);
  return !fact->may_be_size && kl_assertion_is_plain (judge->assertion)
         && (is_asked (judge, binding) || (sense->kind == KL_SPELLING_FIRM && (conventions & TURNED) == 0));
}

static gboolean
has_wrong_direction (const KlJudge *judge, const Truth *truth)
{
  const KlFact *fact = get_subject_fact (judge, truth->binding);
  KlDirection direction = judge->assertion->direction;
  KlValue size = kl_value_from_number (1);

  if (fact == NULL || direction.sign == 0)
    return FALSE;

  double upright = fact->up * truth->solution->samples[0].of[get_subject (judge, truth->binding)->fact].value;
  if (fact->stage < 0)
    return fact->turns && upright * direction.sign < 0;
  return kl_direction_apply (direction,
                             kl_facts_get_stage (judge->learner->facts, fact->stage)->answer->problem.model,
                             fact->quantity, &size, NULL)
         && upright * size.si < 0;
}

/* A line that comes to the right number, or to a size by a root, need not keep to the signs above. */
static gboolean
is_excused (const KlJudge *judge, const Truth *truth)
{
  const KlAssertion *assertion = judge->assertion;
  KlExprKind kind = assertion->sides[1].readings[truth->choice[1]].tree->kind;

  return assertion->subject != KL_NO_SUBJECT && (truth->binding->convention & KL_CONVENTION_NEGATIVE_G) == 0
         && (kl_assertion_find_result (assertion, truth->choice) >= 0 || kind == KL_EXPR_SQRT
             || kind == KL_EXPR_ABS)
         && (get_counting (judge, truth->binding, truth->solution) == COUNTED_ALIKE
             || truth->binding->forms[assertion->subject] == KL_FORM_SIZE);
}

static int
rate (const KlJudge *judge, const Truth *truth)
{
  const KlBinding *binding = truth->binding;
  const KlSense *subject = get_subject (judge, binding);
  int rating = 1000 * !binding->is_kept + 200 * (subject != NULL && subject->kind == KL_SPELLING_NONE)
               + 100 * !is_asked (judge, binding) + 20 * (int) get_counting (judge, binding, truth->solution)
               + (binding->convention != KL_CONVENTION_OWN);

  for (int i = 0; i < judge->assertion->n_names; i++)
    rating += 2 * (binding->forms[i] != KL_FORM_SIGNED);
  return rating;
}

static GArray *
list_truths (const KlJudge *judge, const GArray *bindings)
{
  GArray *truths = g_array_new (FALSE, FALSE, sizeof (Truth));

  for (guint i = 0; i < bindings->len; i++)
    {
      Truth truth = { &g_array_index (bindings, KlBinding, i) };

      truth.solution = kl_binding_find_solution (truth.binding, judge->assertion, judge->learner->facts, 0,
                                                 judge->assertion->n_sides - 1, truth.choice);
      if (truth.solution == NULL)
        continue;
      truth.rating = rate (judge, &truth);
      g_array_append_val (truths, truth);
    }
  return truths;
}

const KlBinding *
kl_judge_find_other_signs (const KlJudge *judge, const GArray *bindings)
{
  g_autoptr (GArray) truths = list_truths (judge, bindings);

  for (guint i = 0; i < truths->len; i++)
    {
      const Truth *truth = &g_array_index (truths, Truth, i);
      const KlSense *subject = get_subject (judge, truth->binding);

      if (subject == NULL || subject->kind != KL_SPELLING_NONE)
        return truth->binding;
    }
  return NULL;
}

/* What every true reading agrees on is binding from here on. */
static void
narrow (const KlJudge *judge, const GArray *truths)
{
  KlLearnerState *state = &judge->learner->state;
  KlMask always_signed[KL_N_CONVENTIONS];
  guint conventions = 0;

  memset (always_signed, 0xff, sizeof always_signed);
  for (guint i = 0; i < truths->len; i++)
    {
      const KlBinding *binding = g_array_index (truths, Truth, i).binding;
      KlMask with_sign = 0;

      if (!binding->is_kept)
        continue;
      for (int name = 0; name < judge->assertion->n_names; name++)
        if (binding->senses[name]->tree == NULL && binding->forms[name] == KL_FORM_SIGNED
            && binding->senses[name]->kind != KL_SPELLING_NONE)
          with_sign |= KL_BIT (binding->senses[name]->fact);
      always_signed[binding->convention] &= with_sign;
      conventions |= 1U << binding->convention;
    }
  for (guint i = 0; i < KL_N_CONVENTIONS; i++)
    state->signed_facts[i] |= (conventions & 1U << i) != 0 ? always_signed[i] : 0;
  state->conventions = conventions;
}

/* A name keeps the sign that it is given, and a guess at a name is kept too. */
static void
settle_names (const KlJudge *judge, const GArray *truths, const Truth *best, const KlClaim *claim)
{
  const KlAssertion *assertion = judge->assertion;
  KlLearner *learner = judge->learner;

  for (int name = 0; name < assertion->n_names; name++)
    {
      KlSense sense = *best->binding->senses[name];
      double value = kl_expr_get_value (best->binding->trees[name], best->solution->samples);
      gboolean is_agreed = name == assertion->subject;

      for (guint i = 0; is_agreed && !claim->has_value && i < truths->len; i++)
        {
          const KlBinding *other = g_array_index (truths, Truth, i).binding;

          is_agreed =
              !other->is_kept || kl_expr_get_value (other->trees[name], best->solution->samples) == value;
        }
      if (!is_agreed && !assertion->names[name].is_new)
        continue;
      sense = (KlSense){ sense.fact,
                         is_agreed ? best->binding->trees[name] : sense.tree,
                         MIN (sense.kind, KL_SPELLING_LOOSE),
                         0,
                         sense.dimension,
                         sense.has_dimension,
                         sense.fact != KL_NO_FACT ? learner->state.slack[sense.fact] : sense.slack };
      kl_learner_add_name (learner, assertion->names[name].typed, sense, learner->claims->len);
    }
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
  if (claim->fact == KL_NO_FACT)
    return;

  double own = solution->samples[0].of[claim->fact].value,
         counted = kl_expr_get_value (claim->tree, solution->samples);
  claim->value = get_counting (judge, binding, solution) == COUNTED_OPPOSITE ? -claim->written
                 : claim->tree->kind == KL_EXPR_VARIABLE                     ? claim->written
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
  const KlSense *subject = get_subject (judge, binding);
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

const KlClaim *
kl_judge_find_satisfied (const KlJudge *judge, int fact, double value, double error)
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
        return claim;
    }
  return NULL;
}

/* Whether a result that is not on the problem's own axis still answers the question. */
static gboolean
has_allowed_sign (const KlJudge *judge, const KlFact *fact)
{
  const KlLearner *learner = judge->learner;
  const KlProblem *problem =
      fact->stage >= 0 ? &kl_facts_get_stage (learner->facts, fact->stage)->answer->problem : NULL;

  return fact->may_be_size || fact->is_axis_free || judge->assertion->direction.sign != 0
         || (!learner->facts->is_sheet && problem != NULL
             && ((learner->state.conventions & UNTURNED) == 0
                 || (kl_model_can_turn (problem->model) && (learner->state.conventions & TURNED) != 0)));
}

static char *
dup_mix_up (const KlJudge *judge, const Truth *best)
{
  const KlFacts *facts = judge->learner->facts;
  const KlLineName *name = &judge->assertion->names[judge->assertion->subject];
  const KlFact *fact = get_subject_fact (judge, best->binding);

  for (int i = 0; fact != NULL && fact->source >= KL_FACT_FOUND && !fact->is_stated && facts->asked->len == 1
                  && i < name->n_senses;
       i++)
    if (name->senses[i].kind == KL_SPELLING_FIRM && name->senses[i].tree == NULL
        && kl_facts_find_asked (facts, name->senses[i].fact) >= 0)
      return g_strdup (_ ("That is right as a step, but it is not yet what is asked."));
  return NULL;
}

static char *
dup_remark (const KlJudge *judge, const Truth *best, const KlClaim *claim, guint conventions_before)
{
  KlLearnerState *state = &judge->learner->state;
  const KlAssertion *assertion = judge->assertion;

  if (claim->has_value && is_asked (judge, best->binding) && !claim->is_final)
    return g_strdup (
        get_counting (judge, best->binding, best->solution) == COUNTED_OPPOSITE
            ? _ ("That is the right size. The problem says which way is positive, so finish by giving it its "
                 "sign.")
            : _ ("That is measured from the start. Finish by measuring it as the problem does."));
  if ((conventions_before & UNTURNED) != 0 && (state->conventions & UNTURNED) == 0
      && (state->conventions & TURNED) != 0)
    for (int i = 0; i < assertion->n_names; i++)
      if (best->binding->senses[i]->fact != KL_NO_FACT && best->binding->trees[i]->kind == KL_EXPR_NEGATE
          && !judge->learner->facts->of[best->binding->senses[i]->fact].is_axis_free)
        return g_strdup (_ ("This takes the other direction as positive. That is fine, if you keep to it."));
  for (int i = 0; i < assertion->n_names && (!best->binding->is_kept || (state->conventions & TURNED) == 0);
       i++)
    {
      int fact = best->binding->senses[i]->fact;

      if (best->binding->forms[i] == KL_FORM_SIZE && best->binding->senses[i]->kind == KL_SPELLING_FIRM
          && !kl_mask_has (state->told_sizes, fact) && !judge->learner->facts->of[fact].may_be_size
          && !judge->learner->facts->of[fact].is_axis_free && assertion->direction.sign == 0)
        {
          state->told_sizes |= KL_BIT (fact);
          return g_strdup_printf (_ ("Here %s is a size, without its sign."), assertion->names[i].typed);
        }
    }
  return claim->has_value && !is_asked (judge, best->binding) ? dup_mix_up (judge, best) : NULL;
}

/* A true line that uses the number of a wrong one shows that it was right about another quantity. */
static guint
find_vindicated (const KlJudge *judge)
{
  const KlAssertion *assertion = judge->assertion;

  for (int i = KL_MAX_NAMES; i < assertion->n_variables; i++)
    {
      const KlClaim *claim = !assertion->numbers[i].is_side
                                 ? kl_learner_find_wrong_number (judge->learner, assertion->numbers[i].value)
                                 : NULL;

      if (claim != NULL && claim->other_fact != KL_NO_FACT && assertion->numbers[i].error > 0)
        return claim->blame;
    }
  return 0;
}

gboolean
kl_judge_accept (const KlJudge *judge, GArray *bindings, guint vindicates)
{
  g_autoptr (GArray) truths = list_truths (judge, bindings);
  KlLearner *learner = judge->learner;
  guint conventions_before = learner->state.conventions;
  const Truth *best = NULL;

  for (guint i = truths->len; i-- > 0;)
    if (has_bare_other_sign (judge, &g_array_index (truths, Truth, i))
        || has_wrong_direction (judge, &g_array_index (truths, Truth, i)))
      g_array_remove_index (truths, i);
  for (guint i = 0; i < truths->len; i++)
    {
      const Truth *truth = &g_array_index (truths, Truth, i);

      if ((truth->binding->is_kept || is_excused (judge, truth))
          && (best == NULL || truth->rating < best->rating))
        best = truth;
    }
  if (best == NULL)
    return FALSE;

  judge->judgement->verdict = KL_LINE_CORRECT;
  memcpy (judge->judgement->choice, best->choice, sizeof best->choice);
  if (best->binding->is_kept
      && (get_subject (judge, best->binding) == NULL
          || get_subject (judge, best->binding)->kind != KL_SPELLING_NONE))
    narrow (judge, truths);

  KlClaim claim = kl_judge_make_claim (judge, best->binding, best->solution);
  Counting counting = get_counting (judge, best->binding, best->solution);
  claim.has_value &= !judge->assertion->has_two_signs
                     || judge->assertion->sides[judge->assertion->n_sides - 1].n_readings == 1;
  claim.vindicates = vindicates ?: find_vindicated (judge);
  claim.is_final = claim.has_value && is_asked (judge, best->binding)
                   && (counting == COUNTED_ALIKE
                       || (counting == COUNTED_OPPOSITE
                           && has_allowed_sign (judge, get_subject_fact (judge, best->binding))));
  if (!isnan (claim.value))
    learner->state.slack[claim.fact] =
        fabs (fabs (claim.value) - fabs (best->solution->samples[0].of[claim.fact].value));
  judge->judgement->message = dup_remark (judge, best, &claim, conventions_before);
  settle_names (judge, truths, best, &claim);
  kl_learner_add_claim (learner, claim);
  return TRUE;
}

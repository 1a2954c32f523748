#include "physics/tutor/accept.h"

#include <math.h>

#include "physics/models/models.h"
#include "physics/tutor/claim.h"
#include "physics/tutor/remark.h"

typedef struct
{
  const KlBinding *binding;
  const KlFactValues *solution;
  guint8 choice[KL_MAX_SIDES];
  int rating;
} Truth;

/* The s of "m/s" is a name only in a reading that was not chosen. */
static gboolean
has_other_signed_name (const KlJudge *judge, const Truth *truth)
{
  const KlAssertion *assertion = judge->assertion;
  KlMask used = 0;

  for (int side = 0; side < assertion->n_sides; side++)
    used |= assertion->sides[side].readings[truth->choice[side]].tree->variables;
  for (int i = 0; i < assertion->n_names; i++)
    if (i != assertion->subject && kl_mask_has (used, i) && truth->binding->trees[i]->kind == KL_EXPR_NEGATE)
      return TRUE;
  return FALSE;
}

/* Where the problem fixes the axis, a result with the other sign and nothing to show for it is a slip, not a
 * choice of axis. */
static gboolean
has_bare_other_sign (const KlJudge *judge, const Truth *truth)
{
  const KlBinding *binding = truth->binding;
  const KlFact *fact = kl_judge_get_subject_fact (judge, binding);
  const KlSense *sense = kl_judge_get_subject (judge, binding);
  guint conventions = judge->learner->state.conventions;

  if (fact == NULL || sense->tree != NULL || fact->source < KL_FACT_FOUND || fact->is_stated
      || fact->is_axis_free || sense->is_of_far_body || judge->assertion->direction.sign != 0
      || (conventions & KL_UNTURNED_CONVENTIONS) == 0
      || kl_judge_get_counting (judge, binding, truth->solution) != KL_COUNTED_OPPOSITE)
    return FALSE;
  if (kl_expr_get_value (binding->trees[judge->assertion->subject], truth->solution->samples) < 0)
    return !has_other_signed_name (judge, truth);
  return !fact->may_be_size && kl_assertion_is_plain (judge->assertion)
         && (kl_judge_is_asked (judge, binding)
             || (sense->kind == KL_SPELLING_FIRM && (conventions & KL_TURNED_CONVENTIONS) == 0));
}

static gboolean
has_wrong_direction (const KlJudge *judge, const Truth *truth)
{
  const KlFact *fact = kl_judge_get_subject_fact (judge, truth->binding);
  KlDirection direction = judge->assertion->direction;
  KlValue size = kl_value_from_number (1);

  if (fact == NULL || direction.sign == 0)
    return FALSE;

  const KlSense *subject = kl_judge_get_subject (judge, truth->binding);
  double upright = fact->up * truth->solution->samples[0].of[subject->fact].value;
  /* A learner may number the two bodies either way, but a_heavy leaves no doubt. */
  if (subject->is_of_far_body)
    return subject->kind == KL_SPELLING_FIRM && direction.reference == KL_REFERENCE_VERTICAL
           && upright * direction.sign > 0;
  if (fact->stage < 0)
    return fact->turns && upright * direction.sign < 0;

  const KlModel *model = kl_facts_get_stage (judge->learner->facts, fact->stage)->answer->problem.model;
  gboolean asks_of_far_body = model == &kl_pulley_model && fact->ways.up * fact->up < 0;
  return !asks_of_far_body && kl_direction_apply (direction, model, fact->quantity, &size, NULL)
         && upright * size.si < 0;
}

static gboolean
has_sine (const KlExpr *tree)
{
  return tree != NULL
         && (tree->kind == KL_EXPR_SIN || tree->kind == KL_EXPR_COS || has_sine (tree->a)
             || has_sine (tree->b));
}

/* With a calculator in degrees, A cos ωt comes to nearly A; but nobody works a given out like that. */
static gboolean
is_given_by_chance (const KlJudge *judge, const Truth *truth)
{
  const KlFact *fact = kl_judge_get_subject_fact (judge, truth->binding);

  return fact != NULL && fact->source == KL_FACT_GIVEN
         && kl_judge_get_subject (judge, truth->binding)->kind != KL_SPELLING_FIRM
         && kl_expr_get_names (judge->assertion->sides[1].readings[0].tree) == 0
         && has_sine (judge->assertion->sides[1].readings[0].tree);
}

static gboolean
has_sign (const KlExpr *tree)
{
  return tree != NULL
         && (tree->kind == KL_EXPR_ADD || tree->kind == KL_EXPR_SUBTRACT || tree->kind == KL_EXPR_NEGATE
             || has_sign (tree->a) || has_sign (tree->b));
}

/* A line that comes to the right number, or to a size by a root, need not keep to the signs above. Nor need
 * one that has no signs at all, such as "μ m g = m a". */
static gboolean
is_excused (const KlJudge *judge, const Truth *truth)
{
  const KlAssertion *assertion = judge->assertion;
  KlExprKind kind = assertion->sides[1].readings[truth->choice[1]].tree->kind;

  for (int i = 0; i < assertion->n_names; i++)
    if (i != assertion->subject && truth->binding->senses[i]->is_overruled
        && truth->binding->senses[i]->fact != assertion->names[i].senses[0].fact
        && truth->binding->senses[i]->kind == KL_SPELLING_LOOSE)
      return FALSE;
  if (truth->binding->convention == KL_CONVENTION_OWN
      && !has_sign (assertion->sides[0].readings[truth->choice[0]].tree)
      && !has_sign (assertion->sides[1].readings[truth->choice[1]].tree)
      && !kl_assertion_is_plain (assertion))
    return TRUE;
  return assertion->subject != KL_NO_SUBJECT
         && (KL_UNTURNED_CONVENTIONS & 1U << truth->binding->convention) != 0
         && (kl_assertion_find_result (assertion, truth->choice) >= 0 || kind == KL_EXPR_SQRT
             || kind == KL_EXPR_ABS)
         && (kl_judge_get_counting (judge, truth->binding, truth->solution) == KL_COUNTED_ALIKE
             || truth->binding->forms[assertion->subject] == KL_FORM_SIZE);
}

static int
rate (const KlJudge *judge, const Truth *truth)
{
  const KlBinding *binding = truth->binding;
  const KlSense *subject = kl_judge_get_subject (judge, binding);
  int rating = 1000 * !binding->is_kept + 50 * (subject != NULL && subject->kind == KL_SPELLING_NONE)
               + 100 * !kl_judge_is_asked (judge, binding)
               + 20 * (int) kl_judge_get_counting (judge, binding, truth->solution)
               + (binding->convention != KL_CONVENTION_OWN);

  for (int i = 0; i < judge->assertion->n_names; i++)
    rating += 2 * (binding->forms[i] != KL_FORM_SIGNED)
              + (binding->senses[i] != judge->assertion->names[i].senses && i != judge->assertion->subject);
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
      const KlSense *subject = kl_judge_get_subject (judge, truth->binding);

      /* Only in a flight do books ever take g as negative. */
      gboolean has_other_meaning = (truth->binding->convention & KL_CONVENTION_NEGATIVE_G) != 0
                                   && kl_facts_find (judge->learner->facts, "y0") == KL_NO_FACT;

      for (int name = 0; name < judge->assertion->n_names; name++)
        has_other_meaning |=
            truth->binding->senses[name]->is_overruled
            && truth->binding->senses[name]->fact != judge->assertion->names[name].senses[0].fact;
      if (!has_other_meaning && !is_given_by_chance (judge, truth)
          && (subject == NULL || subject->kind != KL_SPELLING_NONE))
        return truth->binding;
    }
  return NULL;
}

/* What every true reading agrees on is binding from here on. */
static void
narrow (const KlJudge *judge, const GArray *truths)
{
  KlLearnerState *state = &judge->learner->state;
  KlMask always_signed[KL_N_CONVENTIONS], always_sized[KL_N_CONVENTIONS];
  guint conventions = 0;

  memset (always_signed, 0xff, sizeof always_signed);
  memset (always_sized, 0xff, sizeof always_sized);
  for (guint i = 0; i < truths->len; i++)
    {
      const KlBinding *binding = g_array_index (truths, Truth, i).binding;
      KlMask used[KL_FORM_UNCONVERTED + 1] = { 0 };

      if (!binding->is_kept)
        continue;
      for (int name = 0; name < judge->assertion->n_names; name++)
        if (binding->senses[name]->tree == NULL && binding->senses[name]->kind != KL_SPELLING_NONE)
          used[binding->forms[name]] |= KL_BIT (binding->senses[name]->fact);
      always_signed[binding->convention] &= used[KL_FORM_SIGNED];
      always_sized[binding->convention] &= used[KL_FORM_SIZE];
      conventions |= 1U << binding->convention;
    }
  for (guint i = 0; i < KL_N_CONVENTIONS; i++)
    if ((conventions & 1U << i) != 0)
      {
        state->signed_facts[i] |= always_signed[i];
        state->sized_facts[i] |= always_sized[i];
      }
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
                         sense.fact != KL_NO_FACT ? learner->state.slack[sense.fact] : sense.slack,
                         .is_of_far_body = sense.is_of_far_body };
      kl_learner_add_name (learner, assertion->names[name].typed, sense, learner->claims->len);
    }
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
             && ((learner->state.conventions & KL_UNTURNED_CONVENTIONS) == 0
                 || (kl_model_can_turn (problem->model)
                     && (learner->state.conventions & KL_TURNED_CONVENTIONS) != 0)));
}

static gboolean
is_unconverted (const KlJudge *judge, const Truth *truth)
{
  const KlFact *fact = kl_judge_get_subject_fact (judge, truth->binding);
  const KlSideReading *last = &judge->assertion->sides[judge->assertion->n_sides - 1]
                                   .readings[truth->choice[judge->assertion->n_sides - 1]];

  if (!last->has_unit)
    return (fact->unit.n_terms > 0 || last->system != 0) && !last->is_rescaled;
  return fact->is_conversion
         && (!last->is_plain || fabs (last->unit_size / kl_unit_to_si (&fact->unit, 1) - 1) > 1e-9);
}

/* Whether each sign of a ± is a solution. */
static gboolean
has_both_signs (const KlJudge *judge, int fact)
{
  const KlFacts *facts = judge->learner->facts;
  double first = kl_facts_get_value (facts, fact);

  for (guint i = 1; i < facts->solutions->len; i++)
    if (fabs (kl_facts_get_values (facts, i)->samples[0].of[fact].value + first) <= 1e-9 * fabs (first))
      return TRUE;
  return FALSE;
}

/* 1 where the line's words point the way that what is asked does, −1 where they point the other way, and 0
 * where they or the question leave that open. */
static int
compare_ways (const KlJudge *judge, const Truth *truth, int fact)
{
  KlWays ways = judge->learner->facts->of[fact].ways;
  KlDirection direction = judge->assertion->direction;
  double value = truth->solution->samples[0].of[fact].value;
  int positive = direction.reference == KL_REFERENCE_SIDEWAYS ? ways.forward
                 : direction.reference == KL_REFERENCE_VERTICAL || direction.reference == KL_REFERENCE_SLOPE
                     ? ways.up
                     : 0;

  return positive * direction.sign * ((value > 0) - (value < 0));
}

/* A question that says which way is positive is about one body. "a2 = a1 = …" speaks of both. */
static gboolean
is_of_other_body (const KlJudge *judge, const Truth *truth, int fact)
{
  const KlFact *asked = &judge->learner->facts->of[fact];

  if ((asked->ways.up ?: asked->ways.forward) * asked->up <= 0)
    return FALSE;
  for (int side = 0; side < judge->assertion->n_sides; side++)
    {
      const KlExpr *tree = judge->assertion->sides[side].readings[truth->choice[side]].tree;
      KlMask names = tree->kind == KL_EXPR_VARIABLE ? kl_expr_get_names (tree) : 0;
      const KlSense *sense = names != 0 ? truth->binding->senses[kl_mask_first (names)] : NULL;

      if (sense != NULL && sense->fact == fact && !sense->is_of_far_body)
        return FALSE;
    }
  return TRUE;
}

static KlShortfall
find_shortfall (const KlJudge *judge, const Truth *truth, const KlClaim *claim)
{
  KlCounting counting = kl_judge_get_counting (judge, truth->binding, truth->solution);

  if (!claim->has_value || !kl_judge_is_asked (judge, truth->binding))
    return KL_SHORTFALL_NONE;

  int agreement = compare_ways (judge, truth, claim->fact);
  if (agreement <= 0 && is_of_other_body (judge, truth, claim->fact))
    return KL_SHORTFALL_BODY;
  if (agreement < 0)
    return KL_SHORTFALL_WAY;
  if (judge->assertion->has_two_signs && !has_both_signs (judge, claim->fact))
    return KL_SHORTFALL_ROOT;
  if (is_unconverted (judge, truth))
    return KL_SHORTFALL_UNIT;
  if (counting == KL_COUNTED_OPPOSITE
      && !has_allowed_sign (judge, kl_judge_get_subject_fact (judge, truth->binding)))
    return KL_SHORTFALL_SIGN;
  return counting == KL_COUNTED_FROM_START ? KL_SHORTFALL_ORIGIN : KL_SHORTFALL_NONE;
}

/* Rounded numbers leave room for a wrong one to pass. The wrong line that an inexact result rests on, or 0.
 */
static guint
find_blame (const KlJudge *judge, const Truth *truth, const KlClaim *claim)
{
  const KlAssertion *assertion = judge->assertion;
  gboolean is_inexact = !isnan (claim->value)
                        && fabs (fabs (claim->value / truth->solution->samples[0].of[claim->fact].value) - 1)
                               > KL_USUAL_TOLERANCE;

  for (int i = KL_MAX_NAMES; is_inexact && i < assertion->n_variables; i++)
    {
      const KlClaim *wrong = !assertion->numbers[i].is_side
                                 ? kl_learner_find_wrong_number (judge->learner, assertion->numbers[i].value)
                                 : NULL;

      if (wrong != NULL)
        return wrong->blame;
    }
  return 0;
}

gboolean
kl_judge_accept (const KlJudge *judge, const GArray *bindings)
{
  g_autoptr (GArray) truths = list_truths (judge, bindings);
  KlLearner *learner = judge->learner;
  guint conventions_before = learner->state.conventions;
  const Truth *best = NULL;

  for (guint i = truths->len; i-- > 0;)
    if (has_bare_other_sign (judge, &g_array_index (truths, Truth, i))
        || has_wrong_direction (judge, &g_array_index (truths, Truth, i))
        || is_given_by_chance (judge, &g_array_index (truths, Truth, i)))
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
      && (kl_judge_get_subject (judge, best->binding) == NULL
          || kl_judge_get_subject (judge, best->binding)->kind != KL_SPELLING_NONE))
    narrow (judge, truths);

  KlClaim claim = kl_judge_make_claim (judge, best->binding, best->solution);
  KlShortfall shortfall = find_shortfall (judge, best, &claim);
  claim.blame = judge->judgement->blame = find_blame (judge, best, &claim);
  if (claim.blame != 0)
    {
      claim.verdict = judge->judgement->verdict = KL_LINE_FOLLOWS;
      kl_learner_add_claim (learner, claim);
      return TRUE;
    }
  claim.is_final =
      claim.has_value && kl_judge_is_asked (judge, best->binding) && shortfall == KL_SHORTFALL_NONE;
  claim.has_value &= shortfall != KL_SHORTFALL_ROOT;
  if (!isnan (claim.value))
    learner->state.slack[claim.fact] =
        fabs (fabs (claim.value) - fabs (best->solution->samples[0].of[claim.fact].value));
  kl_judge_remark (judge, best->binding, &claim, shortfall, conventions_before);
  settle_names (judge, truths, best, &claim);
  kl_learner_add_claim (learner, claim);
  return TRUE;
}

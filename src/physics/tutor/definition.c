#include "physics/tutor/definition.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/usual-symbols.h"
#include "physics/tutor/diagnosis.h"
#include "physics/tutor/follows.h"
#include "physics/units/names.h"

#define MOST_SENSES 4
#define LARGEST_DEFINITION 400
#define ROUNDING 0.005

/* FALSE where bare numbers leave it open. */
static gboolean
get_dimension (const KlAssertion *assertion, KlDimension *dimension)
{
  const KlSideReading *last = assertion->sides[assertion->n_sides - 1].readings,
                      *first = assertion->sides[1].readings;
  KlDimension dimensions[KL_MAX_VARIABLES] = { { { 0 } } };

  *dimension = last->dimension;
  if (last->is_plain && last->has_unit)
    return TRUE;
  for (int i = 0; i < assertion->n_names; i++)
    {
      dimensions[i] = assertion->names[i].senses[0].dimension;
      if (kl_mask_has (first->tree->variables, i) && !assertion->names[i].senses[0].has_dimension)
        return FALSE;
    }
  for (KlMask rest = first->tree->variables >> KL_MAX_NAMES; rest != 0; rest &= rest - 1)
    {
      double number = assertion->numbers[KL_MAX_NAMES + kl_mask_first (rest)].value;

      if (number != 2 && number != 0.5)
        return FALSE;
    }
  return kl_expr_get_names (first->tree) != 0 && kl_expr_get_dimension (first->shown, dimensions, dimension);
}

/* Nothing is defined by itself. */
static gboolean
uses_subject (const KlAssertion *assertion)
{
  for (int side = 1; side < assertion->n_sides; side++)
    if (kl_mask_has (assertion->sides[side].readings[0].tree->variables, assertion->subject))
      return TRUE;
  return FALSE;
}

gboolean
kl_judge_has_other_kind (const KlJudge *judge)
{
  const KlLineName *name = &judge->assertion->names[judge->assertion->subject];
  KlMeaning meanings[KL_MAX_MEANINGS];
  guint n_meanings = kl_symbol_list_meanings (name->symbol, meanings);
  gboolean is_usual = FALSE;
  KlDimension dimension;

  if (name->is_new || uses_subject (judge->assertion) || judge->assertion->subject_place == KL_SUBJECT_UNSAID
      || !get_dimension (judge->assertion, &dimension))
    return FALSE;
  for (guint i = 0; i < n_meanings; i++)
    is_usual |= kl_dimension_matches (meanings[i].dimension, dimension);
  for (int i = 0; i < name->n_senses; i++)
    if (name->senses[i].kind != KL_SPELLING_NONE
        && (kl_dimension_matches (name->senses[i].dimension, dimension)
            || kl_facts_find_asked (judge->learner->facts, name->senses[i].fact) >= 0))
      return FALSE;
  /* A period and a frequency are more often mixed up than meant. */
  return is_usual && !kl_dimension_matches (dimension, kl_kind_get_dimension (KL_KIND_RATE));
}

static gboolean
has_number (const KlExpr *tree, double number)
{
  return tree != NULL
         && (kl_expr_is (tree, number) || has_number (tree->a, number) || has_number (tree->b, number));
}

/* The a of the quadratic formula is no acceleration, and its discriminant D no distance. */
static gboolean
is_of_quadratic (const KlJudge *judge, const KlLineName *name)
{
  const KlAssertion *assertion = judge->assertion;
  const KlExpr *first = assertion->sides[1].readings[0].shown;

  if (g_str_equal (name->typed, "D"))
    return kl_expr_is_sum (first) && first->a->kind == KL_EXPR_POWER && has_number (first->b, 4);

  if (strlen (name->typed) != 1 || strchr ("abc", name->typed[0]) == NULL
      || !kl_assertion_is_plain (assertion) || assertion->sides[1].readings[0].has_unit)
    return FALSE;
  for (guint i = 0; i < judge->learner->claims->len; i++)
    {
      const KlClaim *claim = kl_learner_get_claim (judge->learner, i);
      double number = assertion->numbers[KL_MAX_NAMES].value;

      if (claim->key == NULL
          && (has_number (claim->relation.left, number) || has_number (claim->relation.right, number)))
        return TRUE;
    }
  return FALSE;
}

/* Whether a false value for this sense is far likelier a mistake than a meaning of the learner's own. Sums of
 * forces, energies and numbered names come in too many kinds for that. */
static gboolean
is_surely_meant (const KlJudge *judge, const KlLineName *name, const KlSense *sense)
{
  const KlFacts *facts = judge->learner->facts;
  gboolean is_letter = g_utf8_strlen (name->typed, -1) == 1;
  KlSense alike[KL_MAX_SENSES];

  if (sense->fact == KL_NO_FACT)
    return sense->kind == KL_SPELLING_FIRM
           || (sense->tree->kind != KL_EXPR_NUMBER && kl_assertion_is_plain (judge->assertion));
  if (sense->kind != KL_SPELLING_LOOSE || kl_facts_find_asked (facts, sense->fact) >= 0)
    return sense->kind != KL_SPELLING_NONE;
  /* An exercise does not show the names of its sheet. */
  if (facts->of[sense->fact].stage < 0 && facts->of[sense->fact].path != NULL)
    return FALSE;
  if (sense->tree != NULL || facts->of[sense->fact].source == KL_FACT_FREE
      || kl_facts_get_value (facts, sense->fact) == 0
      || g_ascii_isdigit (name->typed[strlen (name->typed) - 1])
      || kl_dimension_matches (sense->dimension, kl_kind_get_dimension (KL_KIND_ENERGY)))
    return FALSE;
  return !is_letter
         || (!kl_dimension_matches (sense->dimension, kl_kind_get_dimension (KL_KIND_FORCE))
             && kl_learner_add_alike (judge->learner, name->typed, NULL, KL_BIT (sense->fact), alike, 0) > 0);
}

gboolean
kl_judge_may_define (const KlJudge *judge)
{
  const KlAssertion *assertion = judge->assertion;
  const KlLineName *name = assertion->subject != KL_NO_SUBJECT ? &assertion->names[assertion->subject] : NULL;

  if (name == NULL || uses_subject (assertion))
    return FALSE;
  if (is_of_quadratic (judge, name))
    return TRUE;
  for (int i = 0; i < name->n_senses; i++)
    if (is_surely_meant (judge, name, &name->senses[i]))
      return FALSE;
  return TRUE;
}

/* A wrong number that is copied into a definition stands for its name, which carries the slip on. */
static const KlExpr *
write_definition (const KlJudge *judge, const KlBinding *binding, guint *blame)
{
  const KlAssertion *assertion = judge->assertion;
  const KlLearner *learner = judge->learner;
  const KlExpr *tree = assertion->sides[1].readings[judge->judgement->choice[1]].tree,
               *copied[KL_MAX_VARIABLES] = { NULL };

  tree = kl_binding_apply (binding, assertion, learner->pool, tree);
  for (int i = KL_MAX_NAMES; i < assertion->n_variables && !kl_assertion_is_plain (assertion); i++)
    {
      const KlClaim *claim = assertion->numbers[i].error > 0 && !assertion->numbers[i].is_side
                                 ? kl_learner_find_wrong_number (learner, assertion->numbers[i].value)
                                 : NULL;

      copied[i] = claim != NULL ? kl_expr_new (learner->pool, KL_EXPR_ABS, claim->tree, NULL, 0)
                                : kl_expr_number (learner->pool, assertion->numbers[i].value);
      *blame = claim != NULL ? MAX (*blame, claim->blame) : *blame;
    }
  memcpy ((void *) copied, (const void *) binding->trees, sizeof binding->trees);
  if (*blame != 0 && !kl_assertion_is_plain (assertion))
    tree =
        kl_expr_bind (learner->pool, assertion->sides[1].readings[judge->judgement->choice[1]].tree, copied);
  return tree->size > LARGEST_DEFINITION ? kl_expr_number (
             learner->pool, kl_expr_get_value (tree, kl_facts_get_values (learner->facts, 0)->samples))
                                         : tree;
}

static const KlExpr *
add_sense (const KlJudge *judge, const KlBinding *binding, double *values, int *n_values)
{
  const KlAssertion *assertion = judge->assertion;
  const KlLineName *name = &assertion->names[assertion->subject];
  KlSense sense = { KL_NO_FACT, write_definition (judge, binding, &judge->judgement->blame),
                    KL_SPELLING_LOOSE };
  double value = kl_expr_get_value (sense.tree, kl_facts_get_values (judge->learner->facts, 0)->samples);

  for (int i = 0; i < *n_values; i++)
    if (values[i] == value)
      return sense.tree;
  values[(*n_values)++] = value;
  sense.has_dimension = get_dimension (assertion, &sense.dimension);
  if (!sense.has_dimension && name->n_senses > 0
      && kl_dimension_is_base (name->senses[0].dimension, KL_BASE_ANGLE))
    sense = (KlSense){ KL_NO_FACT, sense.tree, sense.kind, 0, name->senses[0].dimension, TRUE };
  sense.slack = assertion->has_numbers && !isnan (value) ? ROUNDING * fabs (value) : 0;
  kl_learner_add_name (judge->learner, name->typed, sense, judge->learner->claims->len);
  return sense.tree;
}

void
kl_judge_define (const KlJudge *judge)
{
  const KlAssertion *assertion = judge->assertion;
  KlJudgement *judgement = judge->judgement;
  KlLearner *learner = judge->learner;
  g_autoptr (GArray) all = kl_bindings_new (learner, assertion, TRUE);
  g_autoptr (GPtrArray) bindings = kl_bindings_list_distinct (all, learner, assertion);
  KlClaim claim = { .key = kl_pool_adopt (learner->pool,
                                          kl_name_fold (assertion->names[assertion->subject].typed)),
                    .fact = KL_NO_FACT,
                    .written = NAN,
                    .value = NAN,
                    .has_value = TRUE,
                    .other_name = assertion->names[assertion->subject].typed,
                    .other_fact = KL_NO_FACT };
  double values[MOST_SENSES];
  int n_values = 0;
  KlFollowing following;

  judgement->verdict = KL_LINE_CORRECT;
  for (guint i = 0; i < bindings->len && n_values < MOST_SENSES; i++)
    if (kl_binding_find_solution (bindings->pdata[i], assertion, learner->facts, 1, assertion->n_sides - 1,
                                  judgement->choice)
        != NULL)
      claim.tree = add_sense (judge, bindings->pdata[i], values, &n_values);
  if (n_values == 0 && kl_assertion_follows (assertion, learner, bindings, 1, &following))
    {
      judgement->blame = following.blame;
      claim.tree = add_sense (judge, following.binding, values, &n_values);
    }
  else if (n_values == 0 && bindings->len > 0)
    {
      claim.tree = add_sense (judge, kl_judge_diagnose (judge, bindings, 1), values, &n_values);
      judgement->verdict = KL_LINE_WRONG;
      judgement->blame = learner->line;
    }
  if (judgement->verdict == KL_LINE_CORRECT && judgement->blame != 0)
    judgement->verdict = KL_LINE_FOLLOWS;
  else if (judgement->verdict == KL_LINE_CORRECT)
    judgement->message =
        g_strdup_printf (_ ("This says what you mean by %s. It is checked where you use it."),
                         assertion->names[assertion->subject].typed);

  int result = kl_assertion_find_result (assertion, judgement->choice);
  if (result >= 0 && bindings->len > 0)
    claim.written = kl_expr_get_value (
        kl_binding_apply (bindings->pdata[0], assertion, learner->pool,
                          assertion->sides[result].readings[judgement->choice[result]].tree),
        NULL);
  claim.verdict = judgement->verdict;
  claim.blame = judgement->blame;
  kl_learner_add_claim (learner, claim);
}

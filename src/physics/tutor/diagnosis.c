/* Two kinds of evidence are weighed: an edit that makes the link true, and a slip whose values make it true.
 */
#include "physics/tutor/diagnosis.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/tutor/claim.h"
#include "physics/tutor/evidence.h"
#include "physics/tutor/explanation.h"

/* The slips of physics come before those of algebra, which often give the same number. */
#define OF_PHYSICS (KL_SLIP_BIT (KL_SLIP_MASS_FOR_WEIGHT) - 1)
#define LONG_SIDE 6

static void
mark_place (const KlEvidence *evidence, int place)
{
  evidence->judge->judgement->side = evidence->places[place].side;
  evidence->judge->judgement->span = evidence->places[place].span;
}

static gboolean
has_result_with_key (const KlEvidence *evidence, const KlBinding *binding)
{
  const KlAssertion *assertion = evidence->assertion;
  const KlSense *subject = assertion->subject != KL_NO_SUBJECT ? binding->senses[assertion->subject] : NULL;

  return subject != NULL && subject->fact != KL_NO_FACT && subject->kind != KL_SPELLING_NONE
         && evidence->facts->of[subject->fact].source == KL_FACT_FOUND
         && assertion->sides[assertion->n_sides - 1].readings[0].is_plain
         && !isnan (kl_evidence_get_result (evidence, binding));
}

/* The answer checker knows the slips that lead to a result through several steps. */
static KlCheck *
check_result (const KlEvidence *evidence, const KlBinding *binding)
{
  const KlAssertion *assertion = evidence->assertion;
  const KlSide *last = &assertion->sides[assertion->n_sides - 1];
  if (!has_result_with_key (evidence, binding))
    return NULL;

  const KlSense *subject = binding->senses[assertion->subject];

  const KlFact *fact = &evidence->facts->of[subject->fact];
  gboolean is_opposite =
      kl_evidence_get_true_subject (evidence, binding) * kl_facts_get_value (evidence->facts, subject->fact)
      < 0;
  g_autofree char *unit = fact->stage >= 0 && fact->unit.n_terms > 0 && !last->readings[0].has_unit
                              ? kl_unit_to_ascii (&fact->unit)
                              : g_strdup ("");
  g_autofree char *text = g_strconcat (is_opposite ? "-" : "", last->text, " ", unit, NULL);
  g_autoptr (KlCheck) check = kl_slip_values_check (evidence->judge->slip_values, subject->fact,
                                                    is_opposite && last->text[0] == '-' ? text + 2 : text);

  return check != NULL && check->mistakes != 0 ? g_steal_pointer (&check) : NULL;
}

static gboolean
explain_by_check (const KlEvidence *evidence, const KlBinding *binding)
{
  g_autoptr (KlCheck) check = check_result (evidence, binding);
  KlJudgement *judgement = evidence->judge->judgement;

  if (check == NULL)
    return FALSE;
  judgement->mistakes = check->mistakes;
  judgement->title = g_strdup (check->title);
  judgement->message = g_strdup (check->message);
  return TRUE;
}

static gboolean
explain_unit (KlEvidence *evidence, const KlBinding *binding)
{
  const KlAssertion *assertion = evidence->assertion;
  const KlSense *subject = assertion->subject != KL_NO_SUBJECT ? binding->senses[assertion->subject] : NULL;
  KlJudgement *judgement = evidence->judge->judgement;
  const KlSideReading *reading = assertion->sides[evidence->link + 1].readings;

  if (subject == NULL || !subject->has_dimension || subject->kind == KL_SPELLING_NONE || !reading->is_plain
      || !reading->has_unit || kl_dimension_matches (reading->dimension, subject->dimension))
    return FALSE;

  g_autofree char *typed = kl_dimension_describe (reading->dimension),
                  *wanted = kl_dimension_describe (subject->dimension);
  judgement->mistakes = KL_SLIP_BIT (KL_SLIP_WRONG_DIMENSION);
  judgement->title = g_strdup (kl_slip_get_title (KL_SLIP_WRONG_DIMENSION));
  if (assertion->subject_place == KL_SUBJECT_UNSAID)
    /* Translators: two phrases such as "a speed", in the nominative, then a whole sentence. */
    judgement->message =
        g_strdup_printf (_ ("Your answer is %s, but the question asks for %s. %s"), typed, wanted,
                         kl_mistake_get_advice ((KlMistake){ KL_SLIP_WRONG_DIMENSION }));
  else
    /* Translators: a phrase such as "a speed", a symbol, and another such phrase; both are in the nominative.
     */
    judgement->message =
        g_strdup_printf (_ ("With that unit it is %s, but %s is %s. Carry the units through your working."),
                         typed, assertion->names[assertion->subject].typed, wanted);
  return TRUE;
}

static gboolean
has_unlike_terms (const KlEvidence *evidence, const KlBinding *binding)
{
  const KlAssertion *assertion = evidence->assertion;
  const guint8 *choice = evidence->judge->judgement->choice;
  KlRelation link = { assertion->sides[evidence->link].readings[choice[evidence->link]].shown,
                      assertion->sides[evidence->link + 1].readings[choice[evidence->link + 1]].shown };
  KlDimension dimensions[KL_MAX_VARIABLES];
  KlMask used = assertion->sides[evidence->link].readings[choice[evidence->link]].tree->variables
                | assertion->sides[evidence->link + 1].readings[choice[evidence->link + 1]].tree->variables;

  for (int i = 0; i < assertion->n_variables; i++)
    if (kl_mask_has (used, i)
        && (i >= KL_MAX_NAMES ? assertion->numbers[i].value != 0 && assertion->numbers[i].value != 2
                                    && assertion->numbers[i].value != 0.5
                              : binding->senses[i] == NULL || !binding->senses[i]->has_dimension))
      return FALSE;
    else if (i < assertion->n_names && binding->senses[i] != NULL)
      dimensions[i] = binding->senses[i]->dimension;
  return !kl_evidence_has_guessed_subject (evidence, binding)
         && !kl_relation_check_dimensions (link, dimensions);
}

static KlSlipSet
weigh (KlSlipSet edited, KlSlipSet valued)
{
  KlSlipSet both = edited & valued, any = edited | valued;

  return (both & OF_PHYSICS) != 0 ? both & OF_PHYSICS : (any & OF_PHYSICS) != 0 ? (any & OF_PHYSICS) | ((edited & OF_PHYSICS) == 0 ? edited & -edited : 0) : both ?: edited ?: valued;
}

/* The part that an edit changed is at fault, whichever slip explains it best. */
static const KlBinding *
explain_by_evidence (KlEvidence *evidence, KlSlipSet slips)
{
  KlSlipSet placed = (slips & evidence->edited) ?: evidence->edited;
  int place = placed != 0 ? __builtin_ctzll (placed) : KL_N_SLIPS;

  if (slips == 0 && evidence->fault == KL_FAULT_NONE)
    return NULL;
  if (slips != 0)
    kl_judgement_explain_slips (evidence->judge->judgement, slips, evidence->mistakes);
  else
    kl_judgement_explain_fault (evidence->judge->judgement, evidence->fault);
  if (evidence->places[place].binding == NULL)
    return kl_evidence_choose_binding (evidence);
  mark_place (evidence, place);
  return evidence->places[place].binding;
}

static const KlBinding *
diagnose_arithmetic (KlEvidence *evidence)
{
  KlJudgement *judgement = evidence->judge->judgement;

  kl_evidence_try_edits (evidence, evidence->link, TRUE);
  if (explain_by_evidence (evidence, evidence->edited & -evidence->edited) == NULL)
    kl_judgement_explain_slips (judgement, KL_SLIP_BIT (KL_SLIP_ARITHMETIC), evidence->mistakes);
  judgement->mistakes |= evidence->edited == 0 ? KL_SLIP_BIT (KL_SLIP_ARITHMETIC) : 0;
  judgement->side = evidence->link + 1;
  judgement->span = (KlSpan){ 0 };
  return kl_evidence_choose_binding (evidence);
}

static KlSlipSet
find_slips_in_value (const KlEvidence *evidence, const KlBinding *binding, int fact)
{
  const KlUnit *unit = &evidence->facts->of[fact].unit;
  double result = kl_evidence_get_result (evidence, binding),
         truth = kl_evidence_get_true_subject (evidence, binding), power = log10 (result / truth);
  double typed = kl_unit_from_si (unit, truth), factor = (double) kl_unit_get_factor (unit);

  if (unit->n_terms > 0 && fabs (fabs (result / typed) - 1) < KL_USUAL_TOLERANCE)
    return KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED);
  if (unit->n_terms > 0 && fabs (fabs (result * factor / typed) - 1) < KL_USUAL_TOLERANCE)
    return KL_SLIP_BIT (KL_SLIP_CONVERSION_INVERTED);
  if (evidence->facts->of[fact].is_gravity && fabs (result) == 10)
    return KL_SLIP_BIT (KL_SLIP_ROUNDED_G);
  if (fabs (result / truth + 1) < KL_USUAL_TOLERANCE)
    return KL_SLIP_BIT (KL_SLIP_SIGN);
  if (fabs (result / truth - 1) > 0.1
      && binding->trees[evidence->assertion->subject]->kind == KL_EXPR_VARIABLE
      && kl_judge_is_satisfied (evidence->judge, fact, result, KL_USUAL_TOLERANCE * fabs (result))
      && evidence->facts->of[fact].source == KL_FACT_FOUND && result * truth < 0)
    return KL_SLIP_BIT (KL_SLIP_REJECTED_ROOT);
  return round (power) != 0 && fabs (power - round (power)) < log10 (1 + KL_USUAL_TOLERANCE)
             ? KL_SLIP_BIT (KL_SLIP_POWER_OF_TEN)
             : 0;
}

static const KlBinding *
diagnose_value (KlEvidence *evidence)
{
  const KlBinding *binding = kl_evidence_choose_binding (evidence);
  const KlSense *subject = binding->senses[evidence->assertion->subject];
  KlSlipSet slips = 0;

  if (subject->kind == KL_SPELLING_NONE || !explain_by_check (evidence, binding))
    {
      if (subject->kind != KL_SPELLING_NONE && subject->fact != KL_NO_FACT)
        slips = find_slips_in_value (evidence, binding, subject->fact);
      if (slips == 0 && subject->kind != KL_SPELLING_NONE && subject->fact != KL_NO_FACT
          && evidence->facts->of[subject->fact].source == KL_FACT_USUAL)
        {
          kl_evidence_try_edits (evidence, 1, FALSE);
          slips = evidence->edited & (OF_PHYSICS | KL_SLIP_BIT (KL_SLIP_MASS_FOR_WEIGHT));
        }
      if (slips != 0)
        kl_judgement_explain_slips (evidence->judge->judgement, slips, evidence->mistakes);
      else
        kl_judge_explain_value (evidence->judge, subject->fact,
                                fabs (kl_evidence_get_result (evidence, binding)
                                          / kl_evidence_get_true_subject (evidence, binding)
                                      - 1));
    }
  return binding;
}

static const KlBinding *
find_unconverted (const KlEvidence *evidence)
{
  for (guint i = 0; i < evidence->bindings->len; i++)
    {
      const KlBinding *binding = evidence->bindings->pdata[i];
      gboolean is_unconverted = FALSE;

      for (int name = 0; name < evidence->assertion->n_names; name++)
        is_unconverted |= binding->forms[name] == KL_FORM_UNCONVERTED;
      if (!is_unconverted)
        return NULL;
    }
  return evidence->bindings->pdata[0];
}

/* Among all the ways of taking the names, some slip would fit by chance. So an edit that works settles the
 * way, and otherwise the origin is the usual one. */
static gboolean
may_be_meant (const KlEvidence *evidence, const KlBinding *binding)
{
  const KlBinding *first = evidence->bindings->pdata[0];

  if (kl_evidence_has_guessed_subject (evidence, binding))
    return FALSE;
  if (evidence->edited != 0)
    return binding == evidence->places[__builtin_ctzll (evidence->edited)].binding;
  return ((binding->convention ^ first->convention) & KL_CONVENTION_FROM_START) == 0;
}

/* The formula is right with its angle in radians, but was worked out in degrees. */
static gboolean
explain_degrees (KlEvidence *evidence)
{
  KlJudgement *judgement = evidence->judge->judgement;
  const KlSideReading *readings = evidence->assertion->sides[1].readings;
  guint8 choice[KL_MAX_SIDES];

  gboolean holds_in_radians = FALSE;

  for (guint i = 0; evidence->link == 0 && evidence->assertion->n_sides >= 3 && i < evidence->bindings->len;
       i++)
    holds_in_radians |= kl_binding_find_solution (evidence->bindings->pdata[i], evidence->assertion,
                                                  evidence->facts, 0, 1, choice)
                            != NULL
                        && readings[choice[1]].is_in_radians;
  if (!holds_in_radians || readings[judgement->choice[1]].is_in_radians)
    return FALSE;
  judgement->mistakes = KL_SLIP_BIT (KL_SLIP_RADIAN_MODE);
  judgement->title = g_strdup (_ ("Calculator in degrees"));
  judgement->message = g_strdup (_ ("This angle is in radians, but the number is what a calculator set to "
                                    "degrees gives. Switch it to radians."));
  judgement->side = evidence->assertion->n_sides - 1;
  return TRUE;
}

/* The 1.7 of "N = 64 × 9.8 + 1.7" is the given acceleration, and lacks its mass. */
static gboolean
explain_bare_term (KlEvidence *evidence, const KlBinding *binding)
{
  const KlAssertion *assertion = evidence->assertion;
  const KlSense *subject = assertion->subject != KL_NO_SUBJECT ? binding->senses[assertion->subject] : NULL;
  KlJudgement *judgement = evidence->judge->judgement;

  if (evidence->link != 0 || !assertion->has_numbers || subject == NULL || subject->kind == KL_SPELLING_NONE
      || !subject->has_dimension)
    return FALSE;

  KlSpan term = kl_assertion_find_unlike_term (assertion, evidence->facts,
                                               assertion->sides[1].readings[0].tree, subject->dimension);
  if (term.end == 0)
    return FALSE;
  kl_judgement_explain_fault (judgement, KL_FAULT_MISSING_FACTOR);
  judgement->span = term;
  return TRUE;
}

/* Only numbers, for a quantity that the problem gives in another unit. */
static gboolean
is_conversion (const KlEvidence *evidence, const KlBinding *binding)
{
  const KlAssertion *assertion = evidence->assertion;
  const KlSense *subject = assertion->subject != KL_NO_SUBJECT ? binding->senses[assertion->subject] : NULL;
  const KlFact *fact =
      subject != NULL && subject->fact != KL_NO_FACT ? &evidence->facts->of[subject->fact] : NULL;

  return fact != NULL && subject->kind != KL_SPELLING_NONE
         && kl_expr_get_names (assertion->sides[1].readings[0].tree) == 0
         && (fact->is_conversion
             || ((fact->source == KL_FACT_GIVEN || fact->is_stated) && fact->unit.n_terms > 0
                 && !kl_unit_is_si (&fact->unit)));
}

static const KlBinding *
diagnose_formula (KlEvidence *evidence)
{
  const KlAssertion *assertion = evidence->assertion;
  const KlBinding *binding = find_unconverted (evidence);
  g_autoptr (GPtrArray) meant = g_ptr_array_new ();
  KlSlipSet valued = binding != NULL ? KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED) : 0;

  kl_evidence_try_edits (evidence, evidence->link + 1, FALSE);
  if (evidence->edited == 0 && evidence->link == 0 && assertion->subject == KL_NO_SUBJECT)
    kl_evidence_try_edits (evidence, 0, FALSE);
  if ((evidence->edited & ~OF_PHYSICS) == 0 && valued == 0
      && explain_bare_term (evidence, kl_evidence_choose_binding (evidence)))
    return kl_evidence_choose_binding (evidence);
  /* In an exercise, the key of a result has the slips of every stage that leads to it. */
  gboolean has_key = evidence->facts->is_sheet && evidence->link == 0 && (evidence->edited | valued) == 0
                     && has_result_with_key (evidence, kl_evidence_choose_binding (evidence));
  if (has_key && explain_by_check (evidence, kl_evidence_choose_binding (evidence)))
    return kl_evidence_choose_binding (evidence);
  for (guint i = 0; evidence->link == 0 && !has_key && i < evidence->bindings->len; i++)
    if (may_be_meant (evidence, evidence->bindings->pdata[i]))
      g_ptr_array_add (meant, evidence->bindings->pdata[i]);
  valued = valued ?: kl_slip_values_find (evidence->judge->slip_values, assertion, meant, evidence->mistakes);
  /* A symbol that is plainly out of place says more than a slip that only gives the same number. */
  if (evidence->edited == 0 && evidence->fault != KL_FAULT_NONE
      && (!assertion->has_numbers || evidence->fault >= KL_FAULT_UPSIDE_DOWN))
    valued &= OF_PHYSICS;

  if (evidence->fault == KL_FAULT_QUADRANT && evidence->edited == 0)
    valued = 0;
  /* Among the terms of a long sum, some edit fits by chance. */
  if ((valued & OF_PHYSICS) != 0 && assertion->has_numbers
      && assertion->sides[1].readings[0].tree->size > LONG_SIDE)
    evidence->edited &= ~KL_SLIP_BIT (KL_SLIP_MISSING_HALF) | valued;
  /* No slip of physics makes terms of unlike units, so one that fits does so by chance. */
  if ((evidence->edited != 0 || evidence->fault != KL_FAULT_NONE)
      && has_unlike_terms (evidence, kl_evidence_choose_binding (evidence)))
    valued &= evidence->edited | KL_SLIP_BIT (KL_SLIP_PERIOD_FREQUENCY_SWAPPED);
  /* What a small edit mends is likelier than what only gives the same number, as v²/a gives v t. */
  for (KlSlipSet rest =
           evidence->edited != 0 ? valued & ~evidence->edited & ~KL_SLIP_BIT (KL_SLIP_HALF_FLIGHT) : 0;
       rest != 0; rest &= rest - 1)
    evidence->mistakes[__builtin_ctzll (rest)].is_less_likely = TRUE;

  binding = explain_by_evidence (evidence, weigh (evidence->edited, valued));
  if (binding != NULL)
    return binding;
  binding = kl_evidence_choose_binding (evidence);
  if (has_unlike_terms (evidence, binding))
    {
      evidence->mistakes[KL_SLIP_WRONG_DIMENSION].advice =
          N_ ("The terms of this equation do not all have the same unit, so it cannot be right. Work out the "
              "unit of each.");
      kl_judgement_explain_slips (evidence->judge->judgement, KL_SLIP_BIT (KL_SLIP_WRONG_DIMENSION),
                                  evidence->mistakes);
    }
  else
    kl_judgement_explain_fault (evidence->judge->judgement, evidence->link > 0 ? KL_FAULT_WRONG_NUMBER
                                                            : is_conversion (evidence, binding)
                                                                ? KL_FAULT_CONVERSION
                                                                : KL_FAULT_NONE);
  return binding;
}

/* "a = 24.5 − 8.5 = 16.0/5 = 3.2" ends rightly, but uses its equals signs for "and then". */
static gboolean
runs_on (const KlEvidence *evidence, const KlBinding *binding)
{
  const KlAssertion *assertion = evidence->assertion;

  if (assertion->n_sides < 4 || assertion->subject == KL_NO_SUBJECT
      || binding->trees[assertion->subject] == NULL)
    return FALSE;

  const KlExpr *start = assertion->sides[2].readings[0].tree;
  while (start->a != NULL)
    start = start->a;

  KlLineValues values;
  kl_binding_fill (binding, assertion, kl_facts_get_values (evidence->facts, 0)->samples,
                   evidence->facts->n_samples, &values);
  return start != assertion->sides[2].readings[0].tree
         && kl_line_values_relate (&values, assertion->sides[1].readings[0].tree, KL_RELATION_EQUAL, start)
         && fabs (fabs (kl_evidence_get_result (evidence, binding)
                        / kl_evidence_get_true_subject (evidence, binding))
                  - 1)
                < KL_USUAL_TOLERANCE;
}

const KlBinding *
kl_judge_diagnose (const KlJudge *judge, const GPtrArray *bindings, int first)
{
  const KlAssertion *assertion = judge->assertion;
  KlEvidence evidence = kl_evidence_start (judge, bindings, first);

  const KlSide *failing = &assertion->sides[evidence.link + 1];
  gboolean is_plain = failing->readings[0].is_plain;
  gboolean is_closed = kl_expr_get_names (assertion->sides[evidence.link].readings[0].tree) == 0;
  const KlBinding *binding = kl_evidence_choose_binding (&evidence);

  judge->judgement->side =
      evidence.link + (evidence.link > 0 || assertion->subject != KL_NO_SUBJECT || !is_plain);
  if (failing->sign != KL_RELATION_EQUAL)
    {
      judge->judgement->title = g_strdup (_ ("It is the other way round"));
      judge->judgement->message = g_strdup (_ ("Work out each side as a number, and compare them again."));
    }
  else if (runs_on (&evidence, binding))
    kl_judgement_explain_fault (judge->judgement, KL_FAULT_RUNS_ON);
  else if (explain_unit (&evidence, binding))
    judge->judgement->choice[evidence.link + 1] = 0;
  else if (is_plain && (evidence.link > 0 || is_closed))
    binding = diagnose_arithmetic (&evidence);
  else if (is_plain && assertion->subject != KL_NO_SUBJECT)
    binding = diagnose_value (&evidence);
  else if (!explain_degrees (&evidence))
    binding = diagnose_formula (&evidence);
  g_ptr_array_unref (evidence.bindings);
  return binding;
}

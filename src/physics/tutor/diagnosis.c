/* Two kinds of evidence are weighed: an edit that makes the link true, and a slip whose values make it true.
 */
#include "physics/tutor/diagnosis.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/tutor/claim.h"
#include "physics/tutor/explanation.h"

/* The slips of physics come before those of algebra, which often give the same number. */
#define OF_PHYSICS (KL_SLIP_BIT (KL_SLIP_MASS_FOR_WEIGHT) - 1)
#define LONG_SIDE 6
#define MOST_TESTS 20000

typedef struct
{
  const KlJudge *judge;
  const KlAssertion *assertion;
  const KlFacts *facts;
  GPtrArray *bindings; /* that the learner may have meant */
  int link;            /* the side before the one that fails */
  KlMistake mistakes[KL_N_SLIPS];
  KlSlipSet edited;
  struct
  {
    int side;
    KlSpan span;
    const KlBinding *binding;
  } places[KL_N_SLIPS + 1]; /* the last is that of @fault */
  KlFault fault;
  int n_tests;
} Diagnosis;

static GPtrArray *
filter (const Diagnosis *diagnosis, const GPtrArray *bindings, int first, int last)
{
  GPtrArray *holding = g_ptr_array_new ();

  for (guint i = 0; i < bindings->len; i++)
    if (kl_binding_find_solution (bindings->pdata[i], diagnosis->assertion, diagnosis->facts, first, last,
                                  holding->len == 0 ? diagnosis->judge->judgement->choice : NULL)
        != NULL)
      g_ptr_array_add (holding, bindings->pdata[i]);
  return holding;
}

/* The numbers that a formula comes to show what the learner meant by its names. */
static void
find_link (Diagnosis *diagnosis, const GPtrArray *bindings, int first)
{
  int last = diagnosis->assertion->n_sides - 1;

  diagnosis->link = first;
  diagnosis->bindings = filter (diagnosis, bindings, first + 1, last);
  if (diagnosis->bindings->len > 0)
    return;
  g_ptr_array_extend (diagnosis->bindings, (GPtrArray *) bindings, NULL, NULL);
  for (; diagnosis->link < last - 1; diagnosis->link++)
    {
      g_autoptr (GPtrArray) holding = filter (diagnosis, bindings, first, diagnosis->link + 1);

      if (holding->len == 0)
        return;
      g_ptr_array_unref (diagnosis->bindings);
      diagnosis->bindings = g_steal_pointer (&holding);
    }
}

static gboolean
try_edit (Diagnosis *diagnosis, const KlEdit *edit, int side, KlLineValues *values, const KlValues *truth)
{
  const KlSide *other = &diagnosis->assertion->sides[side == diagnosis->link ? side + 1 : side - 1];

  for (int sample = 0; edit->spare != KL_NO_FACT && sample < values->n_samples; sample++)
    kl_line_values_set (values, sample, KL_SPARE_VARIABLE, fabs (truth[sample].of[edit->spare].value), 0);
  for (int i = 0; i < other->n_readings && diagnosis->n_tests++ < MOST_TESTS; i++)
    if (kl_line_values_relate (values, edit->tree, KL_RELATION_EQUAL, other->readings[i].tree))
      return TRUE;
  return FALSE;
}

static void
note_edit (Diagnosis *diagnosis, const KlEdit *edit, int side, const KlBinding *binding)
{
  int place = edit->fault != KL_FAULT_NONE ? KL_N_SLIPS : (int) edit->slip;

  if (edit->fault != KL_FAULT_NONE ? diagnosis->fault != KL_FAULT_NONE
                                   : (diagnosis->edited & KL_SLIP_BIT (edit->slip)) != 0)
    return;
  diagnosis->places[place].side = side;
  diagnosis->places[place].span = edit->span;
  diagnosis->places[place].binding = binding;
  diagnosis->edited |= edit->fault == KL_FAULT_NONE ? KL_SLIP_BIT (edit->slip) : 0;
  diagnosis->fault = diagnosis->fault ?: edit->fault;
}

static gboolean
has_guessed_subject (const Diagnosis *diagnosis, const KlBinding *binding)
{
  const KlSense *subject =
      diagnosis->assertion->subject != KL_NO_SUBJECT ? binding->senses[diagnosis->assertion->subject] : NULL;

  return diagnosis->link == 0 && subject != NULL && subject->kind == KL_SPELLING_NONE;
}

/* Stops at the first binding under which any edit works. Where the subject is only a guess, most edits would
 * find some quantity by chance. */
static void
try_edits (Diagnosis *diagnosis, int side, gboolean is_miskeyed)
{
  const KlSlipSet beyond_chance = KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED)
                                  | KL_SLIP_BIT (KL_SLIP_CONVERSION_INVERTED)
                                  | KL_SLIP_BIT (KL_SLIP_ROUNDED_G);
  const KlExpr *tree =
      diagnosis->assertion->sides[side].readings[diagnosis->judge->judgement->choice[side]].tree;
  g_autoptr (KlPool) pool = kl_pool_new ();
  g_autoptr (GArray) edits = (is_miskeyed ? kl_edits_new_to_miskey : kl_edits_new_to_mend) (
      diagnosis->assertion, diagnosis->facts, pool, tree);
  KlLineValues values;

  for (guint i = 0; i < diagnosis->bindings->len && diagnosis->edited == 0; i++)
    for (guint s = 0; s < diagnosis->facts->solutions->len; s++)
      {
        const KlFactValues *solution = kl_facts_get_values (diagnosis->facts, s);
        const KlBinding *binding = diagnosis->bindings->pdata[i];

        kl_binding_fill (binding, diagnosis->assertion, solution->samples, diagnosis->facts->n_samples,
                         &values);
        for (guint j = 0; !solution->has_other_gravity && j < edits->len; j++)
          {
            const KlEdit *edit = &g_array_index (edits, KlEdit, j);

            if ((!has_guessed_subject (diagnosis, binding)
                 || (edit->fault == KL_FAULT_NONE && (beyond_chance & KL_SLIP_BIT (edit->slip)) != 0))
                && try_edit (diagnosis, edit, side, &values, solution->samples))
              note_edit (diagnosis, edit, side, binding);
          }
      }
}

static void
mark_place (const Diagnosis *diagnosis, int place)
{
  diagnosis->judge->judgement->side = diagnosis->places[place].side;
  diagnosis->judge->judgement->span = diagnosis->places[place].span;
}

static double
get_result (const Diagnosis *diagnosis, const KlBinding *binding)
{
  const KlAssertion *assertion = diagnosis->assertion;
  const guint8 *choice = diagnosis->judge->judgement->choice;
  int result = kl_assertion_find_result (assertion, choice);

  return result >= 0
             ? kl_expr_get_value (kl_binding_apply (binding, assertion, diagnosis->judge->learner->pool,
                                                    assertion->sides[result].readings[choice[result]].tree),
                                  NULL)
             : NAN;
}

static double
get_true_subject (const Diagnosis *diagnosis, const KlBinding *binding)
{
  return kl_expr_get_value (binding->trees[diagnosis->assertion->subject],
                            kl_facts_get_values (diagnosis->facts, 0)->samples);
}

/* A result is likelier meant with the sign that it truly has. */
static gint
compare_signs (gconstpointer a, gconstpointer b, gpointer data)
{
  const KlBinding *first = *(const KlBinding *const *) a, *second = *(const KlBinding *const *) b;

  return (get_result (data, first) * get_true_subject (data, first) < 0)
         - (get_result (data, second) * get_true_subject (data, second) < 0);
}

/* With nothing else to go by, the subject is what is asked, or else what its value is nearest to. */
static const KlBinding *
choose_binding (const Diagnosis *diagnosis)
{
  const KlBinding *best = diagnosis->bindings->pdata[0];
  int subject = diagnosis->assertion->subject;
  double least = INFINITY;

  for (guint i = 0; subject != KL_NO_SUBJECT && best->senses[subject] != NULL && i < diagnosis->bindings->len;
       i++)
    {
      const KlBinding *binding = diagnosis->bindings->pdata[i];
      const KlSense *sense = binding->senses[subject];
      double result = get_result (diagnosis, binding), truth = get_true_subject (diagnosis, binding);
      double distance = 8
                            * (sense->fact != KL_NO_FACT && !isnan (result)
                               && !kl_facts_is_fixed (diagnosis->facts, sense->fact))
                        + 4 * sense->kind + 4 * (kl_facts_find_asked (diagnosis->facts, sense->fact) < 0)
                        + 2 * (result * truth < 0)
                        + (isnan (result) || result == truth
                               ? 0
                               : fabs (fabs (result) - fabs (truth)) / (fabs (result) + fabs (truth)));

      if (distance < least)
        {
          least = distance;
          best = binding;
        }
    }
  return best;
}

static gboolean
has_result_with_key (const Diagnosis *diagnosis, const KlBinding *binding)
{
  const KlAssertion *assertion = diagnosis->assertion;
  const KlSense *subject = assertion->subject != KL_NO_SUBJECT ? binding->senses[assertion->subject] : NULL;

  return subject != NULL && subject->fact != KL_NO_FACT && subject->kind != KL_SPELLING_NONE
         && diagnosis->facts->of[subject->fact].source == KL_FACT_FOUND
         && assertion->sides[assertion->n_sides - 1].readings[0].is_plain
         && !isnan (get_result (diagnosis, binding));
}

/* The answer checker knows the slips that lead to a result through several steps. */
static KlCheck *
check_result (const Diagnosis *diagnosis, const KlBinding *binding)
{
  const KlAssertion *assertion = diagnosis->assertion;
  const KlSide *last = &assertion->sides[assertion->n_sides - 1];
  if (!has_result_with_key (diagnosis, binding))
    return NULL;

  const KlSense *subject = binding->senses[assertion->subject];

  const KlFact *fact = &diagnosis->facts->of[subject->fact];
  gboolean is_opposite =
      get_true_subject (diagnosis, binding) * kl_facts_get_value (diagnosis->facts, subject->fact) < 0;
  g_autofree char *unit = fact->stage >= 0 && fact->unit.n_terms > 0 && !last->readings[0].has_unit
                              ? kl_unit_to_ascii (&fact->unit)
                              : g_strdup ("");
  g_autofree char *text = g_strconcat (is_opposite ? "-" : "", last->text, " ", unit, NULL);
  g_autoptr (KlCheck) check = kl_slip_values_check (diagnosis->judge->slip_values, subject->fact,
                                                    is_opposite && last->text[0] == '-' ? text + 2 : text);

  return check != NULL && check->mistakes != 0 ? g_steal_pointer (&check) : NULL;
}

static gboolean
explain_by_check (const Diagnosis *diagnosis, const KlBinding *binding)
{
  g_autoptr (KlCheck) check = check_result (diagnosis, binding);
  KlJudgement *judgement = diagnosis->judge->judgement;

  if (check == NULL)
    return FALSE;
  judgement->mistakes = check->mistakes;
  judgement->title = g_strdup (check->title);
  judgement->message = g_strdup (check->message);
  return TRUE;
}

static gboolean
explain_unit (Diagnosis *diagnosis, const KlBinding *binding)
{
  const KlAssertion *assertion = diagnosis->assertion;
  const KlSense *subject = assertion->subject != KL_NO_SUBJECT ? binding->senses[assertion->subject] : NULL;
  KlJudgement *judgement = diagnosis->judge->judgement;
  const KlSideReading *reading = assertion->sides[diagnosis->link + 1].readings;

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
has_unlike_terms (const Diagnosis *diagnosis, const KlBinding *binding)
{
  const KlAssertion *assertion = diagnosis->assertion;
  const guint8 *choice = diagnosis->judge->judgement->choice;
  KlRelation link = { assertion->sides[diagnosis->link].readings[choice[diagnosis->link]].shown,
                      assertion->sides[diagnosis->link + 1].readings[choice[diagnosis->link + 1]].shown };
  KlDimension dimensions[KL_MAX_VARIABLES];
  KlMask used = assertion->sides[diagnosis->link].readings[choice[diagnosis->link]].tree->variables
                | assertion->sides[diagnosis->link + 1].readings[choice[diagnosis->link + 1]].tree->variables;

  for (int i = 0; i < assertion->n_variables; i++)
    if (kl_mask_has (used, i)
        && (i >= KL_MAX_NAMES ? assertion->numbers[i].value != 0 && assertion->numbers[i].value != 2
                                    && assertion->numbers[i].value != 0.5
                              : binding->senses[i] == NULL || !binding->senses[i]->has_dimension))
      return FALSE;
    else if (i < assertion->n_names && binding->senses[i] != NULL)
      dimensions[i] = binding->senses[i]->dimension;
  return !has_guessed_subject (diagnosis, binding) && !kl_relation_check_dimensions (link, dimensions);
}

static KlSlipSet
weigh (KlSlipSet edited, KlSlipSet valued)
{
  KlSlipSet both = edited & valued, any = edited | valued;

  return (both & OF_PHYSICS) != 0 ? both & OF_PHYSICS : (any & OF_PHYSICS) != 0 ? (any & OF_PHYSICS) | ((edited & OF_PHYSICS) == 0 ? edited & -edited : 0) : both ?: edited ?: valued;
}

/* The part that an edit changed is at fault, whichever slip explains it best. */
static const KlBinding *
explain_by_evidence (Diagnosis *diagnosis, KlSlipSet slips)
{
  KlSlipSet placed = (slips & diagnosis->edited) ?: diagnosis->edited;
  int place = placed != 0 ? __builtin_ctzll (placed) : KL_N_SLIPS;

  if (slips == 0 && diagnosis->fault == KL_FAULT_NONE)
    return NULL;
  if (slips != 0)
    kl_judgement_explain_slips (diagnosis->judge->judgement, slips, diagnosis->mistakes);
  else
    kl_judgement_explain_fault (diagnosis->judge->judgement, diagnosis->fault);
  if (diagnosis->places[place].binding == NULL)
    return choose_binding (diagnosis);
  mark_place (diagnosis, place);
  return diagnosis->places[place].binding;
}

static const KlBinding *
diagnose_arithmetic (Diagnosis *diagnosis)
{
  KlJudgement *judgement = diagnosis->judge->judgement;

  try_edits (diagnosis, diagnosis->link, TRUE);
  if (explain_by_evidence (diagnosis, diagnosis->edited & -diagnosis->edited) == NULL)
    kl_judgement_explain_slips (judgement, KL_SLIP_BIT (KL_SLIP_ARITHMETIC), diagnosis->mistakes);
  judgement->mistakes |= diagnosis->edited == 0 ? KL_SLIP_BIT (KL_SLIP_ARITHMETIC) : 0;
  judgement->side = diagnosis->link + 1;
  judgement->span = (KlSpan){ 0 };
  return choose_binding (diagnosis);
}

static KlSlipSet
find_slips_in_value (const Diagnosis *diagnosis, const KlBinding *binding, int fact)
{
  const KlUnit *unit = &diagnosis->facts->of[fact].unit;
  double result = get_result (diagnosis, binding), truth = get_true_subject (diagnosis, binding),
         power = log10 (result / truth);
  double typed = kl_unit_from_si (unit, truth), factor = (double) kl_unit_get_factor (unit);

  if (unit->n_terms > 0 && fabs (fabs (result / typed) - 1) < KL_USUAL_TOLERANCE)
    return KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED);
  if (unit->n_terms > 0 && fabs (fabs (result * factor / typed) - 1) < KL_USUAL_TOLERANCE)
    return KL_SLIP_BIT (KL_SLIP_CONVERSION_INVERTED);
  if (diagnosis->facts->of[fact].is_gravity && fabs (result) == 10)
    return KL_SLIP_BIT (KL_SLIP_ROUNDED_G);
  if (fabs (result / truth + 1) < KL_USUAL_TOLERANCE)
    return KL_SLIP_BIT (KL_SLIP_SIGN);
  if (fabs (result / truth - 1) > 0.1
      && binding->trees[diagnosis->assertion->subject]->kind == KL_EXPR_VARIABLE
      && kl_judge_is_satisfied (diagnosis->judge, fact, result, KL_USUAL_TOLERANCE * fabs (result))
      && diagnosis->facts->of[fact].source == KL_FACT_FOUND && result * truth < 0)
    return KL_SLIP_BIT (KL_SLIP_REJECTED_ROOT);
  return round (power) != 0 && fabs (power - round (power)) < log10 (1 + KL_USUAL_TOLERANCE)
             ? KL_SLIP_BIT (KL_SLIP_POWER_OF_TEN)
             : 0;
}

static const KlBinding *
diagnose_value (Diagnosis *diagnosis)
{
  const KlBinding *binding = choose_binding (diagnosis);
  const KlSense *subject = binding->senses[diagnosis->assertion->subject];
  KlSlipSet slips = 0;

  if (subject->kind == KL_SPELLING_NONE || !explain_by_check (diagnosis, binding))
    {
      if (subject->kind != KL_SPELLING_NONE && subject->fact != KL_NO_FACT)
        slips = find_slips_in_value (diagnosis, binding, subject->fact);
      if (slips == 0 && subject->kind != KL_SPELLING_NONE && subject->fact != KL_NO_FACT
          && diagnosis->facts->of[subject->fact].source == KL_FACT_USUAL)
        {
          try_edits (diagnosis, 1, FALSE);
          slips = diagnosis->edited & (OF_PHYSICS | KL_SLIP_BIT (KL_SLIP_MASS_FOR_WEIGHT));
        }
      if (slips != 0)
        kl_judgement_explain_slips (diagnosis->judge->judgement, slips, diagnosis->mistakes);
      else
        kl_judge_explain_value (
            diagnosis->judge, subject->fact,
            fabs (get_result (diagnosis, binding) / get_true_subject (diagnosis, binding) - 1));
    }
  return binding;
}

static const KlBinding *
find_unconverted (const Diagnosis *diagnosis)
{
  for (guint i = 0; i < diagnosis->bindings->len; i++)
    {
      const KlBinding *binding = diagnosis->bindings->pdata[i];
      gboolean is_unconverted = FALSE;

      for (int name = 0; name < diagnosis->assertion->n_names; name++)
        is_unconverted |= binding->forms[name] == KL_FORM_UNCONVERTED;
      if (!is_unconverted)
        return NULL;
    }
  return diagnosis->bindings->pdata[0];
}

/* Among all the ways of taking the names, some slip would fit by chance. So an edit that works settles the
 * way, and otherwise the origin is the usual one. */
static gboolean
may_be_meant (const Diagnosis *diagnosis, const KlBinding *binding)
{
  const KlBinding *first = diagnosis->bindings->pdata[0];

  if (has_guessed_subject (diagnosis, binding))
    return FALSE;
  if (diagnosis->edited != 0)
    return binding == diagnosis->places[__builtin_ctzll (diagnosis->edited)].binding;
  return ((binding->convention ^ first->convention) & KL_CONVENTION_FROM_START) == 0;
}

/* The formula is right with its angle in radians, but was worked out in degrees. */
static gboolean
explain_degrees (Diagnosis *diagnosis)
{
  KlJudgement *judgement = diagnosis->judge->judgement;
  const KlSideReading *readings = diagnosis->assertion->sides[1].readings;
  guint8 choice[KL_MAX_SIDES];

  gboolean holds_in_radians = FALSE;

  for (guint i = 0;
       diagnosis->link == 0 && diagnosis->assertion->n_sides >= 3 && i < diagnosis->bindings->len; i++)
    holds_in_radians |= kl_binding_find_solution (diagnosis->bindings->pdata[i], diagnosis->assertion,
                                                  diagnosis->facts, 0, 1, choice)
                            != NULL
                        && readings[choice[1]].is_in_radians;
  if (!holds_in_radians || readings[judgement->choice[1]].is_in_radians)
    return FALSE;
  judgement->mistakes = KL_SLIP_BIT (KL_SLIP_RADIAN_MODE);
  judgement->title = g_strdup (_ ("Calculator in degrees"));
  judgement->message = g_strdup (_ ("This angle is in radians, but the number is what a calculator set to "
                                    "degrees gives. Switch it to radians."));
  judgement->side = diagnosis->assertion->n_sides - 1;
  return TRUE;
}

static const KlBinding *
diagnose_formula (Diagnosis *diagnosis)
{
  const KlAssertion *assertion = diagnosis->assertion;
  const KlBinding *binding = find_unconverted (diagnosis);
  g_autoptr (GPtrArray) meant = g_ptr_array_new ();
  KlSlipSet valued = binding != NULL ? KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED) : 0;

  try_edits (diagnosis, diagnosis->link + 1, FALSE);
  if (diagnosis->edited == 0 && diagnosis->link == 0 && assertion->subject == KL_NO_SUBJECT)
    try_edits (diagnosis, 0, FALSE);
  /* In an exercise, the key of a result has the slips of every stage that leads to it. */
  gboolean has_key = diagnosis->facts->is_sheet && diagnosis->link == 0 && (diagnosis->edited | valued) == 0
                     && has_result_with_key (diagnosis, choose_binding (diagnosis));
  if (has_key && explain_by_check (diagnosis, choose_binding (diagnosis)))
    return choose_binding (diagnosis);
  for (guint i = 0; diagnosis->link == 0 && !has_key && i < diagnosis->bindings->len; i++)
    if (may_be_meant (diagnosis, diagnosis->bindings->pdata[i]))
      g_ptr_array_add (meant, diagnosis->bindings->pdata[i]);
  valued =
      valued ?: kl_slip_values_find (diagnosis->judge->slip_values, assertion, meant, diagnosis->mistakes);
  /* A symbol that is plainly out of place says more than a slip that only gives the same number. */
  if (diagnosis->edited == 0 && diagnosis->fault != KL_FAULT_NONE
      && (!assertion->has_numbers || diagnosis->fault >= KL_FAULT_UPSIDE_DOWN))
    valued &= OF_PHYSICS;
  if (diagnosis->fault == KL_FAULT_QUADRANT && diagnosis->edited == 0)
    valued = 0;
  /* Among the terms of a long sum, some edit fits by chance. */
  if ((valued & OF_PHYSICS) != 0 && assertion->has_numbers
      && assertion->sides[1].readings[0].tree->size > LONG_SIDE)
    diagnosis->edited &= ~KL_SLIP_BIT (KL_SLIP_MISSING_HALF) | valued;
  /* No slip of physics makes terms of unlike units, so one that fits does so by chance. */
  if ((diagnosis->edited != 0 || diagnosis->fault != KL_FAULT_NONE)
      && has_unlike_terms (diagnosis, choose_binding (diagnosis)))
    valued &= diagnosis->edited | KL_SLIP_BIT (KL_SLIP_PERIOD_FREQUENCY_SWAPPED);
  /* What a small edit mends is likelier than what only gives the same number, as v²/a gives v t. */
  for (KlSlipSet rest =
           diagnosis->edited != 0 ? valued & ~diagnosis->edited & ~KL_SLIP_BIT (KL_SLIP_HALF_FLIGHT) : 0;
       rest != 0; rest &= rest - 1)
    diagnosis->mistakes[__builtin_ctzll (rest)].is_less_likely = TRUE;

  binding = explain_by_evidence (diagnosis, weigh (diagnosis->edited, valued));
  if (binding != NULL)
    return binding;
  binding = choose_binding (diagnosis);
  if (has_unlike_terms (diagnosis, binding))
    {
      diagnosis->mistakes[KL_SLIP_WRONG_DIMENSION].advice =
          N_ ("The terms of this equation do not all have the same unit, so it cannot be right. Work out the "
              "unit of each.");
      kl_judgement_explain_slips (diagnosis->judge->judgement, KL_SLIP_BIT (KL_SLIP_WRONG_DIMENSION),
                                  diagnosis->mistakes);
    }
  else
    kl_judgement_explain_fault (diagnosis->judge->judgement,
                                diagnosis->link > 0 ? KL_FAULT_WRONG_NUMBER : KL_FAULT_NONE);
  return binding;
}

/* "a = 24.5 − 8.5 = 16.0/5 = 3.2" ends rightly, but uses its equals signs for "and then". */
static gboolean
runs_on (const Diagnosis *diagnosis, const KlBinding *binding)
{
  const KlAssertion *assertion = diagnosis->assertion;

  if (assertion->n_sides < 4 || assertion->subject == KL_NO_SUBJECT
      || binding->trees[assertion->subject] == NULL)
    return FALSE;

  const KlExpr *start = assertion->sides[2].readings[0].tree;
  while (start->a != NULL)
    start = start->a;

  KlLineValues values;
  kl_binding_fill (binding, assertion, kl_facts_get_values (diagnosis->facts, 0)->samples,
                   diagnosis->facts->n_samples, &values);
  return start != assertion->sides[2].readings[0].tree
         && kl_line_values_relate (&values, assertion->sides[1].readings[0].tree, KL_RELATION_EQUAL, start)
         && fabs (fabs (get_result (diagnosis, binding) / get_true_subject (diagnosis, binding)) - 1)
                < KL_USUAL_TOLERANCE;
}

const KlBinding *
kl_judge_diagnose (const KlJudge *judge, const GPtrArray *bindings, int first)
{
  const KlAssertion *assertion = judge->assertion;
  Diagnosis diagnosis = { judge, assertion, judge->learner->facts };
  const KlBinding *binding;

  for (KlSlip slip = 0; slip < KL_N_SLIPS; slip++)
    diagnosis.mistakes[slip].slip = slip;
  find_link (&diagnosis, bindings, first);
  if (first == 0 && assertion->subject != KL_NO_SUBJECT)
    g_ptr_array_sort_with_data (diagnosis.bindings, compare_signs, &diagnosis);

  const KlSide *failing = &assertion->sides[diagnosis.link + 1];
  gboolean is_plain = failing->readings[0].is_plain;
  gboolean is_closed = kl_expr_get_names (assertion->sides[diagnosis.link].readings[0].tree) == 0;
  binding = choose_binding (&diagnosis);
  judge->judgement->side =
      diagnosis.link + (diagnosis.link > 0 || assertion->subject != KL_NO_SUBJECT || !is_plain);
  if (failing->sign != KL_RELATION_EQUAL)
    {
      judge->judgement->title = g_strdup (_ ("It is the other way round"));
      judge->judgement->message = g_strdup (_ ("Work out each side as a number, and compare them again."));
    }
  else if (runs_on (&diagnosis, binding))
    kl_judgement_explain_fault (judge->judgement, KL_FAULT_RUNS_ON);
  else if (explain_unit (&diagnosis, binding))
    judge->judgement->choice[diagnosis.link + 1] = 0;
  else if (is_plain && (diagnosis.link > 0 || is_closed))
    binding = diagnose_arithmetic (&diagnosis);
  else if (is_plain && assertion->subject != KL_NO_SUBJECT)
    binding = diagnose_value (&diagnosis);
  else if (!explain_degrees (&diagnosis))
    binding = diagnose_formula (&diagnosis);
  g_ptr_array_unref (diagnosis.bindings);
  return binding;
}

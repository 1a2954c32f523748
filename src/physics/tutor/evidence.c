#include "physics/tutor/evidence.h"

#include <math.h>

#include "physics/check/check.h"

#define MOST_TESTS 20000

static GPtrArray *
filter (const KlEvidence *evidence, const GPtrArray *bindings, int first, int last)
{
  GPtrArray *holding = g_ptr_array_new ();

  for (guint i = 0; i < bindings->len; i++)
    if (kl_binding_find_solution (bindings->pdata[i], evidence->assertion, evidence->facts, first, last,
                                  holding->len == 0 ? evidence->judge->judgement->choice : NULL)
        != NULL)
      g_ptr_array_add (holding, bindings->pdata[i]);
  return holding;
}

/* The numbers that a formula comes to show what the learner meant by its names. */
static void
find_link (KlEvidence *evidence, const GPtrArray *bindings, int first)
{
  int last = evidence->assertion->n_sides - 1;

  evidence->link = first;
  evidence->bindings = filter (evidence, bindings, first + 1, last);
  if (evidence->bindings->len > 0)
    return;
  g_ptr_array_extend (evidence->bindings, (GPtrArray *) bindings, NULL, NULL);
  for (; evidence->link < last - 1; evidence->link++)
    {
      g_autoptr (GPtrArray) holding = filter (evidence, bindings, first, evidence->link + 1);

      if (holding->len == 0)
        return;
      g_ptr_array_unref (evidence->bindings);
      evidence->bindings = g_steal_pointer (&holding);
    }
}

static gboolean
try_edit (KlEvidence *evidence, const KlEdit *edit, int side, KlLineValues *values, const KlValues *truth)
{
  const KlSide *other = &evidence->assertion->sides[side == evidence->link ? side + 1 : side - 1];

  for (int sample = 0; edit->spare != KL_NO_FACT && sample < values->n_samples; sample++)
    kl_line_values_set (values, sample, KL_SPARE_VARIABLE, fabs (truth[sample].of[edit->spare].value), 0);
  for (int i = 0; i < other->n_readings && evidence->n_tests++ < MOST_TESTS; i++)
    if (kl_line_values_relate (values, edit->tree, KL_RELATION_EQUAL, other->readings[i].tree))
      return TRUE;
  return FALSE;
}

static void
note_edit (KlEvidence *evidence, const KlEdit *edit, int side, const KlBinding *binding)
{
  int place = edit->fault != KL_FAULT_NONE ? KL_N_SLIPS : (int) edit->slip;

  if (edit->fault != KL_FAULT_NONE ? evidence->fault != KL_FAULT_NONE
                                   : (evidence->edited & KL_SLIP_BIT (edit->slip)) != 0)
    return;
  evidence->places[place].side = side;
  evidence->places[place].span = edit->span;
  evidence->places[place].binding = binding;
  evidence->edited |= edit->fault == KL_FAULT_NONE ? KL_SLIP_BIT (edit->slip) : 0;
  evidence->fault = evidence->fault ?: edit->fault;
}

gboolean
kl_evidence_has_guessed_subject (const KlEvidence *evidence, const KlBinding *binding)
{
  const KlSense *subject =
      evidence->assertion->subject != KL_NO_SUBJECT ? binding->senses[evidence->assertion->subject] : NULL;

  return evidence->link == 0 && subject != NULL && subject->kind == KL_SPELLING_NONE;
}

void
kl_evidence_try_edits (KlEvidence *evidence, int side, gboolean is_miskeyed)
{
  const KlSlipSet beyond_chance = KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED)
                                  | KL_SLIP_BIT (KL_SLIP_CONVERSION_INVERTED)
                                  | KL_SLIP_BIT (KL_SLIP_ROUNDED_G);
  const KlExpr *tree =
      evidence->assertion->sides[side].readings[evidence->judge->judgement->choice[side]].tree;
  g_autoptr (KlPool) pool = kl_pool_new ();
  g_autoptr (GArray) edits = (is_miskeyed ? kl_edits_new_to_miskey : kl_edits_new_to_mend) (
      evidence->assertion, evidence->facts, pool, tree);
  KlLineValues values;

  for (guint i = 0; i < evidence->bindings->len && evidence->edited == 0; i++)
    for (guint s = 0; s < evidence->facts->solutions->len; s++)
      {
        const KlFactValues *solution = kl_facts_get_values (evidence->facts, s);
        const KlBinding *binding = evidence->bindings->pdata[i];

        kl_binding_fill (binding, evidence->assertion, solution->samples, evidence->facts->n_samples,
                         &values);
        for (guint j = 0; !solution->has_other_gravity && j < edits->len; j++)
          {
            const KlEdit *edit = &g_array_index (edits, KlEdit, j);

            if ((!kl_evidence_has_guessed_subject (evidence, binding)
                 || (edit->fault == KL_FAULT_NONE && (beyond_chance & KL_SLIP_BIT (edit->slip)) != 0))
                && try_edit (evidence, edit, side, &values, solution->samples))
              note_edit (evidence, edit, side, binding);
          }
      }
}

double
kl_evidence_get_result (const KlEvidence *evidence, const KlBinding *binding)
{
  const KlAssertion *assertion = evidence->assertion;
  const guint8 *choice = evidence->judge->judgement->choice;
  int result = kl_assertion_find_result (assertion, choice);

  return result >= 0
             ? kl_expr_get_value (kl_binding_apply (binding, assertion, evidence->judge->learner->pool,
                                                    assertion->sides[result].readings[choice[result]].tree),
                                  NULL)
             : NAN;
}

double
kl_evidence_get_true_subject (const KlEvidence *evidence, const KlBinding *binding)
{
  return kl_expr_get_value (binding->trees[evidence->assertion->subject],
                            kl_facts_get_values (evidence->facts, 0)->samples);
}

/* A result is likelier meant with the sign that it truly has. */
static gint
compare_signs (gconstpointer a, gconstpointer b, gpointer data)
{
  const KlBinding *first = *(const KlBinding *const *) a, *second = *(const KlBinding *const *) b;

  return (kl_evidence_get_result (data, first) * kl_evidence_get_true_subject (data, first) < 0)
         - (kl_evidence_get_result (data, second) * kl_evidence_get_true_subject (data, second) < 0);
}

const KlBinding *
kl_evidence_choose_binding (const KlEvidence *evidence)
{
  const KlBinding *best = evidence->bindings->pdata[0];
  int subject = evidence->assertion->subject;
  double least = INFINITY;

  for (guint i = 0; subject != KL_NO_SUBJECT && best->senses[subject] != NULL && i < evidence->bindings->len;
       i++)
    {
      const KlBinding *binding = evidence->bindings->pdata[i];
      const KlSense *sense = binding->senses[subject];
      double result = kl_evidence_get_result (evidence, binding),
             truth = kl_evidence_get_true_subject (evidence, binding);
      double distance = 8
                            * (sense->fact != KL_NO_FACT && !isnan (result)
                               && !kl_facts_is_fixed (evidence->facts, sense->fact))
                        + 4 * sense->kind + 4 * (kl_facts_find_asked (evidence->facts, sense->fact) < 0)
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

KlEvidence
kl_evidence_start (const KlJudge *judge, const GPtrArray *bindings, int first)
{
  KlEvidence evidence = { judge, judge->assertion, judge->learner->facts };

  for (KlSlip slip = 0; slip < KL_N_SLIPS; slip++)
    evidence.mistakes[slip].slip = slip;
  find_link (&evidence, bindings, first);
  if (first == 0 && judge->assertion->subject != KL_NO_SUBJECT)
    g_ptr_array_sort_with_data (evidence.bindings, compare_signs, &evidence);
  return evidence;
}

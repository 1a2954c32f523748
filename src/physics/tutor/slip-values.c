#include "physics/tutor/slip-values.h"

#include <math.h>

#include "physics/check/sheet-key.h"
#include "physics/check/slip-list.h"

#define MOST_BINDINGS 12

void
kl_slip_values_clear (KlSlipValues *slip_values)
{
  for (int i = 0; i < KL_MAX_FACTS; i++)
    g_clear_pointer (&slip_values->keys[i], kl_answer_key_free);
}

static const KlAnswerKey *
get_key (KlSlipValues *slip_values, int index)
{
  const KlFact *fact = &slip_values->facts->of[index];
  KlAnswerKey **key = &slip_values->keys[index];

  if (!kl_mask_has (slip_values->tried, index) && fact->source == KL_FACT_FOUND
      && !slip_values->facts->is_symbolic)
    *key = slip_values->sheet != NULL
               ? kl_answer_key_new_for_sheet (slip_values->sheet, fact->path, NULL)
               : kl_answer_key_new (slip_values->problem, fact->quantity, slip_values->wording, NULL);
  slip_values->tried |= KL_BIT (index);
  return *key != NULL && (*key)->n_solutions > 0 ? *key : NULL;
}

KlCheck *
kl_slip_values_check (KlSlipValues *slip_values, int fact, const char *text)
{
  const KlAnswerKey *key = get_key (slip_values, fact);

  return key != NULL ? kl_check_new (key, text, KL_USUAL_TOLERANCE, NULL) : NULL;
}

/* The givens stay as they are, since the learner's line has them so. */
static KlValues
make_values (const KlFacts *facts, const KlFactStage *stage, const KlSlipped *slipped)
{
  KlValues values = kl_facts_get_values (facts, 0)->samples[0];

  for (int q = 0; q < stage->answer->problem.model->n_quantities; q++)
    if (stage->facts[q] != KL_NO_FACT && !kl_values_know (&stage->answer->premises, q))
      {
        values.of[stage->facts[q]] = slipped->values.of[q];
        values.known &= kl_values_know (&slipped->values, q) ? values.known : ~KL_BIT (stage->facts[q]);
      }
  for (int i = 0; i < facts->n_facts; i++)
    if (facts->of[i].formula != NULL)
      {
        values.of[i].value = kl_expr_get_value (facts->of[i].formula, &values);
        values.known &= isnan (values.of[i].value) ? ~KL_BIT (i) : values.known;
      }
  return values;
}

static KlMask
list_targets (const KlFacts *facts, const KlFactStage *stage, KlMask used)
{
  KlMask targets = 0;

  for (int i = 0; i < facts->n_facts; i++)
    used |= kl_mask_has (used, i) && facts->of[i].formula != NULL ? facts->of[i].formula->variables : 0;
  for (int q = 0; q < stage->answer->problem.model->n_quantities; q++)
    if (stage->facts[q] != KL_NO_FACT && kl_mask_has (used, stage->facts[q])
        && !kl_values_know (&stage->answer->premises, q))
      targets |= KL_BIT (q);
  return targets;
}

/* A slip that leaves no flight at all makes almost any line into 0 = 0. */
static gboolean
has_time_of_zero (const KlAssertion *assertion, const KlBinding *binding, const KlLineValues *line)
{
  for (int i = 0; i < assertion->n_names; i++)
    if (binding->senses[i] != NULL && line->samples[0].of[i].value == 0
        && kl_dimension_is_base (binding->senses[i]->dimension, KL_BASE_TIME))
      return TRUE;
  return FALSE;
}

KlSlipSet
kl_slip_values_find (const KlSlipValues *slip_values, const KlAssertion *assertion, const GPtrArray *bindings,
                     KlMistake *mistakes)
{
  const KlFacts *facts = slip_values->facts;
  guint n_bindings = MIN (bindings->len, MOST_BINDINGS);
  KlSlipSet found = 0;
  KlMask used = 0;

  for (guint i = 0; i < n_bindings; i++)
    used |= kl_binding_get_facts (bindings->pdata[i], assertion);
  for (guint index = 0; index < facts->stages->len; index++)
    {
      const KlFactStage *stage = kl_facts_get_stage (facts, (int) index);
      KlMask targets = list_targets (facts, stage, used);
      g_autoptr (GArray) states =
          targets != 0 ? kl_slipped_list_new (stage->answer, targets, KL_SLIPS_ALL) : NULL;

      for (guint i = 0; states != NULL && i < states->len; i++)
        {
          const KlSlipped *slipped = &g_array_index (states, KlSlipped, i);
          KlValues values = make_values (facts, stage, slipped);
          KlLineValues line;

          for (guint j = 0; j < n_bindings && (found & KL_SLIP_BIT (slipped->mistake.slip)) == 0; j++)
            {
              kl_binding_fill (bindings->pdata[j], assertion, &values, 1, &line);
              if (kl_assertion_holds (assertion, &line, 0, 1, NULL)
                  && !has_time_of_zero (assertion, bindings->pdata[j], &line))
                {
                  found |= KL_SLIP_BIT (slipped->mistake.slip);
                  mistakes[slipped->mistake.slip] = slipped->mistake;
                }
            }
        }
    }
  return found;
}

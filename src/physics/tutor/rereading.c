#include "physics/tutor/rereading.h"

#include <math.h>

#include "physics/units/names.h"

/* A number that is copied down is the same to three figures. */
#define COPIED 0.002

static gboolean
is_sure_result (const KlJudge *judge, const KlSense *subject, int other)
{
  return subject->fact != other
         && (subject->fact == KL_NO_FACT || judge->learner->facts->of[subject->fact].source >= KL_FACT_FOUND);
}

/* Whether the sides up to @last agree. With @other_subject, the subject must be a result other than that. */
static gboolean
is_true (const KlJudge *judge, const GArray *bindings, int last, int other_subject)
{
  const KlAssertion *assertion = judge->assertion;

  for (guint i = 0; i < bindings->len; i++)
    {
      const KlBinding *binding = &g_array_index (bindings, KlBinding, i);

      if (binding->is_kept
          && (assertion->subject == KL_NO_SUBJECT || other_subject == KL_NO_FACT
              || is_sure_result (judge, binding->senses[assertion->subject], other_subject))
          && kl_binding_find_solution (binding, assertion, judge->learner->facts, 0, last, NULL) != NULL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_true_with (const KlJudge *judge, int name, int fact, int last, int other_subject)
{
  KlLineName *own = &judge->assertion->names[name];
  g_autofree KlLineName *before = g_memdup2 (own, sizeof *own);

  own->senses[0] = kl_learner_get_sense (judge->learner, fact, KL_SPELLING_LOOSE);
  own->n_senses = 1;

  g_autoptr (GArray) bindings = kl_bindings_new (judge->learner, judge->assertion, FALSE);
  gboolean holds = is_true (judge, bindings, last, other_subject);
  *own = *before;
  return holds;
}

static gboolean
is_result (const KlFact *fact)
{
  return fact->source >= KL_FACT_FOUND && !fact->is_stated;
}

void
kl_judge_find_other_meaning (const KlJudge *judge, KlClaim *claim)
{
  const KlAssertion *assertion = judge->assertion;
  const KlFacts *facts = judge->learner->facts;

  for (int name = 0; name < assertion->n_names && assertion->subject_place != KL_SUBJECT_UNSAID; name++)
    {
      const KlLineName *own = &assertion->names[name];
      int usual = own->n_senses > 0 ? own->senses[0].fact : KL_NO_FACT;

      for (int fact = 0; usual != KL_NO_FACT && is_result (&facts->of[usual]) && strlen (own->typed) == 1
                         && fact < facts->n_facts;
           fact++)
        if (fact != usual && is_result (&facts->of[fact]) && facts->of[fact].symbol[0] == own->typed[0]
            && kl_dimension_equal (facts->dimensions[fact], facts->dimensions[usual])
            && fabs (fabs (kl_facts_get_value (facts, fact) / kl_facts_get_value (facts, usual)) - 1)
                   > KL_USUAL_TOLERANCE
            && kl_facts_get_value (facts, fact) != 0 && kl_facts_find_asked (facts, fact) < 0
            && is_true_with (judge, name, fact, assertion->n_sides - 1, KL_NO_FACT))
          {
            claim->other_name = own->typed;
            claim->other_fact = fact;
            return;
          }
    }
}

static int
find_name (const KlAssertion *assertion, const char *name)
{
  g_autofree char *key = kl_name_fold (name);

  for (int i = 0; i < assertion->n_names; i++)
    {
      g_autofree char *own = kl_name_fold (assertion->names[i].typed);

      if (i != assertion->subject && g_str_equal (own, key))
        return i;
    }
  return -1;
}

static int
find_number (const KlAssertion *assertion, double written)
{
  for (int i = KL_MAX_NAMES; i < assertion->n_variables; i++)
    if (!assertion->numbers[i].is_side && assertion->numbers[i].error > 0
        && fabs (assertion->numbers[i].value - fabs (written)) < COPIED * fabs (written))
      return i;
  return -1;
}

/* "t = v0y/g" is only half of a flight; but if "T = 2 t" comes next, t was the time to the top all along. */
static gboolean
clears (const KlJudge *judge, const GArray *bindings, const KlClaim *claim)
{
  const KlAssertion *assertion = judge->assertion;
  int name = find_name (assertion, claim->other_name), last = assertion->n_sides - 1;

  if (assertion->subject == KL_NO_SUBJECT)
    return FALSE;
  if (is_true (judge, bindings, last, claim->other_fact))
    return find_number (assertion, claim->written) >= 0;
  return name >= 0 && is_true_with (judge, name, claim->other_fact, last, claim->other_fact);
}

static gboolean
is_true_with_number (const KlJudge *judge, const GArray *bindings, int variable, double value)
{
  KlLineNumber *number = &judge->assertion->numbers[variable], before = *number;

  number->value = fabs (value);
  number->error *= number->value / before.value;

  gboolean holds = is_true (judge, bindings, 1, KL_NO_FACT);
  *number = before;
  return holds;
}

/* A name that was defined as no known quantity, and that makes this equation false, was meant as the one that
 * would make it true. */
static int
find_intended (const KlJudge *judge, const GArray *bindings, const KlClaim *claim)
{
  const KlLearner *learner = judge->learner;
  int name = find_name (judge->assertion, claim->other_name),
      number = find_number (judge->assertion, claim->written);
  KlSense own[KL_MAX_SENSES], alike[KL_MAX_SENSES];

  if ((name < 0 && number < 0) || kl_learner_list_senses (learner, claim->other_name, own) == 0
      || own[0].fact != KL_NO_FACT)
    return KL_NO_FACT;

  int n_alike =
      kl_learner_add_alike (learner, claim->other_name, own[0].has_dimension ? &own[0].dimension : NULL,
                            ~kl_facts_list (learner->facts, KL_FACT_FREE), alike, 0);
  for (int i = 0; i < n_alike; i++)
    {
      int fact = alike[i].fact;
      double value = kl_facts_get_value (learner->facts, fact);

      if (value != 0 && kl_facts_find_asked (learner->facts, fact) < 0
          && (name >= 0 ? is_true_with (judge, name, fact, 1, fact)
                        : is_true_with_number (judge, bindings, number, value)))
        return fact;
    }
  return KL_NO_FACT;
}

static gboolean
has_sure_subject (const KlAssertion *assertion)
{
  return assertion->subject == KL_NO_SUBJECT || !assertion->names[assertion->subject].is_new
         || strlen (assertion->names[assertion->subject].typed) > 3;
}

void
kl_judge_find_rereading (const KlJudge *judge, const GArray *bindings)
{
  KlLearner *learner = judge->learner;

  for (guint i = learner->claims->len; i-- > 0 && learner->rereading.line == 0;)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);

      if (claim->other_name == NULL || claim->line == learner->line)
        continue;
      if (claim->other_fact != KL_NO_FACT && kl_learner_still_holds (learner, i)
          && clears (judge, bindings, claim))
        learner->rereading =
            (KlRereading){ claim->blame, claim->other_name, claim->other_fact, KL_SPELLING_LOOSE };
      else if (claim->other_fact == KL_NO_FACT && claim->blame == 0 && has_sure_subject (judge->assertion))
        {
          int fact = find_intended (judge, bindings, claim);

          if (fact != KL_NO_FACT && !is_true (judge, bindings, 1, KL_NO_FACT))
            learner->rereading = (KlRereading){ claim->line, claim->other_name, fact, KL_SPELLING_FIRM };
        }
    }
}

/* An equation is right if it is true; else it may define a name, or follow from the wrong lines above it;
 * else it is wrong. */
#include "physics/tutor/judge.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/tutor/accept.h"
#include "physics/tutor/claim.h"
#include "physics/tutor/definition.h"
#include "physics/tutor/diagnosis.h"
#include "physics/tutor/explanation.h"
#include "physics/tutor/follows.h"
#include "physics/tutor/rereading.h"

/* Where terms nearly cancel, their rounding can move a result this far. */
#define MOST_ROUNDING 0.06

/* A value that is a little out is right if one of the learner's equations gives it, with rounded terms. */
static gboolean
try_rounding (const KlJudge *judge, const GArray *all, const GPtrArray *bindings)
{
  KlAssertion *assertion = judge->assertion;
  const KlFactValues *solution = kl_facts_get_values (judge->learner->facts, 0);
  KlLineNumber *number = &assertion->numbers[KL_MAX_NAMES];

  for (guint i = 0; kl_assertion_is_plain (assertion) && assertion->n_sides == 2 && i < bindings->len; i++)
    {
      KlClaim claim = kl_judge_make_claim (judge, bindings->pdata[i], solution);
      double gap = claim.fact != KL_NO_FACT
                       ? fabs (claim.value / kl_facts_get_value (judge->learner->facts, claim.fact) - 1)
                       : INFINITY;
      double error = number->error;

      if (!(gap < MOST_ROUNDING) || judge->learner->facts->of[claim.fact].source != KL_FACT_FOUND
          || !kl_judge_is_satisfied (judge, claim.fact, claim.value, 0.002 * fabs (claim.value)))
        continue;
      number->error = 1.1 * MOST_ROUNDING * number->value;
      if (kl_judge_accept (judge, all))
        return TRUE;
      number->error = error;
    }
  return FALSE;
}

static void
record (const KlJudge *judge, const KlBinding *binding, KlLineVerdict verdict, guint blame)
{
  judge->judgement->verdict = verdict;
  judge->judgement->blame = blame;

  KlClaim claim = kl_judge_make_claim (judge, binding, kl_facts_get_values (judge->learner->facts, 0));
  claim.is_choice = blame == 0;
  if (blame != 0)
    kl_judge_find_other_meaning (judge, &claim);
  kl_learner_add_claim (judge->learner, claim);
}

/* Where the mass cancels, any will do. */
static gboolean
try_choice (const KlJudge *judge, const GPtrArray *bindings)
{
  const KlBinding *binding = bindings->pdata[0];
  const KlFacts *facts = judge->learner->facts;
  const KlSense *subject =
      kl_assertion_is_plain (judge->assertion) ? binding->senses[judge->assertion->subject] : NULL;

  if (subject == NULL || subject->fact == KL_NO_FACT || subject->kind == KL_SPELLING_NONE
      || facts->of[subject->fact].source != KL_FACT_FREE
      || !kl_dimension_is_base (subject->dimension, KL_BASE_MASS))
    return FALSE;
  judge->judgement->message = g_strdup (_ ("The mass cancels, so you may choose any."));
  record (judge, binding, KL_LINE_CORRECT, 0);
  return TRUE;
}

static gboolean
try_following (const KlJudge *judge, const GPtrArray *bindings)
{
  KlFollowing following;

  if (!kl_assertion_follows (judge->assertion, judge->learner, bindings, 0, &following))
    return FALSE;
  memcpy (judge->judgement->choice, following.choice, sizeof following.choice);
  record (judge, following.binding, following.blame != 0 ? KL_LINE_FOLLOWS : KL_LINE_CORRECT,
          following.blame);
  return TRUE;
}

static const KlLineName *
find_guessed_name (const KlAssertion *assertion)
{
  for (int i = 0; i < assertion->n_names; i++)
    for (int side = 0; side < assertion->n_sides; side++)
      if (i != assertion->subject && assertion->names[i].is_new
          && kl_mask_has (assertion->sides[side].readings[0].tree->variables, i))
        return &assertion->names[i];
  return NULL;
}

static void
record_wrong (const KlJudge *judge, const KlBinding *binding)
{
  KlLearner *learner = judge->learner;
  KlJudgement *judgement = judge->judgement;

  record (judge, binding, KL_LINE_WRONG, learner->line);

  const KlClaim *claim = kl_learner_get_claim (learner, learner->claims->len - 1);
  if (claim->other_name != NULL && learner->facts->of[claim->other_fact].label != NULL)
    {
      const KlFact *other = &learner->facts->of[claim->other_fact];
      g_autofree char *symbol = kl_math_flatten_symbol (other->symbol), *said = judgement->message;

      /* Translators: a message, a label such as "Time to the top", and its symbol. */
      judgement->message =
          g_strdup_printf (_ ("%s If you mean “%s”, call it %s."), said, other->label, symbol);
    }
  if (judge->assertion->subject != KL_NO_SUBJECT && judge->assertion->names[judge->assertion->subject].is_new)
    kl_learner_add_name (learner, judge->assertion->names[judge->assertion->subject].typed,
                         kl_learner_get_sense (learner, claim->fact, KL_SPELLING_LOOSE),
                         learner->claims->len);
}

/* The one of @bindings that gives each name the meaning that it has in @other, whatever the signs. */
static const KlBinding *
find_alike (const KlAssertion *assertion, const GPtrArray *bindings, const KlBinding *other)
{
  for (guint i = 0; i < bindings->len; i++)
    {
      const KlBinding *binding = bindings->pdata[i];
      int name = 0;

      while (name < assertion->n_names && binding->senses[name]->fact == other->senses[name]->fact)
        name++;
      if (name == assertion->n_names)
        return binding;
    }
  return bindings->pdata[0];
}

static void
judge_false (const KlJudge *judge, const GArray *all, const GPtrArray *bindings, gboolean may_define)
{
  const KlSlipSet vague = KL_SLIP_BIT (KL_SLIP_ARITHMETIC) | KL_SLIP_BIT (KL_SLIP_WRONG_DIMENSION)
                          | KL_SLIP_BIT (KL_SLIP_POWER_OF_TEN);
  const KlBinding *other_signs = kl_judge_find_other_signs (judge, all),
                  *binding = kl_judge_diagnose (judge, bindings, 0);
  const KlLineName *guessed = find_guessed_name (judge->assertion);
  KlJudgement *judgement = judge->judgement;

  if (other_signs != NULL && (judgement->mistakes & KL_SLIP_BIT (KL_SLIP_FRICTION_REVERSED)) == 0)
    {
      g_clear_pointer (&judgement->title, g_free);
      g_clear_pointer (&judgement->message, g_free);
      judgement->mistakes = 0;
      kl_judge_explain_signs (judge, other_signs);
      binding = find_alike (judge->assertion, bindings, other_signs);
    }
  if ((judgement->mistakes & ~vague) != 0 || (guessed == NULL && !may_define))
    {
      record_wrong (judge, binding);
      return;
    }
  kl_judgement_clear (judgement);
  if (guessed == NULL)
    kl_judge_define (judge);
  else
    {
      judgement->verdict = KL_LINE_UNREADABLE;
      judgement->message =
          g_strdup_printf (_ ("“%s” has no meaning yet. Give it one in a line of its own, as in “%s = …”."),
                           guessed->typed, guessed->typed);
    }
}

void
kl_judge_assertion (const KlJudge *judge)
{
  const KlAssertion *assertion = judge->assertion;
  g_autoptr (GArray) all = kl_bindings_new (judge->learner, assertion, FALSE);

  *judge->judgement = (KlJudgement){ .side = -1 };
  kl_judge_find_rereading (judge, all);
  if (kl_judge_accept (judge, all))
    return;

  g_autoptr (GPtrArray) bindings = kl_bindings_list_distinct (all, judge->learner, assertion);
  gboolean may_define = kl_judge_may_define (judge);
  if (bindings->len == 0 && all->len > 0)
    g_ptr_array_add (bindings, all->data);
  if (assertion->subject != KL_NO_SUBJECT && (bindings->len == 0 || kl_judge_has_other_kind (judge)))
    kl_judge_define (judge);
  else if (bindings->len == 0)
    {
      judge->judgement->verdict = KL_LINE_UNREADABLE;
      judge->judgement->message =
          g_strdup (_ ("These symbols belong to different stages. Number them, as in v1 and t2."));
    }
  else if (!try_choice (judge, bindings) && !try_rounding (judge, all, bindings)
           && !try_following (judge, bindings))
    judge_false (judge, all, bindings, may_define);
}

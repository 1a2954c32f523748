#include "physics/tutor/remark.h"

#include <glib/gi18n-lib.h>

#include "physics/tutor/claim.h"

const char *
kl_shortfall_get_remark (KlShortfall shortfall)
{
  static const char *const remarks[] = {
    [KL_SHORTFALL_UNIT] = N_ ("That is true. Finish by giving it in the unit that is asked for."),
    [KL_SHORTFALL_SIGN] = N_ (
        "That is the right size. The problem says which way is positive, so finish by giving it its sign."),
    [KL_SHORTFALL_ORIGIN] =
        N_ ("That is measured from the start. Finish by measuring it as the problem does."),
    [KL_SHORTFALL_ROOT] = N_ ("Both fit the equation. Now say which of them fits the story."),
    [KL_SHORTFALL_BODY] = N_ ("That is true of the other body. Finish with the one that is asked about."),
    [KL_SHORTFALL_WAY] = N_ ("That is the right size, but what is asked points another way."),
  };

  return _ (remarks[shortfall]);
}

static gboolean
turns_fixed_axis (const KlJudge *judge, const KlBinding *binding, guint conventions)
{
  guint now = judge->learner->state.conventions;

  for (int i = 0; (conventions & KL_UNTURNED_CONVENTIONS) != 0 && (now & KL_UNTURNED_CONVENTIONS) == 0
                  && (now & KL_TURNED_CONVENTIONS) != 0 && i < judge->assertion->n_names;
       i++)
    if (binding->senses[i]->fact != KL_NO_FACT && binding->trees[i]->kind == KL_EXPR_NEGATE
        && !judge->learner->facts->of[binding->senses[i]->fact].is_axis_free)
      return TRUE;
  return FALSE;
}

/* The first name that is a size where the problem gives it a sign, and that has had no remark; or −1. */
static int
find_new_size (const KlJudge *judge, const KlBinding *binding)
{
  const KlLearner *learner = judge->learner;

  if (judge->assertion->direction.sign != 0
      || (binding->is_kept && (learner->state.conventions & KL_TURNED_CONVENTIONS) != 0))
    return -1;
  for (int i = 0; i < judge->assertion->n_names; i++)
    {
      int fact = binding->senses[i]->fact;

      if (binding->forms[i] == KL_FORM_SIZE && binding->senses[i]->kind == KL_SPELLING_FIRM
          && !kl_mask_has (learner->state.told_sizes, fact) && !learner->facts->of[fact].may_be_size
          && !learner->facts->of[fact].is_axis_free)
        return i;
    }
  return -1;
}

/* Whether the learner may think that this is what is asked. */
static gboolean
has_name_of_asked (const KlJudge *judge, const KlFact *fact)
{
  const KlLineName *name = &judge->assertion->names[judge->assertion->subject];
  const KlFacts *facts = judge->learner->facts;

  for (int i = 0;
       fact->source >= KL_FACT_FOUND && !fact->is_stated && facts->asked->len == 1 && i < name->n_senses; i++)
    if (name->senses[i].kind != KL_SPELLING_NONE && kl_facts_find_asked (facts, name->senses[i].fact) >= 0)
      return TRUE;
  return g_str_equal (fact->name, "deceleration") || g_str_equal (fact->name, "speed");
}

void
kl_judge_remark (const KlJudge *judge, const KlBinding *binding, const KlClaim *claim, KlShortfall shortfall,
                 guint conventions)
{
  KlJudgement *judgement = judge->judgement;
  const KlFact *fact = kl_judge_get_subject_fact (judge, binding);
  const KlLineName *subject = fact != NULL ? &judge->assertion->names[judge->assertion->subject] : NULL;
  int size = find_new_size (judge, binding);

  judgement->is_unfinished = shortfall != KL_SHORTFALL_NONE;
  if (shortfall != KL_SHORTFALL_NONE)
    judgement->message = g_strdup (kl_shortfall_get_remark (shortfall));
  else if (turns_fixed_axis (judge, binding, conventions))
    judgement->message =
        g_strdup (_ ("This takes the other direction as positive. That is fine, if you keep to it."));
  else if (size >= 0 && binding->senses[size]->fact >= 0)
    {
      judge->learner->state.told_sizes |= KL_BIT (binding->senses[size]->fact);
      judgement->message =
          g_strdup_printf (_ ("Here %s is a size, without its sign."), judge->assertion->names[size].typed);
    }
  else if (fact == NULL || !claim->has_value || claim->is_final)
    return;
  else if (fact->label != NULL && !subject->is_new
           && !kl_dimension_matches (fact->dimension, subject->senses[0].dimension))
    /* Translators: a symbol, then a label such as "Final velocity". */
    judgement->message = g_strdup_printf (_ ("Here %s is read as “%s”."), subject->typed, fact->label);
  else if (judge->learner->facts->asked->len == 1 && has_name_of_asked (judge, fact))
    {
      /* Translators: a label such as "Stretch at rest". */
      judgement->message =
          fact->label != NULL && judge->learner->facts->stages->len == 1
              ? g_strdup_printf (_ ("That is “%s”, which is not yet what is asked."), fact->label)
              : g_strdup (_ ("That is right as a step, but it is not yet what is asked."));
      judgement->is_unfinished = TRUE;
    }
}

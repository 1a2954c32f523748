#include "physics/tutor/explanation.h"

#include <glib/gi18n-lib.h>

#define CLOSE 0.05

static void
explain (KlJudgement *judgement, const char *title, const char *message)
{
  judgement->title = g_strdup (title);
  judgement->message = g_strdup (message);
}

void
kl_judgement_explain_fault (KlJudgement *judgement, KlFault fault)
{
  static const char *const words[KL_N_FAULTS][2] = {
    [KL_FAULT_NONE] = { N_ ("This does not hold here"),
                        N_ ("Say in words which principle the line uses, write that out in full, and check "
                            "each term against the problem.") },
    [KL_FAULT_WRONG_QUANTITY] = { N_ ("Another quantity belongs here"),
                                  N_ ("The marked part is of the right kind, but it is not the one that this "
                                      "equation needs. Say in words what it must stand for.") },
    [KL_FAULT_WRONG_NUMBER] = { N_ ("Check this number"),
                                N_ ("The marked number is not the one that belongs here. Compare it with the "
                                    "problem and with your earlier lines.") },
    [KL_FAULT_EXTRA_TERM] = { N_ ("A term too many"),
                              N_ ("The marked term has no place here. Ask what it stands for, and whether it "
                                  "acts on this body and in this direction.") },
    [KL_FAULT_EXTRA_FACTOR] = { N_ ("A factor too many"),
                                N_ ("The marked factor has no place here. Go back to the equation that you "
                                    "started from, and take one step at a time.") },
    [KL_FAULT_MISSING_FACTOR] = { N_ ("A factor is missing"),
                                  N_ ("The marked part lacks a factor. Compare its unit with that of the "
                                      "other terms, and check what you cancelled.") },
    [KL_FAULT_UPSIDE_DOWN] = { N_ ("Multiplied or divided the wrong way"),
                               N_ ("In the marked part, something is on the wrong side of the fraction line. "
                                   "Rearrange again, doing the same to both sides.") },
    [KL_FAULT_BRACKETS] = { N_ ("Brackets are missing"),
                            N_ ("A division takes only what stands next to it. Put brackets round the whole "
                                "top and the whole bottom of the fraction.") },
    [KL_FAULT_QUADRANT] = { N_ ("The wrong quadrant"),
                            N_ ("An inverse tangent cannot tell a direction from its opposite. Sketch the "
                                "components, and see which way their sum points.") },
    [KL_FAULT_RUNS_ON] = { N_ ("These parts are not equal"),
                           N_ ("The result is right, but an equals sign does not mean “and then”. Give each "
                               "step a line of its own.") },
    [KL_FAULT_CONVERSION] = { N_ ("Check the conversion"),
                              N_ ("Change one unit at a time. Multiply by fractions that equal one, set so "
                                  "that the old units cancel.") },
    [KL_FAULT_EXTRA_POWER] = { N_ ("Check this power"),
                               N_ ("The marked power or root does not belong here. Every term of an equation "
                                   "has the same unit, so follow the units through.") },
  };

  explain (judgement, _ (words[fault][0]), _ (words[fault][1]));
}

void
kl_judgement_explain_slips (KlJudgement *judgement, KlSlipSet slips, const KlMistake *mistakes)
{
  judgement->mistakes |= slips;
  judgement->title = kl_slips_dup_title (slips);
  judgement->message = kl_slips_dup_advice (slips, mistakes);
}

/* The latest right equation that has @fact in it, or 0. */
static guint
find_equation (const KlLearner *learner, int fact)
{
  for (guint i = learner->claims->len; i-- > 0;)
    {
      const KlClaim *claim = kl_learner_get_claim (learner, i);

      if (claim->blame == 0
          && (claim->fact == fact
              || (claim->relation.left != NULL
                  && kl_mask_has (kl_relation_get_variables (claim->relation), fact))))
        return claim->line;
    }
  return 0;
}

void
kl_judge_explain_value (const KlJudge *judge, int fact, double share)
{
  const KlFacts *facts = judge->learner->facts;
  KlJudgement *judgement = judge->judgement;
  guint line = fact != KL_NO_FACT ? find_equation (judge->learner, fact) : 0;

  if (fact != KL_NO_FACT && !kl_facts_is_fixed (facts, fact))
    explain (judgement, _ ("This has no one value"),
             _ ("The givens do not fix this as a number. Keep it as a symbol, or write it in terms of the "
                "givens."));
  else if (fact != KL_NO_FACT && (facts->of[fact].source <= KL_FACT_ASSUMED || facts->of[fact].is_stated))
    explain (
        judgement, _ ("The problem says otherwise"),
        _ ("This is not the value that the problem gives or assumes. Read it again, and check the unit."));
  else if (share < CLOSE)
    explain (judgement, C_ ("verdict: nearly right", "Close"),
             _ ("Nearly there: check your rounding. Keep every figure until the last step."));
  else if (line != 0 || fact == KL_NO_FACT)
    {
      judgement->mistakes |= KL_SLIP_BIT (KL_SLIP_ARITHMETIC);
      judgement->title = g_strdup (kl_slip_get_title (KL_SLIP_ARITHMETIC));
      judgement->message = line != 0
                               ? g_strdup_printf (_ ("Line %u is right, but it does not come to this. Write "
                                                     "the steps between, with the numbers put in."),
                                                  line)
                               : g_strdup (kl_mistake_get_advice ((KlMistake){ KL_SLIP_ARITHMETIC }));
    }
  else
    explain (judgement, _ ("Not yet"),
             _ ("That matches none of the usual slips. Write the equation that you used, and it can be "
                "checked too."));
}

void
kl_judge_explain_signs (const KlJudge *judge, const KlBinding *binding)
{
  const KlLearner *learner = judge->learner;
  KlMistake mistakes[KL_N_SLIPS] = {
    [KL_SLIP_SIGN] = { KL_SLIP_SIGN }, [KL_SLIP_FRICTION_REVERSED] = { KL_SLIP_FRICTION_REVERSED }
  };
  KlSlip slip = KL_SLIP_SIGN;

  if ((binding->convention & KL_CONVENTION_NEGATIVE_G) != 0)
    mistakes[slip].advice = N_ ("Gravity pulls down, and g is only its size. Give its term the sign that "
                                "your axis needs, or say first that g is negative.");
  else if ((learner->state.conventions & 1U << binding->convention) == 0)
    mistakes[slip].advice = N_ ("This line and those above it take different directions as positive, or "
                                "different origins. Choose once, and keep to it.");
  else if (!binding->is_kept)
    mistakes[slip].advice = N_ ("A symbol has one sign here and another in the lines above. Decide whether "
                                "it is a size or has a direction, and keep to that.");
  for (int i = 0; i < judge->assertion->n_names && !binding->is_kept
                  && (learner->state.conventions & 1U << binding->convention) != 0;
       i++)
    {
      int fact = binding->senses[i]->fact;

      if (fact != KL_NO_FACT && learner->facts->of[fact].may_be_size
          && learner->facts->of[fact].name[0] == 'f'
          && (binding->senses[i]->is_overruled || binding->forms[i] == KL_FORM_SIZE)
          && i != judge->assertion->subject)
        slip = KL_SLIP_FRICTION_REVERSED;
    }
  kl_judgement_explain_slips (judge->judgement, KL_SLIP_BIT (slip), mistakes);
}

/* The verdict on one equation, and what it adds to the learner's working. Private to tutor/. */
#pragma once

#include "physics/tutor/slip-values.h"

typedef struct
{
  KlLineVerdict verdict;
  guint blame;
  KlSlipSet mistakes;
  char *title, *message;
  guint8 choice[KL_MAX_SIDES]; /* the reading of each side */
  int side;                    /* that has the faulty part, or −1 */
  KlSpan span;                 /* empty where all of that side is at fault */
} KlJudgement;

/* One equation while it is being judged. */
typedef struct
{
  KlAssertion *assertion;
  KlLearner *learner;
  KlSlipValues *slip_values;
  KlJudgement *judgement;
} KlJudge;

void kl_judge_assertion (const KlJudge *judge);
void kl_judgement_clear (KlJudgement *judgement);

/* accept.c: takes the equation as right where some binding makes it true, and keeps to its signs. */
gboolean kl_judge_accept (const KlJudge *judge, GArray *bindings, guint vindicates);
/* Whether it is true only with other signs than those of the lines above. */
const KlBinding *kl_judge_find_other_signs (const KlJudge *judge, const GArray *bindings);
/* What the equation says under @binding, in the readings that the judgement has. */
KlClaim kl_judge_make_claim (const KlJudge *judge, const KlBinding *binding, const KlFactValues *solution);
/* The latest right equation that @fact satisfies with @value, to within rounding; or NULL. */
const KlClaim *kl_judge_find_satisfied (const KlJudge *judge, int fact, double value, double error);

/* definition.c: whether a false equation rather gives its subject a meaning of the learner's own. */
gboolean kl_judge_may_define (const KlJudge *judge);
gboolean kl_judge_has_other_kind (const KlJudge *judge);
void kl_judge_define (const KlJudge *judge);

/* diagnosis.c: says what is wrong from side @first on. @bindings holds KlBinding pointers. Returns the one
 * that the learner seems to have meant. */
const KlBinding *kl_judge_diagnose (const KlJudge *judge, const GPtrArray *bindings, int first);

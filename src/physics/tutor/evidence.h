/* What a wrong equation shows: the link at which it fails, what its names may mean, and the edits that would
 * mend it. Private to tutor/. */
#pragma once

#include "physics/tutor/explanation.h"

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
} KlEvidence;

/* Looks from the side @first on. The caller frees the list of bindings in the result. */
KlEvidence kl_evidence_start (const KlJudge *judge, const GPtrArray *bindings, int first);
gboolean kl_evidence_has_guessed_subject (const KlEvidence *evidence, const KlBinding *binding);
/* Stops at the first binding under which any edit works. Where the subject is only a guess, most edits would
 * find some quantity by chance. */
void kl_evidence_try_edits (KlEvidence *evidence, int side, gboolean is_miskeyed);
double kl_evidence_get_result (const KlEvidence *evidence, const KlBinding *binding);
double kl_evidence_get_true_subject (const KlEvidence *evidence, const KlBinding *binding);
/* With nothing else to go by, the subject is what is asked, or else what its value is nearest to. */
const KlBinding *kl_evidence_choose_binding (const KlEvidence *evidence);

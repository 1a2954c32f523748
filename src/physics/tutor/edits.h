/* Small changes to one side of a learner's equation, each of which undoes or makes one slip. Private to
 * tutor/. */
#pragma once

#include "physics/tutor/assertion.h"

/* A fault that is too general to have a name in the list of slips. */
typedef enum
{
  KL_FAULT_NONE,
  KL_FAULT_WRONG_QUANTITY,
  KL_FAULT_WRONG_NUMBER,
  KL_FAULT_EXTRA_TERM,
  KL_FAULT_EXTRA_FACTOR,
  KL_FAULT_MISSING_FACTOR,
  KL_FAULT_UPSIDE_DOWN,
  KL_FAULT_BRACKETS,
  KL_FAULT_EXTRA_POWER,
  KL_FAULT_QUADRANT,
  KL_FAULT_RUNS_ON,
  KL_FAULT_CONVERSION,
  KL_N_FAULTS,
} KlFault;

typedef struct
{
  KlSlip slip; /* where there is no @fault */
  KlFault fault;
  const KlExpr *tree;
  int spare; /* the fact whose size the spare variable is, or KL_NO_FACT */
  KlSpan span;
} KlEdit;

/* An array of KlEdit that might make a false side true, the likeliest first. */
GArray *kl_edits_new_to_mend (const KlAssertion *assertion, const KlFacts *facts, KlPool *pool,
                              const KlExpr *tree);
/* Those that might turn a right formula into what a calculator was made to work out. */
GArray *kl_edits_new_to_miskey (const KlAssertion *assertion, const KlFacts *facts, KlPool *pool,
                                const KlExpr *tree);
/* A term of @sum whose names and given numbers do not come to @wanted; or an empty span. */
KlSpan kl_assertion_find_unlike_term (const KlAssertion *assertion, const KlFacts *facts, const KlExpr *sum,
                                      KlDimension wanted);

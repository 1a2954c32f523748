/* Any givens in; every physical solution, the rejected roots and the steps out. The answer is data:
 * explain.h and working.h turn it into words. */
#pragma once

#include "physics/solve/group.h"
#include "physics/solve/problem.h"

typedef enum
{
  KL_OUTCOME_SOLVED,
  KL_OUTCOME_NEEDS_MORE,
  KL_OUTCOME_CONTRADICTION,
  KL_OUTCOME_IMPOSSIBLE,
  KL_OUTCOME_UNSUPPORTED,
} KlOutcome;

/* Why a line of reasoning ended, from least to most worth telling. */
typedef enum
{
  KL_FAILURE_NONE,
  KL_FAILURE_SILENT,
  KL_FAILURE_MISMATCH,
  KL_FAILURE_NO_ROOT,
  KL_FAILURE_EXPLAINED,
} KlFailureKind;

typedef struct
{
  KlFailureKind kind;
  const char *reason; /* untranslated, or NULL */
  int quantity;       /* the one that came out wrong, or KL_NO_QUANTITY */
  double value;
  gboolean has_value;
  KlMask sources;  /* the givens and defaults behind it */
  KlMask suspects; /* those behind any equation that failed, on any branch */
} KlFailure;

typedef struct
{
  int quantity;
  double value;
  KlFailure failure;
} KlRejection;

#define KL_MAX_REJECTIONS 3

typedef struct
{
  const KlEquation *equation;
  KlRelation relation;
  const KlEquation *partner; /* substituted into the equation to remove @eliminated, or NULL */
  KlRelation partner_relation;
  int eliminated; /* a quantity that cancelled or was substituted away, or KL_NO_QUANTITY */
  int quantity;
  KlMask inputs;
  KlRoot root;              /* it may have no formula where there is a @group */
  const KlGroupStep *group; /* where several laws were solved together; there is then no @relation */
  gboolean branches;        /* other roots were solutions too, or are worth a word */
  KlRejection rejections[KL_MAX_REJECTIONS];
  int n_rejections;
} KlStep;

typedef struct
{
  KlValues values; /* with @axis positive */
  KlAxis axis;
  KlMask assumed;
  KlMask unreached; /* fixed by the givens, but beyond the rules */
  KlMask unused;    /* surplus givens, which agree to their written digits */
  KlMask at_limit;  /* a given just beyond a limit that rounds to it, and taken as that limit */
  KlMask sources[KL_MAX_QUANTITIES];
  const KlRegime *regime; /* NULL where several regimes agree */
  guint tags;
  KlStep steps[KL_MAX_QUANTITIES];
  int n_steps;
} KlSolution;

/* A sentence from a model's own solver: a note on its solutions, or else why there are none. */
typedef struct
{
  const char *text; /* untranslated, or NULL; any %s stands for "@quantity = @value" */
  int quantity;
  double value;
} KlCaveat;

struct KlAnswer
{
  KlProblem problem;
  KlOutcome outcome;
  GArray *solutions; /* KlSolution; with what could be found even where not all was */
  GArray *rejected;  /* KlRejection */
  KlValues premises; /* the givens and defaults */
  KlAxis axis;       /* never unstated */
  KlMask assumed;
  KlMask inferred; /* their defaults gave way to the givens */
  KlMask sizes;    /* givens that were read as sizes, and have the other sign */

  /* needs-more and unsupported */
  KlMask missing;
  KlMask would_do; /* further givens that would help */
  int n_needed;    /* how many of them: 1, 2, or 3 for more than that */
  /* contradiction */
  KlMask clashing;
  int surplus;
  double surplus_follows; /* what the others make it */
  /* impossible */
  KlFailure failure;

  /* Likely mistakes, whatever the outcome: */
  const char *advice;       /* untranslated, or NULL */
  gboolean fits_other_axis; /* with down as positive */
  int other_sign;           /* a given that works with the other sign, or KL_NO_QUANTITY */

  KlCaveat caveat;
  KlPool *pool;
};

KlAnswer *kl_solve (const KlProblem *problem);
/* The same solutions. Where there are none it does not work out why, which can take far longer. */
KlAnswer *kl_solve_without_explaining (const KlProblem *problem);
/* The problem as it was read: with its axis stated, its signs settled, and no surplus givens. */
void kl_answer_restate (const KlAnswer *answer, KlProblem *problem);
void kl_answer_free (KlAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlAnswer, kl_answer_free)

static inline const KlSolution *
kl_answer_get_solution (const KlAnswer *answer, guint index)
{
  return &g_array_index (answer->solutions, KlSolution, index);
}

/* With up as positive, as scenes have it. */
static inline KlValues
kl_answer_get_upright (const KlAnswer *answer, guint index)
{
  return kl_model_turn_values (answer->problem.model, answer->axis,
                               &kl_answer_get_solution (answer, index)->values);
}

/* "needs-more", as in JSON. */
const char *kl_outcome_get_name (KlOutcome outcome);

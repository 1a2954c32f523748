/* Solves a problem under one interpretation of its givens. Private to solve/ and sheet/. */
#pragma once

#include "physics/solve/system.h"

#define KL_MAX_REGIMES 10

/* Which way a body may already be moving, where its start from rest gives way. */
typedef enum
{
  KL_START_ANY,
  KL_START_FORWARD,
  KL_START_BACKWARD,
} KlStart;

typedef struct
{
  KlAxis axis;
  KlMask sizes; /* givens that take the other sign */
  KlDefaultSet freed;
  KlStart start;
  gboolean is_at_limit;  /* a given is a rounded limit */
  gboolean doubts_setup; /* a mass or an angle of two figures may be a rounded result too */
} KlInterpretation;

/* What the attempts at one problem share. */
typedef struct
{
  const KlProblem *problem;
  KlPool *pool;
  KlSystem systems[2]; /* for up and down, parsed when first needed */
  GArray *solutions;
  /* For each regime, the givens that other givens fix with no default at stake. */
  KlMask surplus[KL_MAX_REGIMES];
  guint surplus_known;
  KlClash clash;
  /* The most telling failure of the first interpretation: */
  KlFailure failure;
  KlPremises failed_premises;
  gboolean has_tried;
} KlAttempts;

typedef enum
{
  KL_ATTEMPT_FAILS,
  KL_ATTEMPT_OPEN, /* there are solutions, but they do not fix a default that gave way */
  KL_ATTEMPT_SOLVES,
} KlAttemptResult;

void kl_attempts_init (KlAttempts *attempts, const KlProblem *problem, KlPool *pool, GArray *solutions);
const KlSystem *kl_attempts_get_system (KlAttempts *attempts, KlAxis axis);
/* Leaves the solutions, and what was @inferred, only where it solves. */
KlAttemptResult kl_attempts_try (KlAttempts *attempts, KlInterpretation interpretation, KlMask *inferred);
/* Sets the clash, where the givens disagree among themselves with no default at stake. */
void kl_attempts_find_clash (KlAttempts *attempts, KlAxis axis);
/* Gives the problem's givens the signs that they have on @axis. */
void kl_problem_settle_signs (KlProblem *problem, KlAxis axis, KlMask sizes);
/* The givens and the origin. */
KlPremises kl_problem_get_premises (const KlProblem *problem, int regime);

/* interpret.c: the first interpretation that solves, of those in which only @yielding may give way. */
gboolean kl_attempts_interpret (KlAttempts *attempts, KlDefaultSet yielding, KlInterpretation *found,
                                KlMask *inferred);

/* Whether down may be positive, though nobody said so. */
gboolean kl_problem_may_turn (const KlProblem *problem);

/* hints.c */
const char *kl_problem_find_advice (const KlProblem *problem);
/* Sets fits_other_axis and other_sign, for an answer in which @freed gave way. */
void kl_answer_find_sign_hints (KlAnswer *answer, KlDefaultSet freed);

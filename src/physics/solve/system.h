/* A model's equations, parsed, and the passes of the solver over them. Private to solve/. */
#pragma once

#include "physics/solve/domain.h"
#include "physics/solve/solver.h"

typedef struct
{
  const KlModel *model;
  KlPool *pool;
  const KlRelation *relations;
  KlMask wanted;
  int choice;
  KlAxis axis;
} KlSystem;

/* Where one attempt starts from. */
typedef struct
{
  const KlRegime *regime;
  guint tags;
  KlValues values;
  KlMask assumed;
} KlPremises;

static inline gboolean
kl_system_uses (const KlSystem *system, int equation, guint tags)
{
  return kl_equation_is_in_force (&system->model->equations[equation], tags);
}

/* Gravity may be given as zero, but while it is unknown it is taken to act. */
static inline gboolean
kl_system_is_never_zero (const KlSystem *system, int unknown)
{
  return kl_quantity_get_domain (&system->model->quantities[unknown]).is_never_zero;
}

static inline void
kl_failure_keep_best (KlFailure *best, KlFailure other)
{
  KlMask suspects = best->suspects | other.suspects;

  if (other.kind > best->kind)
    *best = other;
  best->suspects = suspects;
}

/* rank.c: which quantities the known ones fix, whether or not any rule can find them. */
typedef struct
{
  double slopes[KL_MAX_QUANTITIES][KL_MAX_QUANTITIES]; /* of each law by each quantity, at a typical state */
  int n_laws, n_quantities;
  KlValues state; /* that one */
} KlRank;

/* The slopes of the equations chosen so far, at right angles to one another. */
typedef struct
{
  double rows[KL_MAX_QUANTITIES][KL_MAX_QUANTITIES];
  int n_rows;
} KlRankBasis;

/* The zeros and right angles among @values. */
KlMask kl_rank_list_special (const KlModel *model, const KlValues *values);
/* Those of @special, which may be NULL, hold at that state too. */
void kl_rank_init (KlRank *rank, const KlSystem *system, guint tags, const KlValues *special);
KlMask kl_rank_get_fixed (const KlRank *rank, KlMask known);

/* fixed-cache.c: the same for what @values know, worked out only once for each shape of problem. */
KlMask kl_system_recall_fixed (const KlSystem *system, guint tags, const KlValues *values);

/* The ways in which what is not known can still change, for trying many further givens at little cost. */
typedef struct
{
  KlMask open;
  double moves[KL_MAX_QUANTITIES][KL_MAX_QUANTITIES]; /* of each open quantity, in each way */
  int n_ways;
} KlFreedom;

void kl_freedom_init (KlFreedom *freedom, const KlRank *rank, KlMask known);
/* The open quantities that are fixed once those in @added are known too. */
KlMask kl_freedom_get_fixed (const KlFreedom *freedom, KlMask added);

/* Adds @relation, unless it says nothing new of the quantities that are not @known. */
gboolean kl_rank_extend_basis (const KlRank *rank, KlRankBasis *basis, KlRelation relation, KlMask known);

/* coupled-step.c: finds one of @fixed. */
gboolean kl_system_find_coupled_step (const KlSystem *system, const KlSolution *state, KlMask fixed,
                                      KlStep *step, KlRoots *roots);

/* next-step.c */
typedef enum
{
  KL_NEXT_STEP,
  KL_NEXT_NONE,
  KL_NEXT_FAILS
} KlNext;

/* The equations as the known values leave them. A step changes only those that hold its quantity. */
typedef struct
{
  KlRelation reduced;
  KlMask unknowns; /* none where it says nothing */
  int eliminated;  /* a factor that cancelled, or KL_NO_QUANTITY */
  gboolean fails;
  gboolean is_current;
} KlRemainder;

/* For when @quantity gets a value, or loses it. */
void kl_remainders_forget (KlRemainder *remainders, const KlSystem *system, int quantity);
/* Checks the equations whose quantities are all known, and picks the best that has one unknown. It brings
 * @remainders, one for each equation, up to date. */
KlNext kl_system_find_step (const KlSystem *system, const KlSolution *state, KlRemainder *remainders,
                            KlStep *step, KlRoots *roots);
/* Combines two equations with the same two unknowns, to find one of @fixed. */
gboolean kl_system_find_joint_step (const KlSystem *system, const KlSolution *state, KlMask fixed,
                                    KlStep *step, KlRoots *roots);

/* search.c: follows every root, and appends each state that passes all checks to @solutions. */
KlFailure kl_system_search (const KlSystem *system, const KlPremises *premises, GArray *solutions);
KlMask kl_system_get_fixed (const KlSystem *system, const KlPremises *premises);

/* Why @regime cannot hold with @values, or NULL. */
const char *kl_system_check_regime (const KlSystem *system, const KlRegime *regime, const KlValues *values);

/* defaults.c: sets of a model's defaults, one bit for each row of its table. */
typedef guint32 KlDefaultSet;

/* Those that hold from the first, where @freed give way. */
KlDefaultSet kl_defaults_get_firm (const KlProblem *problem, KlDefaultSet freed);
KlDefaultSet kl_defaults_get_yielding (const KlProblem *problem);
KlDefaultSet kl_defaults_with_role (const KlModel *model, KlDefaultRole role);
/* Whether a default that is not firm can still fill a gap that all of @solutions leave. */
gboolean kl_default_fills_gap (const KlProblem *problem, const KlDefault *fallback, const GArray *solutions);
/* What was worked out in place of @fallback; 0 where @solution leaves it open. */
KlMask kl_default_get_inferred (const KlModel *model, const KlDefault *fallback, const KlSolution *solution);
void kl_defaults_apply (const KlProblem *problem, KlDefaultSet defaults, KlPremises *premises);

/* surplus.c */
typedef struct
{
  int quantity; /* KL_NO_QUANTITY where nothing clashed */
  double follows;
  KlMask with;
} KlClash;

/* Takes out of @premises each given that earlier ones fix, and returns those. */
KlMask kl_system_drop_surplus (const KlSystem *system, const KlProblem *problem, KlPremises *premises);
/* Whether there are more givens than any problem of this shape needs. */
gboolean kl_system_has_surplus (const KlSystem *system, const KlPremises *premises);
/* Whether @solution agrees with the @surplus givens as far as all the written digits go. */
gboolean kl_system_agrees (const KlSystem *system, const KlProblem *problem, const KlPremises *premises,
                           const KlSolution *solution, KlMask surplus, KlClash *clash);

/* Searches again without those @suspects that turn out to be roundings of what the rest give. The
 * @trusted are never left out. */
void kl_system_search_rounded (const KlSystem *system, const KlProblem *problem, const KlPremises *premises,
                               KlMask suspects, KlMask trusted, GArray *solutions);
/* Half the last digit of a given that is precise enough to be taken for a rounding; otherwise 0. */
double kl_given_get_rounding (const KlGiven *given);

/* limit.c: searches again with one given moved to a limit that rounds to it. */
void kl_system_search_at_limit (const KlSystem *system, const KlProblem *problem, const KlPremises *premises,
                                GArray *solutions);

/* merge.c: joins what the regimes found, and puts it in order. */
void kl_solutions_merge (const KlModel *model, GArray *solutions);
void kl_solutions_gather_rejected (const KlModel *model, GArray *solutions, GArray *rejected);
/* What is asked for, and left open in any of them. */
KlMask kl_solutions_get_missing (const KlProblem *problem, GArray *solutions);

/* The ways of making a slip in one solution, and what comes of them. Private to check/. */
#pragma once

#include "physics/check/route.h"
#include "physics/check/slip.h"

typedef struct
{
  KlMistake mistake;
  guint solution; /* the true one that it departs from */
  KlValues values;
  KlSlipSet exposes; /* as in KlWrongValue */
} KlSlipped;

typedef struct
{
  const KlAnswer *answer;
  const KlModel *model;
  guint solution;
  const KlValues *truth;
  KlMask premises; /* the givens and defaults that were used */
  KlMask targets;
  KlPool *pool;
  GArray *routes;
  GArray *slipped;
  gboolean picks_numbers; /* what is made now counts when an exercise picks its numbers */
  KlSlipSet overruled;    /* where one of these gave the same values, what is made now takes its place */
} KlSlipSearch;

/* The true value of the quantity of this name, or NAN where the model or the solution lacks it. */
double kl_slip_search_get (const KlSlipSearch *search, const char *name);
/* Whether it is a given or a default. */
gboolean kl_slip_search_is_premise (const KlSlipSearch *search, const char *name);
/* Those of @names, a list that NULL ends, that the model has. */
KlMask kl_slip_search_find (const KlSlipSearch *search, const char *const *names);
/* Sets a value by name, unless the model lacks the quantity or @value is NAN. */
void kl_slip_search_put (const KlSlipSearch *search, KlValues *values, const char *name, double value);

/* Each of these adds whatever changes a target. */
void kl_slip_search_add (KlSlipSearch *search, KlMistake mistake, const KlValues *state);
/* The right working, with @value reported for @quantity, which may be KL_NO_QUANTITY. */
void kl_slip_search_misreport (KlSlipSearch *search, KlMistake mistake, int quantity, double value);
void kl_slip_search_replay_route (KlSlipSearch *search, KlMistake mistake, const KlRoute *route,
                                  const KlRouteChange *change);
void kl_slip_search_replay (KlSlipSearch *search, KlMistake mistake, const KlRouteChange *change);
/* With the change in all moves of a route, and then in each alone. */
void kl_slip_search_replay_each_move (KlSlipSearch *search, KlMistake mistake, KlRouteChange change);
/* Through the solver with other premises, so that the regime may change. */
void kl_slip_search_solve_again (KlSlipSearch *search, KlMistake mistake, const KlValues *inputs);
/* Replays and solves again. */
void kl_slip_search_change_inputs (KlSlipSearch *search, KlMistake mistake, const KlValues *inputs);
void kl_slip_search_change_input (KlSlipSearch *search, KlMistake mistake, const char *name, double value);
/* As kl_slip_search_change_inputs (), but always through the solver too, and with no further default giving
 * way. */
void kl_slip_search_rework (KlSlipSearch *search, KlMistake mistake, const KlValues *inputs);
void kl_slip_search_rework_one (KlSlipSearch *search, KlMistake mistake, const char *name, double value);
/* The learner finds @value for a quantity that is no premise, and works on from there. */
void kl_slip_search_carry_on (KlSlipSearch *search, KlMistake mistake, const char *name, double value);

typedef struct
{
  KlExprKind kind; /* KL_EXPR_VARIABLE, or a function of one */
  KlMask variables;
  double number;
} KlStandIn;

/* A KlExprRule that writes the number of a KlStandIn for each of its variables, or for that function of them.
 */
const KlExpr *kl_put_stand_in (KlPool *pool, const KlExpr *part, gconstpointer stand_in);

/* A route from the givens to an answer, worked again with a slip in it.
 * Unlike the solver, a replay checks nothing: a learner carries on with a negative normal force.
 * Private to check/. */
#pragma once

#include "physics/solve/solver.h"

#define KL_EVERY_MOVE (-1)

typedef struct
{
  KlRelation relation;
  KlRelation partner; /* substituted to remove @eliminated; its sides are NULL where there is none */
  int eliminated;
  int quantity;
  const KlExpr *formula;
  double value;
  double other_root; /* NAN where there is none */
} KlMove;

typedef struct
{
  KlValues start;
  KlMove moves[KL_MAX_QUANTITIES];
  int n_moves;
} KlRoute;

/* What is done differently. All zero but for @move changes nothing. */
typedef struct
{
  int move;                   /* where the next three apply: an index, or KL_EVERY_MOVE */
  KlExprRule rewrite_law;     /* before the equation is rearranged */
  KlExprRule rewrite_formula; /* after */
  KlMask complemented;        /* angles taken from the other axis */
  KlValues inputs;            /* instead of these givens and defaults */
  KlValues results;           /* instead of what the moves find for these */
  gconstpointer data;         /* for the two rules; where it is NULL, they get the model */
} KlRouteChange;

/* Overwrites in @state what the route finds, and forgets what it can no longer find. */
void kl_route_replay (const KlRoute *route, KlPool *pool, const KlModel *model, const KlRouteChange *change,
                      KlValues *state);
/* The roots of @move's equation for its quantity. FALSE where it cannot be rearranged. */
gboolean kl_move_isolate (const KlMove *move, KlPool *pool, const KlValues *known, KlRoots *roots);

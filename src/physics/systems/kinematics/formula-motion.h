/* Motion along a line whose position, velocity or acceleration is a formula in the time. */
#pragma once

#include "physics/calculus/curve.h"

/* Each is the derivative of the one before. */
typedef enum
{
  KL_RATE_X,
  KL_RATE_V,
  KL_RATE_A,
  KL_N_RATES
} KlRate;

/* A plain value, whose trees live in a pool. */
typedef struct
{
  KlRate given;
  KlCurve curves[KL_N_RATES]; /* an integral that is infinite from the start does not exist */
  double end;                 /* the formula has a value until then */
  gboolean breaks_off;        /* and none just after; otherwise it was followed no further */
} KlFormulaMotion;

/* Whatever the formula leaves open starts from zero. */
gboolean kl_formula_motion_read (KlPool *pool, KlRate given, const char *text, KlFormulaMotion *motion,
                                 GError **error);
/* One from kl_formula_motion_read (), with each of these that its formula leaves open. */
KlFormulaMotion kl_formula_motion_start (KlPool *pool, const KlFormulaMotion *motion, double x0, double v0);

/* A moment at which the body sets off, turns round or is last seen. */
typedef struct
{
  double t, x;
  double distance; /* along the path so far */
} KlWaypoint;

/* KlWaypoint: the start, each turn, and @until. NULL where they cannot all be found. */
GArray *kl_formula_motion_list_waypoints (KlPool *pool, const KlFormulaMotion *motion, double until,
                                          KlWork *work);

/* What the parts of the model of varying acceleration share. Private to models/. */
#pragma once

#include "physics/calculus/real-roots.h"
#include "physics/models/models.h"
#include "physics/solve/solver.h"
#include "physics/systems/kinematics/formula-motion.h"

/* The quantity that each rate is at the time t, and the one that it starts from. */
#define KL_VARYING_NOW(rate) (KL_VARYING_X + (int) (rate))
#define KL_VARYING_START(rate) (KL_VARYING_X0 + (int) (rate))
#define KL_VARYING_STARTS (KL_BIT (KL_VARYING_X0) | KL_BIT (KL_VARYING_V0))

/* varying-laws.c */
/* FALSE where the problem has no formula, or one that is too long to work with. */
gboolean kl_varying_read_motion (KlPool *pool, const KlProblem *problem, KlFormulaMotion *motion);
/* In t, and in those of x0 and v0 that are not @known. NULL where there is no closed form. */
const KlExpr *kl_varying_get_law (KlPool *pool, const KlFormulaMotion *motion, KlRate rate,
                                  const KlValues *known);
/* Untranslated: the heading of the step that gives that law. */
const char *kl_varying_explain_law (const KlFormulaMotion *motion, KlRate rate);
/* The starts that the formula leaves open and that @quantity depends on. */
KlMask kl_varying_get_needs (const KlFormulaMotion *motion, int quantity);
/* A curve that is zero when @first, and any @second, have their @values. The starts that they need are in
 * @values too; but with a @second, v0 is eliminated. A distance has no such curve. */
KlCurve kl_varying_get_condition (KlPool *pool, const KlFormulaMotion *motion, const KlValues *values,
                                  int first, int second);
char *kl_varying_dup_formula (const KlProblem *problem, const KlValues *solution, int row);
int kl_varying_list_laws (const KlProblem *problem, KlPool *pool, KlRelation *laws, KlEquation *about);

/* varying-times.c */
typedef struct
{
  double times[KL_MAX_REAL_ROOTS]; /* in order */
  int n_times;
  double rejected[KL_MAX_REAL_ROOTS]; /* not after the start */
  int n_rejected;
  gboolean is_at_limit; /* the value is never reached, but these turns round to it */
  gboolean is_complete;
  KlCaveat caveat; /* on what was left out, or on why there is no time */
} KlVaryingTimes;

/* When the givens @first and @second hold, as for kl_varying_get_condition (). FALSE where they hold always
 * or never, whatever the time. */
gboolean kl_varying_find_times (KlPool *pool, const KlFormulaMotion *motion, const KlValues *values,
                                const KlGiven *first, int second, KlVaryingTimes *found, KlWork *work);

/* varying-solve.c */
void kl_varying_solve (KlAnswer *answer);

/* varying-working.c */
GPtrArray *kl_varying_new_working (const KlAnswer *answer, guint solution, KlMask results, KlWording wording);

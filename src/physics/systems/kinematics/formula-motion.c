/* The body is a point. From whichever formula is given, v = dx/dt and a = dv/dt lead down, and
 *
 *   v = v₀ + ∫a dt,   x = x₀ + ∫v dt,   both from 0 to t,
 *
 * lead up. It turns round where v changes sign, and between turns its path is |Δx| long. Nothing is stepped.
 */
#include "physics/systems/kinematics/formula-motion.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/calculus/curve-roots.h"
#include "physics/error.h"

#define WORK_TO_FIND_END 200000
#define LARGEST_FORMULA 1000

static KlKind
get_rate_kind (KlRate rate)
{
  return rate == KL_RATE_X ? KL_KIND_LENGTH : rate == KL_RATE_V ? KL_KIND_SPEED : KL_KIND_ACCELERATION;
}

gboolean
kl_formula_motion_read (KlPool *pool, KlRate given, const char *text, KlFormulaMotion *motion, GError **error)
{
  const KlExpr *formula = kl_time_formula_read (pool, text, get_rate_kind (given), NULL, NULL, error);
  KlWork work = { WORK_TO_FIND_END };

  if (formula == NULL)
    return FALSE;
  *motion = (KlFormulaMotion){ given, .end = kl_expr_find_end (formula, &work) };
  motion->breaks_off = work.left > 0 && motion->end < KL_LATEST_TIME;
  motion->curves[given].closed = formula;
  for (int rate = (int) given - 1; rate >= KL_RATE_X; rate--)
    motion->curves[rate] = kl_curve_integrate (pool, &motion->curves[rate + 1]);
  for (KlRate rate = given + 1; rate < KL_N_RATES; rate++)
    {
      motion->curves[rate] = kl_curve_differentiate (pool, &motion->curves[rate - 1]);
      if (motion->curves[rate].closed == NULL || motion->curves[rate].closed->size > LARGEST_FORMULA)
        return kl_fail (error, KL_ERROR_LIMIT,
                        _ ("The derivatives of this formula are too long to work with."));
    }
  return TRUE;
}

KlFormulaMotion
kl_formula_motion_start (KlPool *pool, const KlFormulaMotion *motion, double x0, double v0)
{
  KlFormulaMotion started = *motion;

  v0 = motion->given == KL_RATE_A ? v0 : 0;
  started.curves[KL_RATE_V] = kl_curve_add_line (pool, &motion->curves[KL_RATE_V], v0, 0);
  started.curves[KL_RATE_X] =
      kl_curve_add_line (pool, &motion->curves[KL_RATE_X], motion->given != KL_RATE_X ? x0 : 0, v0);
  return started;
}

GArray *
kl_formula_motion_list_waypoints (KlPool *pool, const KlFormulaMotion *motion, double until, KlWork *work)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) waypoints = g_array_new (FALSE, FALSE, sizeof (KlWaypoint));
  KlCurve position = motion->curves[KL_RATE_X];
  KlWaypoint last = { 0, kl_curve_evaluate (&position, 0, work).value };

  if (isnan (last.x)
      || kl_curve_list_roots (pool, &motion->curves[KL_RATE_V], KL_ROOTS_CROSSINGS, until, G_MAXUINT, times,
                              work)
             < until)
    return NULL;
  g_array_append_val (waypoints, last);
  g_array_append_val (times, until);
  for (guint i = 0; i < times->len; i++)
    {
      double t = g_array_index (times, double, i);

      /* A stop at the very end is no turn, whichever way the time was rounded. */
      if (i + 1 < times->len && t >= until * (1 - 1e-12))
        continue;
      position = kl_curve_advance (&position, t, work);

      double x = kl_curve_evaluate (&position, t, work).value;
      last = (KlWaypoint){ t, x, last.distance + fabs (x - last.x) };
      g_array_append_val (waypoints, last);
    }
  return isfinite (last.distance) ? g_steal_pointer (&waypoints) : NULL;
}

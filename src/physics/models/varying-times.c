/* The times at which a motion that is given by a formula has some value. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/calculus/curve-roots.h"
#include "physics/models/varying.h"
#include "physics/numerics.h"
#include "physics/solve/system.h"

/* Of a motion that may repeat for ever. A polynomial has all its roots listed. */
#define MOST_TIMES 4
#define MOST_TURNS_COMPARED 16

typedef struct
{
  KlPool *pool;
  const KlFormulaMotion *motion;
  double until;
  KlVaryingTimes *found;
  KlWork *work;
} Search;

static double
evaluate (const Search *search, const KlCurve *curve, double t)
{
  return kl_curve_evaluate (curve, t, search->work).value;
}

static gboolean
solve_polynomial (const Search *search, const KlCoefficients *polynomial)
{
  KlVaryingTimes *found = search->found;
  double roots[KL_MAX_REAL_ROOTS];
  int n_roots = kl_coefficients_list_roots (polynomial, roots);

  for (int i = 0; i < n_roots; i++)
    if (roots[i] <= 0)
      found->rejected[found->n_rejected++] = roots[i];
    else if (roots[i] <= search->motion->end || !search->motion->breaks_off)
      found->times[found->n_times++] = roots[i];
  return n_roots >= 0;
}

static void
note_reach (const Search *search, double reached)
{
  KlVaryingTimes *found = search->found;
  const KlFormulaMotion *motion = search->motion;

  found->is_complete = reached >= search->until
                       && (search->until < motion->end || motion->breaks_off || reached >= KL_LATEST_TIME);
  if (!found->is_complete)
    found->caveat =
        (KlCaveat){ found->n_times > 0 ? N_ ("Later times may fit too. Kinelab searched as far as %s.")
                                       : N_ ("Kinelab searched as far as %s, and found no time that fits."),
                    KL_VARYING_T, reached };
}

static void
solve_numerically (const Search *search, const KlCurve *condition)
{
  g_autoptr (GArray) roots = g_array_new (FALSE, FALSE, sizeof (double));
  KlVaryingTimes *found = search->found;
  double end = search->motion->end;
  double reached = kl_curve_list_roots (search->pool, condition, KL_ROOTS_ALL, search->until, MOST_TIMES,
                                        roots, search->work);

  /* √(4 − t) ends at its root. The end of a decay is zero only by rounding, as it was well before. */
  if (reached == end && search->motion->breaks_off && evaluate (search, condition, end) == 0
      && isnormal (evaluate (search, condition, end * (1 - 1e-3))))
    g_array_append_val (roots, end);
  if (evaluate (search, condition, 0) == 0)
    found->rejected[found->n_rejected++] = 0;
  for (; found->n_times < MIN ((int) roots->len, MOST_TIMES); found->n_times++)
    found->times[found->n_times] = g_array_index (roots, double, found->n_times);
  if (roots->len > MOST_TIMES)
    found->caveat = (KlCaveat){ N_ ("Only the first four times are listed. The next is %s."), KL_VARYING_T,
                                g_array_index (roots, double, MOST_TIMES) };
  else
    note_reach (search, found->n_times > 0 ? MAX (reached, found->times[found->n_times - 1]) : reached);
}

/* A value that is never reached may be the rounding of the farthest that the motion gets. */
static void
find_nearest (const Search *search, const KlCurve *condition, const KlGiven *given)
{
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (double));
  KlCurve slope = kl_curve_differentiate (search->pool, condition);
  KlVaryingTimes *found = search->found;
  double reached = kl_curve_list_roots (search->pool, &slope, KL_ROOTS_CROSSINGS, search->until,
                                        MOST_TURNS_COMPARED, turns, search->work);
  double nearest = INFINITY;

  for (guint i = 0; i < turns->len; i++)
    {
      double t = g_array_index (turns, double, i), gap = evaluate (search, condition, t);

      nearest = fabs (gap) < fabs (nearest) ? gap : nearest;
      if (fabs (gap) <= kl_given_get_rounding (given) && gap != 0 && found->n_times < MOST_TIMES)
        found->times[found->n_times++] = t;
    }
  /* The start, or an asymptote, may be nearer than any turn. */
  if (isinf (nearest) || fabs (evaluate (search, condition, 0)) < fabs (nearest) * (1 - 1e-9)
      || fabs (evaluate (search, condition, reached)) < fabs (nearest) * (1 - 1e-9))
    found->n_times = 0;
  else if (found->n_times > 0)
    {
      found->is_at_limit = TRUE;
      found->caveat = (KlCaveat){ NULL };
      if (reached < search->until)
        note_reach (search, found->times[found->n_times - 1]);
    }
  else if (found->is_complete && reached >= search->until)
    found->caveat = (KlCaveat){ N_ ("This cannot happen. The nearest that the motion comes is %s."),
                                given->quantity, given->value + nearest };
}

typedef struct
{
  KlCurve position;
  KlWaypoint from;
  double distance;
  KlWork *work;
} Stretch;

static double
get_excess (double t, gpointer data)
{
  Stretch *stretch = data;

  return stretch->from.distance - stretch->distance
         + fabs (kl_curve_evaluate (&stretch->position, t, stretch->work).value - stretch->from.x);
}

/* The path only grows, so it has each length once. */
static void
solve_distance (const Search *search, const KlFormulaMotion *started, double distance)
{
  KlVaryingTimes *found = search->found;
  double reached = 0;

  if (distance == 0)
    {
      found->rejected[found->n_rejected++] = 0;
      return;
    }
  for (int power = -10; reached < search->until; power += 2)
    {
      double until = MIN (ldexp (1, power), search->until);
      g_autoptr (GArray) path = kl_formula_motion_list_waypoints (search->pool, started, until, search->work);

      if (path == NULL)
        break;
      for (guint i = 1; i < path->len; i++)
        {
          KlWaypoint to = g_array_index (path, KlWaypoint, i);
          Stretch stretch = { started->curves[KL_RATE_X], g_array_index (path, KlWaypoint, i - 1), distance,
                              search->work };
          gboolean is_at_turn = i + 1 < path->len && fabs (to.distance - distance) <= 1e-12 * distance;

          if (!is_at_turn && to.distance <= distance * (1 + 1e-12))
            continue;
          stretch.position = kl_curve_advance (&stretch.position, stretch.from.t, search->work);
          found->times[0] = is_at_turn ? to.t : kl_find_zero (get_excess, &stretch, stretch.from.t, to.t);
          found->n_times = fabs (get_excess (found->times[0], &stretch)) <= 1e-6 * distance;
          if (found->n_times == 0)
            note_reach (search, reached);
          return;
        }
      reached = until;
    }
  note_reach (search, reached);
}

/* A root that is a round number but for its last bits is that number, so that what vanishes there is zero. */
static double
drop_dust (double t)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double rounded = g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.8g", t), NULL);

  return fabs (rounded - t) <= 1e-13 * t ? rounded : t;
}

gboolean
kl_varying_find_times (KlPool *pool, const KlFormulaMotion *motion, const KlValues *values,
                       const KlGiven *first, int second, KlVaryingTimes *found, KlWork *work)
{
  /* A time that is given as well need only be confirmed. */
  double until = kl_values_know (values, KL_VARYING_T) ? MIN (motion->end, 2 * values->of[KL_VARYING_T].value)
                                                       : motion->end;
  Search search = { pool, motion, until, found, work };
  gboolean has_mean = first->quantity == KL_VARYING_V_AVG || second == KL_VARYING_V_AVG;

  *found = (KlVaryingTimes){ .is_complete = TRUE };
  if (first->quantity == KL_VARYING_DISTANCE)
    {
      KlFormulaMotion started = kl_formula_motion_start (pool, motion, 0, values->of[KL_VARYING_V0].value);

      solve_distance (&search, &started, first->value);
    }
  else
    {
      KlCurve condition = kl_varying_get_condition (pool, motion, values, first->quantity, second);
      KlCoefficients polynomial;
      gboolean is_polynomial =
          kl_curve_is_closed (&condition) && kl_coefficients_collect (pool, condition.closed, &polynomial);

      if (condition.closed == NULL || (is_polynomial && polynomial.degree == 0))
        return FALSE;
      if (!is_polynomial || !solve_polynomial (&search, &polynomial))
        solve_numerically (&search, &condition);
      /* Multiplying the average velocity by t brought in a root of its own. */
      if (has_mean && found->n_rejected > 0 && found->rejected[found->n_rejected - 1] == 0)
        found->n_rejected--;
      if (found->n_times == 0 && !has_mean && second == KL_NO_QUANTITY && work->left > 0
          && (found->n_rejected == 0 || found->rejected[found->n_rejected - 1] != 0))
        find_nearest (&search, &condition, first);
    }

  for (int i = 0; i < found->n_times; i++)
    found->times[i] = drop_dust (found->times[i]);
  /* The start itself is the answer where nothing later is. */
  if (found->n_times == 0 && found->n_rejected > 0 && found->rejected[found->n_rejected - 1] == 0)
    {
      found->times[found->n_times++] = 0;
      found->n_rejected--;
      if (!found->is_complete)
        note_reach (&search, found->caveat.value);
    }
  return TRUE;
}

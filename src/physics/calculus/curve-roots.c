/* Between two turns a curve only rises or only falls, so it has one root there or none, and a double root is
 * a turn at which it is zero. The turns are where the slope changes sign. Those changes are found by halving
 * each range until the bounds on it show that it holds none, or at most one. Nothing is sampled blindly, so
 * roots cannot hide by lying close together. GSL then refines each bracket. */
#include "physics/calculus/curve-roots.h"

#include <math.h>

#include "physics/expr/interval.h"
#include "physics/numerics.h"

/* The search goes in ranges that double, from this one on. */
#define FIRST_RANGE 0x1p-30
/* Nearer than this to a start such as that of (sin t)/t, bounds say nothing. */
#define FIRST_RANGE_AFTER_HOLE 0x1p-10
#define NARROWEST 1e-10
/* The curve, and its derivatives down to a closed one and that one's own. */
#define MOST_LEVELS 4

typedef struct
{
  KlCurve curve;
  KlRootRule rule;
  double last_t, last_value; /* the latest point at which it was not zero; the value is 0 before the first */
  double zero_t;             /* a turn since then at which it was */
  int n_zero_turns;
  GArray *roots;
  KlWork *work;
} Level;

static double
get_value (double t, gpointer data)
{
  Level *level = data;

  return kl_curve_evaluate (&level->curve, t, level->work).value;
}

/* At the very place of a jump there may be no value. */
static double
get_bracketed_value (double t, gpointer data)
{
  double value = get_value (t, data);

  return isnan (value) ? 0 : value;
}

static void
add_crossing (Level *level, double t, double value)
{
  double root =
      level->n_zero_turns == 1 ? level->zero_t : kl_find_zero (get_bracketed_value, level, level->last_t, t);

  if (level->work->left > 0
      && (level->rule == KL_ROOTS_CROSSINGS
          || fabs (get_value (root, level)) <= 1e-6 * MAX (fabs (value), fabs (level->last_value))))
    g_array_append_val (level->roots, root);
}

/* A zero counts only once the curve leaves it again, since a decay ends in zeros that are only rounding. */
static void
visit (Level *level, double t, gboolean is_turn)
{
  double value = get_value (t, level);

  if (value == 0 && is_turn)
    {
      level->zero_t = t;
      level->n_zero_turns++;
    }
  if (!isnormal (value) || t < level->last_t)
    return;
  if (level->last_value != 0 && (value > 0) != (level->last_value > 0))
    add_crossing (level, t, value);
  else if (level->last_value != 0 && level->n_zero_turns == 1 && level->rule == KL_ROOTS_ALL)
    g_array_append_val (level->roots, level->zero_t);
  level->last_t = t;
  level->last_value = value;
  level->n_zero_turns = 0;
  level->curve = kl_curve_advance (&level->curve, t, level->work);
}

/* Both ends are NAN where part of the range may have no value. */
static KlInterval
enclose (const KlExpr *expr, double from, double to, KlWork *work)
{
  work->left -= (gint64) 2 * expr->size;

  KlInterval bounds = kl_expr_bound (expr, NULL, KL_TIME_VARIABLE, (KlInterval){ from, to });
  return bounds.is_broken ? (KlInterval){ NAN, NAN } : bounds;
}

static gboolean
excludes_zero (KlInterval bounds)
{
  return bounds.low > 0 || bounds.high < 0;
}

static gboolean
may_cross_twice (Level *level, const KlExpr *slope, double from, double to)
{
  if (excludes_zero (enclose (level->curve.closed, from, to, level->work)))
    return FALSE;

  KlInterval slopes = slope != NULL ? enclose (slope, from, to, level->work) : (KlInterval){ NAN, NAN };
  double middle = get_value ((from + to) / 2, level);
  if (slopes.low >= 0 || slopes.high <= 0 || fabs (middle) > MAX (-slopes.low, slopes.high) * (to - from) / 2)
    return FALSE;
  /* Where it is lost in rounding throughout, halving would never end. */
  return isnormal (middle) || isnormal (get_value (from + 0.382 * (to - from), level))
         || isnormal (get_value (from, level)) || isnormal (get_value (to, level));
}

static void
halve (Level *level, const KlExpr *slope, double from, double to)
{
  if (level->work->left <= 0)
    return;
  if (from == 0 || to - from <= NARROWEST * to || !may_cross_twice (level, slope, from, to))
    {
      visit (level, to, FALSE);
      return;
    }
  halve (level, slope, from, (from + to) / 2);
  halve (level, slope, (from + to) / 2, to);
}

static void
search_range (Level *level, double from, double to)
{
  Level *slope = level + 1;

  if (level->rule == KL_ROOTS_CROSSINGS && kl_curve_is_closed (&level->curve))
    {
      halve (level, slope->curve.closed, from, to);
      return;
    }
  search_range (slope, from, to);
  for (guint i = 0; i < slope->roots->len && level->work->left > 0; i++)
    visit (level, g_array_index (slope->roots, double, i), TRUE);
  g_array_set_size (slope->roots, 0);
  if (level->work->left > 0)
    visit (level, to, FALSE);
}

static double
search (Level *levels, double until, guint most)
{
  const KlCurve *curve = &levels[0].curve;
  gboolean has_hole = isnan (get_value (0, &levels[0])) || isnan (get_value (0, &levels[1]));
  double from = 0, to = has_hole ? FIRST_RANGE_AFTER_HOLE * MIN (until, 1) : FIRST_RANGE;

  for (Level *level = levels; level < levels + MOST_LEVELS; level++)
    {
      visit (level, 0, FALSE);
      if (level->last_value == 0)
        visit (level, MIN (FIRST_RANGE, until) / 2, FALSE);
    }
  while (from < until && levels[0].roots->len <= most)
    {
      if (kl_curve_is_closed (curve)
          && excludes_zero (enclose (curve->closed, levels[0].last_t, until, levels[0].work)))
        return until;
      to = MIN (to, until);
      search_range (levels, from, to);
      if (levels[0].work->left <= 0)
        break;
      from = to;
      to *= 2;
    }
  return from;
}

double
kl_curve_list_roots (KlPool *pool, const KlCurve *curve, KlRootRule rule, double until, guint most,
                     GArray *roots, KlWork *work)
{
  Level levels[MOST_LEVELS] = { { *curve, rule, .roots = roots, .work = work } };
  gboolean is_searchable = curve->closed != NULL;

  for (int i = 1; i < MOST_LEVELS; i++)
    {
      const Level *above = &levels[i - 1];
      gboolean is_needed = above->rule == KL_ROOTS_ALL || above->curve.order > 0;

      levels[i] = (Level){ .rule = KL_ROOTS_CROSSINGS,
                           .roots = g_array_new (FALSE, FALSE, sizeof (double)),
                           .work = work };
      if (i <= MAX (curve->order, rule == KL_ROOTS_ALL) + 1)
        levels[i].curve = kl_curve_differentiate (pool, &above->curve);
      is_searchable &= !is_needed || levels[i].curve.closed != NULL;
    }

  double reached = is_searchable ? search (levels, until, most) : 0;
  for (int i = 1; i < MOST_LEVELS; i++)
    g_array_unref (levels[i].roots);
  return reached;
}

double
kl_expr_find_end (const KlExpr *formula, KlWork *work)
{
  double from = FIRST_RANGE;

  /* Just after the start, rounding alone may seem to take √(1 − cos t) below zero. */
  while (isnan (enclose (formula, from, from, work).low))
    if ((from *= 2) > FIRST_RANGE_AFTER_HOLE
        || isnan (kl_curve_evaluate (&(KlCurve){ formula }, from, work).value))
      return 0;
  for (double step = from; from < KL_LATEST_TIME && from + step > from && work->left > 0;)
    if (isnan (enclose (formula, from, from + step, work).low))
      step /= 2;
    else
      {
        from += step;
        step *= 2;
      }

  /* Bounds stop a few bits short of a round time such as the 2 of √(4 − t²), which still has a value. */
  double place = pow (10, 11 - floor (log10 (from))), rounded = round (from * place) / place;
  if (rounded > from && !isnan (kl_curve_evaluate (&(KlCurve){ formula }, rounded, work).value))
    from = rounded;
  return MIN (from, KL_LATEST_TIME);
}

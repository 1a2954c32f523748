#include "physics/expr/bracket.h"

#include <math.h>

#include "physics/expr/derivative.h"
#include "physics/expr/interval.h"
#include "physics/numerics.h"

#define MOST_STRETCHES 6000
#define NARROWEST 1e-11
#define SMALLEST 1e-40
#define LARGEST_TREE 2000

typedef struct
{
  const KlExpr *zero, *slope;
  int unknown;
  KlValues values;
  gboolean runs_down;
  guint most, n_stretches;
  KlWork *work;
  GArray *roots;
} Search;

static double
evaluate_at (Search *search, const KlExpr *expr, double x)
{
  kl_values_set (&search->values, search->unknown, x);
  kl_work_spend (search->work, expr->size);
  return kl_expr_get_value (expr, &search->values);
}

static double
get_height (double x, gpointer data)
{
  return evaluate_at (data, ((Search *) data)->zero, x);
}

static double
get_slope (double x, gpointer data)
{
  return evaluate_at (data, ((Search *) data)->slope, x);
}

static void
add_root (Search *search, double root)
{
  GArray *roots = search->roots;

  double last = roots->len > 0 ? g_array_index (roots, double, roots->len - 1) : NAN;

  /* Around a double root, rounding makes a short stretch of zeros. */
  if (fabs (last - root) <= 1e-6 * fabs (root) + SMALLEST
      || (roots->len > 0 && get_height (0.382 * last + 0.618 * root, search) == 0
          && get_height ((last + root) / 2, search) == 0))
    return;
  g_array_append_val (roots, root);
}

/* By ratios where the ends are far apart, so that every size gets its turn. */
static double
find_middle (double low, double high)
{
  double near = fmax (fmin (fabs (low), fabs (high)), SMALLEST), far = fmax (fabs (low), fabs (high));

  return far > 16 * near ? copysign (sqrt (near * far), low + high) : (low + high) / 2;
}

/* Where the curve only touches zero, its slope crosses it. */
static void
settle_narrow (Search *search, double low, double high)
{
  double middle = (low + high) / 2, reach = 1e-5 * fabs (middle);

  if (fabs (middle) <= SMALLEST)
    middle = 0;
  else if (get_slope (middle - reach, search) * get_slope (middle + reach, search) < 0)
    middle = kl_find_zero (get_slope, search, middle - reach, middle + reach);
  if (get_height (middle, search) == 0)
    add_root (search, middle);
  else if (get_height (low, search) == 0 || get_height (high, search) == 0)
    add_root (search, get_height (low, search) == 0 ? low : high);
}

static gboolean
search_between (Search *search, double low, double high)
{
  if (search->roots->len >= search->most || ++search->n_stretches > MOST_STRETCHES
      || !kl_work_spend (search->work, 4 * (gint64) (search->zero->size + search->slope->size)))
    return FALSE;

  KlInterval span = { low, high },
             height = kl_expr_bound (search->zero, &search->values, search->unknown, span);
  if (!kl_interval_has_zero (height))
    return TRUE;

  KlInterval slope = kl_expr_bound (search->slope, &search->values, search->unknown, span);
  double middle = find_middle (low, high), at_low = get_height (low, search),
         at_high = get_height (high, search);
  if (low * high >= 0 && fabs (low + high) < 1 && at_low == 0 && at_high == 0
      && get_height (middle, search) == 0 && get_height (0, search) == 0)
    {
      add_root (search, 0);
      return TRUE;
    }
  if (!height.is_broken && slope.low <= slope.high && isfinite (at_low) && isfinite (at_high))
    {
      gboolean is_monotonic = !kl_interval_has_zero (slope), crosses = (at_low < 0) != (at_high < 0);
      /* Brent's method is slow over many powers of ten. */
      gboolean is_wide = high - low > 4 * fmin (fabs (low), fabs (high)) + SMALLEST;

      if (is_monotonic && (at_low == 0 || at_high == 0 || !crosses || !is_wide))
        {
          if (at_low == 0 || at_high == 0 || crosses)
            add_root (search, at_low == 0    ? low
                              : at_high == 0 ? high
                                             : kl_find_zero (get_height, search, low, high));
          return TRUE;
        }
      if (fabs (get_height (middle, search))
          > fmax (-slope.low, slope.high) * fmax (middle - low, high - middle))
        return TRUE;
    }
  if (high - low <= NARROWEST * fabs (middle) + SMALLEST)
    {
      settle_narrow (search, low, high);
      return TRUE;
    }
  return search->runs_down ? search_between (search, middle, high) && search_between (search, low, middle)
                           : search_between (search, low, middle) && search_between (search, middle, high);
}

gboolean
kl_expr_bracket_roots (KlPool *pool, const KlExpr *zero, int unknown, const KlValues *values, double from,
                       double to, guint most, KlWork *work, GArray *roots)
{
  if (zero->size > LARGEST_TREE || !kl_work_spend (work, 50 * (gint64) zero->size))
    return FALSE;

  Search search = { zero,         kl_expr_differentiate (pool, zero, unknown),
                    unknown,      *values,
                    to < from,    roots->len + most,
                    .work = work, .roots = roots };
  return search_between (&search, fmin (from, to), fmax (from, to));
}

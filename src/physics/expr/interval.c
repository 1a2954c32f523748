#include "physics/expr/interval.h"

#include <float.h>
#include <math.h>

static const KlInterval empty = { INFINITY, -INFINITY, TRUE }, everything = { -INFINITY, INFINITY, TRUE };

static KlInterval
between (double a, double b)
{
  return isnan (a) || isnan (b) ? everything : (KlInterval){ fmin (a, b), fmax (a, b) };
}

/* Zero times anything is zero here, since an infinite end is only a bound. */
static double
times (double a, double b)
{
  return a == 0 || b == 0 ? 0 : a * b;
}

static KlInterval
multiply (KlInterval a, KlInterval b)
{
  KlInterval one = between (times (a.low, b.low), times (a.low, b.high));
  KlInterval other = between (times (a.high, b.low), times (a.high, b.high));

  return (KlInterval){ fmin (one.low, other.low), fmax (one.high, other.high), a.is_broken || b.is_broken };
}

static KlInterval
invert (KlInterval a)
{
  if (!kl_interval_has_zero (a))
    return between (1 / a.low, 1 / a.high);
  return (KlInterval){ a.low == 0 ? 1 / a.high : -INFINITY, a.high == 0 ? 1 / a.low : INFINITY, TRUE };
}

static KlInterval
get_size (KlInterval a)
{
  return (KlInterval){ kl_interval_has_zero (a) ? 0 : fmin (fabs (a.low), fabs (a.high)),
                       fmax (fabs (a.low), fabs (a.high)) };
}

static KlInterval
raise_whole (KlInterval a, double power)
{
  KlInterval base = fmod (power, 2) == 0 ? get_size (a) : a;
  KlInterval raised = between (pow (base.low, fabs (power)), pow (base.high, fabs (power)));

  return power < 0 ? invert (raised) : raised;
}

/* For a function that only rises or only falls, from @least to @most. */
static KlInterval
map (double (*function) (double), KlInterval a, double least, double most)
{
  if (a.high < least || a.low > most)
    return empty;

  KlInterval result = between (function (fmax (a.low, least)), function (fmin (a.high, most)));
  result.is_broken = a.low < least || a.high > most;
  return result;
}

static gboolean
holds_phase (KlInterval a, double phase, double period)
{
  return a.high - a.low >= period || ceil ((a.low - phase) / period) <= floor ((a.high - phase) / period);
}

/* @peak is where @function is 1. */
static KlInterval
map_wave (double (*function) (double), KlInterval a, double peak)
{
  KlInterval ends = between (function (a.low), function (a.high));

  return (KlInterval){ holds_phase (a, peak + G_PI, 2 * G_PI) ? -1 : ends.low,
                       holds_phase (a, peak, 2 * G_PI) ? 1 : ends.high };
}

static KlInterval
raise_any (KlInterval a, KlInterval b)
{
  KlInterval logarithm = map (log, a, 0, INFINITY);

  if (logarithm.low > logarithm.high)
    return empty;

  KlInterval result = map (exp, multiply (logarithm, b), -INFINITY, INFINITY);
  result.is_broken = logarithm.is_broken;
  return result;
}

static KlInterval
operate (const KlExpr *expr, KlInterval a, KlInterval b)
{
  switch (expr->kind)
    {
    case KL_EXPR_ADD:
      return between (a.low + b.low, a.high + b.high);
    case KL_EXPR_SUBTRACT:
      return between (a.low - b.high, a.high - b.low);
    case KL_EXPR_NEGATE:
      return between (-a.low, -a.high);
    case KL_EXPR_MULTIPLY:
      return multiply (a, b);
    case KL_EXPR_DIVIDE:
      return multiply (a, invert (b));
    case KL_EXPR_POWER:
      return raise_whole (a, expr->number);
    case KL_EXPR_RAISE:
      return raise_any (a, b);
    case KL_EXPR_SQRT:
      return map (sqrt, a, 0, INFINITY);
    case KL_EXPR_ABS:
      return get_size (a);
    case KL_EXPR_EXP:
      /* It never comes to zero, though it underflows. */
      return between (fmax (exp (a.low), 1e-150), fmax (exp (a.high), 1e-150));
    case KL_EXPR_LN:
      return map (log, a, 0, INFINITY);
    case KL_EXPR_SIN:
      return map_wave (sin, a, G_PI_2);
    case KL_EXPR_COS:
      return map_wave (cos, a, 0);
    case KL_EXPR_TAN:
      return holds_phase (a, G_PI_2, G_PI) ? everything : between (tan (a.low), tan (a.high));
    case KL_EXPR_ASIN:
      return map (asin, a, -1, 1);
    case KL_EXPR_ACOS:
      return map (acos, a, -1, 1);
    case KL_EXPR_ATAN:
      return map (atan, a, -INFINITY, INFINITY);
    default:
      return empty;
    }
}

KlInterval
kl_expr_bound (const KlExpr *expr, const KlValues *values, int variable, KlInterval span)
{
  if (!kl_mask_has (expr->variables, variable))
    {
      double value = kl_expr_get_value (expr, values);

      return isnan (value) ? empty : between (value, value);
    }
  if (expr->kind == KL_EXPR_VARIABLE)
    return span;

  KlInterval a = kl_expr_bound (expr->a, values, variable, span);
  KlInterval b = expr->b != NULL ? kl_expr_bound (expr->b, values, variable, span) : a;
  if (a.low > a.high || b.low > b.high)
    return empty;

  KlInterval result = operate (expr, a, b);
  if (result.low > result.high)
    return empty;
  /* Widened by the rounding of the operation, and of any overflow. */
  return (KlInterval){ result.low == INFINITY ? DBL_MAX : result.low - 4 * DBL_EPSILON * fabs (result.low),
                       result.high == -INFINITY ? -DBL_MAX
                                                : result.high + 4 * DBL_EPSILON * fabs (result.high),
                       result.is_broken || a.is_broken || b.is_broken };
}

#include "physics/calculus/curve.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_integration.h>
#include <math.h>

#include "physics/expr/antiderivative.h"
#include "physics/expr/derivative.h"
#include "physics/expr/interval.h"
#include "physics/expr/tidy.h"

/* A derivative can have the square of this many nodes. */
#define LARGEST_TO_DIFFERENTIATE 1500
#define TOLERANCE 1e-12
#define MOST_PIECES 100
#define MOST_HALVINGS 12
/* What one call costs, beside its nodes. */
#define OVERHEAD 4

static KlEstimate
evaluate (const KlExpr *expr, double t, KlWork *work)
{
  KlValues values;
  KlEstimate result;

  values.known = 0;
  kl_values_set (&values, KL_TIME_VARIABLE, t);
  work->left -= expr->size + OVERHEAD;
  if (kl_expr_evaluate (expr, &values, &result) == KL_EVALUATED)
    return result;

  /* A term that has died away underflows, and is simply zero. */
  KlInterval bounds = kl_expr_bound (expr, NULL, KL_TIME_VARIABLE, (KlInterval){ t, t });
  work->left -= expr->size;
  if (bounds.is_broken || !isfinite (bounds.high - bounds.low))
    return (KlEstimate){ NAN };
  return (KlEstimate){ kl_interval_has_zero (bounds) ? 0 : bounds.low, bounds.high - bounds.low };
}

typedef struct
{
  const KlExpr *expr;
  double end; /* where it is not NAN, the integrand is weighted by the time left until then */
  double largest;
  KlWork *work;
} Integrand;

static double
sample (double t, void *data)
{
  Integrand *integrand = data;
  double value = integrand->work->left > 0 ? evaluate (integrand->expr, t, integrand->work).value : NAN;

  integrand->largest = fmax (integrand->largest, fabs (value));
  return isnan (integrand->end) ? value : value * (integrand->end - t);
}

/* Halves the range where GSL is not satisfied, or its samples may have stepped over a narrow peak. */
static KlEstimate
integrate_range (Integrand *integrand, double from, double to, int n_halvings,
                 gsl_integration_workspace *space)
{
  KlInterval bounds =
      kl_expr_bound (integrand->expr, NULL, KL_TIME_VARIABLE, (KlInterval){ MIN (from, to), MAX (from, to) });
  double weight = isnan (integrand->end) ? 1 : fabs (integrand->end - from),
         bound = bounds.is_broken ? NAN : fmax (-bounds.low, bounds.high);
  KlEstimate result;

  integrand->largest = 0;
  sample ((from + to) / 2, integrand);

  int status = gsl_integration_qags (&(gsl_function){ sample, integrand }, from, to,
                                     0.1 * TOLERANCE * integrand->largest * weight * fabs (to - from),
                                     TOLERANCE, MOST_PIECES, space, &result.value, &result.error);
  gboolean is_accurate = status != GSL_EDIVERGE
                         && result.error <= 1e3 * TOLERANCE * integrand->largest * weight * fabs (to - from)
                         && (status == GSL_SUCCESS || isfinite (bound));
  gboolean may_hide_peak = bound > 1e3 * integrand->largest && bound > 1e-100;

  if (isnan (result.value) || (!is_accurate && n_halvings == MOST_HALVINGS))
    return (KlEstimate){ NAN };
  if (is_accurate && (!may_hide_peak || n_halvings >= MOST_HALVINGS / 2))
    return result;

  KlEstimate first = integrate_range (integrand, from, (from + to) / 2, n_halvings + 1, space);
  KlEstimate second =
      isnan (first.value) ? first : integrate_range (integrand, (from + to) / 2, to, n_halvings + 1, space);
  return (KlEstimate){ first.value + second.value, first.error + second.error };
}

/* In ranges that double, so that a long time does not hide what happens early. */
static KlEstimate
integrate (const KlCurve *curve, int order, double to, KlWork *work)
{
  gsl_integration_workspace *space = gsl_integration_workspace_alloc (MOST_PIECES);
  Integrand integrand = { curve->integrand, order == 2 ? to : NAN, .work = work };
  KlEstimate total = { 0 };

  for (double from = curve->from; from != to && !isnan (total.value);)
    {
      double next = to < from ? to : MIN (to, MAX (2 * from, 1));
      KlEstimate part = integrate_range (&integrand, from, next, 0, space);

      total = (KlEstimate){ total.value + part.value, total.error + part.error };
      from = next;
    }
  gsl_integration_workspace_free (space);
  return total;
}

static KlEstimate
get_integral (const KlCurve *curve, double t, KlWork *work)
{
  KlEstimate more = integrate (curve, curve->order, t, work);

  return (KlEstimate){ curve->value.value + curve->slope.value * (t - curve->from) + more.value,
                       curve->value.error + curve->slope.error * fabs (t - curve->from) + more.error };
}

KlEstimate
kl_curve_evaluate (const KlCurve *curve, double t, KlWork *work)
{
  if (curve->closed == NULL)
    return (KlEstimate){ NAN };

  KlEstimate closed = evaluate (curve->closed, t, work);
  if (curve->order == 0)
    return closed;

  KlEstimate integral = get_integral (curve, t, work);
  KlEstimate sum = { closed.value + integral.value, closed.error + integral.error };
  return (KlEstimate){ fabs (sum.value) <= 2 * sum.error ? 0 : sum.value, sum.error };
}

KlCurve
kl_curve_advance (const KlCurve *curve, double t, KlWork *work)
{
  KlCurve advanced = *curve;

  if (curve->order == 0)
    return advanced;
  advanced.from = t;
  advanced.value = get_integral (curve, t, work);
  if (curve->order == 2)
    {
      KlEstimate more = integrate (curve, 1, t, work);

      advanced.slope = (KlEstimate){ curve->slope.value + more.value, curve->slope.error + more.error };
    }
  return advanced;
}

KlCurve
kl_curve_differentiate (KlPool *pool, const KlCurve *curve)
{
  if (curve->closed == NULL || curve->closed->size > LARGEST_TO_DIFFERENTIATE)
    return (KlCurve){ NULL };

  const KlExpr *closed = kl_expr_differentiate (pool, curve->closed, KL_TIME_VARIABLE);
  if (curve->order == 2)
    return (KlCurve){ closed, curve->integrand, 1, curve->from, curve->slope };
  return (KlCurve){ curve->order == 1 ? kl_expr_new (pool, KL_EXPR_ADD, closed, curve->integrand, 0)
                                      : closed };
}

KlCurve
kl_curve_integrate (KlPool *pool, const KlCurve *curve)
{
  const KlExpr *zero = kl_expr_number (pool, 0);
  KlWork work = { 0 };

  if (curve->closed == NULL)
    return *curve;
  if (curve->order == 1)
    return (KlCurve){ zero, curve->integrand, 2 };

  const KlExpr *integral = kl_expr_antidifferentiate (pool, curve->closed, KL_TIME_VARIABLE);
  double start = integral != NULL ? evaluate (integral, 0, &work).value : NAN;
  if (!isnan (start))
    return (KlCurve){ kl_tidy_subtract (pool, integral, kl_expr_number (pool, start)) };

  /* t ln t has no value at 0 either, but unlike ln t it settles down on the way there. */
  if (integral != NULL && !(fabs (evaluate (integral, 1e-100, &work).value) < 1e-50))
    return (KlCurve){ NULL };
  return (KlCurve){ zero, curve->closed, 1 };
}

/* Nothing is tidied, so that the rounding of terms that cancel is still counted. */
KlCurve
kl_curve_add_line (KlPool *pool, const KlCurve *curve, double constant, double rate)
{
  KlCurve sum = *curve;

  if (sum.closed != NULL && rate != 0)
    sum.closed = kl_expr_new (pool, KL_EXPR_ADD, sum.closed,
                              kl_tidy_scale (pool, rate, kl_expr_variable (pool, KL_TIME_VARIABLE)), 0);
  if (sum.closed != NULL && constant != 0)
    sum.closed = kl_expr_new (pool, KL_EXPR_ADD, sum.closed, kl_expr_number (pool, constant), 0);
  return sum;
}

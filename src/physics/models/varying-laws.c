/* The equations that follow from a problem's formula. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/tidy.h"
#include "physics/expr/write.h"
#include "physics/models/varying.h"

gboolean
kl_varying_read_motion (KlPool *pool, const KlProblem *problem, KlFormulaMotion *motion)
{
  return problem->formula.row != 0
         && kl_formula_motion_read (pool, problem->formula.row - KL_VARYING_X_OF_T, problem->formula.text,
                                    motion, NULL);
}

KlMask
kl_varying_get_needs (const KlFormulaMotion *motion, int quantity)
{
  gboolean needs_v0 = motion->given == KL_RATE_A && quantity != KL_VARYING_A && quantity != KL_VARYING_T;

  return (needs_v0 ? KL_BIT (KL_VARYING_V0) : 0)
         | (motion->given != KL_RATE_X && quantity == KL_VARYING_X ? KL_BIT (KL_VARYING_X0) : 0);
}

static const KlExpr *
get_start (KlPool *pool, int quantity, const KlValues *known)
{
  return known != NULL && kl_values_know (known, quantity) ? kl_expr_number (pool, known->of[quantity].value)
                                                           : kl_expr_variable (pool, quantity);
}

const KlExpr *
kl_varying_get_law (KlPool *pool, const KlFormulaMotion *motion, KlRate rate, const KlValues *known)
{
  const KlExpr *law = motion->curves[rate].closed;

  if (!kl_curve_is_closed (&motion->curves[rate]))
    return NULL;
  if (rate == KL_RATE_X && motion->given == KL_RATE_A)
    law = kl_tidy_add (pool,
                       kl_tidy_multiply (pool, get_start (pool, KL_VARYING_V0, known),
                                         kl_expr_variable (pool, KL_VARYING_T)),
                       law);
  return rate < motion->given ? kl_tidy_add (pool, get_start (pool, KL_VARYING_START (rate), known), law)
                              : law;
}

static double
get_displacement (const KlValues *values, int quantity, double x0)
{
  return quantity == KL_VARYING_V_AVG ? 0 : values->of[quantity].value - (quantity == KL_VARYING_X ? x0 : 0);
}

/* With v = v₀ + ∫a dt, the displacement v₀t + ∫∫a dt dt is v t − ∫t a dt, by parts. */
static KlCurve
eliminate_v0 (KlPool *pool, const KlFormulaMotion *motion, const KlValues *values, int first, int second)
{
  const KlExpr *t = kl_expr_variable (pool, KL_VARYING_T);
  int other = first == KL_VARYING_V ? second : first;
  double x0 = values->of[KL_VARYING_X0].value;
  double mean =
      first == KL_VARYING_V_AVG || second == KL_VARYING_V_AVG ? values->of[KL_VARYING_V_AVG].value : 0;

  if (first != KL_VARYING_V && second != KL_VARYING_V)
    return kl_curve_add_line (pool, &(KlCurve){ kl_expr_number (pool, 0) },
                              -get_displacement (values, first, x0) - get_displacement (values, second, x0),
                              mean);

  KlCurve moment = { kl_tidy_negate (pool, kl_tidy_multiply (pool, t, motion->curves[KL_RATE_A].closed)) };
  moment = kl_curve_integrate (pool, &moment);
  return kl_curve_add_line (pool, &moment, -get_displacement (values, other, x0),
                            values->of[KL_VARYING_V].value - mean);
}

KlCurve
kl_varying_get_condition (KlPool *pool, const KlFormulaMotion *motion, const KlValues *values, int first,
                          int second)
{
  if (second != KL_NO_QUANTITY)
    return eliminate_v0 (pool, motion, values, first, second);

  double value = values->of[first].value;
  KlFormulaMotion started =
      kl_formula_motion_start (pool, motion, first == KL_VARYING_X ? values->of[KL_VARYING_X0].value : 0,
                               values->of[KL_VARYING_V0].value);
  if (first <= KL_VARYING_A)
    return kl_curve_add_line (pool, &started.curves[first - KL_VARYING_X], -value, 0);
  if (motion->given == KL_RATE_X && !kl_values_know (values, KL_VARYING_X0))
    return (KlCurve){ NULL };

  KlCurve moved = kl_curve_add_line (pool, &started.curves[KL_RATE_X],
                                     motion->given == KL_RATE_X ? -values->of[KL_VARYING_X0].value : 0, 0);
  return kl_curve_add_line (pool, &moved, first == KL_VARYING_DX ? -value : 0,
                            first == KL_VARYING_DX ? 0 : -value);
}

static KlMath *
write_symbol (int quantity, gconstpointer model)
{
  return kl_math_symbol (((const KlModel *) model)->quantities[quantity].symbol);
}

char *
kl_varying_dup_formula (const KlProblem *problem, const KlValues *solution, int row)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlFormulaMotion motion;
  const KlExpr *law = kl_varying_read_motion (pool, problem, &motion)
                          ? kl_varying_get_law (pool, &motion, row - KL_VARYING_X_OF_T, solution)
                          : NULL;
  g_autoptr (KlMath) math = law != NULL ? kl_expr_write (law, write_symbol, problem->model) : NULL;

  return math != NULL ? kl_math_to_text (math) : NULL;
}

typedef struct
{
  KlPool *pool;
  KlRelation *laws;
  KlEquation *about;
  int count;
} LawList;

static void
add_law (LawList *list, int quantity, const KlExpr *formula, const char *text, const char *why)
{
  if (formula == NULL)
    return;
  list->laws[list->count] = (KlRelation){ kl_expr_variable (list->pool, quantity), formula };
  list->about[list->count++] = (KlEquation){ text, why };
}

int
kl_varying_list_laws (const KlProblem *problem, KlPool *pool, KlRelation *laws, KlEquation *about)
{
  static const char *const texts[] = { "x = x(t)", "v = v(t)", "a = a(t)" }, *const starts[] = {
    "x0 = x(0)", "v0 = v(0)"
  };
  const KlExpr *dx = kl_expr_variable (pool, KL_VARYING_DX);
  LawList list = { pool, laws, about };
  KlFormulaMotion motion;

  if (!kl_varying_read_motion (pool, problem, &motion))
    return 0;
  for (KlRate rate = 0; rate < KL_N_RATES; rate++)
    add_law (&list, KL_VARYING_NOW (rate), kl_varying_get_law (pool, &motion, rate, NULL), texts[rate],
             kl_varying_explain_law (&motion, rate));
  for (KlRate rate = motion.given; rate < KL_RATE_A; rate++)
    {
      double start = kl_curve_evaluate (&motion.curves[rate], 0, &(KlWork){ 0 }).value;

      add_law (&list, KL_VARYING_START (rate), isnan (start) ? NULL : kl_expr_number (pool, start),
               starts[rate], N_ ("At the start, t = 0"));
    }
  add_law (
      &list, KL_VARYING_DX,
      kl_tidy_subtract (pool, kl_expr_variable (pool, KL_VARYING_X), kl_expr_variable (pool, KL_VARYING_X0)),
      "dx = x - x0", N_ ("Displacement is the change in position"));
  add_law (&list, KL_VARYING_V_AVG, kl_tidy_divide (pool, dx, kl_expr_variable (pool, KL_VARYING_T)),
           "v_avg = dx/t", N_ ("Average velocity is displacement over time"));
  return list.count;
}

const char *
kl_varying_explain_law (const KlFormulaMotion *motion, KlRate rate)
{
  if (rate == motion->given)
    return N_ ("Write the formula with its numbers in SI units");
  if (rate > motion->given)
    return rate == KL_RATE_V ? N_ ("Differentiate the position to get the velocity")
                             : N_ ("Differentiate the velocity to get the acceleration");
  return rate == KL_RATE_V ? N_ ("Integrate the acceleration from 0 to t to get the velocity")
                           : N_ ("Integrate the velocity from 0 to t to get the position");
}

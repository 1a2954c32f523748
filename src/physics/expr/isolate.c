#include "physics/expr/isolate.h"

#include <math.h>

#include "physics/expr/polynomial.h"
#include "physics/expr/tidy.h"

/* One value written three ways. The last is the one computed, arranged so that nothing cancels. */
enum
{
  GENERAL,
  FORMULA,
  STABLE,
  N_FORMS
};
typedef struct
{
  const KlExpr *form[N_FORMS];
} Side;

typedef struct
{
  KlPool *pool;
  int unknown;
  const KlValues *values;
  KlRoots *roots;
  gboolean has_phases; /* whether a product such as ω t under a sine is one */
  gboolean is_angle;
  gboolean failed;
  KlQuadratic quadratic;
} Isolation;

static void undo (Isolation *job, const KlExpr *subject, Side side);

static Side
side_of (const KlExpr *expr)
{
  return (Side){ { expr, expr, expr } };
}

static void
add_root (Isolation *job, Side side)
{
  KlRoots *roots = job->roots;
  KlRoot root = { side.form[GENERAL], side.form[FORMULA], .quadratic = job->quadratic };
  KlEvaluation status = kl_expr_evaluate (side.form[STABLE], job->values, &root.estimate);
  double value = root.estimate.value, error = root.estimate.error;

  job->failed |= status == KL_UNDEFINED;
  if (status != KL_EVALUATED || (job->is_angle && (value <= -G_PI + 2 * error || value > G_PI + 2 * error)))
    return;
  for (guint i = 0; i < roots->n_roots; i++)
    if (fabs (roots->roots[i].estimate.value - value) <= 2 * (error + roots->roots[i].estimate.error))
      return;

  job->failed |= roots->n_roots == KL_MAX_ROOTS;
  if (!job->failed)
    roots->roots[roots->n_roots++] = root;
}

static void
undo_power (Isolation *job, const KlExpr *subject, Side side)
{
  Side root;

  job->failed |= subject->number != 2;
  for (int i = 0; i < N_FORMS; i++)
    root.form[i] = kl_tidy_call (job->pool, KL_EXPR_SQRT, side.form[i]);

  root.form[GENERAL] =
      kl_expr_new (job->pool, KL_EXPR_PLUS_MINUS, kl_expr_number (job->pool, 0), root.form[GENERAL], 0);
  undo (job, subject->a, root);
  for (int i = FORMULA; i < N_FORMS; i++)
    root.form[i] = kl_tidy_negate (job->pool, root.form[i]);
  undo (job, subject->a, root);
}

/* Whether @sign θ + @half_turns · 180° has the same sine, cosine or tangent as θ. */
static gboolean
is_same_ratio (KlExprKind function, int half_turns, int sign)
{
  gboolean is_odd = half_turns % 2 != 0;

  return function == KL_EXPR_SIN ? is_odd == (sign < 0) : function == KL_EXPR_COS ? !is_odd : sign > 0;
}

/* A phase grows from zero without end, so its roots are those of the first cycle: in (0, 2π], in radians. */
static void
undo_phase (Isolation *job, const KlExpr *subject, Side side)
{
  KlPool *pool = job->pool;
  KlExprKind inverse = subject->kind + (KL_EXPR_ASIN - KL_EXPR_SIN);
  const KlExpr *pi = kl_expr_new (pool, KL_EXPR_PI, NULL, NULL, 0);

  for (int half_turns = 0; half_turns <= 2; half_turns++)
    for (int sign = 1; sign >= -1; sign -= 2)
      {
        Side phase;
        KlEstimate size = { 0 };

        if (!is_same_ratio (subject->kind, half_turns, sign))
          continue;
        for (int i = 0; i < N_FORMS; i++)
          phase.form[i] = (sign > 0 ? kl_tidy_add : kl_tidy_subtract) (
              pool, kl_tidy_scale (pool, half_turns, pi), kl_tidy_call (pool, inverse, side.form[i]));

        KlEvaluation status = kl_expr_evaluate (phase.form[STABLE], job->values, &size);
        job->failed |= status == KL_UNDEFINED;
        if (status == KL_EVALUATED && size.value > 2 * size.error && size.value <= 2 * G_PI + 2 * size.error)
          undo (job, subject->a, phase);
      }
}

/* Every angle of the form ±inverse + n·180° that has this sine, cosine or tangent. */
static void
undo_trigonometry (Isolation *job, const KlExpr *subject, Side side)
{
  static const int half_turns[] = { 0, 1, -1, 2, -2 };
  KlPool *pool = job->pool;
  KlExprKind inverse = subject->kind + (KL_EXPR_ASIN - KL_EXPR_SIN);

  job->is_angle = TRUE;
  for (guint n = 0; n < G_N_ELEMENTS (half_turns); n++)
    for (int sign = 1; sign >= -1; sign -= 2)
      {
        const KlExpr *shift = kl_expr_new (pool, KL_EXPR_DEGREES, NULL, NULL, 180 * ABS (half_turns[n]));
        Side angle;

        if (!is_same_ratio (subject->kind, half_turns[n], sign))
          continue;
        for (int i = 0; i < N_FORMS; i++)
          {
            angle.form[i] = kl_tidy_scale (pool, sign, kl_tidy_call (pool, inverse, side.form[i]));
            if (n > 0)
              angle.form[i] =
                  (half_turns[n] > 0 ? kl_tidy_add : kl_tidy_subtract) (pool, angle.form[i], shift);
          }
        undo (job, subject->a, angle);
      }
}

static const KlExpr *
undo_arithmetic (KlPool *pool, const KlExpr *subject, gboolean in_first, const KlExpr *value)
{
  const KlExpr *other = in_first ? subject->b : subject->a;

  switch (subject->kind)
    {
    case KL_EXPR_ADD:
      return kl_tidy_subtract (pool, value, other);
    case KL_EXPR_SUBTRACT:
      return in_first ? kl_tidy_add (pool, value, other) : kl_tidy_subtract (pool, other, value);
    case KL_EXPR_MULTIPLY:
      return kl_tidy_divide (pool, value, other);
    case KL_EXPR_DIVIDE:
      return in_first ? kl_tidy_multiply (pool, value, other) : kl_tidy_divide (pool, other, value);
    case KL_EXPR_NEGATE:
      return kl_tidy_negate (pool, value);
    /* The false root that squaring may let in fails when the equation is checked. */
    case KL_EXPR_SQRT:
      return kl_tidy_power (pool, value, 2);
    case KL_EXPR_EXP:
      return kl_tidy_call (pool, KL_EXPR_LN, value);
    case KL_EXPR_LN:
      return kl_tidy_call (pool, KL_EXPR_EXP, value);
    default:
      return NULL;
    }
}

/* Solves subject = side, where the unknown occurs once in the subject. */
static void
undo (Isolation *job, const KlExpr *subject, Side side)
{
  if (job->failed)
    return;
  if (subject->kind == KL_EXPR_VARIABLE)
    add_root (job, side);
  else if (subject->kind == KL_EXPR_POWER)
    undo_power (job, subject, side);
  else if (subject->kind >= KL_EXPR_SIN && subject->kind <= KL_EXPR_TAN)
    (job->has_phases && kl_expr_takes_phase (subject) ? undo_phase : undo_trigonometry) (job, subject, side);
  else
    {
      gboolean in_first = kl_mask_has (subject->a->variables, job->unknown);

      Side undone = side;

      /* The forms are one until a root branches. */
      for (int i = 0; i < N_FORMS && !job->failed; i++)
        {
          undone.form[i] = i > 0 && side.form[i] == side.form[i - 1]
                               ? undone.form[i - 1]
                               : undo_arithmetic (job->pool, subject, in_first, side.form[i]);
          job->failed = undone.form[i] == NULL;
        }
      undo (job, in_first ? subject->a : subject->b, undone);
    }
}

static int
count_occurrences (const KlExpr *expr, int variable)
{
  if (expr == NULL || !kl_mask_has (expr->variables, variable))
    return 0;
  return expr->kind == KL_EXPR_VARIABLE
             ? 1
             : count_occurrences (expr->a, variable) + count_occurrences (expr->b, variable);
}

static double
get_value (Isolation *job, const KlExpr *expr)
{
  KlEstimate estimate = { 0 };

  job->failed |= kl_expr_evaluate (expr, job->values, &estimate) != KL_EVALUATED;
  return estimate.value;
}

/* a·u² + b·u + c = 0, with none of them zero. Where −b and the square root have opposite signs their sum
 * loses figures, so that root is computed as 2c/(−b ∓ √(b² − 4ac)). */
static void
solve_quadratic (Isolation *job, const KlExpr *part, const KlExpr *a, const KlExpr *b, const KlExpr *c)
{
  KlPool *pool = job->pool;
  double flip = kl_tidy_is_negative (a) ? -1 : 1;
  const KlExpr *minus_b = kl_tidy_scale (pool, -flip, b), *twice_a = kl_tidy_scale (pool, 2 * flip, a);
  const KlExpr *root =
      kl_tidy_call (pool, KL_EXPR_SQRT,
                    kl_tidy_subtract (pool, kl_tidy_power (pool, b, 2),
                                      kl_tidy_scale (pool, 4, kl_tidy_multiply (pool, a, c))));
  gboolean minus_b_is_positive = get_value (job, minus_b) > 0;

  for (int sign = 1; sign >= -1; sign -= 2)
    {
      Side side;

      side.form[GENERAL] =
          kl_tidy_divide (pool, kl_expr_new (pool, KL_EXPR_PLUS_MINUS, minus_b, root, 0), twice_a);
      side.form[FORMULA] = side.form[STABLE] = kl_expr_new (
          pool, KL_EXPR_DIVIDE,
          kl_expr_new (pool, sign > 0 ? KL_EXPR_ADD : KL_EXPR_SUBTRACT, minus_b, root, 0), twice_a, 0);
      if (minus_b_is_positive != (sign > 0))
        side.form[STABLE] =
            kl_tidy_divide (pool, kl_tidy_scale (pool, 2 * flip, c),
                            kl_expr_new (pool, sign > 0 ? KL_EXPR_SUBTRACT : KL_EXPR_ADD, minus_b, root, 0));
      job->quadratic = (KlQuadratic){ part,
                                      { kl_tidy_scale (pool, flip, a), kl_tidy_scale (pool, flip, b),
                                        kl_tidy_scale (pool, flip, c) },
                                      sign };
      undo (job, part, side);
    }
  job->quadratic.part = NULL;
}

static gboolean
solve_polynomial (Isolation *job, const KlExpr *zero, const KlExpr *part)
{
  KlPool *pool = job->pool;
  KlPolynomial polynomial;

  if (!kl_polynomial_collect (pool, zero, part, job->values, &polynomial)
      || kl_mask_has (kl_polynomial_get_variables (&polynomial), job->unknown))
    return FALSE;

  int lowest = polynomial.lowest, degree = polynomial.highest - lowest;
  gboolean is_even = degree % 2 == 0 && kl_expr_is (kl_polynomial_get (pool, &polynomial, lowest + 1), 0)
                     && kl_expr_is (kl_polynomial_get (pool, &polynomial, lowest + 3), 0);
  int stride = is_even ? 2 : 1;
  const KlExpr *subject = is_even ? kl_expr_new (pool, KL_EXPR_POWER, part, NULL, 2) : part;
  const KlExpr *c = kl_polynomial_get (pool, &polynomial, lowest),
               *b = kl_polynomial_get (pool, &polynomial, lowest + stride);

  if (degree < 0 || degree > 2 * stride)
    return FALSE;
  if (degree == stride)
    undo (job, subject, side_of (kl_tidy_divide (pool, kl_tidy_negate (pool, c), b)));
  else if (degree > 0 && kl_expr_is (b, 0))
    return FALSE;
  else if (degree > 0)
    solve_quadratic (job, subject, kl_polynomial_get (pool, &polynomial, polynomial.highest), b, c);
  if (lowest > 0)
    undo (job, part, side_of (kl_expr_number (pool, 0)));
  return TRUE;
}

/* A sin θ + B cos θ = C is sin (θ + atan (B/A)) = C/√(A² + B²) where A > 0. */
static gboolean
solve_sinusoid (Isolation *job, const KlExpr *zero, const KlExpr *angle)
{
  KlPool *pool = job->pool;
  const KlExpr *sine = kl_expr_new (pool, KL_EXPR_SIN, angle, NULL, 0),
               *cosine = kl_expr_new (pool, KL_EXPR_COS, angle, NULL, 0);
  KlPolynomial in_sine, rest;

  if (!kl_polynomial_collect (pool, zero, sine, job->values, &in_sine) || in_sine.lowest < 0
      || in_sine.highest > 1
      || !kl_polynomial_collect (pool, kl_polynomial_get (pool, &in_sine, 0), cosine, job->values, &rest)
      || rest.lowest < 0 || rest.highest > 1)
    return FALSE;

  const KlExpr *a = kl_polynomial_get (pool, &in_sine, 1), *b = kl_polynomial_get (pool, &rest, 1);
  const KlExpr *c = kl_tidy_negate (pool, kl_polynomial_get (pool, &rest, 0));
  if (kl_mask_has (a->variables | b->variables | c->variables, job->unknown)
      || (kl_expr_is (a, 0) && kl_expr_is (b, 0)))
    return FALSE;

  if (kl_expr_is (a, 0))
    undo (job, cosine, side_of (kl_tidy_divide (pool, c, b)));
  else if (kl_expr_is (b, 0))
    undo (job, sine, side_of (kl_tidy_divide (pool, c, a)));
  else if (kl_expr_is (c, 0))
    undo (job, kl_expr_new (pool, KL_EXPR_TAN, angle, NULL, 0),
          side_of (kl_tidy_divide (pool, kl_tidy_negate (pool, b), a)));
  else
    {
      const KlExpr *phase = kl_tidy_call (pool, KL_EXPR_ATAN, kl_tidy_divide (pool, b, a));
      const KlExpr *size = kl_tidy_call (
          pool, KL_EXPR_SQRT, kl_tidy_add (pool, kl_tidy_power (pool, a, 2), kl_tidy_power (pool, b, 2)));
      const KlExpr *shifted =
          kl_expr_new (pool, KL_EXPR_SIN, kl_expr_new (pool, KL_EXPR_ADD, angle, phase, 0), NULL, 0);

      undo (job, shifted,
            side_of (kl_tidy_divide (pool, get_value (job, a) > 0 ? c : kl_tidy_negate (pool, c), size)));
    }
  return TRUE;
}

/* Tries each function of the unknown within @expr as the repeated part. */
static gboolean
solve_in_function (Isolation *job, const KlExpr *zero, const KlExpr *expr)
{
  if (expr == NULL || !kl_mask_has (expr->variables, job->unknown))
    return FALSE;
  if (expr->kind >= KL_EXPR_SQRT && count_occurrences (expr, job->unknown) == 1)
    return solve_polynomial (job, zero, expr) || solve_sinusoid (job, zero, expr->a);
  return solve_in_function (job, zero, expr->a) || solve_in_function (job, zero, expr->b);
}

static gboolean
isolate (Isolation job, KlRelation relation)
{
  KlPool *pool = job.pool;
  int unknown = job.unknown;
  int on_left = count_occurrences (relation.left, unknown),
      on_right = count_occurrences (relation.right, unknown);

  job.roots->n_roots = 0;
  if (on_left + on_right == 1)
    {
      undo (&job, on_left == 1 ? relation.left : relation.right,
            side_of (on_left == 1 ? relation.right : relation.left));
      return !job.failed;
    }

  const KlExpr *zero = kl_expr_new (pool, KL_EXPR_SUBTRACT, relation.right, relation.left, 0);
  return (solve_polynomial (&job, zero, kl_expr_variable (pool, unknown))
          || solve_in_function (&job, zero, zero))
         && !job.failed;
}

gboolean
kl_relation_isolate (KlPool *pool, KlRelation relation, int unknown, const KlValues *values, KlRoots *roots)
{
  return isolate ((Isolation){ pool, unknown, values, roots, .has_phases = TRUE }, relation);
}

gboolean
kl_relation_isolate_without_phases (KlPool *pool, KlRelation relation, int unknown, const KlValues *values,
                                    KlRoots *roots)
{
  return isolate ((Isolation){ pool, unknown, values, roots }, relation);
}

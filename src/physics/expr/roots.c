#include "physics/expr/roots.h"

#include <float.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_poly.h>
#include <math.h>

#include "physics/expr/bracket.h"
#include "physics/expr/fraction-read.h"
#include "physics/expr/fraction-write.h"
#include "physics/numerics.h"

#define HIGHEST_DEGREE 32
#define LARGEST_REARRANGED 200
#define FARTHEST 1e30
#define EVERYDAY_POWER 12 /* of ten, either way */
/* In roundings: how nearly a root must meet its equation. */
#define ROOT_MARGIN 1e6

typedef struct
{
  KlPool *pool;
  KlRelation relation;
  int unknown;
  KlValues values;
  KlDomain domain;
  KlWork *work;
  KlFound *found;
} Job;

gboolean
kl_relation_is_met (KlRelation relation, const KlValues *values, double margin)
{
  KlEstimate left, right;

  return kl_expr_evaluate (relation.left, values, &left) == KL_EVALUATED
         && kl_expr_evaluate (relation.right, values, &right) == KL_EVALUATED
         && fabs (left.value - right.value) <= margin * (left.error + right.error);
}

static gboolean
is_root (Job *job, double value)
{
  kl_values_set (&job->values, job->unknown, value);

  return kl_relation_is_met (job->relation, &job->values, ROOT_MARGIN);
}

static void
add_root (Job *job, KlRoot root)
{
  KlFound *found = job->found;
  guint at = 0;

  for (guint i = 0; i < found->n_roots; i++)
    {
      if (fabs (found->roots[i].estimate.value - root.estimate.value) <= 1e-9 * fabs (root.estimate.value))
        return;
      at += found->roots[i].estimate.value < root.estimate.value;
    }
  found->is_partial |= found->n_roots == KL_MOST_FOUND;
  if (found->n_roots == KL_MOST_FOUND)
    return;
  for (guint i = found->n_roots++; i > at; i--)
    {
      found->roots[i] = found->roots[i - 1];
      found->is_false[i] = found->is_false[i - 1];
    }
  found->roots[at] = root;
  found->is_false[at] = !is_root (job, root.estimate.value);
}

static gboolean
is_inside (const KlExpr *expr, int unknown, KlExprKind first, KlExprKind last)
{
  return expr != NULL && kl_mask_has (expr->variables, unknown)
         && ((expr->kind >= first && expr->kind <= last) || is_inside (expr->a, unknown, first, last)
             || is_inside (expr->b, unknown, first, last));
}

/* Whether each sine of the unknown repeats within one turn of it, as those of θ and 2θ + φ do. */
static gboolean
has_few_turns (const Job *job, const KlExpr *expr)
{
  if (expr == NULL || !kl_mask_has (expr->variables, job->unknown))
    return TRUE;
  if (expr->kind < KL_EXPR_SIN || expr->kind > KL_EXPR_TAN)
    return has_few_turns (job, expr->a) && has_few_turns (job, expr->b);

  KlValues values = job->values;
  kl_values_set (&values, job->unknown, 0);
  double start = kl_expr_get_value (expr->a, &values);
  kl_values_set (&values, job->unknown, 1);
  return job->domain.is_angle && fabs (start) <= G_PI
         && fabs (kl_expr_get_value (expr->a, &values) - start) < 2.001;
}

static gboolean
rearrange (Job *job)
{
  KlRelation relation = job->relation;
  KlRoots roots;

  if (relation.left->size + relation.right->size > LARGEST_REARRANGED
      || !kl_work_spend (job->work, 100 * (gint64) (relation.left->size + relation.right->size))
      || !kl_relation_isolate_without_phases (job->pool, relation, job->unknown, &job->values, &roots))
    return FALSE;
  job->found->method = KL_ROOTS_REARRANGED;
  job->found->was_squared = is_inside (relation.left, job->unknown, KL_EXPR_SQRT, KL_EXPR_SQRT)
                            || is_inside (relation.right, job->unknown, KL_EXPR_SQRT, KL_EXPR_SQRT);
  for (guint i = 0; i < roots.n_roots; i++)
    add_root (job, roots.roots[i]);
  return TRUE;
}

/* From A + B r = 0 to A² − B² r² = 0, where r² is @above/@below. */
static const KlTerms *
square_away (KlRing *ring, const KlTerms *zero, int atom, const KlTerms *above, const KlTerms *below)
{
  const KlTerms *a = kl_terms_get_coefficient (ring, zero, atom, 0),
                *b = kl_terms_get_coefficient (ring, zero, atom, 1);

  if (a->n_terms == 0 || b->n_terms == 0)
    return a->n_terms == 0 ? kl_terms_multiply (ring, b, above) : a;
  return kl_terms_add (ring, kl_terms_multiply (ring, kl_terms_raise (ring, a, 2), below), -1,
                       kl_terms_multiply (ring, kl_terms_raise (ring, b, 2), above));
}

/* The one atom of @zero that holds the unknown, which is it, its sine or its tangent; otherwise −1. */
static int
find_part (const KlAlgebra *algebra, const KlTerms *zero, int unknown)
{
  int part = -1;

  for (int i = 0; i < algebra->n_atoms; i++)
    {
      const KlExpr *tree = algebra->atoms[i].tree;

      if (!kl_mask_has (tree->variables, unknown) || kl_terms_get_degree (zero, i) == 0)
        continue;
      if (part >= 0
          || (tree->kind == KL_EXPR_SIN || tree->kind == KL_EXPR_TAN ? tree->a : tree)->kind
                 != KL_EXPR_VARIABLE)
        return -1;
      part = i;
    }
  return part;
}

/* Divides by the highest power of the cosine, with 1/cos² = 1 + tan². NULL where an odd power would be left.
 */
static const KlTerms *
turn_to_tangents (KlAlgebra *algebra, const KlTerms *zero, int sine, int cosine)
{
  KlRing *ring = &algebra->ring;
  int tangent = kl_algebra_add_atom (
      algebra, kl_expr_new (algebra->pool, KL_EXPR_TAN, algebra->atoms[sine].tree->a, NULL, 0));
  const KlTerms *secant_squared = kl_terms_add (ring, kl_terms_from_number (ring, 1), 1,
                                                kl_terms_raise (ring, kl_terms_from_atom (ring, tangent), 2));
  const KlTerms *sum = kl_terms_from_number (ring, 0);
  int highest = 0;

  for (guint i = 0; i < zero->n_terms; i++)
    highest = MAX (highest, zero->terms[i].powers[sine] + zero->terms[i].powers[cosine]);
  for (guint i = 0; i < zero->n_terms && !ring->has_failed; i++)
    {
      KlTerm term = zero->terms[i];
      int lacking = highest - term.powers[sine] - term.powers[cosine];

      if (lacking % 2 != 0)
        return NULL;
      term.powers[tangent] = term.powers[sine];
      term.powers[sine] = term.powers[cosine] = 0;
      sum = kl_terms_add (
          ring, sum, 1, kl_terms_scale (ring, kl_terms_raise (ring, secant_squared, lacking / 2), &term, 1));
    }
  return sum;
}

/* Squares away the roots, the outermost first, and then gets rid of the cosine. */
static const KlTerms *
make_polynomial (KlAlgebra *algebra, KlRelation relation, int unknown, gboolean *was_squared)
{
  KlRing *ring = &algebra->ring;
  const KlTerms *zero = kl_fraction_read_zero (algebra, relation), *one = kl_terms_from_number (ring, 1);
  const KlExpr *variable = kl_expr_variable (algebra->pool, unknown);

  for (int i = algebra->n_atoms - 1; i >= 0; i--)
    {
      const KlFraction *square = algebra->atoms[i].square;

      if (square == NULL || !kl_mask_has (algebra->atoms[i].tree->variables, unknown)
          || kl_terms_get_degree (zero, i) == 0)
        continue;
      zero = square_away (ring, zero, i, square->above, kl_fraction_get_denominator (algebra, square));
      zero =
          kl_fraction_multiply (algebra, kl_fraction_from_terms (zero), kl_fraction_from_terms (one)).above;
      *was_squared = TRUE;
    }

  int cosine = kl_algebra_find_atom (algebra, kl_expr_new (algebra->pool, KL_EXPR_COS, variable, NULL, 0));
  if (cosine < 0 || kl_terms_get_degree (zero, cosine) == 0)
    return zero;

  int sine_atom = kl_algebra_add_atom (algebra, kl_expr_new (algebra->pool, KL_EXPR_SIN, variable, NULL, 0));
  const KlTerms *tangents = turn_to_tangents (algebra, zero, sine_atom, cosine);
  if (tangents != NULL && kl_terms_get_degree (zero, sine_atom) > 0)
    return tangents;

  const KlTerms *sine = kl_terms_from_atom (ring, sine_atom);

  const KlTerms *square = kl_terms_add (ring, one, -1, kl_terms_raise (ring, sine, 2));
  zero = kl_terms_replace_square (ring, zero, cosine, square);
  *was_squared |= kl_terms_get_degree (zero, cosine) > 0;
  return square_away (ring, zero, cosine, square, one);
}

static double
get_gap (Job *job, double x)
{
  kl_values_set (&job->values, job->unknown, x);
  kl_work_spend (job->work, job->relation.left->size + job->relation.right->size);
  return kl_expr_get_value (
      kl_expr_new (job->pool, KL_EXPR_SUBTRACT, job->relation.left, job->relation.right, 0), &job->values);
}

/* Newton's method on the equation as it was, which has lost no figures to squaring. It moves only a little.
 */
static double
polish (Job *job, double start)
{
  double x = start, gap = get_gap (job, x), scale = job->domain.is_angle ? 1 : fabs (start);

  for (int i = 0; i < 12 && isnormal (gap); i++)
    {
      double nudge = 1e-7 * scale,
             next = x - gap * 2 * nudge / (get_gap (job, x + nudge) - get_gap (job, x - nudge));
      double next_gap = isfinite (next) ? get_gap (job, next) : NAN;

      if (!(fabs (next_gap) < fabs (gap)) || fabs (next - start) > 1e-3 * scale)
        break;
      x = next;
      gap = next_gap;
    }
  return x;
}

static void
add_number (Job *job, double value, gboolean keeps_false)
{
  double root = polish (job, value);

  if (is_root (job, root) || keeps_false)
    add_root (job, (KlRoot){ .estimate = { root, 64 * DBL_EPSILON * fabs (root) } });
}

static void
add_polynomial_root (Job *job, double value, gboolean is_real)
{
  if (job->found->part->kind == KL_EXPR_VARIABLE)
    add_number (job, value, is_real);
  else if (job->found->part->kind == KL_EXPR_TAN)
    {
      add_number (job, atan (value), FALSE);
      add_number (job, atan (value) + (value > 0 ? -G_PI : G_PI), FALSE);
    }
  else if (fabs (value) < 1 + 1e-9)
    {
      double angle = asin (fabs (value) > 1 - 1e-14 ? copysign (1, value) : value);

      add_number (job, angle, FALSE);
      add_number (job, (angle < 0 ? -G_PI : G_PI) - angle, FALSE);
    }
}

/* A multiple root comes back as a small ring of roots, whose centre is good to all figures. */
static void
add_clusters (Job *job, const double *parts, int degree, double scale)
{
  for (int i = 0; i < degree; i++)
    {
      double real = parts[2 * i], imaginary = parts[2 * i + 1], size = hypot (real, imaginary), centre = 0;
      int n_near = 0;

      for (int j = 0; j < degree; j++)
        if (hypot (parts[2 * j] - real, parts[2 * j + 1] - imaginary) <= 1e-3 * size)
          {
            centre += parts[2 * j];
            n_near++;
          }
      centre *= scale / n_near;

      double at_centre = job->found->part->kind == KL_EXPR_VARIABLE ? centre
                         : job->found->part->kind == KL_EXPR_TAN    ? atan (centre)
                                                                    : asin (CLAMP (centre, -1, 1));
      if (n_near > 1
          && (get_gap (job, at_centre) == 0 || (at_centre != centre && get_gap (job, G_PI - at_centre) == 0)))
        add_polynomial_root (job, centre, FALSE);
      else if (fabs (imaginary) <= 1e-4 * size)
        add_polynomial_root (job, real * scale, imaginary == 0 && n_near == 1);
    }
}

static gboolean
solve_polynomial (Job *job, gboolean *is_identity)
{
  g_auto (KlAlgebra) algebra;
  KlValues known = job->values;
  KlFound *found = job->found;

  known.known &= ~KL_BIT (job->unknown);
  kl_algebra_init (&algebra, job->pool, job->work);
  algebra.known = &known;
  algebra.expands_angles = TRUE;

  const KlTerms *zero = make_polynomial (&algebra, job->relation, job->unknown, &found->was_squared);
  int part = find_part (&algebra, zero, job->unknown);
  gboolean is_number = zero->n_terms == 1 && kl_term_is_number (zero->terms);
  *is_identity = zero->n_terms == 0 && !algebra.ring.has_failed;
  if (algebra.ring.has_failed || (part < 0 && !is_number))
    return FALSE;
  found->method = KL_ROOTS_OF_POLYNOMIAL;
  /* Dividing by the cosine loses the roots at which it is zero. */
  if (kl_algebra_find_atom (
          &algebra, kl_expr_new (job->pool, KL_EXPR_TAN, kl_expr_variable (job->pool, job->unknown), NULL, 0))
      >= 0)
    for (int side = -1; side <= 1; side += 2)
      if (is_root (job, side * G_PI_2)
          && fabs (get_gap (job, side * G_PI_2)) < fabs (get_gap (job, side * G_PI_2 - 1e-6)))
        add_root (job, (KlRoot){ .estimate = { side * G_PI_2, DBL_EPSILON } });
  if (is_number)
    return TRUE;
  found->part = algebra.atoms[part].tree;
  found->degree = kl_terms_get_degree (zero, part);
  found->is_pure = zero->n_terms == 2;
  if (found->degree > HIGHEST_DEGREE || (found->part->kind != KL_EXPR_VARIABLE && !job->domain.is_angle))
    return FALSE;

  int lowest = zero->terms[zero->n_terms - 1].powers[part], degree = found->degree - lowest;
  double coefficients[HIGHEST_DEGREE + 1] = { 0 }, parts[2 * HIGHEST_DEGREE];
  double scale = pow (fabs (zero->terms[zero->n_terms - 1].coefficient / zero->terms[0].coefficient),
                      1.0 / MAX (degree, 1));
  for (guint i = 0; i < zero->n_terms; i++)
    {
      int power = zero->terms[i].powers[part] - lowest;

      coefficients[power] =
          zero->terms[i].coefficient / zero->terms[0].coefficient * pow (scale, power - degree);
      if (!isnormal (coefficients[power]))
        return FALSE;
    }
  if (lowest > 0)
    add_polynomial_root (job, 0, FALSE);
  if (degree == 0)
    return TRUE;

  gsl_poly_complex_workspace *workspace = gsl_poly_complex_workspace_alloc (degree + 1);
  int status = gsl_poly_complex_solve (coefficients, degree + 1, workspace, parts);
  gsl_poly_complex_workspace_free (workspace);
  if (status == GSL_SUCCESS)
    add_clusters (job, parts, degree, scale);
  return status == GSL_SUCCESS;
}

/* Where terms cancel to nothing, the sides seem to meet over a whole stretch. */
static gboolean
is_lost_in_rounding (Job *job, double x)
{
  return x != 0 && !job->domain.is_angle && get_gap (job, 0.97 * x) == 0 && get_gap (job, 1.03 * x) == 0;
}

static double
measure_gap (double x, gpointer job)
{
  return get_gap (job, x);
}

/* For a search that was stuck among such terms before it found anything: the crossings between a few values
 * of each size. It may miss some. */
static void
look_at_each_size (Job *job, double side)
{
  for (int step = -4 * EVERYDAY_POWER; step < 4 * EVERYDAY_POWER; step++)
    {
      double near = side * pow (10, step / 4.0), far = side * pow (10, (step + 1) / 4.0);

      if (fmin (near, far) >= job->domain.low && fmax (near, far) <= job->domain.high
          && get_gap (job, near) * get_gap (job, far) < 0)
        add_number (job, kl_find_zero (measure_gap, job, fmin (near, far), fmax (near, far)), FALSE);
    }
}

/* Outward from the allowed value nearest zero. */
static gboolean
search (Job *job)
{
  g_autoptr (GArray) roots = g_array_new (FALSE, FALSE, sizeof (double));
  const KlExpr *zero = kl_expr_new (job->pool, KL_EXPR_SUBTRACT, job->relation.left, job->relation.right, 0);
  double reach = job->domain.is_angle ? G_PI : FARTHEST;
  double low = fmax (job->domain.low, -reach), high = fmin (job->domain.high, reach),
         start = CLAMP (0, low, high);

  *job->found = (KlFound){ KL_ROOTS_NUMERICAL };
  for (int side = 0; side < 2; side++)
    {
      double end = side == 0 ? high : low;

      /* Far out, where terms cancel, a search may never end. It must leave enough to use what it found. */
      gint64 kept = MAX (job->work->left, 0) / 8;

      job->work->left -= kept;
      if (low <= high && end != start)
        job->found->is_partial |= !kl_expr_bracket_roots (job->pool, zero, job->unknown, &job->values, start,
                                                          end, KL_MOST_FOUND / 2, job->work, roots);
      job->work->left = MAX (job->work->left, 0) + kept;
    }
  for (guint i = 0; i < roots->len; i++)
    if (!job->found->is_partial || !is_lost_in_rounding (job, g_array_index (roots, double, i)))
      add_number (job, g_array_index (roots, double, i), FALSE);
  if (job->found->is_partial && job->found->n_roots == 0 && !job->domain.is_angle)
    for (int side = 1; side >= -1; side -= 2)
      look_at_each_size (job, side);
  return job->found->n_roots > 0 || !job->found->is_partial;
}

gboolean
kl_relation_find_roots (KlPool *pool, KlRelation relation, int unknown, const KlValues *values,
                        KlDomain domain, KlWork *work, KlFound *found)
{
  Job job = { pool, relation, unknown, *values, domain, work, found };
  gboolean is_identity = FALSE;

  *found = (KlFound){ 0 };
  job.values.known &= ~KL_BIT (unknown);
  if (has_few_turns (&job, relation.left) && has_few_turns (&job, relation.right) && rearrange (&job))
    return TRUE;
  return solve_polynomial (&job, &is_identity) || (!(is_identity && !found->was_squared) && search (&job));
}

KlRelation
kl_relation_write_polynomial (KlPool *pool, KlRelation relation, int unknown, int degree, KlWork *work)
{
  g_auto (KlAlgebra) algebra;
  gboolean was_squared = FALSE;

  kl_algebra_init (&algebra, pool, work);
  algebra.constants = KL_CONSTANTS_WITH_UNITS;
  algebra.expands_angles = TRUE;

  const KlTerms *zero = make_polynomial (&algebra, relation, unknown, &was_squared);
  int part = find_part (&algebra, zero, unknown);
  if (algebra.ring.has_failed || part < 0 || (degree != 0 && kl_terms_get_degree (zero, part) != degree))
    return (KlRelation){ 0 };

  /* The terms keep the unit of the equation's sides, unless it was multiplied through. Then the first is 1.
   */
  KlFraction whole = kl_fraction_add (&algebra, kl_fraction_read (&algebra, relation.left), -1,
                                      kl_fraction_read (&algebra, relation.right));
  const KlTerms *leading =
      kl_terms_get_coefficient (&algebra.ring, zero, part, kl_terms_get_degree (zero, part));
  KlTerm divisor = leading->n_terms > 0 ? leading->terms[0] : whole.below;
  if (!was_squared
      && kl_algebra_get_variables (&algebra, kl_fraction_get_denominator (&algebra, &whole)) == 0)
    {
      whole.below.coefficient = copysign (1, divisor.coefficient);
      divisor = whole.below;
    }

  const KlExpr *sum = kl_terms_write (&algebra, zero, &divisor, part);
  if (zero->n_terms == 2 && sum->b != NULL && sum->b->variables == 0)
    return (KlRelation){ sum->a, sum->kind == KL_EXPR_SUBTRACT
                                     ? sum->b
                                     : kl_expr_new (pool, KL_EXPR_NEGATE, sum->b, NULL, 0) };
  return (KlRelation){ sum, kl_expr_number (pool, 0) };
}

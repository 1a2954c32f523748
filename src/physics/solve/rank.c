/* A quantity is fixed where no small change that keeps the laws and the known values can move it: it has no
 * part in the null space of the laws' slopes. The slopes are taken at a made-up state of ordinary size, not
 * at the problem's own, which may not exist or may sit on a double root. */
#include <gsl/gsl_blas.h>
#include <gsl/gsl_cblas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>

#include "physics/solve/system.h"

#define N KL_MAX_QUANTITIES
#define N_ATTEMPTS 9
#define LEAST_MOVE 1e-5

typedef struct
{
  const KlSystem *system;
  KlRelation laws[N];
  KlValues state;
  KlMask pinned;
} Witness;

static double
get_residual (KlRelation law, const KlValues *state)
{
  KlEstimate left, right;

  if (kl_expr_evaluate (law.left, state, &left) != KL_EVALUATED
      || kl_expr_evaluate (law.right, state, &right) != KL_EVALUATED)
    return NAN;
  return left.value - right.value;
}

static double
measure_slope (KlRelation law, KlValues *state, int quantity)
{
  const double nudge = 1e-5;
  double *value = &state->of[quantity].value, start = *value;

  *value = start + nudge;
  double above = get_residual (law, state);
  *value = start - nudge;
  double below = get_residual (law, state);
  *value = start;
  return (above - below) / (2 * nudge);
}

static void
measure_slopes (KlRank *rank, Witness *witness, KlMask held)
{
  for (int law = 0; law < rank->n_laws; law++)
    {
      g_assert (witness->laws[law].left != NULL);

      KlMask moving = kl_relation_get_variables (witness->laws[law]) & ~(witness->pinned | held);
      for (int q = 0; q < rank->n_quantities; q++)
        rank->slopes[law][q] =
            kl_mask_has (moving, q) ? measure_slope (witness->laws[law], &witness->state, q) : 0;
    }
}

/* The shortest change that would zero @residuals if the laws were linear: Jᵀ(JJᵀ)⁻¹r. */
static gboolean
find_correction (KlRank *rank, double *residuals, double *correction)
{
  double normal[N * N];
  gsl_matrix_view slopes =
      gsl_matrix_view_array_with_tda (rank->slopes[0], rank->n_laws, rank->n_quantities, N);
  gsl_matrix_view square = gsl_matrix_view_array (normal, rank->n_laws, rank->n_laws);
  gsl_vector_view weights = gsl_vector_view_array (residuals, rank->n_laws);
  gsl_vector_view change = gsl_vector_view_array (correction, rank->n_quantities);

  gsl_blas_dgemm (CblasNoTrans, CblasTrans, 1, &slopes.matrix, &slopes.matrix, 0, &square.matrix);
  for (int i = 0; i < rank->n_laws; i++)
    {
      if (!(normal[i * rank->n_laws + i] < 1e6))
        return FALSE;
      normal[i * rank->n_laws + i] += 1e-8;
    }
  if (gsl_linalg_cholesky_decomp1 (&square.matrix) != GSL_SUCCESS
      || gsl_linalg_cholesky_svx (&square.matrix, &weights.vector) != GSL_SUCCESS)
    return FALSE;
  gsl_blas_dgemv (CblasTrans, -1, &slopes.matrix, &weights.vector, 0, &change.vector);
  return TRUE;
}

static void
choose_start (Witness *witness, int attempt)
{
  const KlModel *model = witness->system->model;

  for (int q = 0; q < model->n_quantities; q++)
    {
      /* Golden-ratio spacing keeps the start free of coincidences. */
      double size = 0.5 + 0.8 * fmod ((q + 1 + 7 * attempt) * 0.6180339887, 1);
      KlRange range = model->quantities[q].range;
      gboolean may_flip = attempt > 0 && kl_range_is_signed (range);

      if (!kl_mask_has (witness->pinned, q))
        kl_values_set (&witness->state, q, may_flip && fmod (size * 1000, 2) < 1 ? -size : size);
    }
}

/* Near zero a mass or a time would make every law look weaker than it is. So would a speed, but that may have
 * to be zero, so the last attempts let it. */
static gboolean
must_stay_positive (const KlSystem *system, int quantity, int attempt)
{
  const KlQuantity *about = &system->model->quantities[quantity];

  return kl_system_is_never_zero (system, quantity)
         || (attempt < N_ATTEMPTS - 3 && about->range == KL_RANGE_NOT_NEGATIVE
             && about->kind == KL_KIND_SPEED);
}

static gboolean
settle (KlRank *rank, Witness *witness, int attempt)
{
  KlMask held = 0;

  choose_start (witness, attempt);
  for (int round = 0; round < 40; round++)
    {
      double residuals[N], correction[N], worst = 0, reach = 1;

      for (int law = 0; law < rank->n_laws; law++)
        {
          residuals[law] = get_residual (witness->laws[law], &witness->state);
          worst += fabs (residuals[law]);
        }
      measure_slopes (rank, witness, worst < 1e-12 ? 0 : held);
      if (!isfinite (worst) || !find_correction (rank, residuals, correction))
        return FALSE;
      if (worst < 1e-12)
        return TRUE;

      for (int q = 0; q < rank->n_quantities; q++)
        reach = MIN (reach, 0.7 / (fabs (correction[q]) + 1e-12));
      for (int q = 0; q < rank->n_quantities; q++)
        {
          double *value = &witness->state.of[q].value;

          double before = *value;

          *value += reach * correction[q];
          /* Laws with large factors, as Stokes' 6π, need some quantity to be small. */
          if (attempt >= N_ATTEMPTS && kl_system_is_never_zero (witness->system, q) && before > 0.04)
            *value = MAX (*value, before / 2);
          else if (*value < (attempt < N_ATTEMPTS ? 0.2 : 0.02) && !kl_mask_has (witness->pinned, q)
                   && must_stay_positive (witness->system, q, attempt))
            {
              *value = 0.7 + 0.0371 * q;
              held |= KL_BIT (q);
            }
        }
    }
  return FALSE;
}

KlMask
kl_rank_list_special (const KlModel *model, const KlValues *values)
{
  KlMask special = 0;

  for (int q = 0; q < model->n_quantities; q++)
    if (kl_values_know (values, q)
        && (values->of[q].value == 0
            || (model->quantities[q].kind == KL_KIND_ANGLE
                && fabs (remainder (values->of[q].value, G_PI_2)) < 1e-14)))
      special |= KL_BIT (q);
  return special;
}

void
kl_rank_init (KlRank *rank, const KlSystem *system, guint tags, const KlValues *special)
{
  const KlModel *model = system->model;
  Witness witness = { system, .pinned = special != NULL ? kl_rank_list_special (model, special) : 0 };

  *rank = (KlRank){ .n_quantities = model->n_quantities };
  for (int i = 0; i < model->n_equations; i++)
    if (model->equations[i].role == KL_EQUATION_LAW && kl_system_uses (system, i, tags))
      witness.laws[rank->n_laws++] = system->relations[i];
  for (KlMask rest = witness.pinned; rest != 0; rest &= rest - 1)
    kl_values_set (&witness.state, kl_mask_first (rest), special->of[kl_mask_first (rest)].value);

  for (int attempt = 0; attempt < N_ATTEMPTS; attempt++)
    if (settle (rank, &witness, attempt))
      {
        rank->state = witness.state;
        return;
      }

  /* No state has these special values, so the general shape of the problem must do. */
  if (witness.pinned != 0)
    {
      kl_rank_init (rank, system, tags, NULL);
      return;
    }
  for (int attempt = N_ATTEMPTS; attempt < 3 * N_ATTEMPTS; attempt++)
    if (settle (rank, &witness, attempt))
      {
        rank->state = witness.state;
        return;
      }
  g_error ("The laws of %s have no ordinary solution", model->name);
}

static gboolean
is_in_a_law (const KlRank *rank, int quantity)
{
  for (int law = 0; law < rank->n_laws; law++)
    if (rank->slopes[law][quantity] != 0)
      return TRUE;
  return FALSE;
}

void
kl_freedom_init (KlFreedom *freedom, const KlRank *rank, KlMask known)
{
  double slopes[N * N], directions[N * N], sizes[N];
  int unknowns[N], n = 0;

  freedom->open = (KL_BIT (rank->n_quantities) - 1) & ~known;
  freedom->n_ways = 0;
  for (KlMask rest = freedom->open; rest != 0; rest &= rest - 1)
    {
      memset (freedom->moves[kl_mask_first (rest)], 0, sizeof freedom->moves[0]);
      if (is_in_a_law (rank, kl_mask_first (rest)))
        unknowns[n++] = kl_mask_first (rest);
      else
        freedom->moves[kl_mask_first (rest)][freedom->n_ways++] = 1;
    }
  if (n == 0)
    return;

  for (int law = 0; law < MAX (n, rank->n_laws); law++)
    for (int i = 0; i < n; i++)
      slopes[law * n + i] = law < rank->n_laws ? rank->slopes[law][unknowns[i]] : 0;

  gsl_matrix_view a = gsl_matrix_view_array (slopes, MAX (n, rank->n_laws), n),
                  v = gsl_matrix_view_array (directions, n, n);
  gsl_vector_view s = gsl_vector_view_array (sizes, n);
  gsl_linalg_SV_decomp_jacobi (&a.matrix, &v.matrix, &s.vector);

  for (int j = 0; j < n; j++)
    {
      for (int i = 0; i < n && sizes[j] < 1e-7; i++)
        freedom->moves[unknowns[i]][freedom->n_ways] = directions[i * n + j];
      freedom->n_ways += sizes[j] < 1e-7;
    }
}

/* What is left of a quantity's moves once those along the @held unit vectors are taken out. Returns its size.
 */
static double
project (const KlFreedom *freedom, int quantity, double (*held)[N], int n_held, double *left)
{
  memcpy (left, freedom->moves[quantity], sizeof freedom->moves[0]);
  for (int i = 0; i < n_held; i++)
    cblas_daxpy (freedom->n_ways, -cblas_ddot (freedom->n_ways, held[i], 1, left, 1), held[i], 1, left, 1);
  return sqrt (cblas_ddot (freedom->n_ways, left, 1, left, 1));
}

KlMask
kl_freedom_get_fixed (const KlFreedom *freedom, KlMask added)
{
  double held[N][N], left[N];
  int n_held = 0;
  KlMask fixed = 0;

  for (KlMask rest = added & freedom->open; rest != 0; rest &= rest - 1)
    {
      double size = project (freedom, kl_mask_first (rest), held, n_held, held[n_held]);

      if (size >= LEAST_MOVE)
        cblas_dscal (freedom->n_ways, 1 / size, held[n_held++], 1);
    }
  for (KlMask rest = freedom->open; rest != 0; rest &= rest - 1)
    if (project (freedom, kl_mask_first (rest), held, n_held, left) < LEAST_MOVE)
      fixed |= KL_BIT (kl_mask_first (rest));
  return fixed;
}

KlMask
kl_rank_get_fixed (const KlRank *rank, KlMask known)
{
  KlFreedom freedom;

  kl_freedom_init (&freedom, rank, known);
  return known | kl_freedom_get_fixed (&freedom, 0);
}

gboolean
kl_rank_extend_basis (const KlRank *rank, KlRankBasis *basis, KlRelation relation, KlMask known)
{
  if (basis->n_rows == N)
    return FALSE;

  gsl_vector_view row = gsl_vector_view_array (basis->rows[basis->n_rows], N);
  KlValues state = rank->state;

  gsl_vector_set_zero (&row.vector);
  for (KlMask rest = kl_relation_get_variables (relation) & ~known; rest != 0; rest &= rest - 1)
    gsl_vector_set (&row.vector, kl_mask_first (rest),
                    measure_slope (relation, &state, kl_mask_first (rest)));
  for (int i = 0; i < basis->n_rows; i++)
    {
      gsl_vector_view earlier = gsl_vector_view_array (basis->rows[i], N);
      double shared;

      gsl_blas_ddot (&earlier.vector, &row.vector, &shared);
      gsl_blas_daxpy (-shared, &earlier.vector, &row.vector);
    }

  double size = gsl_blas_dnrm2 (&row.vector);
  if (!(size > 1e-6))
    return FALSE;
  gsl_vector_scale (&row.vector, 1 / size);
  basis->n_rows++;
  return TRUE;
}

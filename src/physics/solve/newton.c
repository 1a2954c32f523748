#include "physics/solve/newton.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_linalg.h>

#define NUDGE 1e-7
#define MOST_HALVINGS 12

typedef struct
{
  const KlGroupEquation *equations;
  int n_equations, n_unknowns;
  int unknowns[KL_MAX_VARIABLES];
  double weights[KL_MAX_GROUP_EQUATIONS]; /* so that newtons and millimetres count alike */
  KlWork *work;
} Job;

static double
get_gap (const Job *job, int equation, const KlValues *values)
{
  KlRelation relation = job->equations[equation].relation;

  kl_work_spend (job->work, relation.left->size + relation.right->size);
  return (kl_expr_get_value (relation.left, values) - kl_expr_get_value (relation.right, values))
         * job->weights[equation];
}

static double
get_misfit (const Job *job, const KlValues *values)
{
  double misfit = 0;

  for (int i = 0; i < job->n_equations; i++)
    misfit = hypot (misfit, get_gap (job, i, values));
  return misfit;
}

static gboolean
are_met (const Job *job, const KlValues *values, double margin)
{
  for (int i = 0; i < job->n_equations; i++)
    if (!kl_relation_is_met (job->equations[i].relation, values, margin))
      return FALSE;
  return TRUE;
}

static double
get_scale (const KlValues *values, int unknown)
{
  return values->of[unknown].value != 0 ? fabs (values->of[unknown].value) : 1;
}

/* Also sets the weights. Below the slopes is a small diagonal, which picks the shortest step where the
 * equations leave a choice. */
static void
measure_slopes (Job *job, KlValues *values, gsl_matrix *slopes, gsl_vector *gaps)
{
  for (int i = 0; i < job->n_equations; i++)
    {
      gsl_vector_view row = gsl_matrix_row (slopes, i);
      double size = 0;

      job->weights[i] = 1;

      double gap = get_gap (job, i, values);
      for (int j = 0; j < job->n_unknowns; j++)
        if (kl_mask_has (kl_relation_get_variables (job->equations[i].relation), job->unknowns[j]))
          {
            double *value = &values->of[job->unknowns[j]].value, start = *value;

            *value += NUDGE * get_scale (values, job->unknowns[j]);

            double slope = (get_gap (job, i, values) - gap) / NUDGE;
            *value = start;
            gsl_vector_set (&row.vector, j, isfinite (slope) ? slope : 0);
            size = hypot (size, gsl_vector_get (&row.vector, j));
          }
      job->weights[i] = isnormal (size) ? 1 / size : 1;
      gsl_vector_scale (&row.vector, job->weights[i]);
      gsl_vector_set (gaps, i, -gap * job->weights[i]);
    }
  for (int j = 0; j < job->n_unknowns; j++)
    gsl_matrix_set (slopes, job->n_equations + j, j, 1e-9);
}

static gboolean
take_step (Job *job, KlValues *values)
{
  int rows = job->n_equations + job->n_unknowns, columns = job->n_unknowns;
  g_autofree double *memory = g_new0 (double, (gsize) (rows + 2) * (columns + 2));
  double *rest = memory + (gsize) rows * columns;
  gsl_matrix_view slopes = gsl_matrix_view_array (memory, rows, columns);
  gsl_vector_view gaps = gsl_vector_view_array (rest, rows), left = gsl_vector_view_array (rest + rows, rows);
  gsl_vector_view turns = gsl_vector_view_array (rest + rows + rows, columns),
                  step = gsl_vector_view_array (rest + rows + rows + columns, columns);

  measure_slopes (job, values, &slopes.matrix, &gaps.vector);

  double misfit = get_misfit (job, values);
  if (!isfinite (misfit) || !kl_work_spend (job->work, (gint64) rows * columns * columns / 4 + 100)
      || gsl_linalg_QR_decomp (&slopes.matrix, &turns.vector) != GSL_SUCCESS
      || gsl_linalg_QR_lssolve (&slopes.matrix, &turns.vector, &gaps.vector, &step.vector, &left.vector)
             != GSL_SUCCESS)
    return FALSE;
  for (int halvings = 0; halvings < MOST_HALVINGS; halvings++)
    {
      KlValues next = *values;

      for (int j = 0; j < columns; j++)
        kl_values_set (&next, job->unknowns[j],
                       values->of[job->unknowns[j]].value
                           + ldexp (gsl_vector_get (&step.vector, j), -halvings)
                                 * get_scale (values, job->unknowns[j]));
      if (get_misfit (job, &next) < misfit)
        {
          *values = next;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
kl_newton_refine (const KlGroupEquation *equations, int n_equations, KlMask unknowns, int most_steps,
                  KlWork *work, KlValues *values)
{
  Job job = { equations, n_equations, .work = work };

  for (; unknowns != 0; unknowns &= unknowns - 1)
    job.unknowns[job.n_unknowns++] = kl_mask_first (unknowns);
  for (int i = 0;
       i < most_steps && job.n_unknowns > 0 && !are_met (&job, values, 4) && take_step (&job, values); i++)
    continue;
  return are_met (&job, values, KL_SOLUTION_MARGIN);
}

/* Makes a consistent state by forward formulas, gives the solver each smallest set of quantities
 * that fixes it, and requires the state back. Which sets fix it is judged here too, from the forward map. */
#include <gsl/gsl_linalg.h>

#include "physics/solve/solver.h"
#include "support/near.h"
#include "support/states.h"

#define QUICK_SETS 150

static gboolean
fixes_state (const KlTestFamily *family, const double *in, const double *state, KlMask givens)
{
  int n = family->n_inputs;
  double slopes[KL_TEST_MAX_INPUTS * KL_TEST_MAX_INPUTS], unused[KL_TEST_MAX_INPUTS * KL_TEST_MAX_INPUTS],
      sizes[KL_TEST_MAX_INPUTS];

  for (int column = 0; column < n; column++)
    {
      double nudged[KL_TEST_MAX_INPUTS], above[KL_MAX_QUANTITIES], below[KL_MAX_QUANTITIES];
      int row = 0;

      memcpy (nudged, in, n * sizeof (double));
      nudged[column] = in[column] * (1 + 1e-5);
      family->forward (nudged, above);
      nudged[column] = in[column] * (1 - 1e-5);
      family->forward (nudged, below);
      for (int q = 0; q < family->model->n_quantities; q++)
        if (kl_mask_has (givens, q))
          slopes[row++ * n + column] = (above[q] - below[q]) / (1e-5 * (fabs (state[q]) + 1));
    }

  gsl_matrix_view a = gsl_matrix_view_array (slopes, n, n), v = gsl_matrix_view_array (unused, n, n);
  gsl_vector_view s = gsl_vector_view_array (sizes, n);
  gsl_linalg_SV_decomp_jacobi (&a.matrix, &v.matrix, &s.vector);
  return gsl_vector_min (&s.vector) > 1e-8;
}

static gboolean
holds_state (const KlSolution *solution, const double *state, KlMask quantities)
{
  for (KlMask rest = quantities & solution->values.known & ~solution->assumed; rest != 0; rest &= rest - 1)
    if (fabs (solution->values.of[kl_mask_first (rest)].value - state[kl_mask_first (rest)])
        > 1e-7 * (fabs (state[kl_mask_first (rest)]) + 1))
      return FALSE;
  return TRUE;
}

static KlAnswer *
solve (const KlTestFamily *family, const double *state, KlMask givens)
{
  KlProblem problem;

  kl_problem_init (&problem, family->model);
  if (family->choice != NULL)
    g_assert_true (kl_problem_read_given (&problem, family->model->choice_name, family->choice, NULL, NULL));
  for (KlMask rest = givens; rest != 0; rest &= rest - 1)
    g_assert_true (kl_problem_give (&problem, kl_mask_first (rest),
                                    &(KlValue){ .si = state[kl_mask_first (rest)] }, NULL));
  return kl_solve (&problem);
}

/* Nothing is asked for, so every default has its chance to intrude. TRUE where the whole state came back. */
static gboolean
check_set (const KlTestFamily *family, const double *state, KlMask all, KlMask givens)
{
  g_autoptr (KlAnswer) answer = solve (family, state, givens);
  g_autofree char *names = kl_model_join_names (family->model, givens);

  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlSolution *solution = kl_answer_get_solution (answer, i);

      if (!holds_state (solution, state, all))
        continue;
      if ((solution->assumed & all) != 0)
        g_error ("%s: a default stands in for what %s fix", family->name, names);
      if ((all & ~solution->values.known) != 0)
        g_test_message ("%s: not all is found from %s", family->name, names);
      return (all & ~solution->values.known) == 0;
    }
  g_error ("%s: the state is not among the %u solutions from %s", family->name, answer->solutions->len,
           names);
}

/* A problem has an extra such as a wall, or a third block or force, only if it says something of it. */
static gboolean
states_extras (const KlModel *model, KlMask all, KlMask givens)
{
  for (int i = 0; i < model->n_extras; i++)
    if ((model->extras[i].quantities & all) != 0 && (model->extras[i].quantities & givens) == 0)
      return FALSE;
  for (const KlDefault *row = model->defaults; row < model->defaults + model->n_defaults; row++)
    if (row->role == KL_DEFAULT_ORIGIN && row->freed_by != 0 && kl_mask_has (all, row->quantity)
        && ((KL_BIT (row->quantity) | row->freed_by) & givens) == 0)
      return FALSE;
  return TRUE;
}

static void
test_family (gconstpointer data)
{
  const KlTestFamily *family = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (20261);
  KlMask all = (KL_BIT (family->model->n_quantities) - 1) & ~family->left_out;
  int n_tried = 0, n_solved = 0;
  /* The friction models have thousands of sets; -m thorough tries them all. */
  int one_in = g_test_thorough () ? 1 : MAX (family->one_in, family->choice != NULL ? 5 : 1);

  for (int round = 0; round == 0 || n_tried < QUICK_SETS; round++)
    {
      double in[KL_TEST_MAX_INPUTS], state[KL_MAX_QUANTITIES];

      for (int i = 0; i < family->n_inputs; i++)
        in[i] = g_rand_double_range (random, family->spans[i].low, family->spans[i].high);
      family->forward (in, state);
      for (KlMask givens = all; givens != 0; givens = (givens - 1) & all)
        if (kl_mask_count (givens) == family->n_inputs && g_rand_int_range (random, 0, one_in) == 0
            && states_extras (family->model, all, givens) && fixes_state (family, in, state, givens))
          {
            n_tried++;
            n_solved += check_set (family, state, all, givens);
          }
    }
  g_test_message ("%s: %d of %d sets solved whole", family->name, n_solved, n_tried);

  g_assert_cmpint (n_solved, ==, n_tried);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const KlTestFamily *family = kl_test_families; family->name != NULL; family++)
    {
      g_autofree char *path = g_strconcat ("/round-trip/", family->name, NULL);

      g_test_add_data_func (path, family, test_family);
    }
  return g_test_run ();
}

/* Makes a consistent state by forward formulas written here, gives the solver each smallest set of quantities
 * that fixes it, and requires the state back. Which sets fix it is judged here too, from the forward map. */
#include <gsl/gsl_linalg.h>

#include "physics/models/models.h"
#include "physics/solve/solver.h"
#include "support/near.h"

#define MAX_INPUTS 10

typedef struct
{
  const char *name;
  const KlModel *model;
  void (*forward) (const double *in, double *state);
  int n_inputs;
  double low[MAX_INPUTS], high[MAX_INPUTS];
  KlMask left_out; /* takes no part in this regime */
  int choice;
  double least_solved;
  int n_states;
  int one_in; /* of the sets are tried, to keep the test quick; -m thorough tries all */
} Family;

static void
forward_kinematics (const double *in, double *state)
{
  double x0 = in[0], v0 = in[1], a = in[2], t = in[3], v = v0 + a * t, dx = (v0 + v) / 2 * t, turn = -v0 / a;
  const double all[] = {
    x0, x0 + dx, dx,
    v0, v,       dx / t,
    a,  t,       v0 * v < 0 ? (fabs (v0) * turn + fabs (v) * (t - turn)) / 2 : fabs (dx)
  };

  memcpy (state, all, sizeof all);
}

static void
forward_free_fall (const double *in, double *state)
{
  double y0 = in[0], v0 = in[1], g = in[2], t = in[3], dy = v0 * t - g * t * t / 2, apex = fmax (v0, 0) / g;
  const double all[] = { y0, y0 + dy, dy, v0, v0 - g * t, t, g, y0 + v0 * apex / 2, apex };

  memcpy (state, all, sizeof all);
}

static void
forward_projectile (const double *in, double *state)
{
  double v0 = in[0], angle = in[1], y0 = in[2], g = in[3], t = in[4];
  double vx = v0 * cos (angle), vy0 = v0 * sin (angle), vy = vy0 - g * t, apex = fmax (vy0, 0) / g;
  const double all[] = { v0,
                         angle,
                         vx,
                         vy0,
                         y0,
                         g,
                         0,
                         y0 + vy0 * apex / 2,
                         apex,
                         t,
                         vx * t,
                         y0 + (vy0 + vy) / 2 * t,
                         vy,
                         hypot (vx, vy),
                         atan2 (vy, vx) };

  memcpy (state, all, sizeof all);
}

static void
forward_sliding (const double *in, double *state)
{
  double m = in[0], g = in[1], angle = in[2], mu = in[3], force = in[4], tilt = in[5], v0 = in[6], t = in[7];
  double normal = m * g * cos (angle) - force * sin (tilt), friction = -copysign (mu * normal, v0);
  double a = (force * cos (tilt) + friction) / m - g * sin (angle);
  const double all[] = { m,      m * g,    g,     angle, 0,  mu,         force, tilt,
                         normal, friction, m * a, a,     v0, v0 + a * t, t,     v0 * t + a * t * t / 2 };

  memcpy (state, all, sizeof all);
}

static gboolean
fixes_state (const Family *family, const double *in, const double *state, KlMask givens)
{
  int n = family->n_inputs;
  double slopes[MAX_INPUTS * MAX_INPUTS], unused[MAX_INPUTS * MAX_INPUTS], sizes[MAX_INPUTS];

  for (int column = 0; column < n; column++)
    {
      double nudged[MAX_INPUTS], above[KL_MAX_VARIABLES], below[KL_MAX_VARIABLES];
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
solve (const Family *family, const double *state, KlMask givens)
{
  KlProblem problem;

  kl_problem_init (&problem, family->model);
  problem.choice = family->choice;
  for (KlMask rest = givens; rest != 0; rest &= rest - 1)
    g_assert_true (kl_problem_give (&problem, kl_mask_first (rest),
                                    &(KlValue){ .si = state[kl_mask_first (rest)] }, NULL));
  return kl_solve (&problem);
}

/* Nothing is asked for, so every default has its chance to intrude. TRUE where the whole state came back. */
static gboolean
check_set (const Family *family, const double *state, KlMask all, KlMask givens)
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

static void
test_family (gconstpointer data)
{
  const Family *family = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (20261);
  KlMask all = (KL_BIT (family->model->n_quantities) - 1) & ~family->left_out;
  int n_tried = 0, n_solved = 0;

  for (int round = 0; round < family->n_states; round++)
    {
      double in[MAX_INPUTS], state[KL_MAX_VARIABLES];

      for (int i = 0; i < family->n_inputs; i++)
        in[i] = g_rand_double_range (random, family->low[i], family->high[i]);
      family->forward (in, state);
      for (KlMask givens = all; givens != 0; givens = (givens - 1) & all)
        if (kl_mask_count (givens) == family->n_inputs
            && (g_test_thorough () || g_rand_int_range (random, 0, family->one_in) == 0)
            && fixes_state (family, in, state, givens))
          {
            n_tried++;
            n_solved += check_set (family, state, all, givens);
          }
    }
  g_test_message ("%s: %d of %d sets solved whole", family->name, n_solved, n_tried);
  g_assert_cmpint (n_tried, >, 20);
  g_assert_cmpfloat (n_solved, >=, family->least_solved * n_tried);
}

#define TOP_OF(name) (KL_BIT (KL_##name##_Y_MAX) | KL_BIT (KL_##name##_T_APEX))

static const Family families[] = {
  { "kinematics/one-way",
    &kl_kinematics_model,
    forward_kinematics,
    4,
    { -9, 2, 0.5, 1 },
    { 9, 20, 4, 5 },
    KL_BIT (KL_KINEMATICS_DISTANCE),
    KL_NO_CHOICE,
    1,
    3,
    1 },
  { "kinematics/turning",
    &kl_kinematics_model,
    forward_kinematics,
    4,
    { -9, 2, -6, 3 },
    { 9, 8, -3, 6 },
    0,
    KL_NO_CHOICE,
    1,
    3,
    1 },
  { "free-fall/up",
    &kl_free_fall_model,
    forward_free_fall,
    4,
    { 1, 5, 2, 0.3 },
    { 30, 25, 12, 5 },
    0,
    KL_NO_CHOICE,
    1,
    4,
    1 },
  { "free-fall/down",
    &kl_free_fall_model,
    forward_free_fall,
    4,
    { 1, -9, 2, 0.3 },
    { 30, -1, 12, 5 },
    TOP_OF (FREE_FALL),
    KL_NO_CHOICE,
    1,
    2,
    1 },
  { "projectile/up",
    &kl_projectile_model,
    forward_projectile,
    5,
    { 8, 0.2, 1, 3, 0.4 },
    { 30, 1.3, 9, 12, 4 },
    KL_BIT (KL_PROJECTILE_X0),
    KL_NO_CHOICE,
    0.95,
    1,
    1 },
  { "projectile/down",
    &kl_projectile_model,
    forward_projectile,
    5,
    { 8, -1.2, 9, 3, 0.4 },
    { 30, -0.2, 50, 12, 3 },
    KL_BIT (KL_PROJECTILE_X0) | TOP_OF (PROJECTILE),
    KL_NO_CHOICE,
    0.95,
    1,
    1 },
  { "incline/up",
    &kl_incline_model,
    forward_sliding,
    8,
    { 3, 8, 0.2, 0.1, 5, 0.1, 9, 0.3 },
    { 6, 11, 0.7, 0.5, 30, 0.5, 12, 0.8 },
    KL_BIT (KL_INCLINE_MU_S),
    0,
    1,
    2,
    10 },
  { "incline/down",
    &kl_incline_model,
    forward_sliding,
    8,
    { 3, 8, 0.2, 0.1, -20, 0.1, -9, 0.3 },
    { 6, 11, 0.7, 0.5, -5, 0.5, -6, 0.8 },
    KL_BIT (KL_INCLINE_MU_S),
    1,
    1,
    2,
    10 },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    {
      g_autofree char *path = g_strconcat ("/round-trip/", families[i].name, NULL);

      g_test_add_data_func (path, &families[i], test_family);
    }
  return g_test_run ();
}

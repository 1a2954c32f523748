/* States with zeros and right angles in them, where equations lose terms and rank drops. Whatever is given of
 * such a state, the solver may not rule the state out. */
#include "physics/models/models.h"
#include "physics/solve/system.h"
#include "support/near.h"
#include "support/states.h"

#define N_PROBLEMS (g_test_thorough () ? 3000 : 150)

static void
make_special (const KlTestFamily *family, GRand *random, double *in)
{
  for (int i = 0; i < family->n_inputs; i++)
    {
      in[i] = g_rand_double_range (random, family->spans[i].low, family->spans[i].high);
      if (kl_mask_has (family->may_vanish, i) && g_rand_int_range (random, 0, 3) == 0)
        in[i] = 0;
      if (kl_mask_has (family->may_be_upright, i) && g_rand_int_range (random, 0, 4) == 0)
        in[i] = copysign (G_PI_2, family->spans[i].low);
    }
}

static gboolean
agrees (const KlSolution *solution, const double *state, KlMask quantities)
{
  for (KlMask rest = quantities & solution->values.known; rest != 0; rest &= rest - 1)
    if (fabs (solution->values.of[kl_mask_first (rest)].value - state[kl_mask_first (rest)])
        > 1e-6 * (fabs (state[kl_mask_first (rest)]) + 1))
      return FALSE;
  return TRUE;
}

static gboolean
keeps_state (const KlTestFamily *family, const double *state, KlMask all, KlMask givens)
{
  g_autoptr (GString) command = g_string_new (family->model->name);
  KlProblem problem;

  kl_problem_init (&problem, family->model);
  if (family->choice != NULL)
    g_assert_true (kl_problem_read_given (&problem, family->model->choice_name, family->choice, NULL, NULL));
  for (KlMask rest = givens; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      const KlQuantity *quantity = &family->model->quantities[q];

      g_assert_true (kl_problem_give (&problem, q, &(KlValue){ .si = state[q] }, NULL));
      g_string_append_printf (command, " %s=%.17g", quantity->name,
                              state[q] / kl_kind_get_scale (quantity->kind, KL_UNITS_SI));
    }
  /* Asking for everything keeps the defaults out. */
  problem.wanted = all & ~givens;

  g_autoptr (KlAnswer) answer = kl_solve (&problem);
  for (guint i = 0; i < answer->solutions->len; i++)
    if (agrees (kl_answer_get_solution (answer, i), state, all))
      return TRUE;
  g_test_message ("%s: %s", kl_outcome_get_name (answer->outcome), command->str);
  return FALSE;
}

static void
test_family (gconstpointer data)
{
  const KlTestFamily *family = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (20262);
  KlMask all = (KL_BIT (family->model->n_quantities) - 1) & ~family->left_out;
  int n_lost = 0;

  for (int round = 0; round < N_PROBLEMS; round++)
    {
      double in[KL_TEST_MAX_INPUTS], state[KL_MAX_QUANTITIES];
      KlMask givens = 0;

      make_special (family, random, in);
      family->forward (in, state);
      for (int q = 0; q < family->model->n_quantities; q++)
        state[q] = fabs (state[q]) < 1e-13 ? 0 : state[q];
      while (kl_mask_count (givens) < family->n_inputs - round % 2)
        givens |= all & KL_BIT (g_rand_int_range (random, 0, family->model->n_quantities));
      n_lost += !keeps_state (family, state, all, givens);
    }
  g_assert_cmpint (n_lost, ==, 0);
}

/* Results are kept, and one shape of problem must never be given another's. */
static gboolean
fixes (const KlModel *model, const KlValues *values, int quantity)
{
  KlSystem system = { model, .relations = kl_model_get_relations (model, KL_AXIS_UP) };

  return kl_mask_has (kl_system_recall_fixed (&system, 0, values), quantity);
}

/* t = (v − v0)/a, unless a is zero. */
static void
test_shapes_with_a_zero (void)
{
  for (int i = 0; i < 4; i++)
    {
      KlValues values = { 0 };

      kl_values_set (&values, KL_KINEMATICS_V0, 5);
      kl_values_set (&values, KL_KINEMATICS_A, i % 2 * i);
      g_assert_false (fixes (&kl_kinematics_model, &values, KL_KINEMATICS_T));
      kl_values_set (&values, KL_KINEMATICS_V, 5 + i % 2);
      g_assert_cmpint (fixes (&kl_kinematics_model, &values, KL_KINEMATICS_T), ==, i % 2);
    }
}

/* With no speed, the angle fixes only a component that it makes zero. */
static void
test_shapes_with_a_right_angle (void)
{
  for (int i = 0; i < 6; i++)
    {
      KlValues values = { 0 };

      kl_values_set (&values, KL_PROJECTILE_ANGLE, i % 3 * G_PI_4);
      g_assert_cmpint (fixes (&kl_projectile_model, &values, KL_PROJECTILE_VY0), ==, i % 3 == 0);
      g_assert_cmpint (fixes (&kl_projectile_model, &values, KL_PROJECTILE_VX), ==, i % 3 == 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const KlTestFamily *family = kl_test_families; family->name != NULL; family++)
    {
      g_autofree char *path = g_strconcat ("/edges/", family->name, NULL);

      if (family->may_vanish != 0)
        g_test_add_data_func (path, family, test_family);
    }
  g_test_add_func ("/edges/shapes-with-a-zero", test_shapes_with_a_zero);
  g_test_add_func ("/edges/shapes-with-a-right-angle", test_shapes_with_a_right_angle);
  return g_test_run ();
}

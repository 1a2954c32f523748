/* Each set-up's motion and diagrams against its solver. */
#include "lessons/incline/views.h"
#include "physics/models/models.h"
#include "physics/setups/body-forces.h"
#include "physics/solve/solver.h"
#include "support/near.h"

#define P(name) KL_INCLINE_PARAM_##name

static const KlModel *const models[KL_INCLINE_N_SCENES] = {
  [KL_INCLINE_SCENE_LAUNCH] = &kl_incline_model, [KL_INCLINE_SCENE_FORCE] = &kl_incline_model,
  [KL_INCLINE_SCENE_PULLEY] = &kl_pulley_model,  [KL_INCLINE_SCENE_LIFT] = &kl_incline_model,
  [KL_INCLINE_SCENE_ATWOOD] = &kl_pulley_model,  [KL_INCLINE_SCENE_SLOPES] = &kl_pulley_model,
  [KL_INCLINE_SCENE_BLOCKS] = &kl_blocks_model,  [KL_INCLINE_SCENE_STACK] = &kl_stack_model,
  [KL_INCLINE_SCENE_GRIP] = &kl_grip_model,      [KL_INCLINE_SCENE_SPRING] = &kl_spring_launch_model,
  [KL_INCLINE_SCENE_FORCES] = &kl_forces_model,
};

static KlParams *
new_scene (KlInclineScene scene)
{
  KlParams *params = kl_params_new_neutral (kl_incline_params, KL_INCLINE_N_PARAMS);

  kl_params_set (params, P (SCENE), scene);
  kl_params_set (params, P (LENGTH), 1);
  return params;
}

static KlAnswer *
solve (const KlParams *params, double t)
{
  const KlModel *model = models[kl_incline_get_scene (params)];
  int time = kl_model_find_quantity (model, "t");
  KlValues givens = { 0 };
  KlProblem problem;

  kl_incline_pose (model, params, &givens);
  if (time != KL_NO_QUANTITY)
    kl_values_set (&givens, time, t);
  kl_problem_init (&problem, model);
  for (KlMask rest = givens.known; rest != 0; rest &= rest - 1)
    g_assert_true (
        kl_problem_put_given (&problem, kl_mask_first (rest), givens.of[kl_mask_first (rest)].value));
  return kl_solve (&problem);
}

/* Counts the comparison, unless the model lacks the quantity or the laws leave it open. */
static int
compare (const KlAnswer *answer, const char *name, double value)
{
  double solved = kl_values_get_or (&kl_answer_get_solution (answer, 0)->values,
                                    kl_model_find_quantity (answer->problem.model, name), NAN);

  if (!isnan (solved))
    kl_assert_within (value, solved, 1e-8, 1e-10);
  return !isnan (solved);
}

/* The arrows of each diagram add up to m a, along the body's line. */
static void
assert_diagrams_add_up (const KlAssembly *assembly, const KlAssemblyState *at, const KlNetForces *forces)
{
  for (int body = 0; body < assembly->setup->n_bodies; body++)
    {
      KlBodyForces list = kl_assembly_list_forces (assembly, at, forces, body);
      double along = 0, across = 0, total = 0;

      for (const KlBodyForce *force = list.forces; force < list.forces + list.n_forces; force++)
        {
          along += force->size * cos (force->direction - list.heading);
          across += force->size * sin (force->direction - list.heading);
          total += force->size;
        }
      kl_assert_within (along, assembly->bodies[body].m * forces->groups[assembly->bodies[body].group].a, 0,
                        1e-11 * total);
      kl_assert_within (across, 0, 0, 1e-11 * total);
    }
}

static int
compare_forces (const KlAnswer *answer, const KlAssembly *assembly, const KlNetForces *forces)
{
  const KlSetup *setup = assembly->setup;
  int n_compared = 0;

  for (int i = 0; i < setup->n_bodies; i++)
    n_compared +=
        compare (answer, setup->bodies[i].acceleration, forces->groups[assembly->bodies[i].group].a);
  for (int i = 0; i < setup->n_forces; i++)
    if (setup->forces[i].by != KL_OUTSIDE)
      n_compared += compare (answer, setup->forces[i].size, forces->sizes[i]);
  for (const KlSetupSurface *surface = setup->surfaces; surface < setup->surfaces + setup->n_surfaces;
       surface++)
    {
      double normal = 0, friction = 0;

      for (int i = 0; i < setup->n_surfaces; i++)
        if (g_str_equal (setup->surfaces[i].normal, surface->normal))
          {
            normal += forces->normals[i];
            friction += surface->counts_backward ? -forces->frictions[i] : forces->frictions[i];
          }
      n_compared += compare (answer, surface->normal, normal);
      /* A spring launch's f is that of sliding, whether or not the block starts. */
      if (answer->problem.model != &kl_spring_launch_model || forces->groups[0].a != 0)
        n_compared += compare (answer, surface->friction, friction);
    }
  return n_compared;
}

/* Returns the mode in which the last group starts. */
static KlSlideMode
compare_with_solver (const KlParams *params)
{
  KlSliding sliding = kl_incline_get_sliding (params);
  sliding.tracks[0] = sliding.tracks[1] = KL_ENDLESS_SLIDE;

  KlSlidingState state = kl_sliding_start (&sliding);
  KlSlideMode mode = state.at.modes[sliding.assembly.n_groups - 1];
  KlNetForces forces = kl_assembly_get_forces (&sliding.assembly, &state.at);
  gboolean has_spring = kl_incline_uses (params, P (K));
  double t = has_spring                            ? 1e3
             : forces.groups[0].a * sliding.v0 < 0 ? -0.9 * sliding.v0 / forces.groups[0].a
                                                   : 1.5;
  g_autoptr (KlAnswer) answer = solve (params, t);

  g_assert_cmpint (answer->outcome, ==,
                   kl_incline_check (params, &sliding, NULL) ? KL_OUTCOME_SOLVED : KL_OUTCOME_IMPOSSIBLE);
  if (answer->outcome != KL_OUTCOME_SOLVED)
    return mode;

  g_assert_cmpuint (answer->solutions->len, ==, 1);
  g_assert_cmpint (compare_forces (answer, &sliding.assembly, &forces), >, 0);
  assert_diagrams_add_up (&sliding.assembly, &state.at, &forces);
  for (int i = 0; i < 7; i++)
    kl_sliding_advance (&sliding, &state, t / 7);
  compare (answer, "v", has_spring ? state.release.v : state.v[0]);
  compare (answer, "dx", state.at.x[0]);
  compare (answer, "direction", sliding.assembly.bodies[0].slope);
  return mode;
}

static void
throw_dice (GRand *dice, KlParams *params)
{
  for (KlInclineParam param = P (ANGLE); param <= P (G); param++)
    {
      const KlParam *row = &kl_incline_params[param];
      double value = g_rand_double_range (dice, row->kind == KL_KIND_MASS ? 0.5 : row->least,
                                          row->kind == KL_KIND_MASS ? 6 : row->most);
      gboolean may_vanish = kl_range_contains (row->range, 0, 0) && param != P (M2) && param != P (F1);

      if (row->range == KL_RANGE_SLOPE)
        value = g_rand_int_range (dice, 0, 7) * 15 * KL_DEGREE;
      if (row->type == KL_PARAM_QUANTITY)
        kl_params_set (params, param, may_vanish && g_rand_int_range (dice, 0, 4) == 0 ? 0 : value);
    }
  kl_params_set (params, P (K), g_rand_double_range (dice, 10, 400));
  if (kl_incline_get_scene (params) == KL_INCLINE_SCENE_STACK)
    {
      kl_params_set (params, P (F), 4 * fabs (params->value[P (F)]));
      kl_params_set (params, P (MU_FLOOR), params->value[P (MU_FLOOR)] / 3);
    }
}

static void
test_scene (gconstpointer data)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (11);

  for (int i = 0; i < (g_test_thorough () ? 5000 : 120); i++)
    {
      g_autoptr (KlParams) params = new_scene (GPOINTER_TO_INT (data));

      throw_dice (dice, params);
      compare_with_solver (params);
    }
}

static KlSlideMode
compare_at_limit (KlInclineScene scene, double m, double mu, KlInclineParam param, double value)
{
  g_autoptr (KlParams) params = new_scene (scene);

  kl_params_set (params, P (M), m);
  kl_params_set (params, P (M2), 2 * m);
  kl_params_set (params, P (MU_S), mu);
  kl_params_set (params, P (MU_K), mu / 2);
  kl_params_set (params, param, value);
  return compare_with_solver (params);
}

/* Exactly at the limit it holds, and a part in 10⁹ beyond it slips: both ways, and in the solver too. */
static void
test_limit (void)
{
  for (int i = 1; i <= 12; i++)
    for (int beyond = 0; beyond <= 1; beyond++)
      {
        double mu = 0.1 * i, more = 1 + beyond * 1e-9, m = 0.7 * i, grip = mu * m * 9.8 * more;

        g_assert_cmpint (compare_at_limit (KL_INCLINE_SCENE_LAUNCH, m, mu, P (ANGLE), atan (mu * more)), ==,
                         -beyond);
        g_assert_cmpint (compare_at_limit (KL_INCLINE_SCENE_PULLEY, m, mu, P (M2), mu * m * more), ==,
                         beyond);
        g_assert_cmpint (compare_at_limit (KL_INCLINE_SCENE_STACK, m, mu, P (F), 3 * grip), ==, -beyond);
        for (int sign = -1; sign <= 1; sign += 2)
          {
            g_assert_cmpint (compare_at_limit (KL_INCLINE_SCENE_FORCE, m, mu, P (F), sign * grip), ==,
                             sign * beyond);
            g_assert_cmpint (compare_at_limit (KL_INCLINE_SCENE_BLOCKS, m, mu, P (F), sign * 3 * grip), ==,
                             sign * beyond);
          }
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (KlInclineScene scene = 0; scene < KL_INCLINE_N_SCENES; scene++)
    if (models[scene] != NULL)
      {
        g_autofree char *path =
            g_strconcat ("/agreement/", kl_incline_params[P (SCENE)].choices[scene].name, NULL);

        g_test_add_data_func (path, GINT_TO_POINTER (scene), test_scene);
      }
  g_test_add_func ("/agreement/limit", test_limit);
  return g_test_run ();
}

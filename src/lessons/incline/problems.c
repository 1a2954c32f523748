/* The scene as a problem, and a solution as a scene. The models and the lesson share their names. */
#include "lessons/incline/views.h"
#include "physics/models/models.h"

/* NAN where the model lacks the quantity or the solution leaves it open. */
static double
look_up (const KlModel *model, const KlValues *solution, const char *name)
{
  return kl_values_get_or (solution, kl_model_find_quantity (model, name), NAN);
}

/* KL_NO_PARAM where the scenes have none for it. */
static int
find_param (const KlModel *model, int quantity)
{
  return kl_incline_find_param (model == &kl_forces_model ? KL_INCLINE_SCENE_FORCES
                                                          : KL_INCLINE_SCENE_RELEASE,
                                model->quantities[quantity].name);
}

/* Values that the solver would assume anyway are left blank. */
static gboolean
is_worth_giving (const KlModel *model, const KlParams *params, KlInclineParam param)
{
  const double *value = params->value;

  switch (param)
    {
    case KL_INCLINE_PARAM_M:
    case KL_INCLINE_PARAM_M2:
    case KL_INCLINE_PARAM_K:
    case KL_INCLINE_PARAM_X:
      return TRUE;
    case KL_INCLINE_PARAM_ANGLE:
      return kl_incline_get_scene (params) <= KL_INCLINE_SCENE_SLOPES || value[param] != 0;
    case KL_INCLINE_PARAM_MU_S:
    case KL_INCLINE_PARAM_MU_K:
    case KL_INCLINE_PARAM_ANGLE2:
      return kl_incline_uses (params, param);
    case KL_INCLINE_PARAM_MU_S2:
    case KL_INCLINE_PARAM_MU_K2:
      return kl_incline_uses (params, param)
             && (value[KL_INCLINE_PARAM_MU_S2] != value[KL_INCLINE_PARAM_MU_S]
                 || value[KL_INCLINE_PARAM_MU_K2] != value[KL_INCLINE_PARAM_MU_K]);
    default:
      if (param >= KL_INCLINE_PARAM_F1 && param < KL_INCLINE_PARAM_G)
        return value[param - (param - KL_INCLINE_PARAM_F1) % 2] != 0;
      return kl_incline_uses (params, param)
             && (value[param] != kl_incline_params[param].neutral
                 || (param == KL_INCLINE_PARAM_F && model != &kl_incline_model));
    }
}

void
kl_incline_pose (const KlModel *model, const KlParams *params, KlValues *givens)
{
  int time = kl_model_find_quantity (model, "t");

  for (int q = 0; q < model->n_quantities; q++)
    {
      int param = find_param (model, q);

      if (param != KL_NO_PARAM && is_worth_giving (model, params, param))
        kl_values_set (givens, q,
                       param == KL_INCLINE_PARAM_ANGLE ? kl_incline_get_value (params, param)
                                                       : params->value[param]);
    }
  if (params->value[KL_INCLINE_PARAM_TIMED] != 0 && time != KL_NO_QUANTITY)
    {
      KlSliding sliding = kl_incline_get_sliding (params);

      /* The equations hold only until the block stops. */
      if (!kl_sliding_foresee (&sliding, params->value[KL_INCLINE_PARAM_T]).stop.has_happened)
        kl_values_set (givens, time, params->value[KL_INCLINE_PARAM_T]);
    }
}

/* A value that has not changed keeps the text it was typed with. */
static void
update (KlParams *params, KlInclineParam param, double value)
{
  if (fabs (params->value[param] - value) > 1e-14 * fabs (value))
    kl_params_set (params, param, value);
}

static gboolean
accelerates_at (const KlParams *params, double a)
{
  KlSliding sliding = kl_incline_get_sliding (params);
  KlSlidingState start = kl_sliding_start (&sliding);

  return isnan (a)
         || fabs (kl_assembly_get_forces (&sliding.assembly, &start.at).groups[0].a - a)
                <= 1e-6 * (fabs (a) + sliding.assembly.g);
}

/* A problem may say that the block slides without saying how fast. Any speed in the right direction shows it.
 */
static void
choose_start_velocity (KlParams *params, double a, double v, double friction)
{
  double v0 = fabs (v) > 0 ? v : friction > 0 ? -1 : 1;

  kl_params_set (params, KL_INCLINE_PARAM_V0, v0);
  if (!accelerates_at (params, a))
    kl_params_set (params, KL_INCLINE_PARAM_V0, -v0);
}

/* The ramp is left as it is where it already suits the motion. */
static void
lay_track (KlParams *params, double dx, gboolean turns_round)
{
  KlSliding sliding = kl_incline_get_sliding (params);
  KlSlideMode mode = kl_sliding_start (&sliding).at.modes[0];
  double length = params->value[KL_INCLINE_PARAM_LENGTH],
         room = mode == KL_SLIDES_UP ? sliding.tracks[0].top : -sliding.tracks[0].foot;
  double reach = kl_sliding_get_reach (&sliding), travel = fabs (dx) > 0 ? dx : reach;

  if (mode == KL_STUCK)
    return;
  if (turns_round)
    {
      /* From the top of its climb down to where it ends, or to its start. */
      double span = fabs (reach) + MAX (-dx * copysign (1, reach), 0);

      kl_incline_fit_track (params, -copysign (span, reach));
      kl_params_set (params, KL_INCLINE_PARAM_START, params->value[KL_INCLINE_PARAM_START] - reach);
    }
  else if (travel != 0 && isfinite (travel))
    {
      if (fabs (travel) >= room || fabs (travel) < 0.45 * length)
        kl_incline_fit_track (params, travel);
    }
  else if (room < length / 4)
    kl_params_set (params, KL_INCLINE_PARAM_START, length * (mode == KL_SLIDES_UP ? 0.1 : 0.75));
}

static KlInclineScene
choose_scene (const KlModel *model, const KlValues *solution)
{
  gboolean is_upright = look_up (model, solution, "angle") > G_PI_2 - 1e-9;

  if (model == &kl_pulley_model)
    return look_up (model, solution, "angle2") < G_PI_2 - 1e-9 ? KL_INCLINE_SCENE_SLOPES
           : is_upright                                        ? KL_INCLINE_SCENE_ATWOOD
                                                               : KL_INCLINE_SCENE_PULLEY;
  if (model != &kl_incline_model)
    return model == &kl_blocks_model   ? KL_INCLINE_SCENE_BLOCKS
           : model == &kl_stack_model  ? KL_INCLINE_SCENE_STACK
           : model == &kl_grip_model   ? KL_INCLINE_SCENE_GRIP
           : model == &kl_forces_model ? KL_INCLINE_SCENE_FORCES
                                       : KL_INCLINE_SCENE_SPRING;
  if (is_upright && look_up (model, solution, "F_angle") == 0 && !isnan (look_up (model, solution, "F")))
    return KL_INCLINE_SCENE_LIFT;
  return look_up (model, solution, "F") != 0    ? KL_INCLINE_SCENE_FORCE
         : look_up (model, solution, "v0") != 0 ? KL_INCLINE_SCENE_LAUNCH
                                                : KL_INCLINE_SCENE_RELEASE;
}

/* Whether the scene's own value will do for one that the solution leaves open. */
static gboolean
can_make_up (const KlModel *model, const KlValues *solution, const KlParams *params, KlInclineParam param)
{
  KlInclineScene scene = kl_incline_get_scene (params);

  /* A force of no size needs no direction. */
  if (param > KL_INCLINE_PARAM_F1 && param < KL_INCLINE_PARAM_G && (param - KL_INCLINE_PARAM_F1) % 2 == 1)
    return params->value[param - 1] == 0;
  /* With the weight alone the mass cancels, and forces add whatever the mass. */
  if (param == KL_INCLINE_PARAM_M)
    return scene <= KL_INCLINE_SCENE_LAUNCH || scene == KL_INCLINE_SCENE_GRIP
           || scene == KL_INCLINE_SCENE_FORCES;
  return param == KL_INCLINE_PARAM_V0 || !kl_incline_uses (params, param);
}

/* A stack is shown at its greatest force where the problem has no other. */
static double
get_shown_value (const KlModel *model, const KlValues *solution, int quantity)
{
  return model == &kl_stack_model && quantity == KL_STACK_F
             ? kl_values_get_or (solution, quantity, look_up (model, solution, "F_max"))
             : kl_values_get_or (solution, quantity, NAN);
}

gboolean
kl_incline_apply_solution (const KlModel *model, const KlValues *solution, KlParams *params)
{
  double a = look_up (model, solution, model == &kl_stack_model ? "a2" : "a"),
         t = look_up (model, solution, "t");
  double v0 = look_up (model, solution, "v0"), v = look_up (model, solution, "v");

  kl_params_set (params, KL_INCLINE_PARAM_SCENE, choose_scene (model, solution));
  for (int q = 0; q < model->n_quantities; q++)
    {
      int param = find_param (model, q);
      double value = get_shown_value (model, solution, q);

      if (param == KL_NO_PARAM)
        continue;
      if (!isnan (value))
        update (params, param, value);
      else if (!can_make_up (model, solution, params, param))
        return FALSE;
    }
  if (kl_incline_uses (params, KL_INCLINE_PARAM_MU_S))
    kl_incline_adjust (params, KL_INCLINE_PARAM_MU_S);
  if (isnan (v0) && kl_incline_uses (params, KL_INCLINE_PARAM_V0))
    choose_start_velocity (params, a, v, look_up (model, solution, "f"));

  kl_params_set (params, KL_INCLINE_PARAM_TIMED, t > 0);
  if (t > 0)
    update (params, KL_INCLINE_PARAM_T, t);
  if (model == &kl_spring_launch_model)
    {
      kl_params_set (params, KL_INCLINE_PARAM_LENGTH, params->value[KL_INCLINE_PARAM_LENGTH]);
      kl_params_set (params, KL_INCLINE_PARAM_START, 0);
      kl_incline_adjust (params, KL_INCLINE_PARAM_MU_K);
    }
  else if (model != &kl_forces_model)
    lay_track (params, look_up (model, solution, "dx"), v0 * v < 0);
  return accelerates_at (params, a);
}

/* The scene as a problem, and a solution as a scene. The models and the lesson share their names. */
#include "lessons/incline/views.h"
#include "physics/models/models.h"

static const KlInclineParam shared[] = { KL_INCLINE_PARAM_M,       KL_INCLINE_PARAM_M2,
                                         KL_INCLINE_PARAM_ANGLE,   KL_INCLINE_PARAM_MU_S,
                                         KL_INCLINE_PARAM_MU_K,    KL_INCLINE_PARAM_F,
                                         KL_INCLINE_PARAM_F_ANGLE, KL_INCLINE_PARAM_V0,
                                         KL_INCLINE_PARAM_G };

/* NAN where the model lacks the quantity or the solution leaves it open. */
static double
look_up (const KlModel *model, const KlValues *solution, const char *name)
{
  return kl_values_get_or (solution, kl_model_find_quantity (model, name), NAN);
}

/* Values that the solver would assume anyway are left blank. */
static void
pose (const KlModel *model, const KlParams *params, KlValues *givens)
{
  for (guint i = 0; i < G_N_ELEMENTS (shared); i++)
    {
      KlInclineParam param = shared[i];
      int quantity = kl_model_find_quantity (model, kl_incline_params[param].name);
      gboolean is_optional =
          param >= KL_INCLINE_PARAM_F && param != KL_INCLINE_PARAM_MU_S && param != KL_INCLINE_PARAM_MU_K;

      if (quantity != KL_NO_QUANTITY
          && (!is_optional
              || (kl_incline_uses (params, param)
                  && params->value[param] != kl_incline_params[param].neutral)))
        kl_values_set (givens, quantity, params->value[param]);
    }
  if (params->value[KL_INCLINE_PARAM_TIMED] != 0)
    {
      KlSliding sliding = kl_incline_get_sliding (params);
      KlSlidingState end = kl_sliding_foresee (&sliding, params->value[KL_INCLINE_PARAM_T]);

      /* The equations hold only until the block stops. */
      if (!end.stop.has_happened)
        kl_values_set (givens, kl_model_find_quantity (model, "t"), params->value[KL_INCLINE_PARAM_T]);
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
  KlBlockMode mode = kl_block_choose_mode (&sliding.block, sliding.v0);

  return isnan (a)
         || fabs (kl_block_get_forces (&sliding.block, mode).a - a) <= 1e-6 * (fabs (a) + sliding.block.g);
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
  KlBlockMode mode = kl_block_choose_mode (&sliding.block, sliding.v0);
  double length = params->value[KL_INCLINE_PARAM_LENGTH],
         room = mode == KL_BLOCK_SLIDES_UP ? sliding.top : -sliding.foot;
  double reach = kl_block_get_reach (&sliding.block, sliding.v0), travel = fabs (dx) > 0 ? dx : reach;

  if (mode == KL_BLOCK_STUCK)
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
      if (fabs (travel) >= room || fabs (travel) < length / 4)
        kl_incline_fit_track (params, travel);
    }
  else if (room < length / 4)
    kl_params_set (params, KL_INCLINE_PARAM_START, length * (mode == KL_BLOCK_SLIDES_UP ? 0.1 : 0.75));
}

static gboolean
apply_solution (const KlModel *model, const KlValues *solution, KlParams *params)
{
  double a = look_up (model, solution, "a"), t = look_up (model, solution, "t");
  double force = look_up (model, solution, "F"), v0 = look_up (model, solution, "v0");
  gboolean has_pulley = model == &kl_pulley_model;
  /* With the weight alone the mass cancels, and the scene's own will do. */
  gboolean needs_mass = has_pulley || force != 0;

  kl_params_set (params, KL_INCLINE_PARAM_SCENE,
                 has_pulley   ? KL_INCLINE_SCENE_PULLEY
                 : force != 0 ? KL_INCLINE_SCENE_FORCE
                 : v0 != 0    ? KL_INCLINE_SCENE_LAUNCH
                              : KL_INCLINE_SCENE_RELEASE);
  for (guint i = 0; i < G_N_ELEMENTS (shared); i++)
    {
      KlInclineParam param = shared[i];
      double value = look_up (model, solution, kl_incline_params[param].name);

      if (!isnan (value))
        update (params, param, value);
      else if (kl_incline_uses (params, param) && param != KL_INCLINE_PARAM_V0
               && (param != KL_INCLINE_PARAM_M || needs_mass))
        return FALSE;
    }
  kl_incline_adjust (params, KL_INCLINE_PARAM_MU_S);
  if (isnan (v0))
    choose_start_velocity (params, a, look_up (model, solution, "v"), look_up (model, solution, "f"));

  kl_params_set (params, KL_INCLINE_PARAM_TIMED, t > 0);
  if (t > 0)
    update (params, KL_INCLINE_PARAM_T, t);
  lay_track (params, look_up (model, solution, "dx"), v0 * look_up (model, solution, "v") < 0);
  return accelerates_at (params, a);
}

static void
pose_incline (const KlParams *params, KlValues *givens)
{
  pose (&kl_incline_model, params, givens);
}

static gboolean
apply_incline (const KlValues *solution, KlParams *params)
{
  return apply_solution (&kl_incline_model, solution, params);
}

static void
pose_pulley (const KlParams *params, KlValues *givens)
{
  pose (&kl_pulley_model, params, givens);
}

static gboolean
apply_pulley (const KlValues *solution, KlParams *params)
{
  return apply_solution (&kl_pulley_model, solution, params);
}

static const int pulley_rows[] = { KL_PULLEY_M,    KL_PULLEY_M2, KL_PULLEY_ANGLE,   KL_PULLEY_MU_S,
                                   KL_PULLEY_MU_K, KL_PULLEY_A,  KL_PULLEY_TENSION, KL_NO_QUANTITY };
static const int incline_rows[] = { KL_INCLINE_M,        KL_INCLINE_ANGLE, KL_INCLINE_MU_S,
                                    KL_INCLINE_MU_K,     KL_INCLINE_F,     KL_INCLINE_N,
                                    KL_INCLINE_FRICTION, KL_INCLINE_A,     KL_NO_QUANTITY };

const KlSolvable kl_incline_solvables[KL_INCLINE_N_SOLVABLES] = {
  { &kl_incline_model, incline_rows, KL_BIT (KL_INCLINE_A), pose_incline, apply_incline },
  { &kl_pulley_model, pulley_rows, KL_BIT (KL_PULLEY_A) | KL_BIT (KL_PULLEY_TENSION), pose_pulley,
    apply_pulley },
};

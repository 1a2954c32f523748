#include "lessons/incline/track.h"

#include <glib/gi18n-lib.h>

#include "draw/axes.h"
#include "physics/error.h"
#include "physics/models/models.h"

/* `simulate` can pull on a block that is also tied to a hanging mass. */
static const KlSetup pulled_pulley = {
  2,
  { { "m", "a", "angle" }, { "m2", "a", KL_UPRIGHT, TRUE, "2" } },
  2,
  { { KL_FORCE_APPLIED, "F", "F", 0, KL_OUTSIDE, 1, "F_angle" },
    { KL_FORCE_TENSION, "tension", "T", 0, 1, 1 } },
  1,
  { { 0, KL_OUTSIDE, "N", "f", "mu_s", "mu_k" } },
};

typedef struct
{
  KlInclineScene scene;
  double of[KL_INCLINE_N_PARAMS];
} Values;

static double
look_up (const char *name, gconstpointer data)
{
  const Values *values = data;

  return values->of[kl_incline_find_param (values->scene, name)];
}

static const KlSetup *
choose_setup (const Values *values)
{
  switch (values->scene)
    {
    case KL_INCLINE_SCENE_PULLEY:
    case KL_INCLINE_SCENE_ATWOOD:
      return &kl_pulley_setup;
    case KL_INCLINE_SCENE_SLOPES:
      return &kl_two_slopes_setup;
    case KL_INCLINE_SCENE_BLOCKS:
      return values->of[KL_INCLINE_PARAM_F] < 0 ? &kl_blocks_backward_setup : &kl_blocks_setup;
    case KL_INCLINE_SCENE_STACK:
      return &kl_stack_setup;
    case KL_INCLINE_SCENE_GRIP:
      return &kl_grip_setup;
    case KL_INCLINE_SCENE_SPRING:
      return &kl_spring_launch_setup;
    case KL_INCLINE_SCENE_FORCES:
      return &kl_forces_setup;
    default:
      return &kl_incline_setup;
    }
}

static Values
get_used (const KlParams *params)
{
  Values values = { kl_incline_get_scene (params) };

  for (KlInclineParam param = 0; param < KL_INCLINE_N_PARAMS; param++)
    values.of[param] = kl_incline_get_value (params, param);
  return values;
}

static KlSliding
make_sliding (const KlSetup *setup, Values *values)
{
  double *of = values->of;

  of[KL_INCLINE_PARAM_ANGLE] = fmin (of[KL_INCLINE_PARAM_ANGLE], G_PI_2);

  KlSliding sliding = { kl_assembly_new (setup, look_up, values),
                        { KL_ENDLESS_SLIDE, KL_ENDLESS_SLIDE },
                        of[KL_INCLINE_PARAM_V0],
                        of[KL_INCLINE_PARAM_TILT_RATE],
                        of[KL_INCLINE_PARAM_KEEPS_TILTING] != 0,
                        of[KL_INCLINE_PARAM_F_TIME] };
  if (values->scene == KL_INCLINE_SCENE_SPRING)
    sliding.assembly.forces[0].rest = of[KL_INCLINE_PARAM_X];
  return sliding;
}

double
kl_incline_get_room (const KlParams *params)
{
  return params->value[KL_INCLINE_PARAM_LENGTH] * (1 - KL_INCLINE_BLOCK_SHARE);
}

KlSliding
kl_incline_get_sliding (const KlParams *params)
{
  Values values = get_used (params);
  KlSliding sliding = make_sliding (choose_setup (&values), &values);
  double foot = 0 - fmin (values.of[KL_INCLINE_PARAM_START], kl_incline_get_room (params));
  double stack_room = KL_INCLINE_STACK_ROOM * values.of[KL_INCLINE_PARAM_LENGTH];

  sliding.tracks[0] = (KlSlideRange){ foot, foot + kl_incline_get_room (params) };
  sliding.tracks[1] = (KlSlideRange){ -stack_room, stack_room };
  for (int i = 1; values.scene == KL_INCLINE_SCENE_BLOCKS && kl_incline_is_pushed (params) && i < 3; i++)
    sliding.assembly.forces[i].kind = KL_FORCE_CONTACT;
  return sliding;
}

/* As in the solver, a missing coefficient equals the other. */
static void
complete_pair (const KlParams *params, KlInclineParam mu_s, KlInclineParam mu_k, Values *values)
{
  if (!kl_params_was_typed (params, mu_s))
    values->of[mu_s] = values->of[mu_k];
  if (!kl_params_was_typed (params, mu_k))
    values->of[mu_k] = values->of[mu_s];
}

KlSliding
kl_incline_get_endless_sliding (const KlParams *params)
{
  Values values = get_used (params);
  gboolean is_one_ramp = values.scene <= KL_INCLINE_SCENE_PULLEY;

  if (is_one_ramp)
    memcpy (values.of, params->value, sizeof values.of);
  complete_pair (params, KL_INCLINE_PARAM_MU_S, KL_INCLINE_PARAM_MU_K, &values);
  complete_pair (params, KL_INCLINE_PARAM_MU_S2, KL_INCLINE_PARAM_MU_K2, &values);
  if (!kl_params_was_typed (params, KL_INCLINE_PARAM_MU_S2)
      && !kl_params_was_typed (params, KL_INCLINE_PARAM_MU_K2))
    {
      values.of[KL_INCLINE_PARAM_MU_S2] = values.of[KL_INCLINE_PARAM_MU_S];
      values.of[KL_INCLINE_PARAM_MU_K2] = values.of[KL_INCLINE_PARAM_MU_K];
    }
  return make_sliding (is_one_ramp ? &pulled_pulley : choose_setup (&values), &values);
}

gboolean
kl_incline_check (const KlParams *params, const KlSliding *sliding, GError **error)
{
  KlInclineScene scene = kl_incline_get_scene (params);

  if (scene > KL_INCLINE_SCENE_PULLEY && kl_incline_uses (params, KL_INCLINE_PARAM_M2)
      && params->value[KL_INCLINE_PARAM_M2] == 0)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("This set-up has two bodies, so the second mass must be more than zero."));
  if (scene == KL_INCLINE_SCENE_STACK && params->value[KL_INCLINE_PARAM_F] < 0)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("The force on the lower block is a size, so it cannot be negative."));
  if (kl_incline_get_value (params, KL_INCLINE_PARAM_SHARE) > 1)
    return kl_fail (
        error, KL_ERROR_RANGE, "%s",
        _ ("The driven wheels cannot carry more than the whole weight: the share is at most 1, or 100%."));
  return kl_sliding_check (sliding, error);
}

/* To two figures. */
double
kl_incline_round (double value)
{
  return kl_snap (value, fabs (value) / 10, KL_KIND_NUMBER, KL_UNITS_SI);
}

void
kl_incline_fit_track (KlParams *params, double travel)
{
  double length = kl_incline_round (CLAMP (fabs (travel) / 0.66, 1e-20, 1e20));

  kl_params_set (params, KL_INCLINE_PARAM_LENGTH, length);
  kl_params_set (params, KL_INCLINE_PARAM_START, length * (travel < 0 ? 0.75 : 0.1));
}

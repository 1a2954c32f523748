/* The incline's parameters and its scenes. */
#pragma once

#include "lessons/params.h"

typedef enum
{
  KL_INCLINE_PARAM_SCENE,
  KL_INCLINE_PARAM_ANGLE,
  KL_INCLINE_PARAM_M,
  KL_INCLINE_PARAM_M2,
  KL_INCLINE_PARAM_M3,
  KL_INCLINE_PARAM_F,
  KL_INCLINE_PARAM_F_ANGLE,
  KL_INCLINE_PARAM_APPLIED,
  KL_INCLINE_PARAM_F_TIME,
  KL_INCLINE_PARAM_V0,
  KL_INCLINE_PARAM_TILT_RATE,
  KL_INCLINE_PARAM_KEEPS_TILTING,
  KL_INCLINE_PARAM_K,
  KL_INCLINE_PARAM_X,
  KL_INCLINE_PARAM_SURFACES,
  KL_INCLINE_PARAM_MU_S,
  KL_INCLINE_PARAM_MU_K,
  KL_INCLINE_PARAM_MU_FLOOR,
  KL_INCLINE_PARAM_SHARE,
  KL_INCLINE_PARAM_ANGLE2,
  KL_INCLINE_PARAM_MU_S2,
  KL_INCLINE_PARAM_MU_K2,
  KL_INCLINE_PARAM_F1, /* four pairs of a size and a direction */
  KL_INCLINE_PARAM_DIRECTION1,
  KL_INCLINE_PARAM_G = KL_INCLINE_PARAM_F1 + 8,
  KL_INCLINE_PARAM_BODY,
  KL_INCLINE_PARAM_LENGTH,
  KL_INCLINE_PARAM_START,
  KL_INCLINE_PARAM_TIMED,
  KL_INCLINE_PARAM_T,
  KL_INCLINE_N_PARAMS,
} KlInclineParam;

typedef enum
{
  KL_INCLINE_SCENE_RELEASE,
  KL_INCLINE_SCENE_LAUNCH,
  KL_INCLINE_SCENE_FORCE,
  KL_INCLINE_SCENE_PULL,
  KL_INCLINE_SCENE_TILT,
  KL_INCLINE_SCENE_PULLEY,
  KL_INCLINE_SCENE_LIFT,
  KL_INCLINE_SCENE_ATWOOD,
  KL_INCLINE_SCENE_SLOPES,
  KL_INCLINE_SCENE_BLOCKS,
  KL_INCLINE_SCENE_STACK,
  KL_INCLINE_SCENE_GRIP,
  KL_INCLINE_SCENE_SPRING,
  KL_INCLINE_SCENE_FORCES,
  KL_INCLINE_N_SCENES,
} KlInclineScene;

/* How the applied force is drawn. */
typedef enum
{
  KL_INCLINE_APPLIED_BY_ANGLE, /* a push where it presses into the surface */
  KL_INCLINE_APPLIED_PULL,
  KL_INCLINE_APPLIED_PUSH,
} KlInclineApplied;

typedef enum
{
  KL_INCLINE_LAYER_DIAGRAM,
  KL_INCLINE_LAYER_COMPONENTS,
  KL_INCLINE_LAYER_NET,
  KL_INCLINE_LAYER_FORCES,
  KL_INCLINE_LAYER_VECTORS,
  KL_INCLINE_LAYER_TRAIL,
  KL_INCLINE_LAYER_MARKERS,
} KlInclineLayer;

extern const KlParam kl_incline_params[KL_INCLINE_N_PARAMS];

static inline KlInclineScene
kl_incline_get_scene (const KlParams *params)
{
  return kl_params_get_int (params, KL_INCLINE_PARAM_SCENE);
}

gboolean kl_incline_scene_uses (KlInclineScene scene, KlInclineParam param);

/* Whether the present scene takes any notice of @param. */
static inline gboolean
kl_incline_uses (const KlParams *params, KlInclineParam param)
{
  return kl_incline_scene_uses (kl_incline_get_scene (params), param);
}

/* The value that the scene has: that of @param where it uses it. */
double kl_incline_get_value (const KlParams *params, KlInclineParam param);
/* The parameter for a model's quantity in @scene, or KL_NO_PARAM. */
int kl_incline_find_param (KlInclineScene scene, const char *quantity);
gboolean kl_incline_is_pushed (const KlParams *params);
/* Whether the coefficients are typical values from the table. */
gboolean kl_incline_has_tabled_friction (const KlParams *params);

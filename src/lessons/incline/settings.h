/* The incline's parameters, its scenes and the friction table. */
#pragma once

#include "lessons/params.h"
#include "physics/systems/incline/sliding.h"

/* The block's length as a share of the ramp's. */
#define KL_INCLINE_BLOCK_SHARE 0.16

typedef enum
{
  KL_INCLINE_PARAM_SCENE,
  KL_INCLINE_PARAM_ANGLE,
  KL_INCLINE_PARAM_M,
  KL_INCLINE_PARAM_M2,
  KL_INCLINE_PARAM_F,
  KL_INCLINE_PARAM_F_ANGLE,
  KL_INCLINE_PARAM_F_TIME,
  KL_INCLINE_PARAM_V0,
  KL_INCLINE_PARAM_TILT_RATE,
  KL_INCLINE_PARAM_KEEPS_TILTING,
  KL_INCLINE_PARAM_SURFACES,
  KL_INCLINE_PARAM_MU_S,
  KL_INCLINE_PARAM_MU_K,
  KL_INCLINE_PARAM_G,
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
  KL_INCLINE_N_SCENES,
} KlInclineScene;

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

/* Whether the present scene takes any notice of @param. */
gboolean kl_incline_uses (const KlParams *params, KlInclineParam param);
/* Whether the coefficients are typical values from the table. */
gboolean kl_incline_has_tabled_friction (const KlParams *params);
void kl_incline_adjust (KlParams *params, int changed);
/* The window's slide: what the scene uses, on a ramp with two ends. */
KlSliding kl_incline_get_sliding (const KlParams *params);
/* The command line's: every parameter, on a slope with no end. */
KlSliding kl_incline_get_endless_sliding (const KlParams *params);
/* Sizes the ramp and places the block so that a displacement of @travel fills most of it. */
void kl_incline_fit_track (KlParams *params, double travel);

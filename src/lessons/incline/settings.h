/* The incline's parameters, its scenes and the friction table. */
#pragma once

#include "lessons/params.h"
#include "physics/systems/incline/sliding.h"

/* The block's length as a share of the ramp's. */
#define KL_RAMP_BLOCK_SHARE 0.16

typedef enum
{
  KL_RAMP_SCENE,
  KL_RAMP_ANGLE,
  KL_RAMP_M,
  KL_RAMP_M2,
  KL_RAMP_F,
  KL_RAMP_F_ANGLE,
  KL_RAMP_F_TIME,
  KL_RAMP_V0,
  KL_RAMP_TILT_RATE,
  KL_RAMP_KEEPS_TILTING,
  KL_RAMP_SURFACES,
  KL_RAMP_MU_S,
  KL_RAMP_MU_K,
  KL_RAMP_G,
  KL_RAMP_LENGTH,
  KL_RAMP_START,
  KL_RAMP_TIMED,
  KL_RAMP_T,
  KL_RAMP_N_PARAMS,
} KlRampParam;

typedef enum
{
  KL_RAMP_SCENE_RELEASE,
  KL_RAMP_SCENE_LAUNCH,
  KL_RAMP_SCENE_FORCE,
  KL_RAMP_SCENE_PULL,
  KL_RAMP_SCENE_TILT,
  KL_RAMP_SCENE_PULLEY,
  KL_RAMP_N_SCENES,
} KlRampScene;

extern const KlParam kl_ramp_params[KL_RAMP_N_PARAMS];

static inline KlRampScene
kl_ramp_get_scene (const KlParams *params)
{
  return kl_params_get_int (params, KL_RAMP_SCENE);
}

/* Whether the present scene takes any notice of @param. */
gboolean kl_ramp_uses (const KlParams *params, KlRampParam param);
/* Whether the coefficients are typical values from the table. */
gboolean kl_ramp_has_tabled_friction (const KlParams *params);
void kl_ramp_adjust (KlParams *params, int changed);
/* The window's slide: what the scene uses, on a ramp with two ends. */
KlSlide kl_ramp_get_slide (const KlParams *params);
/* The command line's: every parameter, on a slope with no end. */
KlSlide kl_ramp_get_endless_slide (const KlParams *params);
/* Sizes the ramp and places the block so that a displacement of @travel fills most of it. */
void kl_ramp_fit_track (KlParams *params, double travel);

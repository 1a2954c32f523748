/* The rope lesson's parameters, and the rope that they describe. */
#pragma once

#include "lessons/body-param.h"
#include "lessons/lesson.h"
#include "physics/systems/rope/oscillator.h"
#include "physics/systems/rope/rope.h"

typedef enum
{
  KL_ROPE_PARAM_SCENE,
  KL_ROPE_PARAM_SPAN,
  KL_ROPE_PARAM_LENGTH,
  KL_ROPE_PARAM_MATERIAL,
  KL_ROPE_PARAM_STIFFNESS,
  KL_ROPE_PARAM_MODULUS,
  KL_ROPE_PARAM_DIAMETER,
  KL_ROPE_PARAM_AREA,
  KL_ROPE_PARAM_SLACK,
  KL_ROPE_PARAM_MASS,
  KL_ROPE_PARAM_BODY,
  KL_ROPE_PARAM_AMPLITUDE,
  KL_ROPE_PARAM_HELD,
  KL_ROPE_PARAM_UNTIL,
  KL_ROPE_PARAM_DROP,
  KL_ROPE_PARAM_V0,
  KL_ROPE_PARAM_REBOUNDS,
  KL_ROPE_PARAM_ANGLE1,
  KL_ROPE_PARAM_ANGLE2,
  KL_ROPE_PARAM_ANGLE,
  KL_ROPE_PARAM_LOADED,
  KL_ROPE_PARAM_STRETCH,
  KL_ROPE_PARAM_DAMPING,
  KL_ROPE_PARAM_G,
  KL_ROPE_PARAM_LINKS,
  KL_ROPE_PARAM_ROPE_MASS,
  KL_ROPE_PARAM_BALLS,
  KL_ROPE_PARAM_CUT_AT,
  KL_ROPE_PARAM_CUT_TIME,
  KL_ROPE_N_PARAMS
} KlRopeParam;

typedef enum
{
  KL_ROPE_SCENE_ELASTIC,
  KL_ROPE_SCENE_SPRING,
  KL_ROPE_SCENE_PENDULUM,
  KL_ROPE_SCENE_WIRE,
  KL_ROPE_SCENE_CHAIN,
  KL_ROPE_SCENE_SAG,
  /* Those above are a KlRope, and those below are not. */
  KL_ROPE_SCENE_TWO_ROPES,
  KL_ROPE_SCENE_LEVEL,
  KL_ROPE_SCENE_HANGING,
  KL_ROPE_SCENE_BUNGEE,
  KL_ROPE_SCENE_LANDING,
} KlRopeScene;

typedef enum
{
  KL_ROPE_MATERIAL_NONE, /* the stiffness is given */
  KL_ROPE_MATERIAL_RUBBER,
  KL_ROPE_MATERIAL_NYLON,
  KL_ROPE_MATERIAL_ALUMINIUM,
  KL_ROPE_MATERIAL_STEEL,
  KL_ROPE_MATERIAL_OTHER,
} KlRopeMaterial;

extern const KlParam kl_rope_params[KL_ROPE_N_PARAMS];

static inline KlRopeScene
kl_rope_get_scene (const KlParams *params)
{
  return (KlRopeScene) kl_params_get_int (params, KL_ROPE_PARAM_SCENE);
}

/* Whether the scene is a KlRope, which can be grabbed and cut. */
gboolean kl_rope_has_links (const KlParams *params);
void kl_rope_set_scene (KlParams *params, KlRopeScene scene);
void kl_rope_adjust (KlParams *params, int changed);
/* About the strain beyond which the chosen material stops obeying Hooke's law; INFINITY where none is named.
 */
double kl_rope_get_strain_limit (const KlParams *params);

/* From the window's fields, of which the hidden ones do not count. */
KlRopeDef kl_rope_describe_scene (const KlParams *params);
KlOscillatorDef kl_rope_describe_oscillator (const KlParams *params);
/* From the command line, where what was typed decides. */
gboolean kl_rope_describe_run (const KlParams *params, KlRopeDef *def, GError **error);

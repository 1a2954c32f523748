/* The models that can be solved, and each one's quantities by number. */
#pragma once

#include "physics/solve/model.h"

/* The value that first courses use, and the default of every model. */
#define KL_EARTH_GRAVITY 9.8

typedef enum
{
  KL_KINEMATICS_X0,
  KL_KINEMATICS_X,
  KL_KINEMATICS_DX,
  KL_KINEMATICS_V0,
  KL_KINEMATICS_V,
  KL_KINEMATICS_V_AVG,
  KL_KINEMATICS_A,
  KL_KINEMATICS_T,
  KL_KINEMATICS_DISTANCE,
} KlKinematicsQuantity;

typedef enum
{
  KL_FREE_FALL_Y0,
  KL_FREE_FALL_Y,
  KL_FREE_FALL_DY,
  KL_FREE_FALL_V0,
  KL_FREE_FALL_V,
  KL_FREE_FALL_T,
  KL_FREE_FALL_G,
  KL_FREE_FALL_Y_MAX,
  KL_FREE_FALL_T_APEX,
} KlFreeFallQuantity;

typedef enum
{
  KL_PROJECTILE_V0,
  KL_PROJECTILE_ANGLE,
  KL_PROJECTILE_VX,
  KL_PROJECTILE_VY0,
  KL_PROJECTILE_Y0,
  KL_PROJECTILE_G,
  KL_PROJECTILE_X0,
  KL_PROJECTILE_Y_MAX,
  KL_PROJECTILE_T_APEX,
  KL_PROJECTILE_T,
  KL_PROJECTILE_X,
  KL_PROJECTILE_Y,
  KL_PROJECTILE_VY,
  KL_PROJECTILE_V,
  KL_PROJECTILE_DIRECTION,
} KlProjectileQuantity;

typedef enum
{
  KL_INCLINE_M,
  KL_INCLINE_WEIGHT,
  KL_INCLINE_G,
  KL_INCLINE_ANGLE,
  KL_INCLINE_MU_S,
  KL_INCLINE_MU_K,
  KL_INCLINE_F,
  KL_INCLINE_F_ANGLE,
  KL_INCLINE_N,
  KL_INCLINE_FRICTION,
  KL_INCLINE_F_NET,
  KL_INCLINE_A,
  KL_INCLINE_V0,
  KL_INCLINE_V,
  KL_INCLINE_T,
  KL_INCLINE_DX,
} KlInclineQuantity;

extern const KlModel kl_kinematics_model;
extern const KlModel kl_free_fall_model;
extern const KlModel kl_projectile_model;
extern const KlModel kl_incline_model;

/* NULL-terminated. */
const KlModel *const *kl_models_get_all (void);
/* In any letter case. NULL where there is none. */
const KlModel *kl_models_find (const char *name);

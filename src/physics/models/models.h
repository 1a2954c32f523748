/* The models that can be solved, and each one's quantities by number. */
#pragma once

#include "physics/solve/model.h"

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

typedef enum
{
  KL_CHASE_X1,
  KL_CHASE_V1,
  KL_CHASE_A1,
  KL_CHASE_X2,
  KL_CHASE_V2,
  KL_CHASE_A2,
  KL_CHASE_DELAY,
  KL_CHASE_T,
  KL_CHASE_X,
  KL_CHASE_V1_END,
  KL_CHASE_V2_END,
} KlChaseQuantity;

typedef enum
{
  KL_BEST_ANGLE_V0,
  KL_BEST_ANGLE_ANGLE,
  KL_BEST_ANGLE_X,
  KL_BEST_ANGLE_Y,
  KL_BEST_ANGLE_Y0,
  KL_BEST_ANGLE_G,
} KlBestAngleQuantity;

typedef enum
{
  KL_DRAG_M,
  KL_DRAG_G,
  KL_DRAG_RHO,
  KL_DRAG_CD,
  KL_DRAG_AREA,
  KL_DRAG_DIAMETER,
  KL_DRAG_V,
  KL_DRAG_F,
  KL_DRAG_V_TERMINAL,
} KlDragQuantity;

typedef enum
{
  KL_PULLEY_M,
  KL_PULLEY_M2,
  KL_PULLEY_G,
  KL_PULLEY_ANGLE,
  KL_PULLEY_MU_S,
  KL_PULLEY_MU_K,
  KL_PULLEY_N,
  KL_PULLEY_FRICTION,
  KL_PULLEY_A,
  KL_PULLEY_TENSION,
  KL_PULLEY_V0,
  KL_PULLEY_V,
  KL_PULLEY_T,
  KL_PULLEY_DX,
} KlPulleyQuantity;

typedef enum
{
  KL_SPRING_K,
  KL_SPRING_F,
  KL_SPRING_X,
  KL_SPRING_U,
  KL_SPRING_M,
  KL_SPRING_PERIOD,
  KL_SPRING_FREQUENCY,
  KL_SPRING_OMEGA,
  KL_SPRING_AMPLITUDE,
  KL_SPRING_V_MAX,
  KL_SPRING_A_MAX,
  KL_SPRING_ENERGY,
} KlSpringQuantity;

typedef enum
{
  KL_PENDULUM_L,
  KL_PENDULUM_G,
  KL_PENDULUM_PERIOD,
  KL_PENDULUM_FREQUENCY,
  KL_PENDULUM_OMEGA,
} KlPendulumQuantity;

typedef enum
{
  KL_WIRE_Y,
  KL_WIRE_L,
  KL_WIRE_AREA,
  KL_WIRE_DIAMETER,
  KL_WIRE_RADIUS,
  KL_WIRE_F,
  KL_WIRE_DL,
  KL_WIRE_K,
  KL_WIRE_STRESS,
  KL_WIRE_STRAIN,
} KlWireQuantity;

typedef enum
{
  KL_SAG_M,
  KL_SAG_WEIGHT,
  KL_SAG_G,
  KL_SAG_ANGLE,
  KL_SAG_SPAN,
  KL_SAG_SAG,
  KL_SAG_TENSION,
} KlSagQuantity;

typedef enum
{
  KL_VARYING_T,
  KL_VARYING_X0,
  KL_VARYING_V0,
  KL_VARYING_X,
  KL_VARYING_V,
  KL_VARYING_A,
  KL_VARYING_DX,
  KL_VARYING_DISTANCE,
  KL_VARYING_V_AVG,
  /* The formulas. */
  KL_VARYING_X_OF_T,
  KL_VARYING_V_OF_T,
  KL_VARYING_A_OF_T,
} KlVaryingQuantity;

extern const KlModel kl_kinematics_model;
extern const KlModel kl_free_fall_model;
extern const KlModel kl_projectile_model;
extern const KlModel kl_incline_model;
extern const KlModel kl_chase_model;
extern const KlModel kl_varying_model;
extern const KlModel kl_best_angle_model;
extern const KlModel kl_drag_model;
extern const KlModel kl_pulley_model;
extern const KlModel kl_spring_model;
extern const KlModel kl_pendulum_model;
extern const KlModel kl_wire_model;
extern const KlModel kl_sag_model;

/* NULL-terminated. */
const KlModel *const *kl_models_get_all (void);
/* In any letter case. NULL where there is none. */
const KlModel *kl_models_find (const char *name);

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
  KL_PROJECTILE_SLOPE,
  KL_PROJECTILE_ALONG,
  KL_PROJECTILE_WALL_X,
  KL_PROJECTILE_WALL_HEIGHT,
  KL_PROJECTILE_CLEARANCE,
  KL_PROJECTILE_T_WALL,
  KL_PROJECTILE_Y_WALL,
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
  KL_CHASE_T2,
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
  KL_DRAG_B,
  KL_DRAG_VISCOSITY,
  KL_DRAG_RADIUS,
  KL_DRAG_T,
  KL_DRAG_DY,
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
  KL_PULLEY_ANGLE2,
  KL_PULLEY_MU_S2,
  KL_PULLEY_MU_K2,
  KL_PULLEY_N2,
  KL_PULLEY_FRICTION2,
} KlPulleyQuantity;

typedef enum
{
  KL_BLOCKS_M1,
  KL_BLOCKS_M2,
  KL_BLOCKS_M3,
  KL_BLOCKS_G,
  KL_BLOCKS_ANGLE,
  KL_BLOCKS_MU_S,
  KL_BLOCKS_MU_K,
  KL_BLOCKS_F,
  KL_BLOCKS_N,
  KL_BLOCKS_FRICTION,
  KL_BLOCKS_A,
  KL_BLOCKS_T1,
  KL_BLOCKS_T2,
  KL_BLOCKS_V0,
  KL_BLOCKS_V,
  KL_BLOCKS_T,
  KL_BLOCKS_DX,
} KlBlocksQuantity;

typedef enum
{
  KL_STACK_M1,
  KL_STACK_M2,
  KL_STACK_G,
  KL_STACK_MU_S,
  KL_STACK_MU_K,
  KL_STACK_MU_FLOOR,
  KL_STACK_F,
  KL_STACK_N1,
  KL_STACK_N2,
  KL_STACK_FRICTION,
  KL_STACK_F_FLOOR,
  KL_STACK_A1,
  KL_STACK_A2,
  KL_STACK_A_MAX,
  KL_STACK_F_MAX,
} KlStackQuantity;

typedef enum
{
  KL_GRIP_MU_S,
  KL_GRIP_ANGLE,
  KL_GRIP_SHARE,
  KL_GRIP_G,
  KL_GRIP_M,
  KL_GRIP_N,
  KL_GRIP_FRICTION,
  KL_GRIP_A_MAX,
} KlGripQuantity;

typedef enum
{
  KL_SPRING_LAUNCH_K,
  KL_SPRING_LAUNCH_X,
  KL_SPRING_LAUNCH_M,
  KL_SPRING_LAUNCH_G,
  KL_SPRING_LAUNCH_ANGLE,
  KL_SPRING_LAUNCH_MU_K,
  KL_SPRING_LAUNCH_U,
  KL_SPRING_LAUNCH_N,
  KL_SPRING_LAUNCH_FRICTION,
  KL_SPRING_LAUNCH_V,
  KL_SPRING_LAUNCH_DX,
} KlSpringLaunchQuantity;

typedef enum
{
  KL_FORCES_M,
  KL_FORCES_F1,
  KL_FORCES_ANGLE1,
  KL_FORCES_F2,
  KL_FORCES_ANGLE2,
  KL_FORCES_F3,
  KL_FORCES_ANGLE3,
  KL_FORCES_F4,
  KL_FORCES_ANGLE4,
  KL_FORCES_F_X,
  KL_FORCES_F_Y,
  KL_FORCES_F_NET,
  KL_FORCES_DIRECTION,
  KL_FORCES_A,
} KlForcesQuantity;

typedef enum
{
  KL_TWO_ROPES_M,
  KL_TWO_ROPES_WEIGHT,
  KL_TWO_ROPES_G,
  KL_TWO_ROPES_ANGLE1,
  KL_TWO_ROPES_ANGLE2,
  KL_TWO_ROPES_T1,
  KL_TWO_ROPES_T2,
} KlTwoRopesQuantity;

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
  KL_SPRING_G,
  KL_SPRING_T,
  KL_SPRING_POSITION,
  KL_SPRING_VELOCITY,
  KL_SPRING_ACCELERATION,
} KlSpringQuantity;

typedef enum
{
  KL_BUNGEE_M,
  KL_BUNGEE_G,
  KL_BUNGEE_K,
  KL_BUNGEE_DROP,
  KL_BUNGEE_V0,
  KL_BUNGEE_X_MAX,
  KL_BUNGEE_F_MAX,
  KL_BUNGEE_X_REST,
  KL_BUNGEE_V_MAX,
  KL_BUNGEE_A_MAX,
  KL_BUNGEE_FALL,
} KlBungeeQuantity;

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
extern const KlModel kl_trip_model;
extern const KlModel kl_best_angle_model;
extern const KlModel kl_drag_model;
extern const KlModel kl_pulley_model;
extern const KlModel kl_blocks_model;
extern const KlModel kl_stack_model;
extern const KlModel kl_grip_model;
extern const KlModel kl_spring_launch_model;
extern const KlModel kl_forces_model;
extern const KlModel kl_two_ropes_model;
extern const KlModel kl_spring_model;
extern const KlModel kl_bungee_model;
extern const KlModel kl_pendulum_model;
extern const KlModel kl_wire_model;
extern const KlModel kl_sag_model;

/* The bodies and forces of those models. */
extern const KlSetup kl_incline_setup;
extern const KlSetup kl_pulley_setup, kl_two_slopes_setup;
extern const KlSetup kl_blocks_setup, kl_blocks_backward_setup; /* F points the positive way, or the other */
extern const KlSetup kl_stack_setup;
extern const KlSetup kl_grip_setup;
extern const KlSetup kl_spring_launch_setup;
extern const KlSetup kl_forces_setup;
extern const KlSetup kl_two_ropes_setup;
extern const KlSetup kl_level_spring_setup, kl_hanging_spring_setup, kl_bungee_setup;

/* NULL-terminated. */
const KlModel *const *kl_models_get_all (void);
/* In any letter case. NULL where there is none. */
const KlModel *kl_models_find (const char *name);

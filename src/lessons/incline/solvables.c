/* The set-ups of the Solve panel. */
#include <glib/gi18n-lib.h>

#include "lessons/incline/views.h"
#include "physics/models/models.h"

#define DEFINE_MODEL(name)                                                                                   \
  static void pose_##name (const KlParams *params, KlValues *givens)                                         \
  {                                                                                                          \
    kl_incline_pose (&kl_##name##_model, params, givens);                                                    \
  }                                                                                                          \
  static gboolean apply_##name (const KlValues *solution, KlParams *params)                                  \
  {                                                                                                          \
    return kl_incline_apply_solution (&kl_##name##_model, solution, params);                                 \
  }
#define MODEL(name, rows, essential) &kl_##name##_model, rows, essential, pose_##name, apply_##name

DEFINE_MODEL (incline)
DEFINE_MODEL (pulley)
DEFINE_MODEL (blocks)
DEFINE_MODEL (stack)
DEFINE_MODEL (grip)
DEFINE_MODEL (spring_launch)
DEFINE_MODEL (forces)

#define DEFINE_FITS(name, scene)                                                                             \
  KL_DEFINE_SHOWN (name, kl_incline_get_scene (params) == KL_INCLINE_SCENE_##scene)
KL_DEFINE_SHOWN (is_one_block, kl_incline_get_scene (params) < KL_INCLINE_SCENE_PULLEY)
DEFINE_FITS (is_pulley, PULLEY)
DEFINE_FITS (is_lift, LIFT)
DEFINE_FITS (is_atwood, ATWOOD)
DEFINE_FITS (is_slopes, SLOPES)
KL_DEFINE_SHOWN (is_blocks,
                 kl_incline_get_scene (params) == KL_INCLINE_SCENE_BLOCKS && !kl_incline_is_pushed (params))
KL_DEFINE_SHOWN (is_pushed_blocks,
                 kl_incline_get_scene (params) == KL_INCLINE_SCENE_BLOCKS && kl_incline_is_pushed (params))
DEFINE_FITS (is_stack, STACK)
DEFINE_FITS (is_grip, GRIP)
DEFINE_FITS (is_spring, SPRING)
DEFINE_FITS (is_forces, FORCES)

static gboolean
apply_pushed_blocks (const KlValues *solution, KlParams *params)
{
  kl_params_set (params, KL_INCLINE_PARAM_APPLIED, KL_INCLINE_APPLIED_PUSH);
  return apply_blocks (solution, params);
}

static const int incline_rows[] = { KL_INCLINE_M,        KL_INCLINE_ANGLE, KL_INCLINE_MU_S,
                                    KL_INCLINE_MU_K,     KL_INCLINE_F,     KL_INCLINE_N,
                                    KL_INCLINE_FRICTION, KL_INCLINE_A,     KL_NO_QUANTITY };
static const int pulley_rows[] = { KL_PULLEY_M,    KL_PULLEY_M2, KL_PULLEY_ANGLE,   KL_PULLEY_MU_S,
                                   KL_PULLEY_MU_K, KL_PULLEY_A,  KL_PULLEY_TENSION, KL_NO_QUANTITY };
static const int lift_rows[] = { KL_INCLINE_M, KL_INCLINE_WEIGHT, KL_INCLINE_F, KL_INCLINE_A,
                                 KL_NO_QUANTITY };
static const int atwood_rows[] = { KL_PULLEY_M, KL_PULLEY_M2, KL_PULLEY_A, KL_PULLEY_TENSION,
                                   KL_NO_QUANTITY };
static const int slopes_rows[] = { KL_PULLEY_M,      KL_PULLEY_M2,      KL_PULLEY_ANGLE,
                                   KL_PULLEY_ANGLE2, KL_PULLEY_MU_S,    KL_PULLEY_MU_K,
                                   KL_PULLEY_A,      KL_PULLEY_TENSION, KL_NO_QUANTITY };
static const int blocks_rows[] = { KL_BLOCKS_M1, KL_BLOCKS_M2, KL_BLOCKS_M3, KL_BLOCKS_F,   KL_BLOCKS_MU_K,
                                   KL_BLOCKS_A,  KL_BLOCKS_T1, KL_BLOCKS_T2, KL_NO_QUANTITY };
static const int stack_rows[] = {
  KL_STACK_M1, KL_STACK_M2, KL_STACK_MU_S,     KL_STACK_MU_K,  KL_STACK_F,
  KL_STACK_A1, KL_STACK_A2, KL_STACK_FRICTION, KL_STACK_F_MAX, KL_NO_QUANTITY
};
static const int grip_rows[] = { KL_GRIP_MU_S, KL_GRIP_ANGLE, KL_GRIP_SHARE, KL_GRIP_A_MAX, KL_NO_QUANTITY };
static const int spring_rows[] = { KL_SPRING_LAUNCH_K,     KL_SPRING_LAUNCH_X,    KL_SPRING_LAUNCH_M,
                                   KL_SPRING_LAUNCH_ANGLE, KL_SPRING_LAUNCH_MU_K, KL_SPRING_LAUNCH_V,
                                   KL_SPRING_LAUNCH_DX,    KL_NO_QUANTITY };
static const int forces_rows[] = { KL_FORCES_M,         KL_FORCES_F1, KL_FORCES_ANGLE1, KL_FORCES_F2,
                                   KL_FORCES_ANGLE2,    KL_FORCES_F3, KL_FORCES_ANGLE3, KL_FORCES_F_NET,
                                   KL_FORCES_DIRECTION, KL_FORCES_A,  KL_NO_QUANTITY };

static const KlRowLabel lift_labels[] = { { KL_INCLINE_F, N_ ("Cable’s or floor’s force") }, { 0 } };
static const KlRowLabel two_masses[] = { { KL_PULLEY_M, N_ ("First mass") },
                                         { KL_PULLEY_M2, N_ ("Second mass") },
                                         { 0 } };

#define SURFACE(MODEL)                                                                                       \
  (KL_BIT (KL_##MODEL##_MU_S) | KL_BIT (KL_##MODEL##_MU_K) | KL_BIT (KL_##MODEL##_N)                         \
   | KL_BIT (KL_##MODEL##_FRICTION))
#define SECOND_SLOPE (KL_BIT (KL_PULLEY_FRICTION2 + 1) - KL_BIT (KL_PULLEY_ANGLE2))
#define OVER_PULLEY (KL_BIT (KL_PULLEY_A) | KL_BIT (KL_PULLEY_TENSION))

const KlSolvable kl_incline_solvables[KL_INCLINE_N_SOLVABLES] = {
  { MODEL (incline, incline_rows, KL_BIT (KL_INCLINE_A)), .fits = is_one_block, .example = "scene=release" },
  { MODEL (pulley, pulley_rows, OVER_PULLEY), .fits = is_pulley, .title = N_ ("Hanging mass"),
    .example = "scene=pulley" },
  { MODEL (incline, lift_rows, KL_BIT (KL_INCLINE_A) | KL_BIT (KL_INCLINE_F)), .fits = is_lift,
    .name = "lift", .title = N_ ("Lift"), .example = "scene=lift", .fixed = "angle=90°; F_angle=0°; mu_k=0",
    .hidden = SURFACE (INCLINE), .labels = lift_labels, .body = "lift" },
  { MODEL (pulley, atwood_rows, OVER_PULLEY), .fits = is_atwood, .name = "atwood",
    .title = N_ ("Atwood machine"), .example = "scene=atwood", .fixed = "angle=90°; mu_k=0",
    .hidden = SURFACE (PULLEY) | SECOND_SLOPE, .labels = two_masses },
  { MODEL (pulley, slopes_rows, OVER_PULLEY), .fits = is_slopes, .name = "slopes", .title = N_ ("Two slopes"),
    .example = "scene=slopes", .labels = two_masses },
  { MODEL (blocks, blocks_rows, KL_BIT (KL_BLOCKS_A) | KL_BIT (KL_BLOCKS_T1)), .fits = is_blocks,
    .example = "scene=blocks" },
  { MODEL (stack, stack_rows, KL_BIT (KL_STACK_A1) | KL_BIT (KL_STACK_A2)), .fits = is_stack,
    .example = "scene=stack", .enough = KL_BIT (KL_STACK_F_MAX) },
  { MODEL (grip, grip_rows, KL_BIT (KL_GRIP_A_MAX)), .fits = is_grip, .example = "scene=grip",
    .body = "car" },
  { MODEL (spring_launch, spring_rows, KL_BIT (KL_SPRING_LAUNCH_V)), .fits = is_spring,
    .example = "scene=spring" },
  { MODEL (forces, forces_rows, KL_BIT (KL_FORCES_F_NET)), .fits = is_forces, .example = "scene=forces" },
  { &kl_blocks_model, blocks_rows, KL_BIT (KL_BLOCKS_A) | KL_BIT (KL_BLOCKS_T1), pose_blocks,
    apply_pushed_blocks, .fits = is_pushed_blocks, .name = "pushed-blocks", .title = N_ ("Blocks in contact"),
    .example = "scene=blocks; m3=0; applied=push" },
};

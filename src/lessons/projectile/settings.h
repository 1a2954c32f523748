/* The projectile lesson's parameters and presets, and the shot that they describe. */
#pragma once

#include "lessons/body-param.h"
#include "physics/systems/projectile/shot.h"

enum
{
  SCENE,
  V0,
  ANGLE,
  Y0,
  DROP_HEIGHT,
  DURATION,
  AIRSPEED,
  CART_V,
  CART_A,
  SLOPE,
  WALL_X,
  WALL_HEIGHT,
  G,
  SHOTS,
  TARGET_X,
  TARGET_Y,
  AIMS_STRAIGHT,
  SHOWS_SLOWEST,
  SHOWS_ENVELOPE,
  AIR,
  OBJECT,
  MASS,
  DIAMETER,
  CD,
  B,
  RHO,
  WIND,
  WORLD,
  BODY,
  SHOWS_LAUNCHER,
  AX,
  X0,
  GROUND,
  MARK,
  METHOD,
  STEP,
  N_PARAMS
};

typedef enum
{
  SCENE_THROW,
  SCENE_VOLLEY,
  SCENE_TARGET,
  SCENE_ANGLES,
  SCENE_DROP,
  SCENE_COMPONENTS,
  SCENE_RACE,
  SCENE_MONKEY,
  SCENE_CART,
  SCENE_SLOPE,
  SCENE_WALL,
  SCENE_CLIFF,
  SCENE_FALL,
  SCENE_AIRFLOW,
  N_SCENES
} KlProjectileScene;

typedef enum
{
  AIR_NONE,
  AIR_QUADRATIC,
  AIR_LINEAR
} KlProjectileAir;

/* The list of shots holds these for each: seconds, m/s and degrees. */
enum
{
  FIRED_AT,
  FIRED_SPEED,
  FIRED_ANGLE,
  N_FIRED_VALUES
};

#define MAX_FIRED 24

extern const KlParam kl_projectile_params[N_PARAMS];

static inline KlProjectileScene
kl_projectile_get_scene (const KlParams *params)
{
  return kl_params_get_int (params, SCENE);
}

/* One shot, with nothing beside it but the ground and what stands on that. */
static inline gboolean
kl_projectile_scene_is_single (KlProjectileScene scene)
{
  return scene == SCENE_THROW || scene == SCENE_COMPONENTS || (scene >= SCENE_SLOPE && scene <= SCENE_CLIFF);
}

/* A shot and a second body, which start together. */
static inline gboolean
kl_projectile_scene_is_pair (KlProjectileScene scene)
{
  return scene >= SCENE_RACE && scene <= SCENE_CART;
}

void kl_projectile_adjust (KlParams *params, int changed);
/* Sets one parameter as its field would, so that the presets follow. */
void kl_projectile_set (KlParams *params, int param, double value);
/* With every kind of drag that the parameters name, as the command line takes them. */
KlShot kl_projectile_get_full_shot (const KlParams *params);
/* With only what the scene has, and the kind of drag that is chosen in the window. */
KlShot kl_projectile_get_shot (const KlParams *params);
/* The angle from the launcher straight to the target. */
double kl_projectile_get_sight (const KlParams *params);
gboolean kl_projectile_check_height (const KlShot *shot, GError **error);
gboolean kl_projectile_is_shell (const KlParams *params);
gboolean kl_projectile_is_stepped (const KlParams *params);
/* For is_shown. */
gboolean kl_projectile_has_launcher (const KlParams *params);
gboolean kl_projectile_can_turn (const KlParams *params);
gboolean kl_projectile_is_volley (const KlParams *params);
gboolean kl_projectile_has_target (const KlParams *params);
gboolean kl_projectile_is_throw (const KlParams *params);

/* The scene as a problem for the solver, and a solved problem as a scene. */
#include "lessons/projectile/parts.h"
#include "physics/models/models.h"

static double
get_or (const KlValues *values, int quantity, double otherwise)
{
  return kl_values_know (values, quantity) ? values->of[quantity].value : otherwise;
}

/* What equals the solver's default is left for it to assume. */
static void
give_unless (KlValues *givens, int quantity, double value, double usual)
{
  if (value != usual)
    kl_values_set (givens, quantity, value);
}

/* The solver's flights are exact, and under gravity alone. */
static void
stage_launch (KlParams *params, KlProjectileScene scene, const KlShot *shot)
{
  kl_params_set (params, SCENE, scene);
  kl_params_set (params, V0, shot->v0);
  kl_params_set (params, ANGLE, shot->angle);
  kl_params_set (params, X0, shot->x0);
  kl_params_set (params, Y0, shot->y0);
  kl_params_set (params, GROUND, shot->ground);
  kl_projectile_set (params, G, shot->g);
  kl_params_set (params, AIR, AIR_NONE);
  kl_params_set (params, AX, 0);
  kl_params_set (params, MARK, 0);
  kl_params_set (params, METHOD, KL_METHOD_REFERENCE);
}

static void
pose_flight (const KlParams *params, KlValues *givens)
{
  kl_values_set (givens, KL_PROJECTILE_V0, params->value[V0]);
  kl_values_set (givens, KL_PROJECTILE_ANGLE, params->value[ANGLE]);
  kl_values_set (givens, KL_PROJECTILE_Y0, params->value[Y0]);
  give_unless (givens, KL_PROJECTILE_G, params->value[G], KL_EARTH_GRAVITY);
  give_unless (givens, KL_PROJECTILE_X0, params->value[X0], 0);
  give_unless (givens, KL_PROJECTILE_Y, params->value[GROUND], 0);
}

/* The ground goes no higher than the problem's point, which is marked unless it is the landing. */
static gboolean
stage_flight (const KlValues *solution, KlParams *params)
{
  if (!kl_values_know (solution, KL_PROJECTILE_V0) || !kl_values_know (solution, KL_PROJECTILE_G)
      || (!kl_values_know (solution, KL_PROJECTILE_ANGLE) && solution->of[KL_PROJECTILE_V0].value != 0))
    return FALSE;

  double y0 = get_or (solution, KL_PROJECTILE_Y0, 0), y = get_or (solution, KL_PROJECTILE_Y, 0);
  KlShot shot = { .v0 = solution->of[KL_PROJECTILE_V0].value,
                  .angle = get_or (solution, KL_PROJECTILE_ANGLE, 0),
                  .x0 = get_or (solution, KL_PROJECTILE_X0, 0),
                  .y0 = y0,
                  .ground = MIN (MIN (y0, y), 0),
                  .g = solution->of[KL_PROJECTILE_G].value };

  stage_launch (params, SCENE_THROW, &shot);
  if (y > shot.ground)
    kl_params_set (params, MARK, get_or (solution, KL_PROJECTILE_T, 0));
  return TRUE;
}

static const int flight_rows[] = { KL_PROJECTILE_V0, KL_PROJECTILE_ANGLE, KL_PROJECTILE_Y0, KL_PROJECTILE_G,
                                   KL_PROJECTILE_T,  KL_PROJECTILE_Y_MAX, KL_PROJECTILE_X,  KL_NO_QUANTITY };

const KlSolvable kl_projectile_solvables[N_PROJECTILE_SOLVABLES] = {
  { &kl_projectile_model, flight_rows,
    KL_BIT (KL_PROJECTILE_V0) | KL_BIT (KL_PROJECTILE_ANGLE) | KL_BIT (KL_PROJECTILE_T), pose_flight,
    stage_flight },
};

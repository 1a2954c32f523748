/* The scene as a problem for the solver, and a solved problem as a scene. */
#include "lessons/projectile/views.h"
#include "physics/models/models.h"

/* What equals the solver's default is left for it to assume. */
static void
give_unless (KlValues *givens, int quantity, double value, double usual)
{
  if (value != usual)
    kl_values_set (givens, quantity, value);
}

/* The solver's flights are exact, and under gravity alone. */
static void
apply_launch (KlParams *params, KlProjectileScene scene, const KlShot *shot)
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
apply_flight (const KlValues *solution, KlParams *params)
{
  if (!kl_values_know (solution, KL_PROJECTILE_V0) || !kl_values_know (solution, KL_PROJECTILE_G)
      || (!kl_values_know (solution, KL_PROJECTILE_ANGLE) && solution->of[KL_PROJECTILE_V0].value != 0))
    return FALSE;

  double y0 = kl_values_get_or (solution, KL_PROJECTILE_Y0, 0),
         y = kl_values_get_or (solution, KL_PROJECTILE_Y, 0);
  KlShot shot = { .v0 = solution->of[KL_PROJECTILE_V0].value,
                  .angle = kl_values_get_or (solution, KL_PROJECTILE_ANGLE, 0),
                  .x0 = kl_values_get_or (solution, KL_PROJECTILE_X0, 0),
                  .y0 = y0,
                  .ground = MIN (MIN (y0, y), 0),
                  .g = solution->of[KL_PROJECTILE_G].value };

  apply_launch (params, SCENE_THROW, &shot);
  if (y > shot.ground)
    kl_params_set (params, MARK, kl_values_get_or (solution, KL_PROJECTILE_T, 0));
  return TRUE;
}

static void
pose_best_angle (const KlParams *params, KlValues *givens)
{
  if (kl_projectile_has_target (params))
    {
      kl_values_set (givens, KL_BEST_ANGLE_X, params->value[TARGET_X] - params->value[X0]);
      kl_values_set (givens, KL_BEST_ANGLE_Y, params->value[TARGET_Y]);
    }
  else
    kl_values_set (givens, KL_BEST_ANGLE_V0, params->value[V0]);
  kl_values_set (givens, KL_BEST_ANGLE_Y0, params->value[Y0]);
  give_unless (givens, KL_BEST_ANGLE_G, params->value[G], KL_EARTH_GRAVITY);
}

/* The point becomes a target on the very edge of reach. */
static gboolean
apply_best_angle (const KlValues *solution, KlParams *params)
{
  for (int quantity = KL_BEST_ANGLE_V0; quantity <= KL_BEST_ANGLE_G; quantity++)
    if (!kl_values_know (solution, quantity))
      return FALSE;

  double y0 = solution->of[KL_BEST_ANGLE_Y0].value, y = solution->of[KL_BEST_ANGLE_Y].value;
  apply_launch (params, SCENE_TARGET,
                &(KlShot){ .v0 = solution->of[KL_BEST_ANGLE_V0].value,
                           .angle = solution->of[KL_BEST_ANGLE_ANGLE].value,
                           .y0 = y0,
                           .ground = MIN (MIN (y0, y), 0),
                           .g = solution->of[KL_BEST_ANGLE_G].value });
  kl_params_set (params, TARGET_X, solution->of[KL_BEST_ANGLE_X].value);
  kl_params_set (params, TARGET_Y, y);
  return TRUE;
}

static void
pose_drag (const KlParams *params, KlValues *givens)
{
  kl_values_set (givens, KL_DRAG_M, params->value[MASS]);
  give_unless (givens, KL_DRAG_CD, params->value[CD], 0);
  give_unless (givens, KL_DRAG_DIAMETER, params->value[DIAMETER], 0);
  give_unless (givens, KL_DRAG_G, params->value[G], KL_EARTH_GRAVITY);
  give_unless (givens, KL_DRAG_RHO, params->value[RHO], params->table[RHO].neutral);
}

/* A fall from rest that is long enough to show the terminal speed, with the moment marked at which it has the
 * problem's speed. From rest, v = v_t tanh (g t / v_t); a faster speed is thrown downward and slows to it. */
static gboolean
apply_drag (const KlValues *solution, KlParams *params)
{
  if (!kl_values_know (solution, KL_DRAG_V_TERMINAL) || !kl_values_know (solution, KL_DRAG_G))
    return FALSE;

  double terminal = solution->of[KL_DRAG_V_TERMINAL].value, g = solution->of[KL_DRAG_G].value;
  double m = kl_values_get_or (solution, KL_DRAG_M, params->value[MASS]),
         v = kl_values_get_or (solution, KL_DRAG_V, 0);
  double rho = kl_values_get_or (solution, KL_DRAG_RHO, params->table[RHO].neutral);
  double cd = kl_values_get_or (solution, KL_DRAG_CD, params->value[CD] > 0 ? params->value[CD] : 1);
  double diameter = kl_values_get_or (solution, KL_DRAG_DIAMETER,
                                      sqrt (m * g / kl_shot_get_quadratic_drag (rho, cd, 1)) / terminal);

  apply_launch (params, SCENE_THROW,
                &(KlShot){ .v0 = v >= terminal ? v : 0,
                           .angle = -G_PI_2,
                           .y0 = kl_round_spacing (3 * terminal * terminal / g),
                           .g = g });
  kl_params_set (params, AIR, AIR_QUADRATIC);
  kl_params_set (params, WIND, 0);
  kl_params_set (params, RHO, rho);
  kl_params_set (params, MASS, m);
  kl_params_set (params, DIAMETER, diameter);
  /* Whatever the problem leaves open, the terminal speed must come out as solved. */
  if (!kl_values_know (solution, KL_DRAG_CD) || !kl_values_know (solution, KL_DRAG_M))
    cd = m * g / (kl_shot_get_quadratic_drag (rho, 1, diameter) * terminal * terminal);
  kl_projectile_set (params, CD, cd);
  if (v < terminal)
    kl_params_set (params, MARK, terminal / g * atanh (v / terminal));
  return TRUE;
}

static gboolean
fits_drag (const KlParams *params)
{
  return kl_projectile_is_throw (params) && params->value[AIR] == AIR_QUADRATIC
         && (params->value[V0] == 0 || params->value[ANGLE] == -G_PI_2);
}

static gboolean
fits_flight (const KlParams *params)
{
  return !kl_projectile_has_target (params) && !fits_drag (params);
}

static const int best_angle_rows[] = { KL_BEST_ANGLE_X, KL_BEST_ANGLE_Y,  KL_BEST_ANGLE_Y0,
                                       KL_BEST_ANGLE_G, KL_BEST_ANGLE_V0, KL_BEST_ANGLE_ANGLE,
                                       KL_NO_QUANTITY };
static const int drag_rows[] = { KL_DRAG_M,          KL_DRAG_CD, KL_DRAG_DIAMETER, KL_DRAG_AREA,  KL_DRAG_RHO,
                                 KL_DRAG_V_TERMINAL, KL_DRAG_V,  KL_DRAG_F,        KL_NO_QUANTITY };
static const int flight_rows[] = { KL_PROJECTILE_V0, KL_PROJECTILE_ANGLE, KL_PROJECTILE_Y0, KL_PROJECTILE_G,
                                   KL_PROJECTILE_T,  KL_PROJECTILE_Y_MAX, KL_PROJECTILE_X,  KL_NO_QUANTITY };

const KlSolvable kl_projectile_solvables[N_PROJECTILE_SOLVABLES] = {
  { &kl_projectile_model, flight_rows,
    KL_BIT (KL_PROJECTILE_V0) | KL_BIT (KL_PROJECTILE_ANGLE) | KL_BIT (KL_PROJECTILE_T), pose_flight,
    apply_flight, .fits = fits_flight },
  { &kl_best_angle_model, best_angle_rows, KL_BIT (KL_BEST_ANGLE_V0) | KL_BIT (KL_BEST_ANGLE_ANGLE),
    pose_best_angle, apply_best_angle, .fits = kl_projectile_has_target },
  { &kl_drag_model, drag_rows, 0, pose_drag, apply_drag, .fits = fits_drag },
};

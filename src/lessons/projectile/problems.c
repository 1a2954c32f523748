/* The scene as a problem for the solver, and a solved problem as a scene. */
#include "lessons/projectile/views.h"
#include "physics/models/models.h"

/* In metres. A launch from above this is from a cliff, whatever its angle. */
#define HIGHEST_THROW 2.6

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
  kl_params_set (params, SLOPE, shot->slope);
  kl_params_set (params, SHOWS_LAUNCHER, FALSE);
  kl_params_set (params, AX, 0);
  kl_params_set (params, MARK, 0);
  kl_params_set (params, METHOD, KL_METHOD_REFERENCE);
}

static void
pose_flight (const KlParams *params, KlValues *givens)
{
  KlShot shot = kl_projectile_has_launcher (params) ? kl_projectile_get_shot (params)
                                                    : kl_projectile_get_full_shot (params);
  /* The model's slope and wall stand on y = 0. */
  double zero = shot.slope != 0 || kl_projectile_get_scene (params) == SCENE_WALL ? shot.ground : 0;

  kl_values_set (givens, KL_PROJECTILE_V0, shot.v0);
  kl_values_set (givens, KL_PROJECTILE_ANGLE, shot.angle);
  kl_values_set (givens, KL_PROJECTILE_Y0, shot.y0 - zero);
  give_unless (givens, KL_PROJECTILE_G, shot.g, KL_EARTH_GRAVITY);
  give_unless (givens, KL_PROJECTILE_X0, shot.x0, 0);
  give_unless (givens, KL_PROJECTILE_Y, shot.ground - zero, 0);
  give_unless (givens, KL_PROJECTILE_SLOPE, shot.slope, 0);
}

/* A launch from the ground needs no height. */
static void
leave_out_zero_height (KlValues *givens)
{
  if (givens->of[KL_PROJECTILE_Y0].value == 0)
    givens->known &= ~KL_BIT (KL_PROJECTILE_Y0);
}

static void
pose_slope (const KlParams *params, KlValues *givens)
{
  pose_flight (params, givens);
  leave_out_zero_height (givens);
  if (!kl_values_know (givens, KL_PROJECTILE_Y))
    kl_values_set (givens, KL_PROJECTILE_SLOPE, kl_projectile_get_shot (params).slope);
}

static void
pose_wall (const KlParams *params, KlValues *givens)
{
  pose_flight (params, givens);
  leave_out_zero_height (givens);
  kl_values_set (givens, KL_PROJECTILE_WALL_X, params->value[WALL_X]);
  kl_values_set (givens, KL_PROJECTILE_WALL_HEIGHT, params->value[WALL_HEIGHT]);
}

/* The wall's own height may be left open, as where a problem asks only how high the shot is there. */
static void
apply_wall (const KlValues *solution, KlParams *params)
{
  kl_params_set (params, SCENE, SCENE_WALL);
  kl_params_set (params, WALL_X, solution->of[KL_PROJECTILE_WALL_X].value);
  kl_params_set (params, WALL_HEIGHT,
                 kl_values_get_or (solution, KL_PROJECTILE_WALL_HEIGHT, params->value[GROUND])
                     - params->value[GROUND]);
}

/* A scene that already shows this launch stays, so that a slide keeps its picture beside its working. */
static KlProjectileScene
choose_level_scene (const KlParams *params, const KlShot *shot)
{
  KlProjectileScene scene = kl_projectile_get_scene (params);
  double height = shot->y0 - shot->ground;

  if ((scene == SCENE_THROW || scene == SCENE_COMPONENTS || scene == SCENE_CLIFF)
      && fabs (params->value[V0] - shot->v0) <= 1e-4 * shot->v0
      && fabs (params->value[ANGLE] - shot->angle) <= 1e-4
      && fabs (params->value[Y0] - params->value[GROUND] - height) <= 1e-4 * height)
    return scene;
  return height > HIGHEST_THROW || (height > 0 && shot->angle <= 0) ? SCENE_CLIFF : SCENE_THROW;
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

  if (kl_values_know (solution, KL_PROJECTILE_SLOPE))
    {
      shot.slope = solution->of[KL_PROJECTILE_SLOPE].value;
      shot.ground = 0;
      apply_launch (params, SCENE_SLOPE, &shot);
    }
  else
    {
      apply_launch (params, choose_level_scene (params, &shot), &shot);
      if (y > shot.ground)
        kl_params_set (params, MARK, kl_values_get_or (solution, KL_PROJECTILE_T, 0));
    }
  if (kl_values_know (solution, KL_PROJECTILE_WALL_X))
    apply_wall (solution, params);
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
pose_quadratic_drag (const KlParams *params, KlValues *givens)
{
  give_unless (givens, KL_DRAG_CD, params->value[CD], 0);
  give_unless (givens, KL_DRAG_DIAMETER, params->value[DIAMETER], 0);
  give_unless (givens, KL_DRAG_RHO, params->value[RHO], params->table[RHO].neutral);
}

static void
pose_weight (const KlParams *params, KlValues *givens)
{
  kl_values_set (givens, KL_DRAG_M, params->value[MASS]);
  give_unless (givens, KL_DRAG_G, params->value[G], KL_EARTH_GRAVITY);
}

static void
pose_drag (const KlParams *params, KlValues *givens)
{
  if (kl_projectile_get_scene (params) == SCENE_AIRFLOW)
    kl_values_set (givens, KL_DRAG_V, params->value[AIRSPEED]);
  else
    pose_weight (params, givens);
  if (params->value[AIR] == AIR_LINEAR)
    give_unless (givens, KL_DRAG_B, params->value[B], 0);
  else
    pose_quadratic_drag (params, givens);
}

static void
pose_fall (const KlParams *params, KlValues *givens)
{
  pose_weight (params, givens);
  pose_quadratic_drag (params, givens);
  kl_values_set (givens, KL_DRAG_T, params->value[DURATION]);
}

static void
pose_linear_fall (const KlParams *params, KlValues *givens)
{
  pose_weight (params, givens);
  give_unless (givens, KL_DRAG_B, params->value[B], 0);
  kl_values_set (givens, KL_DRAG_T, params->value[DURATION]);
}

static void
pose_stokes (const KlParams *params, KlValues *givens)
{
  pose_weight (params, givens);
  give_unless (givens, KL_DRAG_DIAMETER, params->value[DIAMETER], 0);
  if (params->value[DIAMETER] > 0)
    give_unless (givens, KL_DRAG_VISCOSITY, params->value[B] / (3 * G_PI * params->value[DIAMETER]), 0);
}

/* Whatever the problem leaves open is chosen so that the drag is @force at @speed. */
static void
apply_resistance (const KlValues *solution, gboolean is_linear, double force, double speed, KlParams *params)
{
  double rho = kl_values_get_or (solution, KL_DRAG_RHO, params->table[RHO].neutral);
  double cd = kl_values_get_or (solution, KL_DRAG_CD, params->value[CD] > 0 ? params->value[CD] : 1);
  double diameter = kl_values_get_or (
      solution, KL_DRAG_DIAMETER,
      is_linear ? params->value[DIAMETER] : sqrt (force / kl_shot_get_quadratic_drag (rho, cd, 1)) / speed);

  kl_params_set (params, AIR, is_linear ? AIR_LINEAR : AIR_QUADRATIC);
  kl_projectile_set (params, DIAMETER, diameter);
  if (is_linear)
    {
      kl_params_set (params, B, force / speed);
      return;
    }

  double needed = force / (kl_shot_get_quadratic_drag (rho, 1, diameter) * speed * speed);
  kl_params_set (params, RHO, rho);
  kl_projectile_set (params, CD, fabs (needed / cd - 1) < 1e-9 ? cd : needed);
}

/* A problem about the force at one speed is a steady run. Any other is a fall from rest: to the problem's
 * moment, or else for long enough to show the terminal speed. */
static gboolean
apply_drag (const KlValues *solution, KlParams *params)
{
  double v = kl_values_get_or (solution, KL_DRAG_V, 0), force = kl_values_get_or (solution, KL_DRAG_F, 0);
  double terminal = kl_values_get_or (solution, KL_DRAG_V_TERMINAL, 0),
         g = kl_values_get_or (solution, KL_DRAG_G, 0);
  double m = kl_values_get_or (solution, KL_DRAG_M, params->value[MASS]),
         t = kl_values_get_or (solution, KL_DRAG_T, 0);
  /* The density is assumed only for quadratic drag. */
  gboolean is_linear = kl_values_know (solution, KL_DRAG_B) || kl_values_know (solution, KL_DRAG_VISCOSITY)
                       || (!kl_values_know (solution, KL_DRAG_RHO) && !kl_values_know (solution, KL_DRAG_CD));

  if (t == 0 && v > 0 && force > 0)
    {
      kl_params_set (params, SCENE, SCENE_AIRFLOW);
      kl_params_set (params, AIRSPEED, v);
      kl_params_set (params, MASS, m);
      apply_resistance (solution, is_linear, force, v, params);
      return TRUE;
    }
  if (terminal == 0 || g == 0)
    return FALSE;
  kl_params_set (params, SCENE, SCENE_FALL);
  kl_params_set (params, DURATION, t > 0 ? t : kl_round_spacing ((is_linear ? 4 : 2.5) * terminal / g));
  kl_params_set (params, MASS, m);
  kl_projectile_set (params, G, g);
  apply_resistance (solution, is_linear, m * g, terminal, params);
  return TRUE;
}

#define IS(name) (kl_projectile_get_scene (params) == SCENE_##name)

KL_DEFINE_SHOWN (is_thrown_down_in_air, IS (THROW) && params->value[AIR] == AIR_QUADRATIC
                                            && (params->value[V0] == 0 || params->value[ANGLE] == -G_PI_2))
KL_DEFINE_SHOWN (fits_flight, !IS (TARGET) && !IS (SLOPE) && !IS (WALL) && !IS (FALL) && !IS (AIRFLOW)
                                  && !is_thrown_down_in_air (params))
KL_DEFINE_SHOWN (fits_level_launch, IS (RACE) || (IS (CLIFF) && params->value[ANGLE] == 0))
KL_DEFINE_SHOWN (fits_slope, IS (SLOPE))
KL_DEFINE_SHOWN (fits_wall, IS (WALL))
KL_DEFINE_SHOWN (fits_drag, IS (AIRFLOW) || IS (FALL) || is_thrown_down_in_air (params))
KL_DEFINE_SHOWN (fits_fall, IS (FALL) && params->value[AIR] != AIR_LINEAR)
KL_DEFINE_SHOWN (fits_linear_fall, IS (FALL) && params->value[AIR] == AIR_LINEAR)

#define P(name) KL_PROJECTILE_##name
#define D(name) KL_DRAG_##name
#define WALL_QUANTITIES                                                                                      \
  (KL_BIT (P (WALL_X)) | KL_BIT (P (WALL_HEIGHT)) | KL_BIT (P (CLEARANCE)) | KL_BIT (P (T_WALL))             \
   | KL_BIT (P (Y_WALL)))
#define LINEAR_QUANTITIES (KL_BIT (D (B)) | KL_BIT (D (VISCOSITY)))
#define QUADRATIC_QUANTITIES (KL_BIT (D (CD)) | KL_BIT (D (RHO)))

static const int flight_rows[] = {
  P (V0), P (ANGLE), P (Y0), P (G), P (T), P (Y_MAX), P (X), KL_NO_QUANTITY
};
static const int level_rows[] = { P (V0), P (Y0), P (G), P (T), P (X), P (V), KL_NO_QUANTITY };
static const int slope_rows[] = { P (V0), P (ANGLE), P (SLOPE), P (G), P (ALONG), P (T), KL_NO_QUANTITY };
static const int wall_rows[] = { P (V0),          P (ANGLE),     P (Y0),        P (WALL_X),
                                 P (WALL_HEIGHT), P (CLEARANCE), KL_NO_QUANTITY };
static const int best_angle_rows[] = { KL_BEST_ANGLE_X, KL_BEST_ANGLE_Y,  KL_BEST_ANGLE_Y0,
                                       KL_BEST_ANGLE_G, KL_BEST_ANGLE_V0, KL_BEST_ANGLE_ANGLE,
                                       KL_NO_QUANTITY };
static const int drag_rows[] = { D (M),    D (V),        D (V_TERMINAL), D (F),         D (CD),
                                 D (AREA), D (DIAMETER), D (RHO),        KL_NO_QUANTITY };
static const int fall_rows[] = { D (M), D (CD), D (DIAMETER),   D (T),
                                 D (V), D (DY), D (V_TERMINAL), KL_NO_QUANTITY };
static const int linear_rows[] = { D (M), D (B), D (T), D (V), D (DY), D (V_TERMINAL), KL_NO_QUANTITY };
static const int stokes_rows[] = { D (M), D (DIAMETER), D (VISCOSITY), D (V_TERMINAL), KL_NO_QUANTITY };

const KlSolvable kl_projectile_solvables[N_PROJECTILE_SOLVABLES] = {
  { &kl_projectile_model, flight_rows, KL_BIT (P (V0)) | KL_BIT (P (ANGLE)) | KL_BIT (P (T)), pose_flight,
    apply_flight, .fits = fits_flight },
  { &kl_best_angle_model, best_angle_rows, KL_BIT (KL_BEST_ANGLE_V0) | KL_BIT (KL_BEST_ANGLE_ANGLE),
    pose_best_angle, apply_best_angle, .fits = kl_projectile_has_target,
    .example = "scene=target; target_x=12; target_y=6" },
  { &kl_drag_model, drag_rows, 0, pose_drag, apply_drag, .fits = fits_drag, .example = "scene=airflow" },
  { &kl_projectile_model, level_rows, KL_BIT (P (V0)) | KL_BIT (P (X)), pose_flight, apply_flight,
    .fits = fits_level_launch, .name = "cliff", .title = N_ ("Off an edge"),
    .example = "scene=cliff; v0=12; angle=0; y0=20", .fixed = "angle=0°",
    .hidden = WALL_QUANTITIES | KL_BIT (P (SLOPE)) | KL_BIT (P (ALONG)) | KL_BIT (P (VY0))
              | KL_BIT (P (Y_MAX)) | KL_BIT (P (T_APEX)) },
  { &kl_projectile_model, wall_rows, KL_BIT (P (V0)) | KL_BIT (P (ANGLE)) | KL_BIT (P (CLEARANCE)), pose_wall,
    apply_flight, .fits = fits_wall, .name = "wall", .title = N_ ("Over a wall"), .example = "scene=wall" },
  { &kl_projectile_model, slope_rows, KL_BIT (P (V0)) | KL_BIT (P (ANGLE)) | KL_BIT (P (ALONG)), pose_slope,
    apply_flight, .fits = fits_slope, .name = "slope", .title = N_ ("Onto a slope"), .example = "scene=slope",
    .hidden = WALL_QUANTITIES },
  { &kl_drag_model, fall_rows, KL_BIT (D (T)) | KL_BIT (D (V)) | KL_BIT (D (DY)), pose_fall, apply_drag,
    .fits = fits_fall, .enough = KL_BIT (D (V_TERMINAL)), .name = "fall", .title = N_ ("Falling in air"),
    .example = "scene=fall; duration=8", .hidden = LINEAR_QUANTITIES },
  { &kl_drag_model, linear_rows, KL_BIT (D (T)) | KL_BIT (D (V)) | KL_BIT (D (DY)), pose_linear_fall,
    apply_drag, .fits = fits_linear_fall, .enough = KL_BIT (D (V_TERMINAL)), .name = "linear-drag",
    .title = N_ ("Linear drag"), .example = "scene=fall; body=crate; air=linear; m=4; b=2; duration=5",
    .hidden = QUADRATIC_QUANTITIES },
  /* This b is that of a viscosity of 1.5 Pa·s. */
  { &kl_drag_model, stokes_rows, KL_BIT (D (V_TERMINAL)), pose_stokes, apply_drag, .fits = fits_linear_fall,
    .name = "stokes", .title = N_ ("Sphere in a liquid"),
    .example = "scene=fall; body=marker; air=linear; m=0.002; diameter=0.008; b=0.1130973355292",
    .hidden = QUADRATIC_QUANTITIES },
};

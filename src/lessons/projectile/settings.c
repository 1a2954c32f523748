#include "lessons/projectile/settings.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/models/models.h"
#include "physics/motion/integrator.h"

#define WINDOW KL_PARAM_WINDOW_ONLY
#define SEA_LEVEL_AIR 1.225
#define SHELL 5
#define SHELL_SPEED 800

static const KlChoice scenes[N_SCENES + 1] = {
  [SCENE_THROW] = { "throw", N_ ("One shot") },
  [SCENE_VOLLEY] = { "volley", N_ ("Many shots") },
  [SCENE_TARGET] = { "target", N_ ("Hit a target") },
  [SCENE_ANGLES] = { "angles", N_ ("Compare angles") },
  [SCENE_DROP] = { "drop", N_ ("Hammer and feather") },
  [SCENE_COMPONENTS] = { "components", N_ ("Velocity components") },
  [SCENE_RACE] = { "race", N_ ("Dropped and thrown") },
  [SCENE_MONKEY] = { "monkey", N_ ("Falling target") },
  [SCENE_CART] = { "cart", N_ ("Moving cart") },
  [SCENE_SLOPE] = { "slope", N_ ("Onto a slope") },
  [SCENE_WALL] = { "wall", N_ ("Over a wall") },
  [SCENE_CLIFF] = { "cliff", N_ ("Off a cliff") },
  [SCENE_FALL] = { "fall", N_ ("Terminal speed") },
  [SCENE_AIRFLOW] = { "airflow", N_ ("Drag force") },
};

/* What a scene opens on, where the table's example would not do. Each list ends with SCENE. */
static const struct
{
  int param;
  double value;
} examples[N_SCENES][8] = {
  [SCENE_COMPONENTS] = { { V0, 15 }, { ANGLE, 55 * KL_DEGREE }, { Y0, 0 } },
  [SCENE_RACE] = { { V0, 7 }, { Y0, 5 } },
  [SCENE_MONKEY] = { { V0, 15 }, { Y0, 0 }, { TARGET_X, 12 }, { TARGET_Y, 8 } },
  [SCENE_CART] = { { V0, 10 } },
  [SCENE_SLOPE] = { { V0, 15 }, { ANGLE, 40 * KL_DEGREE }, { Y0, 0 }, { SLOPE, -20 * KL_DEGREE } },
  [SCENE_WALL] = { { V0, 14 }, { ANGLE, 65 * KL_DEGREE }, { Y0, 0 }, { WALL_X, 9 }, { WALL_HEIGHT, 5 } },
  [SCENE_CLIFF] = { { V0, 15 }, { ANGLE, 30 * KL_DEGREE }, { Y0, 15 } },
  [SCENE_FALL] = { { MASS, 75 }, { DIAMETER, 0.8 }, { CD, 1 }, { BODY, KL_BODY_PERSON } },
  [SCENE_AIRFLOW] = { { MASS, 1200 }, { DIAMETER, 1.7 }, { CD, 0.3 }, { BODY, KL_BODY_CAR } },
};

static const KlChoice airs[] = {
  [AIR_NONE] = { "none", N_ ("None") },
  [AIR_QUADRATIC] = { "quadratic", N_ ("Quadratic") },
  [AIR_LINEAR] = { "linear", N_ ("Linear") },
  { NULL },
};

/* Each list of presets ends with a choice for any other values. */
static const KlChoice worlds[] = {
  { "earth", N_ ("Earth") }, { "moon", N_ ("Moon") },
  { "mars", N_ ("Mars") },   { "jupiter", N_ ("Jupiter") },
  { "pluto", N_ ("Pluto") }, { "space", N_ ("Deep space") },
  { "other", N_ ("Other") }, { NULL },
};
static const double gravities[] = { KL_EARTH_GRAVITY, 1.62, 3.71, 24.8, 0.62, 0 };

static const KlChoice objects[] = {
  { "shot", N_ ("Shot put") },
  { "baseball", N_ ("Baseball") },
  { "golf-ball", N_ ("Golf ball") },
  /* Translators: the round ball, as in soccer. */
  { "football", N_ ("Football") },
  { "table-tennis-ball", N_ ("Table-tennis ball") },
  [SHELL] = { "shell", N_ ("Naval shell") },
  { "other", N_ ("Other") },
  { NULL },
};
static const struct
{
  double m, diameter, cd;
} bodies[] = {
  { 7.26, 0.12, 0.47 }, { 0.145, 0.074, 0.35 },  { 0.046, 0.043, 0.25 },
  { 0.43, 0.22, 0.25 }, { 0.0027, 0.040, 0.47 }, [SHELL] = { 116, 0.203, 0.25 },
};

static const KlChoice methods[] = {
  [KL_METHOD_FORWARD_EULER] = { "forward-euler", N_ ("Forward Euler") },
  [KL_METHOD_SEMI_IMPLICIT_EULER] = { "semi-implicit-euler", N_ ("Semi-implicit Euler") },
  [KL_METHOD_BACKWARD_EULER] = { "backward-euler", N_ ("Backward Euler") },
  [KL_METHOD_HEUN] = { "heun", N_ ("Heun") },
  [KL_METHOD_VELOCITY_VERLET] = { "velocity-verlet", N_ ("Velocity Verlet") },
  [KL_METHOD_RK4] = { "rk4", N_ ("RK4") },
  [KL_METHOD_REFERENCE] = { "reference", N_ ("Exact") },
  { NULL },
};

#define IS(name) (kl_projectile_get_scene (params) == SCENE_##name)

gboolean
kl_projectile_has_launcher (const KlParams *params)
{
  return !IS (DROP) && !IS (FALL) && !IS (AIRFLOW);
}

gboolean
kl_projectile_can_turn (const KlParams *params)
{
  return kl_projectile_has_launcher (params) && !IS (RACE) && !IS (CART);
}

gboolean
kl_projectile_is_volley (const KlParams *params)
{
  return kl_projectile_get_scene (params) == SCENE_VOLLEY;
}

gboolean
kl_projectile_has_target (const KlParams *params)
{
  return kl_projectile_get_scene (params) == SCENE_TARGET;
}

gboolean
kl_projectile_is_throw (const KlParams *params)
{
  return kl_projectile_get_scene (params) == SCENE_THROW;
}

KL_DEFINE_SHOWN (is_drop, IS (DROP))
KL_DEFINE_SHOWN (is_fall, IS (FALL))
KL_DEFINE_SHOWN (is_airflow, IS (AIRFLOW))
KL_DEFINE_SHOWN (is_monkey, IS (MONKEY))
KL_DEFINE_SHOWN (is_cart, IS (CART))
KL_DEFINE_SHOWN (is_single, kl_projectile_scene_is_single (kl_projectile_get_scene (params)))
KL_DEFINE_SHOWN (is_pair, kl_projectile_scene_is_pair (kl_projectile_get_scene (params)))
KL_DEFINE_SHOWN (aims_straight, IS (MONKEY) && params->value[AIMS_STRAIGHT] != 0)
KL_DEFINE_SHOWN (has_angle, kl_projectile_can_turn (params) && !aims_straight (params))
KL_DEFINE_SHOWN (has_height, kl_projectile_has_launcher (params) && !IS (CART))
KL_DEFINE_SHOWN (has_any_target, IS (TARGET) || IS (MONKEY))
KL_DEFINE_SHOWN (has_slope, IS (SLOPE) || IS (WALL))
KL_DEFINE_SHOWN (has_wall, IS (WALL))
KL_DEFINE_SHOWN (has_surroundings, kl_projectile_has_launcher (params) && !is_pair (params))
KL_DEFINE_SHOWN (has_object, !IS (DROP))
KL_DEFINE_SHOWN (has_body, !IS (DROP) && !IS (VOLLEY) && !is_pair (params))
KL_DEFINE_SHOWN (has_gravity, !IS (AIRFLOW))

/* For the list of shots, which is filled by firing, or by name. */
KL_DEFINE_SHOWN (has_no_field, FALSE)
KL_DEFINE_SHOWN (has_drag, !is_drop (params) && params->value[AIR] != AIR_NONE)
KL_DEFINE_SHOWN (has_mass, has_drag (params) && !IS (AIRFLOW))
KL_DEFINE_SHOWN (has_wind, has_drag (params) && kl_projectile_has_launcher (params))
KL_DEFINE_SHOWN (has_quadratic_drag, !is_drop (params) && params->value[AIR] == AIR_QUADRATIC)
KL_DEFINE_SHOWN (has_linear_drag, !is_drop (params) && params->value[AIR] == AIR_LINEAR)
KL_DEFINE_SHOWN (needs_density, is_drop (params) || has_quadratic_drag (params))
KL_DEFINE_SHOWN (has_method, is_single (params) || kl_projectile_is_volley (params))

gboolean
kl_projectile_is_stepped (const KlParams *params)
{
  return has_method (params) && params->value[METHOD] != KL_METHOD_REFERENCE;
}

gboolean
kl_projectile_is_shell (const KlParams *params)
{
  return params->value[OBJECT] == SHELL;
}

const KlParam kl_projectile_params[N_PARAMS] = {
  [SCENE] = { "scene", NULL, N_ ("Show"), .type = KL_PARAM_CHOICE, .flags = WINDOW, .choices = scenes },
  [V0] = { "v0", "v_0", N_ ("Launch speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE, 10.6, 0, 50,
           .is_shown = kl_projectile_has_launcher },
  [ANGLE] = { "angle", "θ", N_ ("Angle"), KL_KIND_ANGLE, KL_RANGE_TURN, 40 * KL_DEGREE, -G_PI_2, G_PI,
              .is_shown = has_angle },
  [Y0] = { "y0", "y_0", N_ ("Launch height"), KL_KIND_LENGTH, KL_RANGE_ANY, 2.2, 0, 30,
           .is_shown = has_height },
  [DROP_HEIGHT] = { "height", "h", N_ ("Drop height"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 1.6, 0.2, 20,
                    .flags = WINDOW, .is_shown = is_drop },
  [DURATION] = { "duration", "t", N_ ("Time from rest"), KL_KIND_TIME, KL_RANGE_POSITIVE, 15, 0.5, 30,
                 .flags = WINDOW, .is_shown = is_fall },
  [AIRSPEED] = { "airspeed", "v", N_ ("Speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE, 25, 0, 60,
                 .flags = WINDOW, .is_shown = is_airflow },
  [CART_V] = { "cart_v", "u", N_ ("Cart’s velocity"), KL_KIND_SPEED, KL_RANGE_ANY, 3, -10, 10,
               .flags = WINDOW, .is_shown = is_cart },
  [CART_A] = { "cart_a", "a", N_ ("Cart’s acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, 0, -3, 3,
               .flags = WINDOW, .is_shown = is_cart },
  [SLOPE] = { "slope", "α", N_ ("Slope of the ground"), KL_KIND_ANGLE, KL_RANGE_TILT, 0, -60 * KL_DEGREE,
              60 * KL_DEGREE, .is_shown = has_slope },
  [WALL_X] = { "wall_x", "x_w", N_ ("Wall position"), KL_KIND_LENGTH, KL_RANGE_ANY, 8, 0, 50,
               .is_shown = has_wall },
  [WALL_HEIGHT] = { "wall_height", "h_w", N_ ("Wall height"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE, 3, 0, 20,
                    .is_shown = has_wall },
  [G] = { "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, KL_RANGE_MAGNITUDE, KL_EARTH_GRAVITY, 0, 25,
          KL_EARTH_GRAVITY, .is_shown = has_gravity },

  [SHOTS] = { "shots", NULL, N_ ("Shots fired"), KL_KIND_NUMBER, .type = KL_PARAM_LIST, .flags = WINDOW,
              .example_text = "0 10.6 75  0.3 10.6 60  0.6 10.6 25  0.9 10.6 5", .is_shown = has_no_field },

  [TARGET_X] = { "target_x", "x", N_ ("Target position"), KL_KIND_LENGTH, KL_RANGE_ANY, 6, -50, 50,
                 .flags = WINDOW, .heading = N_ ("Target"), .is_shown = has_any_target },
  [TARGET_Y] = { "target_y", "y", N_ ("Target height"), KL_KIND_LENGTH, KL_RANGE_ANY, 5.5, 0, 30,
                 .flags = WINDOW, .is_shown = has_any_target },
  [AIMS_STRAIGHT] = { "aim", NULL, N_ ("Aim straight at it"), .example = TRUE, .type = KL_PARAM_SWITCH,
                      .flags = WINDOW, .is_shown = is_monkey },
  [SHOWS_SLOWEST] = { "least", NULL, N_ ("Least-speed shot"), .example = TRUE, .type = KL_PARAM_SWITCH,
                      .flags = WINDOW, .is_shown = kl_projectile_has_target },
  [SHOWS_ENVELOPE] = { "envelope", NULL, N_ ("All that can be reached"), .example = TRUE,
                       .type = KL_PARAM_SWITCH, .flags = WINDOW, .is_shown = kl_projectile_has_target },

  [AIR] = { "air", NULL, N_ ("Drag"), .type = KL_PARAM_CHOICE, .flags = WINDOW, .choices = airs,
            .heading = N_ ("Air"), .is_shown = has_object },
  [OBJECT] = { "object", NULL, N_ ("Object"), .type = KL_PARAM_CHOICE, .flags = WINDOW, .choices = objects,
               .is_shown = has_object },
  [MASS] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, 7.26, 0.001, 200, 1,
             .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_mass },
  [DIAMETER] = { "diameter", "d", N_ ("Diameter"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE, 0.12, 0.01, 1,
                 .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_quadratic_drag },
  [CD] = { "cd", "C_d", N_ ("Drag coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE, 0.47, 0, 1.5,
           .is_shown = has_quadratic_drag },
  [B] = { "b", "b", N_ ("Linear drag"), KL_KIND_MASS_RATE, KL_RANGE_NOT_NEGATIVE, 1, 0.001, 20,
          .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_linear_drag },
  [RHO] = { "rho", "ρ", N_ ("Air density"), KL_KIND_DENSITY, KL_RANGE_NOT_NEGATIVE, SEA_LEVEL_AIR, 0, 2.5,
            SEA_LEVEL_AIR, .is_shown = needs_density },
  [WIND] = { "wind", "w", N_ ("Wind"), KL_KIND_SPEED, KL_RANGE_ANY, 0, -20, 20, .is_shown = has_wind },

  /* Translators: labels a list of planets and moons. */
  [WORLD] = { "world", NULL, N_ ("Gravity of"), .type = KL_PARAM_CHOICE, .flags = WINDOW, .choices = worlds,
              .heading = N_ ("Surroundings"), .is_shown = has_gravity },
  [BODY] = KL_BODY_PARAM (KL_BODY_BALL, .is_shown = has_body),
  [SHOWS_LAUNCHER] = { "launcher", NULL, N_ ("Launcher and person"), .example = TRUE, .type = KL_PARAM_SWITCH,
                       .flags = WINDOW | KL_PARAM_DECORATION, .is_shown = has_height },
  [AX] = { "ax", "a_x", N_ ("Horizontal acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, 0, -10, 10,
           .is_shown = has_surroundings },
  [X0] = { "x0", "x_0", N_ ("Launch position"), KL_KIND_LENGTH, .is_shown = has_surroundings },
  [GROUND] = { "ground", NULL, N_ ("Ground level"), KL_KIND_LENGTH, .flags = WINDOW,
               .is_shown = has_surroundings },
  [MARK] = { "mark", "t", N_ ("Moment to mark"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE, .flags = WINDOW,
             .is_shown = is_single },

  [METHOD] = { "method", NULL, N_ ("Integrator"), .example = KL_METHOD_REFERENCE, .type = KL_PARAM_CHOICE,
               .flags = WINDOW, .choices = methods, .heading = N_ ("Computing"), .is_shown = has_method },
  [STEP] = { "dt", "Δt", N_ ("Time step"), KL_KIND_TIME, KL_RANGE_POSITIVE, 0.1, 0.002, 0.5,
             .flags = WINDOW | KL_PARAM_LOG_SLIDER, .is_shown = kl_projectile_is_stepped },
};

static void
apply_preset (KlParams *params, int changed)
{
  guint choice = kl_params_get_int (params, changed);

  if (changed == WORLD && choice < G_N_ELEMENTS (gravities))
    kl_params_set (params, G, gravities[choice]);
  if (changed == OBJECT && choice < G_N_ELEMENTS (bodies))
    {
      kl_params_set (params, MASS, bodies[choice].m);
      kl_params_set (params, DIAMETER, bodies[choice].diameter);
      kl_params_set (params, CD, bodies[choice].cd);
      if (choice == SHELL)
        kl_params_set (params, V0, SHELL_SPEED);
    }
}

/* What has been typed stays. */
static void
open_example (KlParams *params)
{
  KlProjectileScene scene = kl_projectile_get_scene (params);

  for (int i = 0; examples[scene][i].param != SCENE; i++)
    if (!kl_params_was_typed (params, examples[scene][i].param))
      kl_projectile_set (params, examples[scene][i].param, examples[scene][i].value);
}

void
kl_projectile_adjust (KlParams *params, int changed)
{
  const double *value = params->value;
  guint world = 0, object = 0;

  if (changed == SCENE)
    open_example (params);
  if (changed == ANGLE && IS (MONKEY))
    kl_params_set (params, AIMS_STRAIGHT, FALSE);
  if (changed == AIMS_STRAIGHT && IS (MONKEY) && !kl_params_was_typed (params, ANGLE))
    kl_params_set (params, ANGLE, kl_projectile_get_sight (params));
  if (changed == WORLD || changed == OBJECT)
    apply_preset (params, changed);
  if (changed == G)
    {
      while (world < G_N_ELEMENTS (gravities) && gravities[world] != value[G])
        world++;
      kl_params_set (params, WORLD, world);
    }
  if (changed == MASS || changed == DIAMETER || changed == CD)
    {
      while (object < G_N_ELEMENTS (bodies)
             && (bodies[object].m != value[MASS] || bodies[object].diameter != value[DIAMETER]
                 || bodies[object].cd != value[CD]))
        object++;
      kl_params_set (params, OBJECT, object);
    }

  /* A scene that is set by name gets the drag that it names, as in simulate. */
  if ((changed == CD || changed == B) && value[changed] > 0 && value[AIR] == AIR_NONE)
    kl_params_set (params, AIR, changed == CD ? AIR_QUADRATIC : AIR_LINEAR);
}

void
kl_projectile_set (KlParams *params, int param, double value)
{
  kl_params_set (params, param, value);
  kl_projectile_adjust (params, param);
}

KlShot
kl_projectile_get_full_shot (const KlParams *params)
{
  const double *value = params->value;

  return (KlShot){ .v0 = value[V0],
                   .angle = value[ANGLE],
                   .x0 = value[X0],
                   .y0 = value[Y0],
                   .ground = value[GROUND],
                   .slope = value[SLOPE],
                   .wall_x = value[WALL_X],
                   .wall_height = value[WALL_HEIGHT],
                   .g = value[G],
                   .ax = value[AX],
                   .m = value[MASS],
                   .c = kl_shot_get_quadratic_drag (value[RHO], value[CD], value[DIAMETER]),
                   .b = value[B],
                   .wind = value[WIND] };
}

double
kl_projectile_get_sight (const KlParams *params)
{
  return atan2 (params->value[TARGET_Y] - params->value[Y0], params->value[TARGET_X]);
}

KlShot
kl_projectile_get_shot (const KlParams *params)
{
  KlShot shot = kl_projectile_get_full_shot (params);

  shot.slope = has_slope (params) ? shot.slope : 0;
  shot.wall_height = has_wall (params) ? shot.wall_height : 0;
  if (!has_surroundings (params))
    shot.x0 = shot.ground = shot.ax = 0;
  if (!has_height (params))
    shot.y0 = 0;
  if (!has_angle (params))
    shot.angle = IS (MONKEY) ? kl_projectile_get_sight (params) : 0;
  if (IS (CART))
    {
      shot.angle = atan2 (shot.v0, params->value[CART_V]);
      shot.v0 = hypot (shot.v0, params->value[CART_V]);
    }
  if (!kl_projectile_has_launcher (params))
    shot.v0 = shot.wind = 0;
  shot.c = has_quadratic_drag (params) ? shot.c : 0;
  shot.b = has_linear_drag (params) ? shot.b : 0;
  return kl_shot_feels_air (&shot) ? shot : kl_shot_without_air (shot);
}

gboolean
kl_projectile_check_height (const KlShot *shot, GError **error)
{
  return shot->y0 >= shot->ground
         || kl_fail (error, KL_ERROR_RANGE, _ ("The launch height is below the ground."));
}

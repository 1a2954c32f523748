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

static const KlChoice scenes[] = {
  [SCENE_THROW] = { "throw", N_ ("One shot") },         [SCENE_VOLLEY] = { "volley", N_ ("Many shots") },
  [SCENE_TARGET] = { "target", N_ ("Hit a target") },   [SCENE_ANGLES] = { "angles", N_ ("Compare angles") },
  [SCENE_DROP] = { "drop", N_ ("Hammer and feather") }, { NULL },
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

gboolean
kl_projectile_has_launcher (const KlParams *params)
{
  return kl_projectile_get_scene (params) != SCENE_DROP;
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

KL_DEFINE_SHOWN (is_drop, !kl_projectile_has_launcher (params))

/* For the list of shots, which is filled by firing, or by name. */
KL_DEFINE_SHOWN (has_no_field, FALSE)
KL_DEFINE_SHOWN (has_drag, !is_drop (params) && params->value[AIR] != AIR_NONE)
KL_DEFINE_SHOWN (has_quadratic_drag, !is_drop (params) && params->value[AIR] == AIR_QUADRATIC)
KL_DEFINE_SHOWN (has_linear_drag, !is_drop (params) && params->value[AIR] == AIR_LINEAR)
KL_DEFINE_SHOWN (needs_density, is_drop (params) || has_quadratic_drag (params))
KL_DEFINE_SHOWN (has_method, kl_projectile_is_throw (params) || kl_projectile_is_volley (params))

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
              .is_shown = kl_projectile_has_launcher },
  [Y0] = { "y0", "y_0", N_ ("Launch height"), KL_KIND_LENGTH, KL_RANGE_ANY, 2.2, 0, 30,
           .is_shown = kl_projectile_has_launcher },
  [DROP_HEIGHT] = { "height", "h", N_ ("Drop height"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 1.6, 0.2, 20,
                    .flags = WINDOW, .is_shown = is_drop },
  [G] = { "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, KL_RANGE_MAGNITUDE, KL_EARTH_GRAVITY, 0, 25,
          KL_EARTH_GRAVITY },

  [SHOTS] = { "shots", NULL, N_ ("Shots fired"), KL_KIND_NUMBER, .type = KL_PARAM_LIST, .flags = WINDOW,
              .example_text = "0 10.6 75  0.3 10.6 60  0.6 10.6 25  0.9 10.6 5", .is_shown = has_no_field },

  [TARGET_X] = { "target_x", "x", N_ ("Target position"), KL_KIND_LENGTH, KL_RANGE_ANY, 6, -50, 50,
                 .flags = WINDOW, .heading = N_ ("Target"), .is_shown = kl_projectile_has_target },
  [TARGET_Y] = { "target_y", "y", N_ ("Target height"), KL_KIND_LENGTH, KL_RANGE_ANY, 5.5, 0, 30,
                 .flags = WINDOW, .is_shown = kl_projectile_has_target },
  [SHOWS_SLOWEST] = { "least", NULL, N_ ("Least-speed shot"), .example = TRUE, .type = KL_PARAM_SWITCH,
                      .flags = WINDOW, .is_shown = kl_projectile_has_target },
  [SHOWS_ENVELOPE] = { "envelope", NULL, N_ ("All that can be reached"), .example = TRUE,
                       .type = KL_PARAM_SWITCH, .flags = WINDOW, .is_shown = kl_projectile_has_target },

  [AIR] = { "air", NULL, N_ ("Drag"), .type = KL_PARAM_CHOICE, .flags = WINDOW, .choices = airs,
            .heading = N_ ("Air"), .is_shown = kl_projectile_has_launcher },
  [OBJECT] = { "object", NULL, N_ ("Object"), .type = KL_PARAM_CHOICE, .flags = WINDOW, .choices = objects,
               .is_shown = kl_projectile_has_launcher },
  [MASS] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, 7.26, 0.001, 200, 1,
             .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_drag },
  [DIAMETER] = { "diameter", "d", N_ ("Diameter"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE, 0.12, 0.01, 1,
                 .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_quadratic_drag },
  [CD] = { "cd", "C_d", N_ ("Drag coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE, 0.47, 0, 1.5,
           .is_shown = has_quadratic_drag },
  [B] = { "b", "b", N_ ("Linear drag"), KL_KIND_MASS_RATE, KL_RANGE_NOT_NEGATIVE, 1, 0.001, 20,
          .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_linear_drag },
  [RHO] = { "rho", "ρ", N_ ("Air density"), KL_KIND_DENSITY, KL_RANGE_NOT_NEGATIVE, SEA_LEVEL_AIR, 0, 2.5,
            SEA_LEVEL_AIR, .is_shown = needs_density },
  [WIND] = { "wind", "w", N_ ("Wind"), KL_KIND_SPEED, KL_RANGE_ANY, 0, -20, 20, .is_shown = has_drag },

  /* Translators: labels a list of planets and moons. */
  [WORLD] = { "world", NULL, N_ ("Gravity of"), .type = KL_PARAM_CHOICE, .flags = WINDOW, .choices = worlds,
              .heading = N_ ("Surroundings") },
  [AX] = { "ax", "a_x", N_ ("Horizontal acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, 0, -10, 10,
           .is_shown = kl_projectile_has_launcher },
  [X0] = { "x0", "x_0", N_ ("Launch position"), KL_KIND_LENGTH, .is_shown = kl_projectile_has_launcher },
  [GROUND] = { "ground", NULL, N_ ("Ground level"), KL_KIND_LENGTH, .flags = WINDOW,
               .is_shown = kl_projectile_has_launcher },
  [MARK] = { "mark", "t", N_ ("Moment to mark"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE, .flags = WINDOW,
             .is_shown = kl_projectile_is_throw },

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

void
kl_projectile_adjust (KlParams *params, int changed)
{
  const double *value = params->value;
  guint world = 0, object = 0;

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
                   .g = value[G],
                   .ax = value[AX],
                   .m = value[MASS],
                   .c = kl_shot_get_quadratic_drag (value[RHO], value[CD], value[DIAMETER]),
                   .b = value[B],
                   .wind = value[WIND] };
}

KlShot
kl_projectile_get_shot (const KlParams *params)
{
  KlShot shot = kl_projectile_get_full_shot (params);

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

#include "lessons/incline/settings.h"

#include "lessons/body-param.h"
#include "lessons/incline/surfaces.h"
#include "physics/units/worlds.h"

static const KlChoice scene_choices[] = {
  [KL_INCLINE_SCENE_RELEASE] = { "release", N_ ("Hold or slide") },
  [KL_INCLINE_SCENE_LAUNCH] = { "launch", N_ ("Launch uphill") },
  [KL_INCLINE_SCENE_FORCE] = { "force", N_ ("Applied force") },
  [KL_INCLINE_SCENE_PULL] = { "pull", N_ ("Growing pull") },
  [KL_INCLINE_SCENE_TILT] = { "tilt", N_ ("Tilting ramp") },
  [KL_INCLINE_SCENE_PULLEY] = { "pulley", N_ ("Hanging mass") },
  [KL_INCLINE_SCENE_LIFT] = { "lift", N_ ("Lift") },
  [KL_INCLINE_SCENE_ATWOOD] = { "atwood", N_ ("Atwood machine") },
  [KL_INCLINE_SCENE_SLOPES] = { "slopes", N_ ("Two slopes") },
  [KL_INCLINE_SCENE_BLOCKS] = { "blocks", N_ ("Blocks in a row") },
  [KL_INCLINE_SCENE_STACK] = { "stack", N_ ("One block on another") },
  [KL_INCLINE_SCENE_GRIP] = { "grip", N_ ("Grip of the wheels") },
  [KL_INCLINE_SCENE_SPRING] = { "spring", N_ ("Launch by a spring") },
  [KL_INCLINE_SCENE_FORCES] = { "forces", N_ ("Forces on a point") },
  { NULL },
};

static const KlChoice applied_choices[] = {
  [KL_INCLINE_APPLIED_BY_ANGLE] = { "auto", N_ ("As its angle suggests") },
  [KL_INCLINE_APPLIED_PULL] = { "pull", N_ ("A pull") },
  [KL_INCLINE_APPLIED_PUSH] = { "push", N_ ("A push") },
  { NULL },
};

#define USES(param) ((guint64) 1 << KL_INCLINE_PARAM_##param)
#define ALWAYS (USES (SCENE) | USES (M) | USES (BODY) | USES (LENGTH) | USES (TIMED) | USES (T))
#define FRICTION (USES (SURFACES) | USES (MU_S) | USES (MU_K))
#define RAMP (USES (ANGLE) | FRICTION | USES (G) | USES (START))
#define FORCE (USES (F) | USES (F_ANGLE) | USES (APPLIED))

static const guint64 uses[KL_INCLINE_N_SCENES] = {
  [KL_INCLINE_SCENE_RELEASE] = RAMP,
  [KL_INCLINE_SCENE_LAUNCH] = RAMP | USES (V0),
  [KL_INCLINE_SCENE_FORCE] = RAMP | FORCE | USES (V0),
  [KL_INCLINE_SCENE_PULL] = RAMP | FORCE | USES (F_TIME),
  [KL_INCLINE_SCENE_TILT] = RAMP | USES (TILT_RATE) | USES (KEEPS_TILTING),
  [KL_INCLINE_SCENE_PULLEY] = RAMP | USES (M2) | USES (V0),
  [KL_INCLINE_SCENE_LIFT] = USES (F) | USES (V0) | USES (G) | USES (START),
  [KL_INCLINE_SCENE_ATWOOD] = USES (M2) | USES (V0) | USES (G) | USES (START),
  [KL_INCLINE_SCENE_SLOPES] = RAMP | USES (M2) | USES (V0) | USES (ANGLE2) | USES (MU_S2) | USES (MU_K2),
  [KL_INCLINE_SCENE_BLOCKS] = RAMP | USES (M2) | USES (M3) | USES (F) | USES (APPLIED) | USES (V0),
  [KL_INCLINE_SCENE_STACK] =
      FRICTION | USES (M2) | USES (F) | USES (APPLIED) | USES (MU_FLOOR) | USES (G) | USES (START),
  [KL_INCLINE_SCENE_GRIP] = (RAMP & ~USES (MU_K)) | USES (SHARE),
  [KL_INCLINE_SCENE_SPRING] = USES (ANGLE) | USES (SURFACES) | USES (MU_K) | USES (K) | USES (X) | USES (G),
  [KL_INCLINE_SCENE_FORCES] = USES (G) - USES (F1),
};

gboolean
kl_incline_scene_uses (KlInclineScene scene, KlInclineParam param)
{
  return ((uses[scene] | ALWAYS) >> param & 1) != 0;
}

#define DEFINE_USED(name, param) KL_DEFINE_SHOWN (name, kl_incline_uses (params, KL_INCLINE_PARAM_##param))
DEFINE_USED (has_slope, ANGLE)
DEFINE_USED (has_second_mass, M2)
DEFINE_USED (has_third_mass, M3)
DEFINE_USED (has_force, F)
DEFINE_USED (has_force_angle, F_ANGLE)
DEFINE_USED (may_be_pushed, APPLIED)
DEFINE_USED (has_growing_force, F_TIME)
DEFINE_USED (has_launch, V0)
DEFINE_USED (has_tilt, TILT_RATE)
DEFINE_USED (has_spring, K)
DEFINE_USED (has_surfaces, SURFACES)
DEFINE_USED (has_static_friction, MU_S)
DEFINE_USED (has_kinetic_friction, MU_K)
DEFINE_USED (has_floor, MU_FLOOR)
DEFINE_USED (has_wheels, SHARE)
DEFINE_USED (has_second_slope, ANGLE2)
DEFINE_USED (has_free_forces, F1)
DEFINE_USED (has_gravity, G)
DEFINE_USED (has_start, START)
KL_DEFINE_SHOWN (is_timed, params->value[KL_INCLINE_PARAM_TIMED] != 0)

#define COEFFICIENT(name, symbol, label, example, shown)                                                     \
  {                                                                                                          \
    name, symbol, label, KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE, example, 0, 1.5, .is_shown = (shown)         \
  }
#define FREE_FORCE(number, size_label, angle_label)                                                          \
  { "F" number,                                                                                              \
    "F_" number,                                                                                             \
    size_label,                                                                                              \
    KL_KIND_FORCE,                                                                                           \
    KL_RANGE_NOT_NEGATIVE,                                                                                   \
    0,                                                                                                       \
    0,                                                                                                       \
    100,                                                                                                     \
    .is_shown = has_free_forces },                                                                           \
  {                                                                                                          \
    "direction" number, "θ_" number, angle_label, KL_KIND_ANGLE, KL_RANGE_TURN, 0, -G_PI, G_PI,              \
        .is_shown = has_free_forces                                                                          \
  }

const KlParam kl_incline_params[KL_INCLINE_N_PARAMS] = {
  [KL_INCLINE_PARAM_SCENE] = { "scene", NULL, N_ ("Scene"), .type = KL_PARAM_CHOICE, .choices = scene_choices,
                               .heading = N_ ("Bodies and forces") },
  [KL_INCLINE_PARAM_ANGLE] = { "angle", "θ", N_ ("Slope angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE,
                               35 * KL_DEGREE, 0, G_PI_2, .is_shown = has_slope },
  [KL_INCLINE_PARAM_M] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, 2, 0.1, 100, 1,
                           .flags = KL_PARAM_LOG_SLIDER },
  [KL_INCLINE_PARAM_M2] = { "m2", "m_2", N_ ("Second mass"), KL_KIND_MASS, KL_RANGE_NOT_NEGATIVE, 2.4, 0, 10,
                            .is_shown = has_second_mass },
  [KL_INCLINE_PARAM_M3] = { "m3", "m_3", N_ ("Third mass"), KL_KIND_MASS, KL_RANGE_NOT_NEGATIVE, 0, 0, 10,
                            .is_shown = has_third_mass },
  [KL_INCLINE_PARAM_F] = { "F", "F", N_ ("Applied force"), KL_KIND_FORCE, KL_RANGE_ANY, 0, -50, 50,
                           .is_shown = has_force },
  [KL_INCLINE_PARAM_F_ANGLE] = { "F_angle", "φ", N_ ("Angle of the force"), KL_KIND_ANGLE, KL_RANGE_TURN, 0,
                                 -G_PI_2, G_PI_2, .is_shown = has_force_angle },
  [KL_INCLINE_PARAM_APPLIED] = { "applied", NULL, N_ ("Drawn as"), .type = KL_PARAM_CHOICE,
                                 .flags = KL_PARAM_WINDOW_ONLY, .choices = applied_choices,
                                 .is_shown = may_be_pushed },
  [KL_INCLINE_PARAM_F_TIME] = { "F_time", NULL, N_ ("Time to full force"), KL_KIND_TIME,
                                KL_RANGE_NOT_NEGATIVE, 4, 1, 20, .is_shown = has_growing_force },
  [KL_INCLINE_PARAM_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, 0, -10, 10,
                            .is_shown = has_launch },
  [KL_INCLINE_PARAM_TILT_RATE] = { "tilt_rate", "ω", N_ ("Tilt rate"), KL_KIND_TILT_RATE, KL_RANGE_ANY,
                                   5 * KL_DEGREE, 0.5 * KL_DEGREE, 10 * KL_DEGREE, .is_shown = has_tilt },
  [KL_INCLINE_PARAM_KEEPS_TILTING] = { "keeps_tilting", NULL, N_ ("Keep tilting after the slip"),
                                       .type = KL_PARAM_SWITCH, .is_shown = has_tilt },
  [KL_INCLINE_PARAM_K] = { "k", "k", N_ ("Stiffness"), KL_KIND_STIFFNESS, KL_RANGE_POSITIVE, 300, 10, 5000,
                           100, .flags = KL_PARAM_LOG_SLIDER, .is_shown = has_spring },
  [KL_INCLINE_PARAM_X] = { "x", "x", N_ ("Compression"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 0.4, 0.01, 1, 0.1,
                           .is_shown = has_spring },
  [KL_INCLINE_PARAM_SURFACES] = { "surfaces", NULL, N_ ("Surfaces"), .type = KL_PARAM_CHOICE,
                                  .flags = KL_PARAM_WINDOW_ONLY, .choices = kl_surface_choices,
                                  .is_shown = has_surfaces },
  [KL_INCLINE_PARAM_MU_S] = COEFFICIENT ("mu_s", "μ_s", N_ ("Static coefficient"), 0.62, has_static_friction),
  [KL_INCLINE_PARAM_MU_K] =
      COEFFICIENT ("mu_k", "μ_k", N_ ("Kinetic coefficient"), 0.48, has_kinetic_friction),
  [KL_INCLINE_PARAM_MU_FLOOR] = COEFFICIENT ("mu_floor", "μ_f", N_ ("Floor’s coefficient"), 0, has_floor),
  [KL_INCLINE_PARAM_SHARE] = { "share", "p", N_ ("Share on driven wheels"), KL_KIND_NUMBER, KL_RANGE_POSITIVE,
                               1, 0.1, 1, 1, .is_shown = has_wheels },
  [KL_INCLINE_PARAM_ANGLE2] = { "angle2", "θ_2", N_ ("Second slope’s angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE,
                                G_PI_2, 0, G_PI_2, G_PI_2, .is_shown = has_second_slope },
  [KL_INCLINE_PARAM_MU_S2] =
      COEFFICIENT ("mu_s2", "μ_s2", N_ ("Its static coefficient"), 0, has_second_slope),
  [KL_INCLINE_PARAM_MU_K2] =
      COEFFICIENT ("mu_k2", "μ_k2", N_ ("Its kinetic coefficient"), 0, has_second_slope),
  [KL_INCLINE_PARAM_F1] = FREE_FORCE ("1", N_ ("First force"), N_ ("Angle of F₁")),
  FREE_FORCE ("2", N_ ("Second force"), N_ ("Angle of F₂")),
  FREE_FORCE ("3", N_ ("Third force"), N_ ("Angle of F₃")),
  FREE_FORCE ("4", N_ ("Fourth force"), N_ ("Angle of F₄")),
  [KL_INCLINE_PARAM_G] = { "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, KL_RANGE_POSITIVE_MAGNITUDE,
                           /* Translators: a heading over gravity and the size of the ramp. */
                           KL_EARTH_GRAVITY, 0.5, 25, KL_EARTH_GRAVITY, .heading = N_ ("Setting"),
                           .is_shown = has_gravity },
  [KL_INCLINE_PARAM_BODY] = KL_BODY_PARAM (KL_BODY_CRATE),
  [KL_INCLINE_PARAM_LENGTH] = { "length", "L", N_ ("Track length"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 4,
                                .flags = KL_PARAM_WINDOW_ONLY },
  [KL_INCLINE_PARAM_START] = { "start", NULL, N_ ("Start, from the foot"), KL_KIND_LENGTH,
                               KL_RANGE_NOT_NEGATIVE, 3, .flags = KL_PARAM_WINDOW_ONLY,
                               .is_shown = has_start },
  [KL_INCLINE_PARAM_TIMED] = { "timed", NULL, N_ ("Stop at a set time"), .type = KL_PARAM_SWITCH,
                               .flags = KL_PARAM_WINDOW_ONLY },
  [KL_INCLINE_PARAM_T] = { "t", "t", N_ ("Time"), KL_KIND_TIME, KL_RANGE_POSITIVE, 1,
                           .flags = KL_PARAM_WINDOW_ONLY, .is_shown = is_timed },
};

double
kl_incline_get_value (const KlParams *params, KlInclineParam param)
{
  KlInclineScene scene = kl_incline_get_scene (params);

  if (kl_incline_uses (params, param))
    return params->value[param];
  return param == KL_INCLINE_PARAM_ANGLE
                 && (scene == KL_INCLINE_SCENE_LIFT || scene == KL_INCLINE_SCENE_ATWOOD)
             ? G_PI_2
             : 0;
}

int
kl_incline_find_param (KlInclineScene scene, const char *quantity)
{
  if (g_str_equal (quantity, "m1"))
    return KL_INCLINE_PARAM_M;
  /* The forces' angles may point anywhere, and angle2 is a slope's. */
  if (scene == KL_INCLINE_SCENE_FORCES && g_str_has_prefix (quantity, "angle"))
    return KL_INCLINE_PARAM_DIRECTION1 + 2 * (quantity[strlen ("angle")] - '1');
  for (KlInclineParam param = 0; param <= KL_INCLINE_PARAM_G; param++)
    if (g_str_equal (kl_incline_params[param].name, quantity))
      return param;
  return KL_NO_PARAM;
}

gboolean
kl_incline_is_pushed (const KlParams *params)
{
  KlInclineApplied applied = (KlInclineApplied) kl_incline_get_value (params, KL_INCLINE_PARAM_APPLIED);

  return applied == KL_INCLINE_APPLIED_BY_ANGLE
             ? params->value[KL_INCLINE_PARAM_F]
                       * sin (kl_incline_get_value (params, KL_INCLINE_PARAM_F_ANGLE))
                   < -1e-12 * fabs (params->value[KL_INCLINE_PARAM_F])
             : applied == KL_INCLINE_APPLIED_PUSH;
}

gboolean
kl_incline_has_tabled_friction (const KlParams *params)
{
  KlCoefficients tabled;

  return has_surfaces (params)
         && kl_surfaces_get (kl_params_get_int (params, KL_INCLINE_PARAM_SURFACES), &tabled)
         && tabled.mu_s > 0;
}

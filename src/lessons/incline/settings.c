#include "lessons/incline/settings.h"

#include <glib/gi18n-lib.h>

#include "draw/axes.h"
#include "physics/models/models.h"

#define USES(param) (1u << KL_INCLINE_PARAM_##param)
#define OPENING_ANGLE (35 * KL_DEGREE)

static const KlChoice scene_choices[] = {
  [KL_INCLINE_SCENE_RELEASE] = { "release", N_ ("Hold or slide") },
  [KL_INCLINE_SCENE_LAUNCH] = { "launch", N_ ("Launch uphill") },
  [KL_INCLINE_SCENE_FORCE] = { "force", N_ ("Applied force") },
  [KL_INCLINE_SCENE_PULL] = { "pull", N_ ("Growing pull") },
  [KL_INCLINE_SCENE_TILT] = { "tilt", N_ ("Tilting ramp") },
  [KL_INCLINE_SCENE_PULLEY] = { "pulley", N_ ("Hanging mass") },
  { NULL },
};

/* What each scene adds to the plain ramp, and how it opens: the start is a share of the ramp's length, and
 * the force one of the block's weight. */
static const struct
{
  guint uses;
  double degrees, start, v0, force, force_degrees;
} scenes[KL_INCLINE_N_SCENES] = {
  [KL_INCLINE_SCENE_RELEASE] = { 0, 35, 0.75 },
  [KL_INCLINE_SCENE_LAUNCH] = { USES (V0), 35, 0.1, 7 },
  [KL_INCLINE_SCENE_FORCE] = { USES (F) | USES (F_ANGLE) | USES (V0), 20, 0.1, 0, 0.92, 25 },
  [KL_INCLINE_SCENE_PULL] = { USES (F) | USES (F_ANGLE) | USES (F_TIME), 0, 0.1, 0, 1.02 },
  [KL_INCLINE_SCENE_TILT] = { USES (TILT_RATE) | USES (KEEPS_TILTING), 0, 0.75 },
  [KL_INCLINE_SCENE_PULLEY] = { USES (M2) | USES (V0), 25, 0.1 },
};

/* Typical values: name, label, μs, μk. */
#define SURFACES(PAIR)                                                                                       \
  PAIR ("oak", N_ ("Oak, along the grain"), 0.62, 0.48)                                                      \
  PAIR ("oak-across", N_ ("Oak, across the grain"), 0.54, 0.32)                                              \
  PAIR ("steel", N_ ("Steel on steel"), 0.74, 0.57)                                                          \
  PAIR ("steel-dry", N_ ("Steel on steel, dry"), 0.6, 0.4)                                                   \
  PAIR ("steel-greasy", N_ ("Steel on steel, greasy"), 0.1, 0.05)                                            \
  PAIR ("ptfe-steel", N_ ("PTFE on steel"), 0.041, 0.04)                                                     \
  PAIR ("aluminium-steel", N_ ("Aluminium on steel"), 0.61, 0.47)                                            \
  PAIR ("copper-steel", N_ ("Copper on steel"), 0.53, 0.36)                                                  \
  PAIR ("nickel", N_ ("Nickel on nickel"), 1.1, 0.53)                                                        \
  PAIR ("brake", N_ ("Brake lining on cast iron"), 0.4, 0.3)                                                 \
  PAIR ("rubber-dry", N_ ("Rubber on dry concrete"), 1.0, 0.9)                                               \
  PAIR ("rubber-wet", N_ ("Rubber on wet concrete"), 0.30, 0.25)                                             \
  PAIR ("ice", N_ ("Metal on ice"), 0.022, 0.02)                                                             \
  PAIR ("glass", N_ ("Glass on glass"), 0.94, 0.40)                                                          \
  PAIR ("copper-glass", N_ ("Copper on glass"), 0.68, 0.53)                                                  \
  PAIR ("none", N_ ("No friction"), 0, 0)
#define AS_CHOICE(name, label, mu_s, mu_k) { name, label },
#define AS_COEFFICIENTS(name, label, mu_s, mu_k) { mu_s, mu_k },

static const KlChoice surface_choices[] = { SURFACES (AS_CHOICE){ "custom", N_ ("Your own values") },
                                            { NULL } };
static const struct
{
  double mu_s, mu_k;
} coefficients[] = { SURFACES (AS_COEFFICIENTS) };

#define CUSTOM_SURFACES ((int) G_N_ELEMENTS (coefficients))

/* KL_INCLINE_N_SCENES for a parameter that they all share. */
static KlInclineScene
find_first_scene (KlInclineParam param)
{
  KlInclineScene scene = 0;

  while (scene < KL_INCLINE_N_SCENES && !(scenes[scene].uses >> param & 1))
    scene++;
  return scene;
}

gboolean
kl_incline_uses (const KlParams *params, KlInclineParam param)
{
  return (scenes[kl_incline_get_scene (params)].uses >> param & 1)
         || find_first_scene (param) == KL_INCLINE_N_SCENES;
}

KL_DEFINE_SHOWN (has_pulley, kl_incline_uses (params, KL_INCLINE_PARAM_M2))
KL_DEFINE_SHOWN (has_force, kl_incline_uses (params, KL_INCLINE_PARAM_F))
KL_DEFINE_SHOWN (has_growing_force, kl_incline_uses (params, KL_INCLINE_PARAM_F_TIME))
KL_DEFINE_SHOWN (has_launch, kl_incline_uses (params, KL_INCLINE_PARAM_V0))
KL_DEFINE_SHOWN (has_tilt, kl_incline_uses (params, KL_INCLINE_PARAM_TILT_RATE))
KL_DEFINE_SHOWN (is_timed, params->value[KL_INCLINE_PARAM_TIMED] != 0)

const KlParam kl_incline_params[KL_INCLINE_N_PARAMS] = {
  [KL_INCLINE_PARAM_SCENE] = { "scene", NULL, N_ ("Scene"), .type = KL_PARAM_CHOICE,
                               .flags = KL_PARAM_WINDOW_ONLY, .choices = scene_choices,
                               .heading = N_ ("Block and ramp") },
  [KL_INCLINE_PARAM_ANGLE] = { "angle", "θ", N_ ("Slope angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE, OPENING_ANGLE,
                               0, G_PI_2 },
  [KL_INCLINE_PARAM_M] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, 2, 0.1, 100, 1,
                           .flags = KL_PARAM_LOG_SLIDER },
  [KL_INCLINE_PARAM_M2] = { "m2", "m_2", N_ ("Hanging mass"), KL_KIND_MASS, KL_RANGE_NOT_NEGATIVE, 2.4, 0, 10,
                            .is_shown = has_pulley },
  [KL_INCLINE_PARAM_F] = { "F", "F", N_ ("Applied force"), KL_KIND_FORCE, KL_RANGE_ANY, 0, -50, 50,
                           .is_shown = has_force },
  [KL_INCLINE_PARAM_F_ANGLE] = { "F_angle", "φ", N_ ("Angle of the force"), KL_KIND_ANGLE, KL_RANGE_TURN, 0,
                                 -G_PI_2, G_PI_2, .is_shown = has_force },
  [KL_INCLINE_PARAM_F_TIME] = { "F_time", NULL, N_ ("Time to full force"), KL_KIND_TIME,
                                KL_RANGE_NOT_NEGATIVE, 4, 1, 20, .is_shown = has_growing_force },
  [KL_INCLINE_PARAM_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, 0, -10, 10,
                            .is_shown = has_launch },
  [KL_INCLINE_PARAM_TILT_RATE] = { "tilt_rate", "ω", N_ ("Tilt rate"), KL_KIND_TILT_RATE, KL_RANGE_ANY,
                                   5 * KL_DEGREE, 0.5 * KL_DEGREE, 10 * KL_DEGREE, .is_shown = has_tilt },
  [KL_INCLINE_PARAM_KEEPS_TILTING] = { "keeps_tilting", NULL, N_ ("Keep tilting after the slip"),
                                       .type = KL_PARAM_SWITCH, .is_shown = has_tilt },
  [KL_INCLINE_PARAM_SURFACES] = { "surfaces", NULL, N_ ("Surfaces"), .type = KL_PARAM_CHOICE,
                                  .flags = KL_PARAM_WINDOW_ONLY, .choices = surface_choices },
  [KL_INCLINE_PARAM_MU_S] = { "mu_s", "μ_s", N_ ("Static coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE,
                              0.62, 0, 1.5 },
  [KL_INCLINE_PARAM_MU_K] = { "mu_k", "μ_k", N_ ("Kinetic coefficient"), KL_KIND_NUMBER,
                              KL_RANGE_NOT_NEGATIVE, 0.48, 0, 1.5 },
  [KL_INCLINE_PARAM_G] = { "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, KL_RANGE_POSITIVE_MAGNITUDE,
                           /* Translators: a heading over gravity and the size of the ramp. */
                           KL_EARTH_GRAVITY, 0.5, 25, KL_EARTH_GRAVITY, .heading = N_ ("Setting") },
  [KL_INCLINE_PARAM_LENGTH] = { "length", "L", N_ ("Ramp length"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, 4,
                                .flags = KL_PARAM_WINDOW_ONLY },
  [KL_INCLINE_PARAM_START] = { "start", NULL, N_ ("Start, from the foot"), KL_KIND_LENGTH,
                               KL_RANGE_NOT_NEGATIVE, 3, .flags = KL_PARAM_WINDOW_ONLY },
  [KL_INCLINE_PARAM_TIMED] = { "timed", NULL, N_ ("Stop at a set time"), .type = KL_PARAM_SWITCH,
                               .flags = KL_PARAM_WINDOW_ONLY },
  [KL_INCLINE_PARAM_T] = { "t", "t", N_ ("Time"), KL_KIND_TIME, KL_RANGE_POSITIVE, 1,
                           .flags = KL_PARAM_WINDOW_ONLY, .is_shown = is_timed },
};

gboolean
kl_incline_has_tabled_friction (const KlParams *params)
{
  return kl_params_get_int (params, KL_INCLINE_PARAM_SURFACES) != CUSTOM_SURFACES
         && params->value[KL_INCLINE_PARAM_MU_S] > 0;
}

static KlSliding
make_sliding (const double *value)
{
  return (KlSliding){ { value[KL_INCLINE_PARAM_M], value[KL_INCLINE_PARAM_G],
                        fmin (value[KL_INCLINE_PARAM_ANGLE], G_PI_2), value[KL_INCLINE_PARAM_MU_S],
                        value[KL_INCLINE_PARAM_MU_K], value[KL_INCLINE_PARAM_F],
                        value[KL_INCLINE_PARAM_F_ANGLE], value[KL_INCLINE_PARAM_M2] },
                      value[KL_INCLINE_PARAM_V0],
                      value[KL_INCLINE_PARAM_TILT_RATE],
                      value[KL_INCLINE_PARAM_KEEPS_TILTING] != 0,
                      value[KL_INCLINE_PARAM_F_TIME],
                      -INFINITY,
                      INFINITY };
}

static double
get_room (const KlParams *params)
{
  return params->value[KL_INCLINE_PARAM_LENGTH] * (1 - KL_INCLINE_BLOCK_SHARE);
}

KlSliding
kl_incline_get_sliding (const KlParams *params)
{
  double used[KL_INCLINE_N_PARAMS];

  for (KlInclineParam param = 0; param < KL_INCLINE_N_PARAMS; param++)
    used[param] = kl_incline_uses (params, param) ? params->value[param] : 0;

  KlSliding sliding = make_sliding (used);
  sliding.foot = 0 - fmin (used[KL_INCLINE_PARAM_START], get_room (params));
  sliding.top = sliding.foot + get_room (params);
  return sliding;
}

KlSliding
kl_incline_get_endless_sliding (const KlParams *params)
{
  KlSliding sliding = make_sliding (params->value);

  /* As in the solver, a missing coefficient equals the other. */
  if (!kl_params_was_typed (params, KL_INCLINE_PARAM_MU_S))
    sliding.block.mu_s = sliding.block.mu_k;
  if (!kl_params_was_typed (params, KL_INCLINE_PARAM_MU_K))
    sliding.block.mu_k = sliding.block.mu_s;
  return sliding;
}

static double
round_to_two_figures (double value)
{
  return kl_snap (value, fabs (value) / 10, KL_KIND_NUMBER, KL_UNITS_SI);
}

void
kl_incline_fit_track (KlParams *params, double travel)
{
  double length = round_to_two_figures (CLAMP (fabs (travel) / 0.66, 1e-20, 1e20));

  kl_params_set (params, KL_INCLINE_PARAM_LENGTH, length);
  kl_params_set (params, KL_INCLINE_PARAM_START, length * (travel < 0 ? 0.75 : 0.1));
}

/* A launch that would stop beyond the end of the ramp gets a longer one, unless its length was typed. */
static void
make_room_for_launch (KlParams *params)
{
  KlSliding sliding = kl_incline_get_sliding (params);
  double reach = kl_block_get_reach (&sliding.block, sliding.v0);

  if (isfinite (reach) && (reach > sliding.top || reach < sliding.foot)
      && !kl_params_was_typed (params, KL_INCLINE_PARAM_LENGTH)
      && !kl_params_was_typed (params, KL_INCLINE_PARAM_START))
    kl_incline_fit_track (params, reach);
}

/* The block, its surfaces and gravity carry over, so that scenes can be compared. */
static void
open_scene (KlParams *params)
{
  KlInclineScene scene = kl_incline_get_scene (params);
  double m = params->value[KL_INCLINE_PARAM_M], length = kl_incline_params[KL_INCLINE_PARAM_LENGTH].example;

  kl_params_set (params, KL_INCLINE_PARAM_ANGLE, scenes[scene].degrees * KL_DEGREE);
  kl_params_set (params, KL_INCLINE_PARAM_V0, scenes[scene].v0);
  kl_params_set (params, KL_INCLINE_PARAM_F,
                 round_to_two_figures (scenes[scene].force * m * params->value[KL_INCLINE_PARAM_G]));
  kl_params_set (params, KL_INCLINE_PARAM_F_ANGLE, scenes[scene].force_degrees * KL_DEGREE);
  kl_params_set (params, KL_INCLINE_PARAM_M2, round_to_two_figures (1.2 * m));
  kl_params_set (params, KL_INCLINE_PARAM_LENGTH, length);
  kl_params_set (params, KL_INCLINE_PARAM_START, scenes[scene].start * length);
  kl_params_set (params, KL_INCLINE_PARAM_TIMED, FALSE);
  make_room_for_launch (params);
}

static int
find_surfaces (const KlParams *params)
{
  int pair = 0;

  while (pair < CUSTOM_SURFACES
         && (fabs (coefficients[pair].mu_s - params->value[KL_INCLINE_PARAM_MU_S]) > 1e-12
             || fabs (coefficients[pair].mu_k - params->value[KL_INCLINE_PARAM_MU_K]) > 1e-12))
    pair++;
  return pair;
}

void
kl_incline_adjust (KlParams *params, int changed)
{
  int pair = kl_params_get_int (params, KL_INCLINE_PARAM_SURFACES);

  /* A parameter set by name is never ignored: it brings up the first scene that uses it. */
  if (!kl_incline_uses (params, changed) && params->value[changed] != 0)
    kl_params_set (params, KL_INCLINE_PARAM_SCENE, find_first_scene (changed));

  if (changed == KL_INCLINE_PARAM_SCENE)
    open_scene (params);
  else if (changed == KL_INCLINE_PARAM_V0)
    make_room_for_launch (params);
  else if (changed == KL_INCLINE_PARAM_T)
    kl_params_set (params, KL_INCLINE_PARAM_TIMED, TRUE);
  else if (changed == KL_INCLINE_PARAM_MU_S || changed == KL_INCLINE_PARAM_MU_K)
    kl_params_set (params, KL_INCLINE_PARAM_SURFACES, find_surfaces (params));
  else if (changed == KL_INCLINE_PARAM_SURFACES && pair != CUSTOM_SURFACES)
    {
      kl_params_set (params, KL_INCLINE_PARAM_MU_S, coefficients[pair].mu_s);
      kl_params_set (params, KL_INCLINE_PARAM_MU_K, coefficients[pair].mu_k);
    }
  else if (changed == KL_INCLINE_PARAM_LENGTH && params->value[KL_INCLINE_PARAM_START] > get_room (params))
    kl_params_set (params, KL_INCLINE_PARAM_START, 0.75 * params->value[KL_INCLINE_PARAM_LENGTH]);
  else if (changed == KL_INCLINE_PARAM_START && params->value[KL_INCLINE_PARAM_START] > get_room (params))
    kl_params_set (params, KL_INCLINE_PARAM_LENGTH,
                   round_to_two_figures (params->value[KL_INCLINE_PARAM_START] / 0.75));
}

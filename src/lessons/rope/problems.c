/* The problems that the rope lesson solves, and the scenes that play them. */
#include <glib/gi18n-lib.h>

#include "draw/axes.h"
#include "lessons/rope/settings.h"
#include "lessons/rope/views.h"
#include "physics/models/models.h"

/* Small enough that the small-swing period is right to three figures. */
#define SMALL_SWING (4 * KL_DEGREE)
#define STRING_STRAIN 1e-5
#define TIGHTROPE_STRAIN 0.01
/* In 1/s: a load that is hung on rings for a second or two. */
#define SETTLING 6

/* The present scene where it is of the kind asked for, and otherwise that kind's example. */
static KlRopeDef
describe_as (const KlParams *params, KlRopeScene scene)
{
  g_autoptr (KlParams) shown = kl_params_copy (params);

  if (kl_params_get_int (params, KL_ROPE_PARAM_SCENE) != (int) scene
      || params->value[KL_ROPE_PARAM_MASS] == 0)
    kl_rope_set_scene (shown, scene);
  return kl_rope_describe_scene (shown);
}

/* A solution changes the scene's numbers, but not the body that it shows. */
static void
show_scene (KlParams *params, KlRopeScene scene)
{
  double body = params->value[KL_ROPE_PARAM_BODY];

  kl_rope_set_scene (params, scene);
  kl_params_set (params, KL_ROPE_PARAM_BODY, body);
}

static void
pose_gravity (double g, int quantity, KlValues *givens)
{
  if (g > 0 && g != KL_EARTH_GRAVITY)
    kl_values_set (givens, quantity, g);
}

/* A weight of @force is hung on the unstretched rope, and settles. */
static void
hang_weight (KlParams *params, double force, double stiffness)
{
  double mass = force / KL_EARTH_GRAVITY;

  kl_params_set (params, KL_ROPE_PARAM_MASS, mass);
  kl_params_set (params, KL_ROPE_PARAM_STRETCH, 0);
  kl_params_set (params, KL_ROPE_PARAM_DAMPING, fmin (sqrt (stiffness / mass), SETTLING));
}

/* A copy of @params where its scene is from @first to @last and has a mass, and otherwise the example of
 * @first. */
static KlParams *
copy_as (const KlParams *params, KlRopeScene first, KlRopeScene last)
{
  KlParams *shown = kl_params_copy (params);

  if (kl_rope_get_scene (params) < first || kl_rope_get_scene (params) > last
      || params->value[KL_ROPE_PARAM_MASS] == 0)
    kl_rope_set_scene (shown, first);
  return shown;
}

static void
pose_spring (const KlParams *params, KlValues *givens)
{
  g_autoptr (KlParams) shown = copy_as (params, KL_ROPE_SCENE_LEVEL, KL_ROPE_SCENE_HANGING);
  KlOscillatorDef def = kl_rope_describe_oscillator (shown);

  if (kl_rope_get_scene (params) == KL_ROPE_SCENE_SPRING && params->value[KL_ROPE_PARAM_MASS] > 0)
    {
      KlRopeDef rope = kl_rope_describe_scene (params);

      def = (KlOscillatorDef){ .m = rope.ball_mass,
                               .k = rope.stiffness,
                               .position = rope.is_loaded
                                               ? 0
                                               : rope.stretch - rope.ball_mass * rope.g / rope.stiffness };
    }
  kl_values_set (givens, KL_SPRING_K, def.k);
  kl_values_set (givens, KL_SPRING_M, def.m);
  kl_values_set (givens, KL_SPRING_AMPLITUDE, fabs (def.position));
  if (def.until > 0)
    kl_values_set (givens, KL_SPRING_T, def.until);
}

static void
pose_stretch (const KlParams *params, KlValues *givens)
{
  g_autoptr (KlParams) shown = copy_as (params, KL_ROPE_SCENE_LEVEL, KL_ROPE_SCENE_LEVEL);

  kl_values_set (givens, KL_SPRING_K, shown->value[KL_ROPE_PARAM_STIFFNESS]);
  kl_values_set (givens, KL_SPRING_X, shown->value[KL_ROPE_PARAM_AMPLITUDE]);
}

static void
pose_hanging (const KlParams *params, KlValues *givens)
{
  g_autoptr (KlParams) shown = copy_as (params, KL_ROPE_SCENE_HANGING, KL_ROPE_SCENE_HANGING);

  kl_values_set (givens, KL_SPRING_K, shown->value[KL_ROPE_PARAM_STIFFNESS]);
  kl_values_set (givens, KL_SPRING_M, shown->value[KL_ROPE_PARAM_MASS]);
  if (shown->value[KL_ROPE_PARAM_HELD] == 0)
    kl_values_set (givens, KL_SPRING_AMPLITUDE, fabs (shown->value[KL_ROPE_PARAM_AMPLITUDE]));
  pose_gravity (shown->value[KL_ROPE_PARAM_G], KL_SPRING_G, givens);
}

static gboolean
apply_spring (const KlValues *solution, KlParams *params)
{
  gboolean hangs = kl_values_know (solution, KL_SPRING_G);
  double omega = kl_values_get_or (solution, KL_SPRING_OMEGA, 0),
         stretch = kl_values_get_or (solution, KL_SPRING_X, 0);
  double mass = kl_values_get_or (solution, KL_SPRING_M, 0);
  double amplitude = kl_values_get_or (solution, KL_SPRING_AMPLITUDE, hangs ? 0 : stretch);
  /* A hanging mass with no amplitude is at rest, unless the scene has it bouncing already. */
  gboolean bounces =
      kl_rope_get_scene (params) == KL_ROPE_SCENE_HANGING && params->value[KL_ROPE_PARAM_HELD] == 0;
  gboolean is_held =
      hangs ? amplitude == 0 && !bounces : omega == 0 && !kl_values_know (solution, KL_SPRING_AMPLITUDE);

  if (omega == 0 && (hangs || amplitude == 0))
    return FALSE;

  /* A problem that leaves the period open is given one of two seconds, and one with no mass a kilogram. */
  double rate = omega > 0 ? omega : G_PI;
  double stiffness = kl_values_get_or (solution, KL_SPRING_K, (mass > 0 ? mass : 1) * rate * rate);
  if (is_held && !hangs && !kl_values_know (solution, KL_SPRING_K))
    return FALSE;
  show_scene (params, hangs ? KL_ROPE_SCENE_HANGING : KL_ROPE_SCENE_LEVEL);
  kl_params_set (params, KL_ROPE_PARAM_STIFFNESS, stiffness);
  kl_params_set (params, KL_ROPE_PARAM_MASS, mass > 0 ? mass : stiffness / (rate * rate));
  kl_params_set (params, KL_ROPE_PARAM_G, kl_values_get_or (solution, KL_SPRING_G, KL_EARTH_GRAVITY));
  kl_params_set (params, KL_ROPE_PARAM_HELD, is_held);
  kl_params_set (params, KL_ROPE_PARAM_UNTIL, kl_values_get_or (solution, KL_SPRING_T, 0));
  if (amplitude != 0 || kl_values_know (solution, KL_SPRING_AMPLITUDE))
    kl_params_set (params, KL_ROPE_PARAM_AMPLITUDE, amplitude);
  else if (hangs)
    kl_params_set (params, KL_ROPE_PARAM_AMPLITUDE, kl_round_spacing (stretch / 4));
  return TRUE;
}

static void
pose_bungee (const KlParams *params, KlValues *givens)
{
  g_autoptr (KlParams) shown = copy_as (params, KL_ROPE_SCENE_BUNGEE, KL_ROPE_SCENE_LANDING);
  KlOscillatorDef def = kl_rope_describe_oscillator (shown);

  kl_values_set (givens, KL_BUNGEE_M, def.m);
  kl_values_set (givens, KL_BUNGEE_K, def.k);
  kl_values_set (givens, KL_BUNGEE_DROP, def.drop);
  if (def.v0 > 0)
    kl_values_set (givens, KL_BUNGEE_V0, def.v0);
  pose_gravity (def.g, KL_BUNGEE_G, givens);
}

static gboolean
apply_fall (const KlValues *solution, KlParams *params, KlRopeScene scene)
{
  const KlMask needed =
      KL_BIT (KL_BUNGEE_G) | KL_BIT (KL_BUNGEE_DROP) | KL_BIT (KL_BUNGEE_V0) | KL_BIT (KL_BUNGEE_X_REST);
  const KlEstimate *of = solution->of;

  if ((needed & ~solution->known) != 0)
    return FALSE;
  show_scene (params, scene);

  /* The motion depends only on m/k. */
  double mass = kl_values_get_or (solution, KL_BUNGEE_M, params->value[KL_ROPE_PARAM_MASS]);
  kl_params_set (params, KL_ROPE_PARAM_MASS, mass);
  kl_params_set (
      params, KL_ROPE_PARAM_STIFFNESS,
      kl_values_get_or (solution, KL_BUNGEE_K, mass * of[KL_BUNGEE_G].value / of[KL_BUNGEE_X_REST].value));
  kl_params_set (params, KL_ROPE_PARAM_G, of[KL_BUNGEE_G].value);
  kl_params_set (params, KL_ROPE_PARAM_DROP, of[KL_BUNGEE_DROP].value);
  kl_params_set (params, KL_ROPE_PARAM_V0, of[KL_BUNGEE_V0].value);
  kl_params_set (params, KL_ROPE_PARAM_REBOUNDS, FALSE);
  return TRUE;
}

/* A cord's length is the free fall, so with none it can only be a spring. */
static gboolean
apply_bungee (const KlValues *solution, KlParams *params)
{
  return apply_fall (solution, params,
                     kl_values_get_or (solution, KL_BUNGEE_DROP, 0) > 0 ? KL_ROPE_SCENE_BUNGEE
                                                                        : KL_ROPE_SCENE_LANDING);
}

static gboolean
apply_landing (const KlValues *solution, KlParams *params)
{
  return apply_fall (solution, params, KL_ROPE_SCENE_LANDING);
}

static void
pose_two_ropes (const KlParams *params, KlValues *givens)
{
  g_autoptr (KlParams) shown = copy_as (params, KL_ROPE_SCENE_TWO_ROPES, KL_ROPE_SCENE_TWO_ROPES);

  kl_values_set (givens, KL_TWO_ROPES_M, shown->value[KL_ROPE_PARAM_MASS]);
  kl_values_set (givens, KL_TWO_ROPES_ANGLE1, shown->value[KL_ROPE_PARAM_ANGLE1]);
  kl_values_set (givens, KL_TWO_ROPES_ANGLE2, shown->value[KL_ROPE_PARAM_ANGLE2]);
  pose_gravity (shown->value[KL_ROPE_PARAM_G], KL_TWO_ROPES_G, givens);
}

static gboolean
apply_two_ropes (const KlValues *solution, KlParams *params)
{
  if (!kl_values_know (solution, KL_TWO_ROPES_ANGLE1) || !kl_values_know (solution, KL_TWO_ROPES_ANGLE2))
    return FALSE;

  double g = kl_values_get_or (solution, KL_TWO_ROPES_G, KL_EARTH_GRAVITY);
  show_scene (params, KL_ROPE_SCENE_TWO_ROPES);
  kl_params_set (params, KL_ROPE_PARAM_G, g);
  kl_params_set (
      params, KL_ROPE_PARAM_MASS,
      kl_values_get_or (
          solution, KL_TWO_ROPES_M,
          kl_values_get_or (solution, KL_TWO_ROPES_WEIGHT, params->value[KL_ROPE_PARAM_MASS] * g) / g));
  kl_params_set (params, KL_ROPE_PARAM_ANGLE1, solution->of[KL_TWO_ROPES_ANGLE1].value);
  kl_params_set (params, KL_ROPE_PARAM_ANGLE2, solution->of[KL_TWO_ROPES_ANGLE2].value);
  return TRUE;
}

static void
pose_pendulum (const KlParams *params, KlValues *givens)
{
  KlRopeDef def = describe_as (params, KL_ROPE_SCENE_PENDULUM);

  kl_values_set (givens, KL_PENDULUM_L, def.length);
  pose_gravity (def.g, KL_PENDULUM_G, givens);
}

static gboolean
apply_pendulum (const KlValues *solution, KlParams *params)
{
  double length = kl_values_get_or (solution, KL_PENDULUM_L, 0),
         g = kl_values_get_or (solution, KL_PENDULUM_G, 0);

  if (length == 0 || g == 0)
    return FALSE;
  show_scene (params, KL_ROPE_SCENE_PENDULUM);
  kl_params_set (params, KL_ROPE_PARAM_LENGTH, length);
  kl_params_set (params, KL_ROPE_PARAM_G, g);
  kl_params_set (params, KL_ROPE_PARAM_ANGLE, SMALL_SWING);
  kl_params_set (params, KL_ROPE_PARAM_STIFFNESS,
                 kl_round_spacing (params->value[KL_ROPE_PARAM_MASS] * g / (STRING_STRAIN * length)));
  return TRUE;
}

static void
pose_wire (const KlParams *params, KlValues *givens)
{
  g_autoptr (KlParams) wire = kl_params_copy (params);

  if (kl_params_get_int (params, KL_ROPE_PARAM_MATERIAL) == KL_ROPE_MATERIAL_NONE)
    kl_rope_set_scene (wire, KL_ROPE_SCENE_WIRE);
  kl_values_set (givens, KL_WIRE_Y, wire->value[KL_ROPE_PARAM_MODULUS]);
  kl_values_set (givens, KL_WIRE_L, wire->value[KL_ROPE_PARAM_LENGTH]);
  kl_values_set (givens, KL_WIRE_DIAMETER, wire->value[KL_ROPE_PARAM_DIAMETER]);
  kl_values_set (givens, KL_WIRE_F, wire->value[KL_ROPE_PARAM_MASS] * wire->value[KL_ROPE_PARAM_G]);
}

static gboolean
apply_wire (const KlValues *solution, KlParams *params)
{
  double force = kl_values_get_or (solution, KL_WIRE_F, 0),
         stiffness = kl_values_get_or (solution, KL_WIRE_K, 0);
  double modulus = kl_values_get_or (solution, KL_WIRE_Y, 0),
         diameter = kl_values_get_or (solution, KL_WIRE_DIAMETER, 0);

  if (force <= 0 || stiffness == 0)
    return FALSE;
  show_scene (params, KL_ROPE_SCENE_WIRE);
  kl_params_set (params, KL_ROPE_PARAM_LENGTH,
                 kl_values_get_or (solution, KL_WIRE_L, params->value[KL_ROPE_PARAM_LENGTH]));
  kl_params_set (params, KL_ROPE_PARAM_STIFFNESS, stiffness);
  kl_params_set (params, KL_ROPE_PARAM_MATERIAL, KL_ROPE_MATERIAL_NONE);
  if (modulus > 0 && diameter > 0)
    {
      kl_params_set (params, KL_ROPE_PARAM_DIAMETER, diameter);
      kl_params_set (params, KL_ROPE_PARAM_MODULUS, modulus);
      kl_rope_adjust (params, KL_ROPE_PARAM_MODULUS);
    }
  hang_weight (params, force, stiffness);
  return TRUE;
}

static void
pose_sag (const KlParams *params, KlValues *givens)
{
  KlRopeDef def = describe_as (params, KL_ROPE_SCENE_SAG);
  KlRope rope;

  kl_values_set (givens, KL_SAG_M, def.ball_mass);
  kl_values_set (givens, KL_SAG_SPAN, def.span);
  if (kl_rope_init (&rope, &def, NULL))
    kl_values_set (givens, KL_SAG_SAG,
                   kl_snap (rope.rest_length, rope.rest_length / 200, KL_KIND_LENGTH, KL_UNITS_SI));
  pose_gravity (def.g, KL_SAG_G, givens);
}

static gboolean
apply_sag (const KlValues *solution, KlParams *params)
{
  double angle = kl_values_get_or (solution, KL_SAG_ANGLE, 0),
         g = kl_values_get_or (solution, KL_SAG_G, KL_EARTH_GRAVITY);

  if (angle <= 0 || angle >= G_PI_2 || kl_values_get_or (solution, KL_SAG_SPAN, 1) == 0)
    return FALSE;
  show_scene (params, KL_ROPE_SCENE_SAG);

  /* The problem says nothing of stiffness, so the rope is chosen to come to rest at just that angle. */
  double span = kl_values_get_or (solution, KL_SAG_SPAN, params->value[KL_ROPE_PARAM_SPAN]);
  double mass = kl_values_get_or (solution, KL_SAG_M, params->value[KL_ROPE_PARAM_MASS]);
  double length = span / cos (angle) / (1 + TIGHTROPE_STRAIN);
  kl_params_set (params, KL_ROPE_PARAM_SPAN, span);
  kl_params_set (params, KL_ROPE_PARAM_MASS, mass);
  kl_params_set (params, KL_ROPE_PARAM_G, g);
  kl_params_set (params, KL_ROPE_PARAM_LENGTH, length);
  kl_params_set (params, KL_ROPE_PARAM_STIFFNESS, mass * g / (2 * sin (angle)) / (TIGHTROPE_STRAIN * length));
  return TRUE;
}

#define DEFINE_FITS(name, scene) KL_DEFINE_SHOWN (name, kl_rope_get_scene (params) == KL_ROPE_SCENE_##scene)
KL_DEFINE_SHOWN (is_stretch,
                 kl_rope_get_scene (params) == KL_ROPE_SCENE_LEVEL && params->value[KL_ROPE_PARAM_HELD] != 0)
KL_DEFINE_SHOWN (is_swing, kl_rope_get_scene (params) == KL_ROPE_SCENE_LEVEL && !is_stretch (params))
DEFINE_FITS (is_hanging, HANGING)
DEFINE_FITS (is_bungee, BUNGEE)
DEFINE_FITS (is_landing, LANDING)
DEFINE_FITS (is_pendulum, PENDULUM)
DEFINE_FITS (is_wire, WIRE)
DEFINE_FITS (is_sag, SAG)
DEFINE_FITS (is_two_ropes, TWO_ROPES)

static const int spring_rows[] = { KL_SPRING_K, KL_SPRING_M,        KL_SPRING_PERIOD,   KL_SPRING_AMPLITUDE,
                                   KL_SPRING_T, KL_SPRING_POSITION, KL_SPRING_VELOCITY, KL_NO_QUANTITY };
static const int stretch_rows[] = { KL_SPRING_K, KL_SPRING_X, KL_SPRING_F, KL_SPRING_U, KL_NO_QUANTITY };
static const int hanging_rows[] = { KL_SPRING_M,      KL_SPRING_K,         KL_SPRING_X,
                                    KL_SPRING_PERIOD, KL_SPRING_AMPLITUDE, KL_NO_QUANTITY };
static const int bungee_rows[] = { KL_BUNGEE_M,    KL_BUNGEE_K,     KL_BUNGEE_DROP,  KL_BUNGEE_X_MAX,
                                   KL_BUNGEE_FALL, KL_BUNGEE_F_MAX, KL_BUNGEE_V_MAX, KL_NO_QUANTITY };
static const int landing_rows[] = { KL_BUNGEE_M,     KL_BUNGEE_K,     KL_BUNGEE_DROP, KL_BUNGEE_V0,
                                    KL_BUNGEE_X_MAX, KL_BUNGEE_F_MAX, KL_NO_QUANTITY };
static const int two_ropes_rows[] = { KL_TWO_ROPES_M,      KL_TWO_ROPES_WEIGHT, KL_TWO_ROPES_ANGLE1,
                                      KL_TWO_ROPES_ANGLE2, KL_TWO_ROPES_T1,     KL_TWO_ROPES_T2,
                                      KL_NO_QUANTITY };
static const int pendulum_rows[] = { KL_PENDULUM_L, KL_PENDULUM_G, KL_PENDULUM_PERIOD, KL_PENDULUM_FREQUENCY,
                                     KL_NO_QUANTITY };
static const int wire_rows[] = { KL_WIRE_Y, KL_WIRE_L,  KL_WIRE_DIAMETER, KL_WIRE_AREA,
                                 KL_WIRE_F, KL_WIRE_DL, KL_NO_QUANTITY };
static const int sag_rows[] = { KL_SAG_M,     KL_SAG_G,       KL_SAG_SPAN,   KL_SAG_SAG,
                                KL_SAG_ANGLE, KL_SAG_TENSION, KL_NO_QUANTITY };

static const KlRowLabel landing_labels[] = {
  { KL_BUNGEE_DROP, N_ ("Height above the spring") },
  { KL_BUNGEE_X_MAX, N_ ("Greatest compression") },
  { KL_BUNGEE_X_REST, N_ ("Compression at rest") },
  { 0 },
};

#define STATIC_SPRING                                                                                        \
  (KL_BIT (KL_SPRING_K) | KL_BIT (KL_SPRING_F) | KL_BIT (KL_SPRING_X) | KL_BIT (KL_SPRING_U))

const KlSolvable kl_rope_solvables[] = {
  { &kl_spring_model, spring_rows, KL_BIT (KL_SPRING_K), pose_spring, apply_spring, .fits = is_swing,
    .title = N_ ("Mass on a spring"), .example = "scene=level", .body = "crate" },
  { &kl_spring_model, stretch_rows, KL_BIT (KL_SPRING_K) | KL_BIT (KL_SPRING_F), pose_stretch, apply_spring,
    .fits = is_stretch, .name = "stretch", .title = N_ ("Stretched spring"),
    .example = "scene=level; held=yes", .fixed = "mount=level",
    .hidden = (KL_BIT (KL_SPRING_ACCELERATION + 1) - 1) & ~STATIC_SPRING },
  { &kl_spring_model, hanging_rows, KL_BIT (KL_SPRING_K) | KL_BIT (KL_SPRING_X), pose_hanging, apply_spring,
    .fits = is_hanging, .name = "hanging", .title = N_ ("Hanging spring"),
    .example = "scene=hanging; held=yes", .fixed = "mount=hanging" },
  { &kl_bungee_model, bungee_rows, KL_BIT (KL_BUNGEE_X_MAX), pose_bungee, apply_bungee, .fits = is_bungee,
    .title = N_ ("Bungee jump"), .example = "scene=bungee", .body = "person" },
  { &kl_bungee_model, landing_rows, KL_BIT (KL_BUNGEE_X_MAX), pose_bungee, apply_landing, .fits = is_landing,
    .name = "landing", .title = N_ ("Drop onto a spring"), .example = "scene=landing",
    .labels = landing_labels, .body = "crate" },
  { &kl_pendulum_model, pendulum_rows, KL_BIT (KL_PENDULUM_L) | KL_BIT (KL_PENDULUM_PERIOD), pose_pendulum,
    apply_pendulum, .fits = is_pendulum, .example = "scene=pendulum" },
  { &kl_wire_model, wire_rows, KL_BIT (KL_WIRE_F) | KL_BIT (KL_WIRE_DL), pose_wire, apply_wire,
    .fits = is_wire, .example = "scene=wire" },
  { &kl_sag_model, sag_rows, KL_BIT (KL_SAG_ANGLE) | KL_BIT (KL_SAG_TENSION), pose_sag, apply_sag,
    .fits = is_sag, .example = "scene=sag" },
  { &kl_two_ropes_model, two_ropes_rows,
    KL_BIT (KL_TWO_ROPES_T1) | KL_BIT (KL_TWO_ROPES_T2) | KL_BIT (KL_TWO_ROPES_ANGLE1)
        | KL_BIT (KL_TWO_ROPES_ANGLE2),
    pose_two_ropes, apply_two_ropes, .fits = is_two_ropes, .title = N_ ("Two ropes"),
    .example = "scene=two-ropes", .body = "lamp" },
};

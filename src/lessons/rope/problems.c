/* The problems that the rope lesson solves, and the scenes that play them. */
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

static void
pose_spring (const KlParams *params, KlValues *givens)
{
  KlRopeDef def = describe_as (params, KL_ROPE_SCENE_SPRING);

  kl_values_set (givens, KL_SPRING_K, def.stiffness);
  kl_values_set (givens, KL_SPRING_M, def.ball_mass);
  kl_values_set (givens, KL_SPRING_AMPLITUDE,
                 def.is_loaded ? 0 : fabs (def.stretch - def.ball_mass * def.g / def.stiffness));
}

static gboolean
apply_spring (const KlValues *solution, KlParams *params)
{
  double omega = kl_values_get_or (solution, KL_SPRING_OMEGA, 0),
         stretch = kl_values_get_or (solution, KL_SPRING_X, 0);
  double stiffness = kl_values_get_or (solution, KL_SPRING_K, omega * omega);
  gboolean oscillates = omega > 0 || stretch == 0;

  if (oscillates)
    stretch = kl_values_get_or (solution, KL_SPRING_AMPLITUDE, stretch != 0 ? stretch : omega > 0 ? 0.1 : 0);
  if (stiffness == 0 || (stretch == 0 && omega == 0))
    return FALSE;

  kl_rope_set_scene (params, KL_ROPE_SCENE_SPRING);
  kl_params_set (params, KL_ROPE_PARAM_STIFFNESS, stiffness);
  if (stretch != 0)
    kl_params_set (params, KL_ROPE_PARAM_LENGTH, kl_round_spacing (2 * fabs (stretch)));
  if (!oscillates && stretch > 0)
    {
      hang_weight (params, stiffness * stretch, stiffness);
      return TRUE;
    }

  /* Lying level, the stretch is the displacement, and the energy is that of the oscillation. A problem
   * with no mass in it is given a period of two seconds. */
  kl_params_set (params, KL_ROPE_PARAM_G, 0);
  kl_params_set (params, KL_ROPE_PARAM_ANGLE, G_PI_2);
  kl_params_set (params, KL_ROPE_PARAM_MASS,
                 kl_values_get_or (solution, KL_SPRING_M, stiffness / pow (omega > 0 ? omega : G_PI, 2)));
  kl_params_set (params, KL_ROPE_PARAM_STRETCH, stretch);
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
  kl_rope_set_scene (params, KL_ROPE_SCENE_PENDULUM);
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
  kl_rope_set_scene (params, KL_ROPE_SCENE_WIRE);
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
  kl_rope_set_scene (params, KL_ROPE_SCENE_SAG);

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

static const int spring_rows[] = { KL_SPRING_K,      KL_SPRING_F,         KL_SPRING_X,   KL_SPRING_M,
                                   KL_SPRING_PERIOD, KL_SPRING_AMPLITUDE, KL_NO_QUANTITY };
static const int pendulum_rows[] = { KL_PENDULUM_L, KL_PENDULUM_G, KL_PENDULUM_PERIOD, KL_PENDULUM_FREQUENCY,
                                     KL_NO_QUANTITY };
static const int wire_rows[] = { KL_WIRE_Y, KL_WIRE_L,  KL_WIRE_DIAMETER, KL_WIRE_AREA,
                                 KL_WIRE_F, KL_WIRE_DL, KL_NO_QUANTITY };
static const int sag_rows[] = { KL_SAG_M,     KL_SAG_G,       KL_SAG_SPAN,   KL_SAG_SAG,
                                KL_SAG_ANGLE, KL_SAG_TENSION, KL_NO_QUANTITY };

const KlSolvable kl_rope_solvables[] = {
  { &kl_spring_model, spring_rows, KL_BIT (KL_SPRING_K), pose_spring, apply_spring },
  { &kl_pendulum_model, pendulum_rows, KL_BIT (KL_PENDULUM_L) | KL_BIT (KL_PENDULUM_PERIOD), pose_pendulum,
    apply_pendulum },
  { &kl_wire_model, wire_rows, KL_BIT (KL_WIRE_F) | KL_BIT (KL_WIRE_DL), pose_wire, apply_wire },
  { &kl_sag_model, sag_rows, KL_BIT (KL_SAG_ANGLE) | KL_BIT (KL_SAG_TENSION), pose_sag, apply_sag },
};

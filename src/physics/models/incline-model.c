/* A block on a slope, with a force F at an angle φ to the surface. Positive is up the slope.
 *
 * N = W cos θ − F sin φ. At rest, friction takes whatever value balances the other forces, up to μs N;
 * sliding, it is μk N against the velocity. With friction, the equations of sliding hold until the block
 * stops. */
#include <math.h>

#include "physics/models/friction-cases.h"

#define LAST_RESORT KL_EQUATION_LAST_RESORT

const KlSetup kl_incline_setup = {
  1, { { "m", "a", "angle", .weight = "weight", .net = "F_net" } },
  1, { { KL_FORCE_APPLIED, "F", "F", 0, KL_OUTSIDE, 1, "F_angle" } },
  1, { { 0, KL_OUTSIDE, "N", "f", "mu_s", "mu_k" } },
};

static const KlQuantity quantities[] = {
  [KL_INCLINE_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_INCLINE_WEIGHT] = KL_WEIGHT_QUANTITY,
  [KL_INCLINE_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_INCLINE_ANGLE] = KL_SLOPE_QUANTITIES,
  [KL_INCLINE_F] = { "F", "F", N_ ("Applied force"), KL_KIND_FORCE },
  [KL_INCLINE_F_ANGLE] = { "F_angle", "φ", N_ ("Angle of the force"), KL_KIND_ANGLE, KL_RANGE_TURN, "phi φ" },
  [KL_INCLINE_N] = KL_CONTACT_QUANTITIES,
  [KL_INCLINE_F_NET] = { "F_net", "F_net", N_ ("Net force"), KL_KIND_FORCE, KL_RANGE_ANY, "Fnet",
                         .is_unspoken_at_zero = TRUE },
  [KL_INCLINE_A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, "acceleration" },
  [KL_INCLINE_V0] = KL_SLIDE_QUANTITIES,
};

#define SECOND_LAW N_ ("Put every force along the surface into Newton’s second law")
#define ADD_FORCES N_ ("Add the forces along the surface")
#define BOTH_AXES N_ ("Combine the forces along the surface and across it")

#define LAW(kind, friction) KL_LAW (kl_incline_setup, kind, 1, friction)
#define FRICTION(tag, form, why)                                                                             \
  { NULL, why, KL_EQUATION_LAW, tag, LAW (FRICTION, form) },                                                 \
      { NULL, SECOND_LAW, LAST_RESORT, tag, LAW (SECOND, form) },                                            \
  {                                                                                                          \
    NULL, SECOND_LAW, LAST_RESORT, tag, LAW (NET, form)                                                      \
  }

static const KlEquation equations[] = {
  KL_WEIGHT_EQUATION,
  { NULL, KL_ACROSS_SLOPE, LAW (ACROSS, KL_FRICTION_NAMED) },
  KL_FRICTION_CASES (FRICTION),
  { NULL, ADD_FORCES, LAW (NET, KL_FRICTION_NAMED) },
  { "F_net = m*a", N_ ("Newton’s second law") },
  KL_SLIDE_EQUATIONS,

  { "F_net*g = weight*a", N_ ("Newton’s second law"), LAST_RESORT },
  { NULL, SECOND_LAW, LAST_RESORT, LAW (SECOND, KL_FRICTION_NAMED) },
  { "(F*cos(F_angle) + f - F_net)*cos(angle) = (N + F*sin(F_angle))*sin(angle)", BOTH_AXES, LAST_RESORT },
  { "(F_net - f + weight*sin(angle))*sin(F_angle) = (weight*cos(angle) - N)*cos(F_angle)", BOTH_AXES,
    LAST_RESORT },
  { "F^2 = (F_net - f)^2 + N^2 + weight^2 + 2*weight*((F_net - f)*sin(angle) - N*cos(angle))", BOTH_AXES,
    LAST_RESORT },
  { "weight^2 = (f - F_net)^2 + N^2 + F^2 + 2*F*((f - F_net)*cos(F_angle) + N*sin(F_angle))", BOTH_AXES,
    LAST_RESORT },
};

/* In newtons, or where the mass cancels in units of the weight. */
static KlLoad
get_load (const KlValues *values)
{
  const KlEstimate *of = values->of;

  if (kl_knows_all (values, KL_BIT (KL_INCLINE_F_NET) | KL_BIT (KL_INCLINE_FRICTION) | KL_BIT (KL_INCLINE_N)))
    return (KlLoad){ TRUE, of[KL_INCLINE_F_NET].value - of[KL_INCLINE_FRICTION].value,
                     of[KL_INCLINE_N].value };
  if (!kl_knows_all (values, KL_BIT (KL_INCLINE_F) | KL_BIT (KL_INCLINE_F_ANGLE) | KL_BIT (KL_INCLINE_ANGLE))
      || (!kl_is_zero (values, KL_INCLINE_F) && !kl_values_know (values, KL_INCLINE_WEIGHT)))
    return (KlLoad){ FALSE };

  double pull = kl_is_zero (values, KL_INCLINE_F) ? 0 : of[KL_INCLINE_F].value / of[KL_INCLINE_WEIGHT].value;
  return (KlLoad){ TRUE, pull * cos (of[KL_INCLINE_F_ANGLE].value) - sin (of[KL_INCLINE_ANGLE].value),
                   cos (of[KL_INCLINE_ANGLE].value) - pull * sin (of[KL_INCLINE_F_ANGLE].value) };
}

KL_DEFINE_FRICTION_CASES (INCLINE, &kl_incline_model, get_load)

static guint
imply_tags (const KlValues *values, guint tags)
{
  return kl_friction_imply_tags (&block, values, tags);
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  kl_friction_add_notes (&block, values, notation, notes);
  if (kl_model_is_upright (&kl_incline_model, values) && kl_has_sign (values, KL_INCLINE_F, -1))
    g_ptr_array_add (notes, g_strdup (_ ("That is faster than free fall, so the force points down. A cable "
                                         "would go slack, and a passenger would leave the floor.")));
}

static const char *
reword_upright (const char *why)
{
  return g_str_equal (why, ADD_FORCES)   ? N_ ("Add the vertical forces")
         : g_str_equal (why, SECOND_LAW) ? N_ ("Put the vertical forces into Newton’s second law")
                                         : kl_friction_reword_upright (why);
}

/* F at φ and −F at φ + 180° are one force. */
static gboolean
has_usual_force_angle (const KlValues *values)
{
  return !kl_values_know (values, KL_INCLINE_F_ANGLE)
         || fabs (values->of[KL_INCLINE_F_ANGLE].value) <= G_PI_2 + 1e-12;
}

static const KlDefault defaults[] = {
  KL_FRICTION_DEFAULTS (INCLINE),
  { KL_INCLINE_F, 0, .phrase = N_ ("no applied force") },
  KL_SLOPE_DEFAULTS (INCLINE),
  { KL_INCLINE_F_ANGLE, 0, .phrase = N_ ("a force along the surface"), .matters_if = KL_BIT (KL_INCLINE_F) },
  KL_GRAVITY_DEFAULT (KL_INCLINE_G),
};

#define ALONG (KL_ALONG_SLOPE (INCLINE) | KL_BIT (KL_INCLINE_F) | KL_BIT (KL_INCLINE_F_NET))

const KlModel kl_incline_model = {
  "incline",
  N_ ("Block on a slope"),
  N_ ("Up the slope is positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_FRICTION_MODEL,
  .directions = { ALONG, ALONG, ALONG, .signs_down = N_ ("Down the slope is positive."),
                  .up_label = N_ ("up the slope"), .down_label = N_ ("down the slope"),
                  /* F at φ on one axis is −F at −φ on the other. */
                  .turned = ALONG | KL_BIT (KL_INCLINE_F_ANGLE), .friction = KL_BIT (KL_INCLINE_FRICTION),
                  .force = KL_BIT (KL_INCLINE_F), .force_angle = KL_BIT (KL_INCLINE_F_ANGLE),
                  .slope = KL_BIT (KL_INCLINE_ANGLE), .is_floor_or_lift = TRUE },
  .setup = KL_BIT (KL_INCLINE_M) | KL_BIT (KL_INCLINE_ANGLE) | KL_BIT (KL_INCLINE_F)
           | KL_BIT (KL_INCLINE_F_ANGLE) | KL_BIT (KL_INCLINE_V0),
  .prefers = has_usual_force_angle,
  .reword_upright = reword_upright,
};

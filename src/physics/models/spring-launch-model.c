/* A light spring, compressed by x and not tied to the block, sends it from rest up a rough slope. Friction
 * and the weight hold it back with R = f + m g sin θ all the way, so the stored energy ½ k x² becomes ½ m v²
 * + R x where it leaves the spring, and R Δx where it stops. One coefficient does for friction, at rest and
 * sliding.
 *
 * It leaves the spring only if k x ≥ 2 R. Otherwise it stops as far beyond the place where k x = R as it
 * started short of it, and with k x ≤ R it does not start. */
#include <math.h>

#include "physics/models/friction-cases.h"

enum
{
  LEAVES = 1 << 0,
  FALLS_SHORT = 1 << 1,
  STAYS = 1 << 2,
  NEVER_STOPS = 1 << 3,
  NEEDS_SPEED = 1 << 4,
};

const KlSetup kl_spring_launch_setup = {
  1, { { "m", "a", "angle" } },
  1, { { KL_FORCE_SPRING, "k", "F_s", 0, KL_OUTSIDE, 1, .stretch = "x", .is_one_way = TRUE } },
  1, { { 0, KL_OUTSIDE, "N", "f", NULL, "mu_k", .counts_backward = TRUE } },
};

static const KlQuantity quantities[] = {
  [KL_SPRING_LAUNCH_K] = { "k", "k", N_ ("Stiffness"), KL_KIND_STIFFNESS, KL_RANGE_POSITIVE, "stiffness" },
  [KL_SPRING_LAUNCH_X] = { "x", "x", N_ ("Compression"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, "compression" },
  [KL_SPRING_LAUNCH_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_SPRING_LAUNCH_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_SPRING_LAUNCH_ANGLE] = KL_SLOPE_QUANTITY,
  [KL_SPRING_LAUNCH_MU_K] = KL_KINETIC_QUANTITY,
  [KL_SPRING_LAUNCH_U] = { "U", "U", N_ ("Stored energy"), KL_KIND_ENERGY, KL_RANGE_POSITIVE },
  [KL_SPRING_LAUNCH_N] = { "N", "N", N_ ("Normal force"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE, "normal" },
  [KL_SPRING_LAUNCH_FRICTION] = { "f", "f", N_ ("Sliding friction"), KL_KIND_FORCE, KL_RANGE_MAGNITUDE,
                                  "friction", KL_NEGATIVE_FRICTION, .is_unspoken_at_zero = TRUE },
  [KL_SPRING_LAUNCH_V] = { "v", "v", N_ ("Speed off the spring"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE,
                           "speed" },
  [KL_SPRING_LAUNCH_DX] = { "dx", "Δx", N_ ("Distance to rest"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE,
                            "s d distance" },
};

#define LAW(kind, friction) KL_LAW (kl_spring_launch_setup, kind, 1, KL_FRICTION_##friction)
#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define AT_THE_END                                                                                           \
  N_ ("Where the block leaves the spring, the energy has gone into speed, height and friction")
#define AT_REST N_ ("Where the block stops, the energy has gone into height and friction")
#define BEYOND N_ ("Beyond the spring, the kinetic energy goes into height and friction")
#define TOO_WEAK N_ ("The spring is too weak: the block stops before it has left it.")

static const KlEquation equations[] = {
  { "U = 1/2*k*x^2", N_ ("The stored energy is the area under the force graph") },
  { NULL, KL_ACROSS_SLOPE, LAW (ACROSS, NAMED) },
  { NULL, KL_SLIDING_FRICTION, LAW (FRICTION, SLIDING_UP) },
  { "U = 1/2*m*v^2 + m*g*x*sin(angle) + f*x", AT_THE_END, KL_EQUATION_LAW, LEAVES | NEEDS_SPEED, TOO_WEAK },
  { "U = m*g*dx*sin(angle) + f*dx", AT_REST, KL_EQUATION_LAW, LEAVES, .unless = NEVER_STOPS },
  { "k*(x - dx/2) = m*g*sin(angle) + f",
    N_ ("It stops on the spring, whose mean push has then just matched the forces against it"),
    KL_EQUATION_LAW, FALLS_SHORT },
  { "dx = 0", N_ ("The spring is too weak to start the block"), KL_EQUATION_LAW, STAYS },

  { "U = 1/2*m*v^2 + m*g*x*(sin(angle) + mu_k*cos(angle))", AT_THE_END, LAST_RESORT, LEAVES, TOO_WEAK },
  { "U = m*g*dx*(sin(angle) + mu_k*cos(angle))", AT_REST, LAST_RESORT, LEAVES, .unless = NEVER_STOPS },
  { "v^2 = 2*g*(dx - x)*(sin(angle) + mu_k*cos(angle))", BEYOND, LAST_RESORT, LEAVES, .unless = NEVER_STOPS },
};

/* A problem that speaks of the speed has no answer unless the block leaves the spring. */
static const KlExtra extras[] = { { KL_BIT (KL_SPRING_LAUNCH_V), NEEDS_SPEED } };

/* The spring's first push as a multiple of R, where friction points down the slope for a @way of 1 and up it
 * for −1; NAN where that is not known. */
static double
get_strength (const KlValues *values, int way)
{
  const KlEstimate *of = values->of;

  if (!kl_knows_all (values, KL_BIT (KL_SPRING_LAUNCH_U) - 1))
    return NAN;

  double angle = of[KL_SPRING_LAUNCH_ANGLE].value;
  return of[KL_SPRING_LAUNCH_K].value * of[KL_SPRING_LAUNCH_X].value
         / (of[KL_SPRING_LAUNCH_M].value * of[KL_SPRING_LAUNCH_G].value
            * (sin (angle) + way * of[KL_SPRING_LAUNCH_MU_K].value * cos (angle)));
}

static gboolean
never_stops (const KlValues *values)
{
  return kl_is_zero (values, KL_SPRING_LAUNCH_ANGLE) && kl_is_zero (values, KL_SPRING_LAUNCH_MU_K);
}

/* With too little known to tell, the block is taken to be launched. */
static const char *
check (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  const KlEstimate *of = values->of;
  double strength = get_strength (values, 1);
  gboolean is_short = kl_knows_all (values, KL_BIT (KL_SPRING_LAUNCH_X) | KL_BIT (KL_SPRING_LAUNCH_DX))
                      && of[KL_SPRING_LAUNCH_DX].value < of[KL_SPRING_LAUNCH_X].value * (1 - 1e-12);
  guint tags = (isnan (strength) ? kl_is_zero (values, KL_SPRING_LAUNCH_DX) : strength <= 1) ? STAYS
               : (isnan (strength) ? is_short : strength < 2 * (1 - 1e-12))                  ? FALLS_SHORT
                                                                                             : LEAVES;

  if (never_stops (values) && kl_values_know (values, KL_SPRING_LAUNCH_DX))
    return N_ ("On a level surface with no friction, the block never stops.");
  if (get_strength (values, -1) > 0 && get_strength (values, -1) < 1 - 1e-12)
    return N_ ("The spring is too weak to hold the block there, let alone send it up.");
  if (regime->tags != LEAVES && kl_has_sign (values, KL_SPRING_LAUNCH_V, 1))
    return KL_OTHER_REGIME;
  /* The defaults may be still to come, and they settle the strength. */
  if (tags == LEAVES && isnan (strength) && kl_knows_all (values, KL_BIT (KL_SPRING_LAUNCH_G) - 1))
    return NULL;
  return tags == regime->tags ? NULL : KL_OTHER_REGIME;
}

static const KlRegime regimes[] = { { LEAVES, check }, { FALLS_SHORT, check }, { STAYS, check } };

static guint
imply_tags (const KlValues *values, guint tags)
{
  return never_stops (values) ? NEVER_STOPS : 0;
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  if (never_stops (values))
    g_ptr_array_add (notes, g_strdup (_ ("On a level surface with no friction, the block never stops.")));
  else if (get_strength (values, 1) < 2 * (1 - 1e-12))
    g_ptr_array_add (notes, g_strdup (get_strength (values, 1) > 1
                                          ? _ (TOO_WEAK)
                                          : _ ("The spring is too weak to send the block up at all.")));
}

static const KlDefault defaults[] = {
  { KL_SPRING_LAUNCH_MU_K, 0, KL_DEFAULT_ORDINARY, N_ ("no friction"), KL_BIT (KL_SPRING_LAUNCH_FRICTION) },
  { KL_SPRING_LAUNCH_ANGLE, 0, .phrase = N_ ("a level surface") },
  KL_GRAVITY_DEFAULT (KL_SPRING_LAUNCH_G),
};

const KlModel kl_spring_launch_model = {
  "spring-launch",
  N_ ("Launch by a spring"),
  N_ ("Every quantity is a size, with no sign."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .directions = { .slope = KL_BIT (KL_SPRING_LAUNCH_ANGLE) },
  .extras = KL_TABLE (extras),
  .setup = KL_BIT (KL_SPRING_LAUNCH_M) | KL_BIT (KL_SPRING_LAUNCH_K) | KL_BIT (KL_SPRING_LAUNCH_X)
           | KL_BIT (KL_SPRING_LAUNCH_ANGLE),
  .imply_tags = imply_tags,
  .add_notes = add_notes,
};

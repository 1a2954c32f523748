/* A block on a slope, with a force F at an angle φ to the surface. Positive is up the slope.
 *
 * N = W cos θ − F sin φ. At rest, friction takes whatever value balances the other forces, up to μs N;
 * sliding, it is μk N against the velocity. The equations of sliding hold until the block stops. */
#include <math.h>

#include "physics/models/parts.h"

enum
{
  UP = 1 << 0,
  DOWN = 1 << 1,
  REST = 1 << 2,
  VERGE_UP = 1 << 3,
  VERGE_DOWN = 1 << 4,
  ONE_COEFFICIENT = 1 << 5,
  SLIDING = UP | DOWN,
  STILL = REST | VERGE_UP | VERGE_DOWN,
};

#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define NEGATIVE_FRICTION N_ ("Friction would have to push the block along.")

static const KlQuantity quantities[] = {
  [KL_INCLINE_M] = { "m", "m", N_ ("Mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, "mass",
                     N_ ("A mass must be positive.") },
  [KL_INCLINE_WEIGHT] = { "weight", "W", N_ ("Weight"), KL_KIND_FORCE, KL_RANGE_POSITIVE_MAGNITUDE, "W w",
                          N_ ("A weight must be positive.") },
  [KL_INCLINE_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_INCLINE_ANGLE] = { "angle", "θ", N_ ("Slope angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE, "theta θ" },
  [KL_INCLINE_MU_S] = { "mu_s", "μ_s", N_ ("Static coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE,
                        "mus μs μ_s", NEGATIVE_FRICTION },
  [KL_INCLINE_MU_K] = { "mu_k", "μ_k", N_ ("Kinetic coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE,
                        "muk mu μ μk μ_k", NEGATIVE_FRICTION },
  [KL_INCLINE_F] = { "F", "F", N_ ("Applied force"), KL_KIND_FORCE },
  [KL_INCLINE_F_ANGLE] = { "F_angle", "φ", N_ ("Angle of the force"), KL_KIND_ANGLE, KL_RANGE_TURN, "phi φ" },
  [KL_INCLINE_N] = { "N", "N", N_ ("Normal force"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE, "normal",
                     N_ ("A surface cannot pull: the block would lift off.") },
  [KL_INCLINE_FRICTION] = { "f", "f", N_ ("Friction"), KL_KIND_FORCE, KL_RANGE_ANY, "friction" },
  [KL_INCLINE_F_NET] = { "F_net", "F_net", N_ ("Net force"), KL_KIND_FORCE, KL_RANGE_ANY, "Fnet" },
  [KL_INCLINE_A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, "acceleration" },
  [KL_INCLINE_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "u vi v₀" },
  [KL_INCLINE_V] = { "v", "v", N_ ("Final velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vf" },
  [KL_INCLINE_T] = KL_TIME_QUANTITY (N_ ("Time")),
  [KL_INCLINE_DX] = { "dx", "Δx", N_ ("Displacement"), KL_KIND_LENGTH, KL_RANGE_ANY, "s d Δx displacement" },
};

#define SECOND_LAW N_ ("Put every force along the slope into Newton’s second law")
#define BOTH_AXES N_ ("Combine the forces along the slope and across it")

/* Friction of size @mu·N. Where it points down the slope, @against is "-" and @sign is "+". */
#define FRICTION(tag, mu, against, sign, why)                                                                \
  { "f = " against mu "*N", why, KL_EQUATION_LAW, tag },                                                     \
      { "m*a = F*(cos(F_angle) " sign mu "*sin(F_angle)) - m*g*(sin(angle) " sign mu "*cos(angle))",         \
        SECOND_LAW, LAST_RESORT, tag },                                                                      \
  {                                                                                                          \
    "F_net = F*(cos(F_angle) " sign mu "*sin(F_angle)) - weight*(sin(angle) " sign mu "*cos(angle))",        \
        SECOND_LAW, LAST_RESORT, tag                                                                         \
  }

static const KlEquation equations[] = {
  { "weight = m*g", N_ ("Weight is mass times gravity") },
  { "N = weight*cos(angle) - F*sin(F_angle)", N_ ("Across the slope the forces balance") },
  { "a = 0", N_ ("The block is at rest"), KL_EQUATION_LAW, STILL },
  FRICTION (UP, "mu_k", "-", "+", N_ ("Sliding friction acts against the motion")),
  FRICTION (DOWN, "mu_k", "", "-", N_ ("Sliding friction acts against the motion")),
  FRICTION (VERGE_UP, "mu_s", "-", "+", N_ ("About to slip, static friction is at its limit")),
  FRICTION (VERGE_DOWN, "mu_s", "", "-", N_ ("About to slip, static friction is at its limit")),
  { "F_net = F*cos(F_angle) + f - weight*sin(angle)", N_ ("Add the forces along the slope") },
  { "F_net = m*a", N_ ("Newton’s second law") },
  KL_CONSTANT_ACCELERATION (SLIDING),
  { "v0 = 0", N_ ("The block is at rest"), KL_EQUATION_LAW, STILL },
  { "v = 0", N_ ("The block is at rest"), KL_EQUATION_LAW, STILL },
  { "dx = 0", N_ ("The block is at rest"), KL_EQUATION_LAW, STILL },
  { "mu_s = mu_k", N_ ("With only one coefficient known, the other is taken to be the same"), KL_EQUATION_LAW,
    ONE_COEFFICIENT },

  { "F_net*g = weight*a", N_ ("Newton’s second law"), LAST_RESORT },
  { "m*a = F*cos(F_angle) + f - m*g*sin(angle)", SECOND_LAW, LAST_RESORT },
  { "(F*cos(F_angle) + f - F_net)*cos(angle) = (N + F*sin(F_angle))*sin(angle)", BOTH_AXES, LAST_RESORT },
  { "(F_net - f + weight*sin(angle))*sin(F_angle) = (weight*cos(angle) - N)*cos(F_angle)", BOTH_AXES,
    LAST_RESORT },
  { "F^2 = (F_net - f)^2 + N^2 + weight^2 + 2*weight*((F_net - f)*sin(angle) - N*cos(angle))", BOTH_AXES,
    LAST_RESORT },
  { "weight^2 = (f - F_net)^2 + N^2 + F^2 + 2*F*((f - F_net)*cos(F_angle) + N*sin(F_angle))", BOTH_AXES,
    LAST_RESORT },
};

typedef struct
{
  gboolean is_known;
  double drive; /* along the slope, without friction */
  double grip;  /* the most that static friction can give; infinite where that is not known */
} Balance;

/* In newtons, or where the mass cancels in units of the weight. */
static Balance
get_balance (const KlValues *values)
{
  const KlEstimate *of = values->of;
  Balance balance = { TRUE };
  double normal;

  if (kl_knows_all (values, KL_BIT (KL_INCLINE_F_NET) | KL_BIT (KL_INCLINE_FRICTION) | KL_BIT (KL_INCLINE_N)))
    {
      balance.drive = of[KL_INCLINE_F_NET].value - of[KL_INCLINE_FRICTION].value;
      normal = of[KL_INCLINE_N].value;
    }
  else if (kl_knows_all (values,
                         KL_BIT (KL_INCLINE_F) | KL_BIT (KL_INCLINE_F_ANGLE) | KL_BIT (KL_INCLINE_ANGLE))
           && (kl_is_zero (values, KL_INCLINE_F) || kl_values_know (values, KL_INCLINE_WEIGHT)))
    {
      double pull =
          kl_is_zero (values, KL_INCLINE_F) ? 0 : of[KL_INCLINE_F].value / of[KL_INCLINE_WEIGHT].value;

      balance.drive = pull * cos (of[KL_INCLINE_F_ANGLE].value) - sin (of[KL_INCLINE_ANGLE].value);
      normal = cos (of[KL_INCLINE_ANGLE].value) - pull * sin (of[KL_INCLINE_F_ANGLE].value);
    }
  else
    return (Balance){ FALSE };

  /* What sliding friction could stop, static friction holds. The margin lets a block exactly at the limit
   * hold. */
  double mu = MAX (of[KL_INCLINE_MU_S].value,
                   kl_values_know (values, KL_INCLINE_MU_K) ? of[KL_INCLINE_MU_K].value : 0);
  balance.grip = kl_values_know (values, KL_INCLINE_MU_S) ? mu * normal * (1 + 1e-12)
                 : normal > 1e-12 * fabs (balance.drive)  ? INFINITY
                                                          : 0;
  return balance;
}

static const char *
check_sliding (const KlValues *values, int sign, gboolean is_chosen)
{
  Balance balance = get_balance (values);

  if (kl_has_sign (values, KL_INCLINE_V0, -sign))
    return is_chosen ? N_ ("The start velocity points the other way.") : KL_OTHER_REGIME;
  if (kl_is_zero (values, KL_INCLINE_V0)
      && (kl_has_sign (values, KL_INCLINE_A, -sign) || kl_is_zero (values, KL_INCLINE_A)
          || (balance.is_known && sign * balance.drive <= (isfinite (balance.grip) ? balance.grip : 0))))
    return is_chosen ? N_ ("From rest, these forces do not start the block moving that way.")
                     : KL_OTHER_REGIME;
  if (kl_has_sign (values, KL_INCLINE_FRICTION, sign))
    return is_chosen ? NEGATIVE_FRICTION : KL_OTHER_REGIME;
  if (!kl_has_sign (values, KL_INCLINE_V, -sign) && !kl_has_sign (values, KL_INCLINE_DX, -sign))
    return NULL;
  if (kl_has_sign (values, KL_INCLINE_V0, sign))
    return N_ ("The block stops before that, and friction then changes. Solve the way back as a problem of "
               "its own.");
  return is_chosen ? N_ ("The block would have to move the other way.") : KL_OTHER_REGIME;
}

static const char *
check_up (const KlValues *values, gboolean is_chosen)
{
  return check_sliding (values, 1, is_chosen);
}
static const char *
check_down (const KlValues *values, gboolean is_chosen)
{
  return check_sliding (values, -1, is_chosen);
}

static const char *
check_still (const KlValues *values, gboolean is_chosen)
{
  Balance balance = get_balance (values);

  if (!is_chosen && kl_values_know (values, KL_INCLINE_V0) && !kl_is_zero (values, KL_INCLINE_V0))
    return KL_OTHER_REGIME;
  if (balance.is_known && fabs (balance.drive) > balance.grip)
    return is_chosen ? N_ ("Static friction is too weak to hold the block.") : KL_OTHER_REGIME;
  return NULL;
}

/* At the limit friction is μs N by definition, so there is nothing more to check. */
static const char *
check_verge (const KlValues *values, gboolean is_chosen)
{
  return NULL;
}

/* F at φ and −F at φ + 180° are one force. */
static gboolean
has_usual_force_angle (const KlValues *values)
{
  return !kl_values_know (values, KL_INCLINE_F_ANGLE)
         || fabs (values->of[KL_INCLINE_F_ANGLE].value) <= G_PI_2 + 1e-12;
}

static const KlRegime regimes[] = {
  { UP, check_up, N_ ("The block slides up the slope"), "up", N_ ("Sliding up") },
  { DOWN, check_down, N_ ("The block slides down the slope"), "down", N_ ("Sliding down") },
  { REST, check_still, N_ ("Static friction can balance the other forces, so the block holds"), "rest",
    N_ ("At rest") },
  { VERGE_UP, check_verge, NULL, "verge-up", N_ ("About to slip up"), .only_if_chosen = TRUE },
  { VERGE_DOWN, check_verge, NULL, "verge-down", N_ ("About to slip down"), .only_if_chosen = TRUE },
};

static const KlDefault defaults[] = {
  { KL_INCLINE_G, KL_EARTH_GRAVITY },
  { KL_INCLINE_F_ANGLE, 0 },
  { KL_INCLINE_V0, 0, .gives_way = TRUE },
  { KL_INCLINE_F, 0, .unless_fixed = KL_BIT (KL_INCLINE_M) | KL_BIT (KL_INCLINE_WEIGHT) },
  { KL_INCLINE_ANGLE, 0 },
  { KL_INCLINE_F, 0 },
  { KL_INCLINE_MU_K, .tag = ONE_COEFFICIENT, .needs_fixed = KL_BIT (KL_INCLINE_MU_S) },
  { KL_INCLINE_MU_K, 0, .gives_way = TRUE },
  { KL_INCLINE_MU_S, .tag = ONE_COEFFICIENT, .needs_fixed = KL_BIT (KL_INCLINE_MU_K) },
};

const KlModel kl_incline_model = {
  "incline",
  N_ ("Block on a slope"),
  N_ ("Up the slope is positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  "motion",
  N_ ("Motion"),
  N_ ("If the block is already sliding, or is about to slip, say so with the motion."),
  .prefers = has_usual_force_angle,
};

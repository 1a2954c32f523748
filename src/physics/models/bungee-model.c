/* A body falls onto a light spring, or to the end of a light cord, which then obeys Hooke's law. There is no
 * air.
 *
 * With x the stretch, energy gives ½ m v² + ½ k x² = ½ m v₀² + m g (h + x) after a free fall of h. The speed
 * is greatest where the pull equals the weight, and zero at the greatest stretch. */
#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define AT_THE_BOTTOM N_ ("At the lowest point all the energy of the fall is stored in the stretch")
#define AT_THE_FASTEST                                                                                       \
  N_ ("It speeds up until the upward force equals the weight; the energy there gives the speed")
#define OSCILLATES N_ ("Past the place of rest, it is a quarter of an oscillation")
#define HOOKE N_ ("Hooke’s law: the force is proportional to the stretch")
#define TOO_LITTLE                                                                                           \
  N_ ("Even let go with no fall, a body goes twice as far as the stretch at rest, and the force reaches "    \
      "twice its weight.")

/* The body and its forces, in the names of one moment of the fall. */
#define HELD_UP(acceleration, size, extension)                                                               \
  {                                                                                                          \
    1, { { "m", acceleration, KL_UPRIGHT } }, 1,                                                             \
    {                                                                                                        \
      {                                                                                                      \
        KL_FORCE_SPRING, size, "F_s", 0, KL_OUTSIDE, 1, .stretch = (extension), .is_one_way = TRUE           \
      }                                                                                                      \
    }                                                                                                        \
  }

const KlSetup kl_bungee_setup = HELD_UP (NULL, "k", "x_rest");
static const KlSetup at_the_bottom = HELD_UP ("a_max", "F_max", NULL);

static const KlQuantity quantities[] = {
  [KL_BUNGEE_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_BUNGEE_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_BUNGEE_K] = { "k", "k", N_ ("Stiffness"), KL_KIND_STIFFNESS, KL_RANGE_POSITIVE, "stiffness" },
  [KL_BUNGEE_DROP] = { "drop", "h", N_ ("Free fall"), KL_KIND_LENGTH, KL_RANGE_MAGNITUDE, "h L", TOO_LITTLE,
                       .is_unspoken_at_zero = TRUE },
  [KL_BUNGEE_V0] = { "v0", "v_0", N_ ("Start speed, downward"), KL_KIND_SPEED, KL_RANGE_MAGNITUDE, "u",
                     .is_unspoken_at_zero = TRUE },
  [KL_BUNGEE_X_MAX] = { "x_max", "x_max", N_ ("Greatest stretch"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, "x",
                        N_ ("That is above the place where the cord or spring starts to act."),
                        N_ ("That is the start itself.") },
  [KL_BUNGEE_F_MAX] = { "F_max", "F_max", N_ ("Greatest force"), KL_KIND_FORCE, KL_RANGE_POSITIVE, "F" },
  [KL_BUNGEE_X_REST] = { "x_rest", "x_rest", N_ ("Stretch at rest"), KL_KIND_LENGTH, KL_RANGE_POSITIVE },
  [KL_BUNGEE_V_MAX] = { "v_max", "v_max", N_ ("Greatest speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE },
  [KL_BUNGEE_A_MAX] = { "a_max", "a_max", N_ ("Greatest acceleration"), KL_KIND_ACCELERATION,
                        KL_RANGE_POSITIVE, NULL, TOO_LITTLE },
  [KL_BUNGEE_FALL] = { "fall", "H", N_ ("Whole fall"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, "H" },
};

static const KlEquation equations[] = {
  { "1/2*k*x_max^2 = m*g*(drop + x_max) + 1/2*m*v0^2", AT_THE_BOTTOM, .no_root = TOO_LITTLE },
  { "F_max = k*x_max", HOOKE },
  { NULL, N_ ("At rest, the upward force equals the weight"),
    KL_LAW (kl_bungee_setup, SECOND, 1, KL_FRICTION_NONE) },
  { "1/2*m*v_max^2 + 1/2*k*x_rest^2 = m*g*(drop + x_rest) + 1/2*m*v0^2", AT_THE_FASTEST,
    .no_root = TOO_LITTLE },
  { NULL, N_ ("At the lowest point the upward force is greatest, and the weight still acts"),
    KL_LAW (at_the_bottom, SECOND, 1, KL_FRICTION_NONE) },
  { "fall = drop + x_max", N_ ("The whole fall is the free fall and the stretch") },
  { "1/2*k*x_max^2 = m*g*fall + 1/2*m*v0^2", AT_THE_BOTTOM, DERIVED, .no_root = TOO_LITTLE },
  { "1/2*F_max*x_max = m*g*(drop + x_max) + 1/2*m*v0^2", AT_THE_BOTTOM, DERIVED, .no_root = TOO_LITTLE },
  { "v_max^2 = v0^2 + g*(2*drop + x_rest)", AT_THE_FASTEST, LAST_RESORT, .no_root = TOO_LITTLE },
  { "g*x_max^2 = x_rest*(2*g*(drop + x_max) + v0^2)", AT_THE_BOTTOM, LAST_RESORT, .no_root = TOO_LITTLE },
  { "F_max*x_rest = m*g*x_max", HOOKE, LAST_RESORT },
  { "a_max*x_rest = g*(x_max - x_rest)", OSCILLATES, LAST_RESORT },
  { "m*v_max^2 = k*(x_max - x_rest)^2", OSCILLATES, LAST_RESORT },
  { "v_max^2 = a_max*(x_max - x_rest)", OSCILLATES, LAST_RESORT },
};

static const KlDefault defaults[] = {
  { KL_BUNGEE_DROP, 0 },
  { KL_BUNGEE_V0, 0, .phrase = N_ ("a start from rest") },
  KL_GRAVITY_DEFAULT (KL_BUNGEE_G),
};

static char *
dup_limit (const KlValues *givens, KlNotation notation)
{
  const KlEstimate *of = givens->of;

  return kl_knows_all (givens, KL_BIT (KL_BUNGEE_F_MAX) | KL_BIT (KL_BUNGEE_M) | KL_BIT (KL_BUNGEE_G))
                 && of[KL_BUNGEE_F_MAX].value <= 2 * of[KL_BUNGEE_M].value * of[KL_BUNGEE_G].value
             ? g_strdup (_ (TOO_LITTLE))
             : NULL;
}

const KlModel kl_bungee_model = {
  "bungee",
  N_ ("Fall on a cord or spring"),
  N_ ("Every quantity is positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  .setup = KL_BIT (KL_BUNGEE_M) | KL_BIT (KL_BUNGEE_K) | KL_BIT (KL_BUNGEE_DROP) | KL_BIT (KL_BUNGEE_V0),
  .dup_limit = dup_limit,
};

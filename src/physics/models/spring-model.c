/* A light spring that obeys Hooke's law. A static stretch and an oscillation share only the stiffness, unless
 * the mass hangs: its weight is then the stretching force, and it oscillates about that stretch.
 *
 * Measured from the place of rest, m a = −k x whether it lies level or hangs. Let go at x = A, it follows
 * x = A cos ωt with ω² = k/m. */
#include <math.h>

#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define STORED N_ ("The stored energy is the area under the force graph")
#define ALL_KINETIC N_ ("In the middle all the energy is kinetic")
#define AT_THE_END N_ ("The acceleration is greatest at the ends of the swing")
#define HANGS_AT_REST N_ ("Hanging at rest, the spring’s pull equals the weight")
#define BY_STRETCH N_ ("The stretch at rest stands for m/k")
#define IN_TIME N_ ("Let go from the end, it follows a cosine; ω t is in radians")
#define SLOPE N_ ("The velocity is the slope of the position graph; ω t is in radians")
#define PULLED_BACK N_ ("The spring pulls it back in proportion to how far it is from rest")
#define SHARED N_ ("The energy is shared between the motion and the spring")
#define TOO_FAR N_ ("The mass never gets farther from rest than the amplitude.")
#define TOO_FAST N_ ("The mass never moves faster than its greatest speed, ω A.")
#define BEYOND_SWING N_ ("That is more than the oscillation ever reaches.")
#define OPPOSED                                                                                              \
  N_ ("The acceleration always points back to the place of rest, so it and the position have opposite "      \
      "signs.")

enum
{
  HANGING = 1 << 0,
  TIMED = 1 << 1,
};

const KlSetup kl_level_spring_setup = {
  1, { { "m", "acceleration" } },
  1, { { KL_FORCE_SPRING, "k", "F_s", 0, KL_OUTSIDE, -1, .stretch = "position" } },
  1, { { 0, KL_OUTSIDE, "N", "f" } },
};

const KlSetup kl_hanging_spring_setup = {
  1,
  { { "m", NULL, KL_UPRIGHT } },
  1,
  { { KL_FORCE_SPRING, "k", "F_s", 0, KL_OUTSIDE, 1, .stretch = "x" } },
};

static const KlQuantity quantities[] = {
  [KL_SPRING_K] = KL_STIFFNESS_QUANTITY,
  [KL_SPRING_F] = { "F", "F", N_ ("Stretching force"), KL_KIND_FORCE },
  [KL_SPRING_X] = { "x", "x", N_ ("Stretch"), KL_KIND_LENGTH, KL_RANGE_ANY, "stretch" },
  [KL_SPRING_U] = { "U", "U", N_ ("Stored energy"), KL_KIND_ENERGY, KL_RANGE_NOT_NEGATIVE, NULL,
                    N_ ("The force and the stretch must have the same sign.") },
  [KL_SPRING_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_SPRING_PERIOD] = KL_CYCLE_QUANTITIES,
  [KL_SPRING_AMPLITUDE] = { "amplitude", "A", N_ ("Amplitude"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE, "A" },
  [KL_SPRING_V_MAX] = { "v_max", "v_max", N_ ("Greatest speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE,
                        "vmax" },
  [KL_SPRING_A_MAX] = { "a_max", "a_max", N_ ("Greatest acceleration"), KL_KIND_ACCELERATION,
                        KL_RANGE_NOT_NEGATIVE, "amax" },
  [KL_SPRING_ENERGY] = { "energy", "E", N_ ("Energy of the oscillation"), KL_KIND_ENERGY,
                         KL_RANGE_NOT_NEGATIVE, "E" },
  [KL_SPRING_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_SPRING_T] = { "t", "t", N_ ("Time since release"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE, "time" },
  [KL_SPRING_POSITION] = { "position", "x_t", N_ ("Position from rest"), KL_KIND_LENGTH, KL_RANGE_ANY,
                           "displacement" },
  [KL_SPRING_VELOCITY] = { "velocity", "v", N_ ("Velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "v" },
  [KL_SPRING_ACCELERATION] = { "acceleration", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY,
                               "a" },
};

static const KlEquation equations[] = {
  { "F = k*x", N_ ("Hooke’s law: the force is proportional to the stretch") },
  { "U = 1/2*k*x^2", STORED },
  { "U = 1/2*F*x", STORED, DERIVED },
  { "U = F^2/(2*k)", STORED, DERIVED },
  { "period = 2*pi*sqrt(m/k)", N_ ("A heavier mass or a softer spring swings more slowly") },
  { "omega = sqrt(k/m)", N_ ("A heavier mass or a softer spring swings more slowly"), DERIVED },
  KL_CYCLE_EQUATIONS,
  { "v_max = omega*amplitude", N_ ("The speed is greatest in the middle of the swing") },
  { "a_max = omega^2*amplitude", AT_THE_END },
  { "energy = 1/2*k*amplitude^2", N_ ("At the ends of the swing all the energy is in the spring") },
  { "energy = 1/2*m*v_max^2", ALL_KINETIC, DERIVED },
  { "m*a_max = k*amplitude", AT_THE_END, DERIVED },
  { "a_max = omega*v_max", AT_THE_END, LAST_RESORT },
  { "a_max*amplitude = v_max^2", AT_THE_END, LAST_RESORT },
  { "m*v_max^2 = k*amplitude^2", ALL_KINETIC, LAST_RESORT },
  { "energy = 1/2*m*a_max*amplitude", STORED, LAST_RESORT },

  { "F = m*g", HANGS_AT_REST, .needs = HANGING },
  { NULL, HANGS_AT_REST, DERIVED, .needs = HANGING,
    KL_LAW (kl_hanging_spring_setup, SECOND, 1, KL_FRICTION_NONE) },
  { "period = 2*pi*sqrt(x/g)", BY_STRETCH, LAST_RESORT, .needs = HANGING },

  { "position = amplitude*cos(omega*t)", IN_TIME, .no_root = TOO_FAR, .needs = TIMED },
  { "velocity = -omega*amplitude*sin(omega*t)", SLOPE, .no_root = TOO_FAST, .needs = TIMED },
  { "acceleration = -omega^2*position", PULLED_BACK, .no_root = OPPOSED, .needs = TIMED },
  { NULL, PULLED_BACK, DERIVED, .no_root = OPPOSED, .needs = TIMED,
    KL_LAW (kl_level_spring_setup, SECOND, 1, KL_FRICTION_NONE) },
  { "velocity^2 = omega^2*(amplitude^2 - position^2)", SHARED, DERIVED, .no_root = BEYOND_SWING,
    .needs = TIMED },
  { "energy = 1/2*m*velocity^2 + 1/2*k*position^2", SHARED, DERIVED, .no_root = BEYOND_SWING,
    .needs = TIMED },
  { "velocity = -v_max*sin(omega*t)", SLOPE, LAST_RESORT, .no_root = TOO_FAST, .needs = TIMED },
  { "acceleration = -a_max*cos(omega*t)", IN_TIME, LAST_RESORT, .no_root = BEYOND_SWING, .needs = TIMED },
  { "acceleration*amplitude = -a_max*position", PULLED_BACK, LAST_RESORT, .no_root = OPPOSED,
    .needs = TIMED },
  { "velocity^2*amplitude^2 = v_max^2*(amplitude^2 - position^2)", SHARED, LAST_RESORT,
    .no_root = BEYOND_SWING, .needs = TIMED },
  { "v_max^2 = velocity^2 - acceleration*position", SHARED, LAST_RESORT, .no_root = BEYOND_SWING,
    .needs = TIMED },
};

static const KlDefault defaults[] = { KL_GRAVITY_DEFAULT (KL_SPRING_G) };

static const KlExtra extras[] = {
  { KL_BIT (KL_SPRING_G), HANGING },
  { KL_BIT (KL_SPRING_T) | KL_BIT (KL_SPRING_POSITION) | KL_BIT (KL_SPRING_VELOCITY)
        | KL_BIT (KL_SPRING_ACCELERATION),
    TIMED },
};

static const char *
check_level (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  return is_chosen && kl_values_know (values, KL_SPRING_G)
             ? N_ ("Gravity plays no part in a level spring. Leave out g.")
             : NULL;
}

static const KlRegime regimes[] = {
  { 0, check_level, "level", N_ ("Lying level") },
  { HANGING, NULL, "hanging", N_ ("Hanging"), .only_if_chosen = TRUE },
};

/* Of a swing; NAN where that is open. */
static double
count_cycles (const KlValues *values)
{
  return kl_knows_all (values, KL_BIT (KL_SPRING_T) | KL_BIT (KL_SPRING_PERIOD))
             ? values->of[KL_SPRING_T].value / values->of[KL_SPRING_PERIOD].value
             : NAN;
}

/* An energy says nothing of the direction, and a stretch is the usual one. Of rates that fit a time, the
 * usual one is the slowest. */
static gboolean
is_usual (const KlValues *values)
{
  return !kl_has_sign (values, KL_SPRING_X, -1) && !(count_cycles (values) > 1 + 1e-9);
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  if (!isnan (count_cycles (values)))
    g_ptr_array_add (notes,
                     g_strdup (_ ("The motion repeats, so the same happens again after each period.")));
}

const KlModel kl_spring_model = {
  "spring",
  N_ ("Spring"),
  N_ ("A pull and a stretch are positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  "mount",
  N_ ("Mounting"),
  N_ ("If the mass hangs from the spring, say so: its weight is then the stretching force."),
  .directions = { .horizontal = KL_BIT (KL_SPRING_POSITION) | KL_BIT (KL_SPRING_VELOCITY)
                                | KL_BIT (KL_SPRING_ACCELERATION) },
  .extras = KL_TABLE (extras),
  .prefers = is_usual,
  .add_notes = add_notes,
};

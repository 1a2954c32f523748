/* A light spring that obeys Hooke's law. A static stretch and an oscillation share only the stiffness. */
#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define STORED N_ ("The stored energy is the area under the force graph")
#define ALL_KINETIC N_ ("In the middle all the energy is kinetic")
#define AT_THE_END N_ ("The acceleration is greatest at the ends of the swing")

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
};

/* An energy says nothing of the direction, and a stretch is the usual one. */
static gboolean
is_stretched (const KlValues *values)
{
  return !kl_has_sign (values, KL_SPRING_X, -1);
}

const KlModel kl_spring_model = {
  "spring",
  N_ ("Spring"),
  N_ ("A pull and a stretch are positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  .prefers = is_stretched,
};

/* Rows and checks that several models share. Private to models/. */
#pragma once

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"

#define KL_TIME_QUANTITY(label)                                                                              \
  {                                                                                                          \
    "t", "t", label, KL_KIND_TIME, KL_RANGE_POSITIVE, "time", N_ ("That is before the start."),              \
        N_ ("That is the start itself.")                                                                     \
  }

#define KL_GRAVITY_QUANTITY(range)                                                                           \
  {                                                                                                          \
    "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, range, "gravity",                                        \
        N_ ("Gravity would have to point upward.")                                                           \
  }

#define KL_GRAVITY_DEFAULT(quantity)                                                                         \
  {                                                                                                          \
    quantity, KL_EARTH_GRAVITY, KL_DEFAULT_CONSTANT                                                          \
  }

#define KL_STILL_MOVING                                                                                      \
  N_ ("The final velocity is the one just before the body hits the ground, when it is still moving. Leave "  \
      "it blank, and give the height at which the body lands.")

#define KL_MASS_QUANTITY(label)                                                                              \
  {                                                                                                          \
    "m", "m", label, KL_KIND_MASS, KL_RANGE_POSITIVE, "mass", N_ ("A mass must be positive.")                \
  }

#define KL_WEIGHT_QUANTITY                                                                                   \
  {                                                                                                          \
    "weight", "W", N_ ("Weight"), KL_KIND_FORCE, KL_RANGE_POSITIVE_MAGNITUDE, "W w",                         \
        N_ ("A weight must be positive.")                                                                    \
  }

#define KL_TENSION_QUANTITY                                                                                  \
  {                                                                                                          \
    "tension", "T", N_ ("Tension"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE, "T",                               \
        N_ ("A rope cannot push: it would go slack.")                                                        \
  }

#define KL_AREA_QUANTITY                                                                                     \
  {                                                                                                          \
    "area", "A", N_ ("Cross-section"), KL_KIND_AREA, KL_RANGE_POSITIVE, "A"                                  \
  }

#define KL_DIAMETER_QUANTITY                                                                                 \
  {                                                                                                          \
    "diameter", "d", N_ ("Diameter"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, "d D"                               \
  }

#define KL_STIFFNESS_QUANTITY                                                                                \
  {                                                                                                          \
    "k", "k", N_ ("Stiffness"), KL_KIND_STIFFNESS, KL_RANGE_POSITIVE, "stiffness",                           \
        N_ ("The force and the stretch must have the same sign.")                                            \
  }

/* Three rows in a row: the period, the frequency and the angular frequency. */
#define KL_CYCLE_QUANTITIES                                                                                  \
  { "period", "T", N_ ("Period"), KL_KIND_TIME, KL_RANGE_POSITIVE, "T" },                                    \
      { "frequency", "f", N_ ("Frequency"), KL_KIND_FREQUENCY, KL_RANGE_POSITIVE, "f" },                     \
  {                                                                                                          \
    "omega", "ω", N_ ("Angular frequency"), KL_KIND_ANGULAR_SPEED, KL_RANGE_POSITIVE, "ω w"                 \
  }

#define KL_CYCLE_EQUATIONS                                                                                   \
  { "frequency = 1/period", N_ ("The frequency counts periods per second") },                                \
      { "omega = 2*pi/period", N_ ("One period is one full turn") },                                         \
  {                                                                                                          \
    "omega = 2*pi*frequency", N_ ("One period is one full turn"), KL_EQUATION_DERIVED                        \
  }

/* In a row of equations: its text comes from a set-up. @bodies has a bit for each. */
#define KL_LAW(setup, kind, bodies, friction) .law = { &(setup), KL_LAW_##kind, bodies, friction }

#define KL_WEIGHT_EQUATION                                                                                   \
  {                                                                                                          \
    "weight = m*g", N_ ("Weight is mass times gravity")                                                      \
  }

/* The four equations of constant acceleration, and the fifth that leaves out v0. */
#define KL_CONSTANT_ACCELERATION(tags)                                                                       \
  { "v = v0 + a*t", N_ ("The velocity changes at a steady rate"), KL_EQUATION_LAW, tags,                     \
    N_ ("With no acceleration the velocity cannot change.") },                                               \
      { "dx = v0*t + 1/2*a*t^2", N_ ("The displacement is the area under the velocity graph"),               \
        KL_EQUATION_LAW, tags, N_ ("The body never gets that far.") },                                       \
      { "v^2 = v0^2 + 2*a*dx", N_ ("Velocity and displacement are linked without the time"),                 \
        KL_EQUATION_DERIVED, tags, N_ ("The body never gets that far.") },                                   \
      { "dx = 1/2*(v0 + v)*t", N_ ("The displacement is the mean velocity times the time"),                  \
        KL_EQUATION_DERIVED, tags },                                                                         \
  {                                                                                                          \
    "dx = v*t - 1/2*a*t^2", N_ ("Work back from the final velocity"), KL_EQUATION_DERIVED, tags,             \
        N_ ("No earlier motion ends like this.")                                                             \
  }

/* Whether the quantity is known to have the sign of @sign; zero has neither. */
static inline gboolean
kl_has_sign (const KlValues *values, int quantity, int sign)
{
  return kl_values_know (values, quantity) && sign * values->of[quantity].value > 0;
}

static inline gboolean
kl_is_zero (const KlValues *values, int quantity)
{
  return kl_values_know (values, quantity) && values->of[quantity].value == 0;
}

static inline gboolean
kl_knows_all (const KlValues *values, KlMask quantities)
{
  return (quantities & ~values->known) == 0;
}

/* When and where, from its start, a slowing body stops and turns round. */
typedef struct
{
  double t, dx;
} KlTurn;

static inline gboolean
kl_find_turn (const KlValues *values, int v0, int a, int v, KlTurn *turn)
{
  const KlEstimate *of = values->of;

  if (!kl_knows_all (values, KL_BIT (v0) | KL_BIT (a) | KL_BIT (v)) || of[v0].value * of[v].value >= 0)
    return FALSE;
  turn->t = -of[v0].value / of[a].value;
  turn->dx = of[v0].value * turn->t / 2;
  return TRUE;
}

/* The top of a flight has three cases: the body rises to it, starts at it, or with no gravity has none. */
typedef enum
{
  KL_FLIGHT_RISING = 1 << 0,
  KL_FLIGHT_SINKING = 1 << 1,
  KL_FLIGHT_WEIGHTLESS = 1 << 2
} KlFlightCase;

static inline const char *
kl_check_flight (const KlRegime *regime, const KlValues *values, int gravity, int upward_speed, KlMask top)
{
  if (kl_is_zero (values, gravity) != (regime->tags == KL_FLIGHT_WEIGHTLESS))
    return KL_OTHER_REGIME;
  if (regime->tags == KL_FLIGHT_WEIGHTLESS)
    return (values->known & top) != 0 ? N_ ("With no gravity the flight has no top.") : NULL;
  return !kl_values_know (values, upward_speed)
                 || kl_has_sign (values, upward_speed, -1) == (regime->tags == KL_FLIGHT_SINKING)
             ? NULL
             : KL_OTHER_REGIME;
}

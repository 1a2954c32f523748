/* A block m on a slope, tied over the top edge to a hanging m2. The rope and the pulley are light and free of
 * friction, so there is one tension and one acceleration. Positive is up the slope, with m2 going down. */
#include <math.h>

#include "physics/models/friction-cases.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT

static const KlQuantity quantities[] = {
  [KL_PULLEY_M] = { "m", "m", N_ ("Mass on the slope"), KL_KIND_MASS, KL_RANGE_POSITIVE, "m1 mass",
                    N_ ("A mass must be positive.") },
  [KL_PULLEY_M2] = { "m2", "m_2", N_ ("Hanging mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, NULL,
                     N_ ("A mass must be positive.") },
  [KL_PULLEY_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_PULLEY_ANGLE] = KL_SLOPE_QUANTITIES,
  [KL_PULLEY_N] = KL_CONTACT_QUANTITIES,
  [KL_PULLEY_A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, "acceleration" },
  [KL_PULLEY_TENSION] = KL_TENSION_QUANTITY,
  [KL_PULLEY_V0] = KL_SLIDE_QUANTITIES,
};

#define BOTH_BODIES N_ ("Apply Newton’s second law to both bodies together, so that the tension cancels")
#define ON_THE_BLOCK N_ ("Apply Newton’s second law to the block on the slope")
#define BOTH_AXES N_ ("Combine the forces along the slope and across it")

#define FRICTION(tag, mu, against, sign, why)                                                                \
  { "f = " against mu "*N", why, KL_EQUATION_LAW, tag },                                                     \
      { "(m + m2)*a = m2*g - m*g*(sin(angle) " sign mu "*cos(angle))", BOTH_BODIES, LAST_RESORT, tag },      \
  {                                                                                                          \
    "m*a = tension - m*g*(sin(angle) " sign mu "*cos(angle))", ON_THE_BLOCK, LAST_RESORT, tag                \
  }

static const KlEquation equations[] = {
  { "N = m*g*cos(angle)", N_ ("Across the slope the forces balance") },
  KL_FRICTION_CASES (FRICTION),
  { "m2*a = m2*g - tension", N_ ("Apply Newton’s second law to the hanging mass") },
  { "m*a = tension + f - m*g*sin(angle)", ON_THE_BLOCK },
  { "(m + m2)*a = m2*g + f - m*g*sin(angle)", BOTH_BODIES, DERIVED },
  KL_SLIDE_EQUATIONS,

  { "m*a = tension + f - N*tan(angle)", BOTH_AXES, LAST_RESORT },
  { "(m*g)^2 = N^2 + (tension + f - m*a)^2", BOTH_AXES, LAST_RESORT },
  { "g*(tension + f)*cos(angle) = N*(a + g*sin(angle))", BOTH_AXES, LAST_RESORT },
  { "(m + m2)*tension = m2*(m*g*(1 + sin(angle)) - f)",
    N_ ("Remove the acceleration from the two bodies’ equations"), LAST_RESORT },
};

/* In units of g. */
static KlLoad
get_load (const KlValues *values)
{
  const KlEstimate *of = values->of;

  if (kl_knows_all (values, KL_BIT (KL_PULLEY_M) | KL_BIT (KL_PULLEY_M2) | KL_BIT (KL_PULLEY_ANGLE)))
    {
      double m = of[KL_PULLEY_M].value, drive = of[KL_PULLEY_M2].value - m * sin (of[KL_PULLEY_ANGLE].value);

      return (KlLoad){ TRUE, fabs (drive) < 1e-14 * m ? 0 : drive, m * cos (of[KL_PULLEY_ANGLE].value) };
    }
  if (kl_is_zero (values, KL_PULLEY_A)
      && kl_knows_all (values, KL_BIT (KL_PULLEY_FRICTION) | KL_BIT (KL_PULLEY_N)))
    return (KlLoad){ TRUE, -of[KL_PULLEY_FRICTION].value, of[KL_PULLEY_N].value };
  return (KlLoad){ FALSE };
}

KL_DEFINE_FRICTION_CASES (PULLEY, &kl_pulley_model, get_load)

static const KlDefault defaults[] = {
  KL_FRICTION_DEFAULTS (PULLEY),
  KL_SLOPE_DEFAULTS (PULLEY),
  KL_GRAVITY_DEFAULT (KL_PULLEY_G),
};

const KlModel kl_pulley_model = {
  "pulley",
  N_ ("Block and hanging mass"),
  N_ ("Up the slope is positive, with the hanging mass going down."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_FRICTION_MODEL,
  .directions = { /* A plain "down" might be said of either body. */
 .horizontal = KL_ALONG_SLOPE (PULLEY), .along = KL_ALONG_SLOPE (PULLEY),
                  .signs_down = N_ ("Down the slope is positive, with the hanging mass going up."),
                  .up_label = N_ ("towards the pulley"),
                  .down_label = N_ ("away from the pulley"),
                  .turned = KL_ALONG_SLOPE (PULLEY),
                  .friction = KL_BIT (KL_PULLEY_FRICTION),
                  .slope = KL_BIT (KL_PULLEY_ANGLE) },
  .setup = KL_BIT (KL_PULLEY_M) | KL_BIT (KL_PULLEY_M2) | KL_BIT (KL_PULLEY_ANGLE) | KL_BIT (KL_PULLEY_V0),
};

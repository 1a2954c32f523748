/* Vertical motion under gravity alone, with no air. Up is positive and g is a magnitude, so a = −g. */
#include <math.h>

#include "physics/models/parts.h"

static const KlQuantity quantities[] = {
  [KL_FREE_FALL_Y0] = { "y0", "y_0", N_ ("Start height"), KL_KIND_LENGTH, KL_RANGE_ANY, "yi h0" },
  [KL_FREE_FALL_Y] = { "y", "y", N_ ("Final height"), KL_KIND_LENGTH, KL_RANGE_ANY, "yf" },
  [KL_FREE_FALL_DY] = { "dy", "Δy", N_ ("Displacement"), KL_KIND_LENGTH, KL_RANGE_ANY,
                        "s d Δy displacement" },
  [KL_FREE_FALL_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "u vi v₀" },
  [KL_FREE_FALL_V] = { "v", "v", N_ ("Final velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vf" },
  [KL_FREE_FALL_T] = KL_TIME_QUANTITY (N_ ("Time")),
  [KL_FREE_FALL_G] = KL_GRAVITY_QUANTITY (KL_RANGE_MAGNITUDE),
  [KL_FREE_FALL_Y_MAX] = { "y_max", "y_max", N_ ("Greatest height"), KL_KIND_LENGTH, KL_RANGE_ANY, "ymax" },
  [KL_FREE_FALL_T_APEX] = { "t_apex", "t_top", N_ ("Time to the top"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE,
                            "t_top" },
};

static const KlEquation equations[] = {
  { "dy = y - y0", N_ ("Displacement is the change in height") },
  { "v = v0 - g*t", N_ ("Gravity changes the velocity at a steady rate") },
  { "dy = v0*t - 1/2*g*t^2", N_ ("The displacement is the area under the velocity graph"), KL_EQUATION_LAW, 0,
    N_ ("The body never gets that high.") },
  { "v^2 = v0^2 - 2*g*dy", N_ ("Velocity and displacement are linked without the time"), KL_EQUATION_DERIVED,
    0, N_ ("The body never gets that high.") },
  { "dy = 1/2*(v0 + v)*t", N_ ("The displacement is the mean velocity times the time"), KL_EQUATION_DERIVED },
  { "dy = v*t + 1/2*g*t^2", N_ ("Work back from the final velocity"), KL_EQUATION_DERIVED, 0,
    N_ ("No earlier motion ends like this.") },
  { "0 = v0 - g*t_apex", N_ ("At the top the velocity is zero"), KL_EQUATION_LAW, KL_FLIGHT_RISING },
  { "y_max = y0 + v0^2/(2*g)", N_ ("At the top the velocity is zero"), KL_EQUATION_LAW, KL_FLIGHT_RISING,
    N_ ("The top cannot be below the start.") },
  { "y_max = y0 + 1/2*v0*t_apex", N_ ("On the way up the mean velocity is half the first"),
    KL_EQUATION_LAST_RESORT, KL_FLIGHT_RISING },
  { "y_max = y0 + 1/2*g*t_apex^2", N_ ("Rising to the top takes as long as falling from it"),
    KL_EQUATION_LAST_RESORT, KL_FLIGHT_RISING },
  { "v^2 = 2*g*(y_max - y)", N_ ("From the top it is a fall from rest"), KL_EQUATION_LAST_RESORT,
    KL_FLIGHT_RISING, N_ ("The body never gets that high.") },
  { "v = g*(t_apex - t)", N_ ("From the top it is a fall from rest"), KL_EQUATION_LAST_RESORT,
    KL_FLIGHT_RISING },
  { "y = y_max - 1/2*g*(t - t_apex)^2", N_ ("From the top it is a fall from rest"), KL_EQUATION_LAST_RESORT,
    KL_FLIGHT_RISING, N_ ("The body never gets that high.") },
  { "y = y_max + 1/2*v*(t - t_apex)", N_ ("From the top it is a fall from rest"), KL_EQUATION_LAST_RESORT,
    KL_FLIGHT_RISING },
  { "v^2*(y_max - y0) = v0^2*(y_max - y)",
    N_ ("The square of the velocity grows with the depth below the top"), KL_EQUATION_LAST_RESORT,
    KL_FLIGHT_RISING },
  { "(y_max - y)*t_apex^2 = (y_max - y0)*(t - t_apex)^2",
    N_ ("The depth below the top grows with the square of the time"), KL_EQUATION_LAST_RESORT,
    KL_FLIGHT_RISING },
  { "t_apex = 0", N_ ("Thrown downward, the body starts at its highest"), KL_EQUATION_LAW,
    KL_FLIGHT_SINKING },
  { "y_max = y0", N_ ("Thrown downward, the body starts at its highest"), KL_EQUATION_LAW,
    KL_FLIGHT_SINKING },
};

static const char *
check_flight (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  return kl_check_flight (regime, values, KL_FREE_FALL_G, KL_FREE_FALL_V0,
                          KL_BIT (KL_FREE_FALL_Y_MAX) | KL_BIT (KL_FREE_FALL_T_APEX));
}

static char *
dup_limit (const KlValues *givens, KlNotation notation)
{
  if (!kl_has_sign (givens, KL_FREE_FALL_V0, 1) || !kl_has_sign (givens, KL_FREE_FALL_G, 1))
    return NULL;

  double v0 = givens->of[KL_FREE_FALL_V0].value, rise = v0 * v0 / (2 * givens->of[KL_FREE_FALL_G].value);
  double asked = kl_values_know (givens, KL_FREE_FALL_DY) ? givens->of[KL_FREE_FALL_DY].value
                 : kl_knows_all (givens, KL_BIT (KL_FREE_FALL_Y) | KL_BIT (KL_FREE_FALL_Y0))
                     ? givens->of[KL_FREE_FALL_Y].value - givens->of[KL_FREE_FALL_Y0].value
                     : 0;
  g_autofree char *height = kl_kind_format (KL_KIND_LENGTH, rise, notation);

  return asked > rise ? g_strdup_printf (_ ("The body rises only %s, so it never gets that high."), height)
                      : NULL;
}

/* A body that ends no higher than it began, or that flies for twice its way up, is not at its top. */
static const char *
advise (const KlValues *givens)
{
  const KlEstimate *of = givens->of;
  double y0 = kl_values_know (givens, KL_FREE_FALL_Y0) ? of[KL_FREE_FALL_Y0].value : 0;
  double g = kl_values_know (givens, KL_FREE_FALL_G) ? of[KL_FREE_FALL_G].value : KL_EARTH_GRAVITY;
  double v0 = of[KL_FREE_FALL_V0].value;
  gboolean lands = (kl_values_know (givens, KL_FREE_FALL_DY) && of[KL_FREE_FALL_DY].value <= 0)
                   || (kl_values_know (givens, KL_FREE_FALL_Y) && of[KL_FREE_FALL_Y].value <= y0)
                   || (kl_values_know (givens, KL_FREE_FALL_V0)
                       && (v0 <= 0
                           || (kl_values_know (givens, KL_FREE_FALL_T)
                               && fabs (g * of[KL_FREE_FALL_T].value - 2 * v0) < 0.05 * v0)));

  return kl_is_zero (givens, KL_FREE_FALL_V) && lands ? KL_STILL_MOVING : NULL;
}

static const KlRegime regimes[] = {
  { KL_FLIGHT_RISING, check_flight },
  { KL_FLIGHT_SINKING, check_flight },
  { KL_FLIGHT_WEIGHTLESS, check_flight },
};

static const KlDefault defaults[] = { { KL_FREE_FALL_Y0, 0 }, KL_GRAVITY_DEFAULT (KL_FREE_FALL_G) };

#define MOTION (KL_BIT (KL_FREE_FALL_DY) | KL_BIT (KL_FREE_FALL_V0) | KL_BIT (KL_FREE_FALL_V))
#define HEIGHTS (KL_BIT (KL_FREE_FALL_Y0) | KL_BIT (KL_FREE_FALL_Y) | KL_BIT (KL_FREE_FALL_Y_MAX))

const KlModel kl_free_fall_model = {
  "free-fall",
  N_ ("Free fall"),
  N_ ("Up is positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .directions = { .vertical = MOTION | HEIGHTS,
                  .along = MOTION,
                  .signs_down = N_ ("Down is positive, but heights count upward."),
                  .up_label = N_ ("upward"),
                  .down_label = N_ ("downward"),
                  .turned = MOTION },
  .dup_limit = dup_limit,
  .advise = advise,
};

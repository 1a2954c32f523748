/* Drag on a body, with a constant coefficient and no buoyancy. It grows with the square of the speed, or, in
 * a problem that has b or a viscosity, in proportion to the speed.
 *
 * A fall from rest obeys dv/dt = g (1 − (v/v_t)ⁿ). With k = g/v_t that gives
 *
 *   n = 1:  v = v_t (1 − exp (−k t)),  dy = v_t t − v/k
 *   n = 2:  v = v_t tanh (k t),        dy = (v_t/k) ln cosh (k t) = v_t t − (v_t/k) ln (1 + v/v_t)
 *
 * Every exponential is written so that it decays, since a grain in oil falls for millions of times 1/k. */
#include <math.h>

#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define LINEAR (1 << 0)
#define FALL (1 << 1)
#define RADIUS (1 << 2)
#define BRIEF (1 << 3)

/* Before this many times 1/k, rounding would cost those forms more than leaving the drag out does. */
#define BRIEFEST 1e-5

#define LINEAR_QUANTITIES (KL_BIT (KL_DRAG_B) | KL_BIT (KL_DRAG_VISCOSITY))
#define FALL_QUANTITIES (KL_BIT (KL_DRAG_T) | KL_BIT (KL_DRAG_DY))

static const KlQuantity quantities[] = {
  [KL_DRAG_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_DRAG_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_DRAG_RHO] = { "rho", "ρ", N_ ("Air density"), KL_KIND_DENSITY, KL_RANGE_POSITIVE, "ρ density" },
  [KL_DRAG_CD] = { "cd", "C_d", N_ ("Drag coefficient"), KL_KIND_NUMBER, KL_RANGE_POSITIVE, "Cd C" },
  [KL_DRAG_AREA] = KL_AREA_QUANTITY,
  [KL_DRAG_DIAMETER] = KL_DIAMETER_QUANTITY,
  [KL_DRAG_V] = { "v", "v", N_ ("Speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE, "speed" },
  [KL_DRAG_F] = { "F", "F", N_ ("Drag force"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE },
  [KL_DRAG_V_TERMINAL] = { "v_terminal", "v_t", N_ ("Terminal speed"), KL_KIND_SPEED, KL_RANGE_POSITIVE,
                           "vt v_t" },
  [KL_DRAG_B] = { "b", "b", N_ ("Linear drag"), KL_KIND_MASS_RATE, KL_RANGE_POSITIVE },
  [KL_DRAG_VISCOSITY] = { "viscosity", "η", N_ ("Viscosity"), KL_KIND_VISCOSITY, KL_RANGE_POSITIVE, "eta" },
  [KL_DRAG_RADIUS] = { "radius", "r", N_ ("Radius"), KL_KIND_LENGTH, KL_RANGE_POSITIVE },
  [KL_DRAG_T] = KL_TIME_QUANTITY (N_ ("Time from rest")),
  [KL_DRAG_DY] = { "dy", "Δy", N_ ("Distance fallen"), KL_KIND_LENGTH, KL_RANGE_POSITIVE_MAGNITUDE, "h" },
};

#define BALANCE N_ ("At the terminal speed the drag equals the weight")
#define STOKES N_ ("Stokes’ law gives the drag on a slow sphere")
#define CLOSES_IN N_ ("From rest, the speed closes in on the terminal speed")
#define LAGS N_ ("The fall lags behind one that has the terminal speed from the start")
#define AREA_UNDER N_ ("The distance is the area under the speed graph")
#define TOO_EARLY N_ ("So early in the fall, the drag is too weak to count")
#define TOO_FAST N_ ("A fall from rest stays slower than the terminal speed, and slower than free fall.")
#define TOO_FAR N_ ("A fall from rest stays behind one at the terminal speed, and behind free fall.")

static const KlEquation equations[] = {
  { "area = pi*diameter^2/4", N_ ("The cross-section is a circle") },
  { "F = 1/2*rho*cd*area*v^2", N_ ("Drag grows with the square of the speed"), .unless = LINEAR },
  { "m*g = 1/2*rho*cd*area*v_terminal^2", BALANCE, .unless = LINEAR },
  { "F*v_terminal^2 = m*g*v^2",
    N_ ("Drag grows with the square of the speed, and equals the weight at the terminal speed"), LAST_RESORT,
    .unless = LINEAR },
  { "diameter = 2*radius", N_ ("The diameter is twice the radius"), .needs = RADIUS },

  { "F = b*v", N_ ("This drag is in proportion to the speed"), .needs = LINEAR },
  { "m*g = b*v_terminal", BALANCE, .needs = LINEAR },
  { "b = 6*pi*viscosity*radius", STOKES, DERIVED, .needs = LINEAR | RADIUS },
  { "b = 3*pi*viscosity*diameter", STOKES, .needs = LINEAR },
  { "F*v_terminal = m*g*v",
    N_ ("This drag is in proportion to the speed, and equals the weight at the terminal speed"), LAST_RESORT,
    .needs = LINEAR },

  { "dy = v_terminal*(t - v/g)", LAGS, DERIVED, 0, TOO_FAR, FALL | LINEAR, BRIEF },
  { "v = v_terminal*(1 - exp(-g*t/v_terminal))", CLOSES_IN, KL_EQUATION_LAW, 0, TOO_FAST, FALL | LINEAR,
    BRIEF },
  { "dy = v_terminal*t - v_terminal^2*(1 - exp(-g*t/v_terminal))/g", AREA_UNDER, KL_EQUATION_LAW, 0, TOO_FAR,
    FALL | LINEAR, BRIEF },

  { "dy = v_terminal*t - v_terminal^2*ln(1 + v/v_terminal)/g", LAGS, DERIVED, 0, TOO_FAR, FALL,
    LINEAR | BRIEF },
  { "v = v_terminal*(1 - exp(-2*g*t/v_terminal))/(1 + exp(-2*g*t/v_terminal))", CLOSES_IN, KL_EQUATION_LAW, 0,
    TOO_FAST, FALL, LINEAR | BRIEF },
  { "v^2 = v_terminal^2*(1 - exp(-2*g*dy/v_terminal^2))",
    N_ ("Speed and distance are linked without the time"), DERIVED, 0, TOO_FAST, FALL, LINEAR | BRIEF },
  { "dy = v_terminal*t - v_terminal^2*ln(2/(1 + exp(-2*g*t/v_terminal)))/g", AREA_UNDER, KL_EQUATION_LAW, 0,
    TOO_FAR, FALL, LINEAR | BRIEF },

  { "v = g*t", TOO_EARLY, .needs = FALL | BRIEF },
  { "dy = 1/2*g*t^2", TOO_EARLY, .needs = FALL | BRIEF },
};

static double
get_or_nan (const KlValues *values, int quantity)
{
  return kl_values_know (values, quantity) ? values->of[quantity].value : NAN;
}

static guint
imply_tags (const KlValues *values, guint tags)
{
  double g = get_or_nan (values, KL_DRAG_G);
  double speed = fmax (fmax (g * get_or_nan (values, KL_DRAG_T), get_or_nan (values, KL_DRAG_V)),
                       sqrt (2 * g * get_or_nan (values, KL_DRAG_DY)));

  return (tags & FALL) != 0 && speed < BRIEFEST * get_or_nan (values, KL_DRAG_V_TERMINAL) ? BRIEF : 0;
}

/* A fall that keeps up with a free one, to four figures, has no terminal speed to be found. */
static const char *
check_fall (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  double g = (1 - 10 * BRIEFEST) * get_or_nan (values, KL_DRAG_G), t = get_or_nan (values, KL_DRAG_T);
  double v = get_or_nan (values, KL_DRAG_V), dy = get_or_nan (values, KL_DRAG_DY);

  return !kl_values_know (values, KL_DRAG_V_TERMINAL)
                 && (v >= g * t || dy >= g * t * t / 2 || v * v >= 2 * g * dy)
             ? N_ ("With drag, a fall from rest is slower than free fall.")
             : NULL;
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  if ((values->known & LINEAR_QUANTITIES) != 0
      && (values->known & (KL_BIT (KL_DRAG_CD) | KL_BIT (KL_DRAG_RHO))) != 0)
    g_ptr_array_add (notes, g_strdup (_ ("This drag is linear, so the drag coefficient and the density are "
                                         "not used. Buoyancy is left out.")));
}

static const KlRegime regimes[] = { { 0, check_fall } };

static const KlDefault defaults[] = {
  { KL_DRAG_RHO, 1.225, KL_DEFAULT_CONSTANT, .freed_by = LINEAR_QUANTITIES }, KL_GRAVITY_DEFAULT (KL_DRAG_G)
};

static const KlExtra extras[] = { { LINEAR_QUANTITIES, LINEAR },
                                  { FALL_QUANTITIES, FALL },
                                  { KL_BIT (KL_DRAG_RADIUS), RADIUS } };

const KlModel kl_drag_model = {
  "drag",
  N_ ("Air resistance"),
  N_ ("Speeds and forces are sizes, with no sign."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .extras = KL_TABLE (extras),
  .imply_tags = imply_tags,
  .add_notes = add_notes,
};

/* The least speed that reaches (x, y), which is also the longest reach at a speed. The path is a quadratic in
 * tan θ, and at the least speed its two roots are one: tan θ = v0²/(g x). That aim halves the angle between
 * the line to the target and the vertical. */
#include <math.h>

#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define TOO_HIGH N_ ("Even a shot straight up does not get that high.")
#define ONE_ROOT N_ ("At the limit of reach the high and the low shot are one")

static const KlQuantity quantities[] = {
  [KL_BEST_ANGLE_V0] = { "v0", "v_0", N_ ("Launch speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE,
                         "u vi v₀ speed" },
  [KL_BEST_ANGLE_ANGLE] = { "angle", "θ", N_ ("Best angle"), KL_KIND_ANGLE, KL_RANGE_TURN, "theta θ" },
  [KL_BEST_ANGLE_X] = { "x", "x", N_ ("Range"), KL_KIND_LENGTH, KL_RANGE_ANY, "range R" },
  [KL_BEST_ANGLE_Y] = { "y", "y", N_ ("Final height"), KL_KIND_LENGTH },
  [KL_BEST_ANGLE_Y0] = { "y0", "y_0", N_ ("Launch height"), KL_KIND_LENGTH, KL_RANGE_ANY, "h0" },
  [KL_BEST_ANGLE_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
};

static const KlEquation equations[] = {
  { "g^2*x^2 = v0^2*(v0^2 - 2*g*(y - y0))", N_ ("The target lies on the envelope of all shots at this speed"),
    KL_EQUATION_LAST_RESORT, 0, TOO_HIGH },
  { "v0^2 = g*(y - y0 + sqrt(x^2 + (y - y0)^2))",
    N_ ("The least speed depends on the target’s height and its distance"), .no_root = TOO_HIGH },
  { "tan(angle) = v0^2/(g*x)", ONE_ROOT, DERIVED },
  { "g*x*sin(angle) = v0^2*cos(angle)", ONE_ROOT },
  { "x*cos(2*angle) = (y0 - y)*sin(2*angle)",
    N_ ("The best aim lies halfway between the target and the vertical"), KL_EQUATION_LAST_RESORT },
  { "v0^2*cos(2*angle) = 2*g*(y0 - y)*sin(angle)^2", ONE_ROOT, KL_EQUATION_LAST_RESORT },
};

static const char *
check_upward (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  return kl_has_sign (values, KL_BEST_ANGLE_ANGLE, -1) ? KL_OTHER_REGIME : NULL;
}

static gboolean
goes_right (const KlValues *values)
{
  return !kl_has_sign (values, KL_BEST_ANGLE_X, -1);
}

static const KlRegime regimes[] = { { 0, check_upward } };

static const KlDefault defaults[] = {
  { KL_BEST_ANGLE_Y, 0 },
  { KL_BEST_ANGLE_Y0, 0 },
  KL_GRAVITY_DEFAULT (KL_BEST_ANGLE_G),
};

const KlModel kl_best_angle_model = {
  "best-angle",
  N_ ("Best angle"),
  N_ ("Up and to the right are positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .prefers = goes_right,
  .directions = { KL_BIT (KL_BEST_ANGLE_Y) | KL_BIT (KL_BEST_ANGLE_Y0), KL_BIT (KL_BEST_ANGLE_X) },
};

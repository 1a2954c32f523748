/* A flight under gravity alone. The axes are independent: vx never changes, and vertically it is free fall.
 * The quantities t, x, y, vy, v and direction belong to one point of the flight, by default the landing. */
#include <math.h>

#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define RISING KL_FLIGHT_RISING
#define LEVEL (1 << 3)

static const KlQuantity quantities[] = {
  [KL_PROJECTILE_V0] = { "v0", "v_0", N_ ("Launch speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE,
                         "u vi v₀ speed" },
  [KL_PROJECTILE_ANGLE] = { "angle", "θ", N_ ("Angle"), KL_KIND_ANGLE, KL_RANGE_TURN, "theta θ" },
  [KL_PROJECTILE_VX] = { "vx", "v_x", N_ ("Horizontal velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vx0 v0x" },
  [KL_PROJECTILE_VY0] = { "vy0", "v_0y", N_ ("Vertical launch velocity"), KL_KIND_SPEED, KL_RANGE_ANY,
                          "v0y" },
  [KL_PROJECTILE_Y0] = { "y0", "y_0", N_ ("Launch height"), KL_KIND_LENGTH, KL_RANGE_ANY, "h0" },
  [KL_PROJECTILE_G] = KL_GRAVITY_QUANTITY (KL_RANGE_MAGNITUDE),
  [KL_PROJECTILE_X0] = { "x0", "x_0", N_ ("Launch position"), KL_KIND_LENGTH },
  [KL_PROJECTILE_Y_MAX] = { "y_max", "y_max", N_ ("Greatest height"), KL_KIND_LENGTH, KL_RANGE_ANY, "ymax" },
  [KL_PROJECTILE_T_APEX] = { "t_apex", "t_top", N_ ("Time to the top"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE,
                             "t_top" },
  [KL_PROJECTILE_T] = { "t", "t", N_ ("Time of flight"), KL_KIND_TIME, KL_RANGE_POSITIVE, "time",
                        N_ ("That is before the launch."), N_ ("That is the launch itself.") },
  [KL_PROJECTILE_X] = { "x", "x", N_ ("Range"), KL_KIND_LENGTH, KL_RANGE_ANY, "range R" },
  [KL_PROJECTILE_Y] = { "y", "y", N_ ("Final height"), KL_KIND_LENGTH },
  [KL_PROJECTILE_VY] = { "vy", "v_y", N_ ("Final vertical velocity"), KL_KIND_SPEED },
  [KL_PROJECTILE_V] = { "v", "v", N_ ("Final speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE, "vf" },
  [KL_PROJECTILE_DIRECTION] = { "direction", "φ", N_ ("Final direction"), KL_KIND_ANGLE, KL_RANGE_TURN },
};

#define TOO_HIGH N_ ("The shot never gets that high.")
#define OUT_OF_REACH N_ ("That point is out of reach.")
#define PATH N_ ("Removing the time gives the path")
#define FROM_THE_TOP N_ ("From the top it is a fall from rest")

static const KlEquation equations[] = {
  { "vy0 = v0*sin(angle)", N_ ("Split the launch velocity"),
    .no_root = N_ ("A component cannot be larger than the speed.") },
  { "vx = v0*cos(angle)", N_ ("Split the launch velocity"),
    .no_root = N_ ("A component cannot be larger than the speed.") },
  { "y = y0 + vy0*t - 1/2*g*t^2", N_ ("Vertically it is free fall"), .no_root = TOO_HIGH },
  { "x = x0 + vx*t", N_ ("The horizontal velocity never changes") },
  { "vy = vy0 - g*t", N_ ("Gravity changes the vertical velocity at a steady rate") },
  { "v0^2 = vx^2 + vy0^2", N_ ("Join the components of the launch velocity"), DERIVED, 0,
    N_ ("A component cannot be larger than the speed.") },
  { "tan(angle) = vy0/vx", N_ ("Join the components of the launch velocity"), DERIVED },
  { "v^2 = vx^2 + vy^2", N_ ("Join the components of the final velocity"), DERIVED, 0,
    N_ ("A component cannot be larger than the speed.") },
  { "tan(direction) = vy/vx", N_ ("Join the components of the final velocity"), DERIVED },
  { "vy = v*sin(direction)", N_ ("Split the final velocity") },
  { "vx = v*cos(direction)", N_ ("Split the final velocity") },
  { "vy^2 = vy0^2 - 2*g*(y - y0)", N_ ("Vertical velocity and height are linked without the time"), DERIVED,
    0, TOO_HIGH },
  { "y = y0 + 1/2*(vy0 + vy)*t", N_ ("The rise is the mean vertical velocity times the time"), DERIVED },
  { "y = y0 + vy*t + 1/2*g*t^2", N_ ("Work back from the final velocity"), DERIVED },

  { "0 = vy0 - g*t_apex", N_ ("At the top the vertical velocity is zero"), KL_EQUATION_LAW, RISING },
  { "y_max = y0 + vy0^2/(2*g)", N_ ("At the top the vertical velocity is zero"), KL_EQUATION_LAW, RISING,
    N_ ("The top cannot be below the start.") },
  { "t_apex = 0", N_ ("Launched downward, the shot starts at its highest"), KL_EQUATION_LAW,
    KL_FLIGHT_SINKING },
  { "y_max = y0", N_ ("Launched downward, the shot starts at its highest"), KL_EQUATION_LAW,
    KL_FLIGHT_SINKING },

  { "v^2 = v0^2 - 2*g*(y - y0)", N_ ("The speed depends only on the height"), LAST_RESORT, 0, TOO_HIGH },
  { "x - x0 = v0^2*sin(2*angle)/g", N_ ("On level ground the range formula holds"), LAST_RESORT, LEVEL,
    OUT_OF_REACH },
  { "y = y0 + (x - x0)*tan(angle) - g*(x - x0)^2*(1 + tan(angle)^2)/(2*v0^2)", PATH, LAST_RESORT, 0,
    OUT_OF_REACH },
  { "y = y0 + (x - x0)*tan(angle) - 1/2*g*t^2", N_ ("The shot falls below the line it was aimed along"),
    LAST_RESORT, 0, OUT_OF_REACH },
  { "v0*cos(angle) = v*cos(direction)", N_ ("The horizontal velocity never changes"), LAST_RESORT },
  { "v0^2*t^2 = (x - x0)^2 + (y - y0 + 1/2*g*t^2)^2",
    N_ ("Without gravity the shot would have gone straight"), LAST_RESORT, 0, OUT_OF_REACH },

  { "y_max = y0 + 1/2*g*t_apex^2", N_ ("Rising to the top takes as long as falling from it"), LAST_RESORT,
    RISING },
  { "vy^2 = 2*g*(y_max - y)", FROM_THE_TOP, LAST_RESORT, RISING, TOO_HIGH },
  { "y = y_max - 1/2*g*(t - t_apex)^2", FROM_THE_TOP, LAST_RESORT, RISING, TOO_HIGH },
  { "vx^2 = v0^2 - 2*g*(y_max - y0)", N_ ("At the top only the horizontal velocity is left"), LAST_RESORT,
    RISING, TOO_HIGH },
};

static const char *
check_flight (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  gboolean is_aimed_down = kl_has_sign (values, KL_PROJECTILE_ANGLE, -1);

  if (regime->tags == KL_FLIGHT_RISING
          ? is_aimed_down && kl_has_sign (values, KL_PROJECTILE_V0, 1)
          : regime->tags == KL_FLIGHT_SINKING && kl_values_know (values, KL_PROJECTILE_ANGLE)
                && !is_aimed_down)
    return KL_OTHER_REGIME;
  return kl_check_flight (regime, values, KL_PROJECTILE_G, KL_PROJECTILE_VY0,
                          KL_BIT (KL_PROJECTILE_Y_MAX) | KL_BIT (KL_PROJECTILE_T_APEX));
}

static guint
imply_tags (const KlValues *values, guint tags)
{
  return kl_knows_all (values, KL_BIT (KL_PROJECTILE_Y) | KL_BIT (KL_PROJECTILE_Y0))
                 && values->of[KL_PROJECTILE_Y].value == values->of[KL_PROJECTILE_Y0].value
                 && (tags & RISING) != 0
             ? LEVEL
             : 0;
}

static gboolean
goes_right (const KlValues *values)
{
  static const int angles[] = { KL_PROJECTILE_ANGLE, KL_PROJECTILE_DIRECTION };

  for (guint i = 0; i < G_N_ELEMENTS (angles); i++)
    if (kl_values_know (values, angles[i]) && cos (values->of[angles[i]].value) < -1e-12)
      return FALSE;
  return !kl_has_sign (values, KL_PROJECTILE_VX, -1);
}

/* At speed v0 the farthest point at a rise h is (v0/g)·√(v0² − 2gh). */
static char *
dup_limit (const KlValues *givens, KlNotation notation)
{
  const KlEstimate *of = givens->of;

  if (kl_is_zero (givens, KL_PROJECTILE_G))
    return g_strdup (_ ("With no gravity the shot flies straight on, and never comes to that point."));
  if (!kl_knows_all (givens, KL_BIT (KL_PROJECTILE_V0) | KL_BIT (KL_PROJECTILE_G) | KL_BIT (KL_PROJECTILE_X0)
                                 | KL_BIT (KL_PROJECTILE_X) | KL_BIT (KL_PROJECTILE_Y0)
                                 | KL_BIT (KL_PROJECTILE_Y)))
    return NULL;

  double v0 = of[KL_PROJECTILE_V0].value, g = of[KL_PROJECTILE_G].value;
  double square = v0 * v0 - 2 * g * (of[KL_PROJECTILE_Y].value - of[KL_PROJECTILE_Y0].value);
  double reach = square >= 0 ? v0 / g * sqrt (square) : 0;
  g_autofree char *speed = kl_kind_format_short (KL_KIND_SPEED, v0, notation);
  g_autofree char *length =
      kl_kind_format (KL_KIND_LENGTH, square >= 0 ? reach : v0 * v0 / (2 * g), notation);

  if (square < 0)
    /* Translators: a speed, then a height. */
    return g_strdup_printf (_ ("At %s even a shot straight up rises only %s."), speed, length);
  return fabs (of[KL_PROJECTILE_X].value - of[KL_PROJECTILE_X0].value) > reach
             /* Translators: a speed, then a distance. */
             ? g_strdup_printf (_ ("At %s the longest shot is %s."), speed, length)
             : NULL;
}

/* At the top vy is zero, but only after a launch upward and above its height. */
static const char *
advise (const KlValues *givens)
{
  const KlEstimate *of = givens->of;
  double y0 = kl_values_know (givens, KL_PROJECTILE_Y0) ? of[KL_PROJECTILE_Y0].value : 0;
  gboolean lands = (kl_values_know (givens, KL_PROJECTILE_Y) && of[KL_PROJECTILE_Y].value <= y0)
                   || (kl_values_know (givens, KL_PROJECTILE_ANGLE) && of[KL_PROJECTILE_ANGLE].value <= 0);
  gboolean is_slanted =
      kl_values_know (givens, KL_PROJECTILE_ANGLE) && cos (of[KL_PROJECTILE_ANGLE].value) > 1e-9;

  return (kl_is_zero (givens, KL_PROJECTILE_V) && (lands || is_slanted))
                 || (kl_is_zero (givens, KL_PROJECTILE_VY) && lands)
             ? KL_STILL_MOVING
             : NULL;
}

/* A point above the ground need not be where the flight ends. */
static const char *
relabel (const KlValues *values, int quantity)
{
  double y0 = kl_values_know (values, KL_PROJECTILE_Y0) ? values->of[KL_PROJECTILE_Y0].value : 0;

  if (!kl_values_know (values, KL_PROJECTILE_Y) || kl_is_zero (values, KL_PROJECTILE_Y)
      || values->of[KL_PROJECTILE_Y].value <= MIN (y0, 0))
    return NULL;
  return quantity == KL_PROJECTILE_T   ? N_ ("Time")
         : quantity == KL_PROJECTILE_X ? N_ ("Horizontal position")
                                       : NULL;
}

static const KlRegime regimes[] = {
  { KL_FLIGHT_RISING, check_flight },
  { KL_FLIGHT_SINKING, check_flight },
  { KL_FLIGHT_WEIGHTLESS, check_flight },
};

static const KlDefault defaults[] = {
  { KL_PROJECTILE_X0, 0, KL_DEFAULT_ORIGIN },
  { KL_PROJECTILE_Y, 0 },
  { KL_PROJECTILE_Y0, 0 },
  KL_GRAVITY_DEFAULT (KL_PROJECTILE_G),
};

#define RISE (KL_BIT (KL_PROJECTILE_VY0) | KL_BIT (KL_PROJECTILE_VY))
#define HEIGHTS (KL_BIT (KL_PROJECTILE_Y0) | KL_BIT (KL_PROJECTILE_Y) | KL_BIT (KL_PROJECTILE_Y_MAX))

const KlModel kl_projectile_model = {
  "projectile",
  N_ ("Projectile"),
  N_ ("Up and to the right are positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .directions = { RISE | HEIGHTS,
                  KL_BIT (KL_PROJECTILE_X0) | KL_BIT (KL_PROJECTILE_X) | KL_BIT (KL_PROJECTILE_VX),
                  .along = RISE, .up_label = N_ ("upward"), .down_label = N_ ("downward") },
  .setup = KL_BIT (KL_PROJECTILE_V0) | KL_BIT (KL_PROJECTILE_ANGLE) | KL_BIT (KL_PROJECTILE_Y0),
  .prefers = goes_right,
  .advise = advise,
  .dup_limit = dup_limit,
  .imply_tags = imply_tags,
  .relabel = relabel,
};

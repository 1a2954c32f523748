/* A flight under gravity alone. The axes are independent: vx never changes, and vertically it is free fall.
 * The quantities t, x, y, vy, v and direction belong to one point of the flight, by default the landing.
 *
 * With a slope, the ground is a line through (x0, 0), and that point is the landing on it. A wall is thin,
 * and stands on the ground. It does not enter the flight's equations: a shot that hits it has a negative
 * clearance, and what would come after is labelled as the flight with no wall. */
#include <math.h>

#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT
#define RISING KL_FLIGHT_RISING
#define LEVEL (1 << 3)
#define SLOPE (1 << 4)
#define WALL (1 << 5)

#define SLOPE_QUANTITIES (KL_BIT (KL_PROJECTILE_SLOPE) | KL_BIT (KL_PROJECTILE_ALONG))
#define WALL_QUANTITIES                                                                                      \
  (KL_BIT (KL_PROJECTILE_WALL_X) | KL_BIT (KL_PROJECTILE_WALL_HEIGHT) | KL_BIT (KL_PROJECTILE_CLEARANCE)     \
   | KL_BIT (KL_PROJECTILE_T_WALL) | KL_BIT (KL_PROJECTILE_Y_WALL))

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
  [KL_PROJECTILE_SLOPE] = { "slope", "α", N_ ("Slope of the ground"), KL_KIND_ANGLE, KL_RANGE_TILT, "alpha" },
  [KL_PROJECTILE_ALONG] = { "along", "d", N_ ("Distance along the slope"), KL_KIND_LENGTH },
  [KL_PROJECTILE_WALL_X] = { "wall_x", "x_w", N_ ("Wall position"), KL_KIND_LENGTH, KL_RANGE_ANY, "x_wall" },
  [KL_PROJECTILE_WALL_HEIGHT] = { "wall_height", "h_w", N_ ("Wall height"), KL_KIND_LENGTH,
                                  KL_RANGE_NOT_NEGATIVE, "h_wall",
                                  N_ ("The shot is not that far above the ground there.") },
  [KL_PROJECTILE_CLEARANCE] = { "clearance", "c", N_ ("Clearance"), KL_KIND_LENGTH },
  [KL_PROJECTILE_T_WALL] = { "t_wall", "t_w", N_ ("Time to the wall"), KL_KIND_TIME, KL_RANGE_POSITIVE, NULL,
                             N_ ("The wall would be behind the launch."), N_ ("That is the launch itself.") },
  [KL_PROJECTILE_Y_WALL] = { "y_wall", "y_w", N_ ("Height at the wall"), KL_KIND_LENGTH },
};

#define TOO_HIGH N_ ("The shot never gets that high.")
#define OUT_OF_REACH N_ ("That point is out of reach.")
#define PATH N_ ("Removing the time gives the path")
#define ON_THE_SLOPE N_ ("The shot lands on the slope")
#define MISSES_SLOPE N_ ("The shot never comes down on that slope.")
#define BEYOND_THE_WALL                                                                                      \
  N_ ("Results that lie beyond the wall are what the shot would do if the wall were not there.")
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

  { "x = x0 + along*cos(slope)", N_ ("Split the distance along the slope"), .needs = SLOPE,
    .no_root = N_ ("The distance along the slope cannot be shorter than its horizontal part.") },
  { "y = along*sin(slope)", N_ ("Split the distance along the slope"), .needs = SLOPE,
    .no_root = N_ ("The distance along the slope cannot be shorter than its vertical part.") },
  { "y = (x - x0)*tan(slope)", ON_THE_SLOPE, DERIVED, .needs = SLOPE },
  { "along^2 = (x - x0)^2 + y^2", N_ ("Join the parts of the distance along the slope"), DERIVED,
    .needs = SLOPE },
  { "y0 + vy0*t - 1/2*g*t^2 = vx*t*tan(slope)", N_ ("At the landing the shot is as high as the slope"),
    LAST_RESORT, .needs = SLOPE, .no_root = MISSES_SLOPE },

  { "wall_x = x0 + vx*t_wall", N_ ("The horizontal motion gives the time to the wall"), .needs = WALL,
    .no_root = N_ ("With no horizontal velocity the shot never reaches the wall.") },
  { "y_wall = y0 + vy0*t_wall - 1/2*g*t_wall^2", N_ ("Up to the wall it is free fall vertically"),
    .needs = WALL, .no_root = TOO_HIGH },
  { "clearance = y_wall - wall_height", N_ ("The clearance is how far above the wall’s top the shot passes"),
    .needs = WALL, .unless = SLOPE },
  { "clearance = y_wall - (wall_x - x0)*tan(slope) - wall_height",
    N_ ("The wall stands on the slope, and the clearance is measured from its top"), .needs = WALL | SLOPE },
  { "y_wall = y0 + (wall_x - x0)*tan(angle) - g*(wall_x - x0)^2*(1 + tan(angle)^2)/(2*v0^2)",
    N_ ("Removing the time gives the path, which passes over the wall"), LAST_RESORT, .needs = WALL,
    .no_root = N_ ("No shot like this passes that high over the wall.") },
  { "y_wall = y0 + (wall_x - x0)*tan(angle) - 1/2*g*t_wall^2",
    N_ ("The shot falls below the line it was aimed along"), LAST_RESORT, .needs = WALL,
    .no_root = N_ ("No shot like this passes that high over the wall.") },
  { "y_wall = y_max - 1/2*g*(t_wall - t_apex)^2", FROM_THE_TOP, LAST_RESORT, RISING, TOO_HIGH, WALL },
};

/* The height of the ground under the wall; NaN while that is open. Level ground is the lowest of 0, y0 and y.
 */
static double
get_wall_foot (const KlValues *values)
{
  const KlEstimate *of = values->of;

  if (kl_knows_all (values,
                    KL_BIT (KL_PROJECTILE_SLOPE) | KL_BIT (KL_PROJECTILE_WALL_X) | KL_BIT (KL_PROJECTILE_X0)))
    return (of[KL_PROJECTILE_WALL_X].value - of[KL_PROJECTILE_X0].value)
           * tan (of[KL_PROJECTILE_SLOPE].value);
  if ((values->known & SLOPE_QUANTITIES) != 0
      || !kl_knows_all (values, KL_BIT (KL_PROJECTILE_Y0) | KL_BIT (KL_PROJECTILE_Y)))
    return NAN;
  return MIN (MIN (of[KL_PROJECTILE_Y0].value, of[KL_PROJECTILE_Y].value), 0);
}

static const char *
check_ground (const KlValues *values)
{
  KlEstimate passing = values->of[KL_PROJECTILE_Y_WALL];
  double foot = get_wall_foot (values);

  if ((values->known & SLOPE_QUANTITIES) != 0 && kl_has_sign (values, KL_PROJECTILE_Y0, -1))
    return N_ ("The launch would be under the slope.");
  if (kl_values_know (values, KL_PROJECTILE_Y_WALL)
      && passing.value + 4 * passing.error < foot - 1e-12 * fabs (foot))
    return N_ ("The shot lands before it reaches the wall.");
  return NULL;
}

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
                          KL_BIT (KL_PROJECTILE_Y_MAX) | KL_BIT (KL_PROJECTILE_T_APEX))
             ?: check_ground (values);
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

/* For a whole launch over known ground: why it gets nowhere, or where it lands short of the wall. */
static char *
dup_landing_limit (const KlValues *givens, KlNotation notation)
{
  const KlEstimate *of = givens->of;
  gboolean is_sloping = kl_values_know (givens, KL_PROJECTILE_SLOPE);

  if (!kl_knows_all (givens, KL_BIT (KL_PROJECTILE_V0) | KL_BIT (KL_PROJECTILE_ANGLE)
                                 | KL_BIT (KL_PROJECTILE_X0) | KL_BIT (KL_PROJECTILE_Y0))
      || !kl_has_sign (givens, KL_PROJECTILE_G, 1) || kl_has_sign (givens, KL_PROJECTILE_Y0, -1))
    return NULL;

  double vx = of[KL_PROJECTILE_V0].value * cos (of[KL_PROJECTILE_ANGLE].value), g = of[KL_PROJECTILE_G].value;
  double climb = of[KL_PROJECTILE_V0].value * sin (of[KL_PROJECTILE_ANGLE].value)
                 - (is_sloping ? vx * tan (of[KL_PROJECTILE_SLOPE].value) : 0);
  double height = of[KL_PROJECTILE_Y0].value - (is_sloping ? 0 : get_wall_foot (givens));
  double range = vx * (climb + sqrt (climb * climb + 2 * g * height)) / g;

  if (is_sloping && height == 0 && climb <= 1e-12 * of[KL_PROJECTILE_V0].value)
    return g_strdup (_ ("The shot never leaves the ground: it must be aimed above the slope."));
  if (!kl_values_know (givens, KL_PROJECTILE_WALL_X) || fabs (vx) <= 1e-12 * of[KL_PROJECTILE_V0].value
      || !((of[KL_PROJECTILE_WALL_X].value - of[KL_PROJECTILE_X0].value) / range > 1))
    return NULL;

  g_autofree char *place = kl_kind_format (KL_KIND_LENGTH, of[KL_PROJECTILE_X0].value + range, notation);
  /* Translators: %s is a length. */
  return g_strdup_printf (_ ("The shot lands at x = %s, before it reaches the wall."), place);
}

/* From the foot of a slope α, the longest shot at speed v0 goes v0²/(g (1 + sin α)) along it. */
static char *
dup_slope_limit (const KlValues *givens, KlNotation notation)
{
  const KlEstimate *of = givens->of;

  if (!kl_knows_all (givens, SLOPE_QUANTITIES | KL_BIT (KL_PROJECTILE_V0))
      || !kl_has_sign (givens, KL_PROJECTILE_G, 1) || !kl_is_zero (givens, KL_PROJECTILE_Y0))
    return NULL;

  double v0 = of[KL_PROJECTILE_V0].value, along = of[KL_PROJECTILE_ALONG].value;
  double reach =
      v0 * v0 / (of[KL_PROJECTILE_G].value * (1 + copysign (1, along) * sin (of[KL_PROJECTILE_SLOPE].value)));
  g_autofree char *speed = kl_kind_format_short (KL_KIND_SPEED, v0, notation);
  g_autofree char *length = kl_kind_format (KL_KIND_LENGTH, reach, notation);

  /* Translators: a speed, then a distance. */
  return fabs (along) > reach ? g_strdup_printf (_ ("At %s the longest shot is %s."), speed, length) : NULL;
}

/* At speed v0 the farthest point at a rise h is (v0/g)·√(v0² − 2gh). */
static char *
dup_reach_limit (const KlValues *givens, KlNotation notation)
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

static char *
dup_limit (const KlValues *givens, KlNotation notation)
{
  return dup_landing_limit (givens, notation) ?: dup_slope_limit (givens, notation) ?: dup_reach_limit (givens, notation);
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

/* Whether the shot hits the wall before the time in @quantity, or with that open, at all. */
static gboolean
hits_wall_before (const KlValues *values, int quantity)
{
  return kl_has_sign (values, KL_PROJECTILE_CLEARANCE, -1)
         && (!kl_knows_all (values, KL_BIT (KL_PROJECTILE_T_WALL) | KL_BIT (quantity))
             || values->of[KL_PROJECTILE_T_WALL].value < values->of[quantity].value);
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  if (!kl_has_sign (values, KL_PROJECTILE_CLEARANCE, -1))
    return;

  g_autofree char *below =
      kl_kind_format (KL_KIND_LENGTH, -values->of[KL_PROJECTILE_CLEARANCE].value, notation);
  g_autofree char *angle = kl_kind_format (KL_KIND_ANGLE, values->of[KL_PROJECTILE_ANGLE].value, notation);

  g_ptr_array_add (
      notes,
      kl_values_know (values, KL_PROJECTILE_ANGLE)
          /* Translators: an angle, then a length. */
          ? g_strdup_printf (_ ("The shot at %s does not clear the wall: it hits %s below the top."), angle,
                             below)
          /* Translators: %s is a length. */
          : g_strdup_printf (_ ("The shot does not clear the wall: it hits %s below the top."), below));
  if (hits_wall_before (values, KL_PROJECTILE_T)
      && (values->known & (KL_BIT (KL_PROJECTILE_T) | KL_BIT (KL_PROJECTILE_X))) != 0)
    g_ptr_array_add (notes, g_strdup (_ (BEYOND_THE_WALL)));
}

static const char *
relabel_beyond_wall (const KlValues *values, int quantity)
{
  static const char *const labels[G_N_ELEMENTS (quantities)] = {
    [KL_PROJECTILE_Y_MAX] = N_ ("Greatest height with no wall"),
    [KL_PROJECTILE_T_APEX] = N_ ("Time to the top with no wall"),
    [KL_PROJECTILE_T] = N_ ("Time with no wall"),
    [KL_PROJECTILE_X] = N_ ("Range with no wall"),
    [KL_PROJECTILE_VY] = N_ ("Final vertical velocity with no wall"),
    [KL_PROJECTILE_V] = N_ ("Final speed with no wall"),
    [KL_PROJECTILE_DIRECTION] = N_ ("Final direction with no wall"),
    [KL_PROJECTILE_ALONG] = N_ ("Distance along the slope with no wall"),
  };
  gboolean is_of_top = quantity == KL_PROJECTILE_Y_MAX || quantity == KL_PROJECTILE_T_APEX;

  return quantity < (int) G_N_ELEMENTS (labels)
                 && hits_wall_before (values, is_of_top ? KL_PROJECTILE_T_APEX : KL_PROJECTILE_T)
             ? labels[quantity]
             : NULL;
}

static const char *
qualify (const KlValues *values, int quantity)
{
  return relabel_beyond_wall (values, quantity) != NULL ? BEYOND_THE_WALL : NULL;
}

/* A point above the ground need not be where the flight ends. */
static const char *
relabel (const KlValues *values, int quantity)
{
  double y0 = kl_values_know (values, KL_PROJECTILE_Y0) ? values->of[KL_PROJECTILE_Y0].value : 0;
  const char *beyond_wall = relabel_beyond_wall (values, quantity);

  if (beyond_wall != NULL)
    return beyond_wall;
  if ((values->known & SLOPE_QUANTITIES) != 0 || !kl_values_know (values, KL_PROJECTILE_Y)
      || kl_is_zero (values, KL_PROJECTILE_Y) || values->of[KL_PROJECTILE_Y].value <= MIN (y0, 0))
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
  { KL_PROJECTILE_Y, 0, .freed_by = SLOPE_QUANTITIES },
  { KL_PROJECTILE_Y0, 0 },
  KL_GRAVITY_DEFAULT (KL_PROJECTILE_G),
};

static const KlExtra extras[] = { { SLOPE_QUANTITIES, SLOPE }, { WALL_QUANTITIES, WALL } };

#define RISE (KL_BIT (KL_PROJECTILE_VY0) | KL_BIT (KL_PROJECTILE_VY))
#define HEIGHTS                                                                                              \
  (KL_BIT (KL_PROJECTILE_Y0) | KL_BIT (KL_PROJECTILE_Y) | KL_BIT (KL_PROJECTILE_Y_MAX)                       \
   | KL_BIT (KL_PROJECTILE_WALL_HEIGHT) | KL_BIT (KL_PROJECTILE_CLEARANCE) | KL_BIT (KL_PROJECTILE_Y_WALL))

const KlModel kl_projectile_model = {
  "projectile",
  N_ ("Projectile"),
  N_ ("Up and to the right are positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .directions = { RISE | HEIGHTS,
                  KL_BIT (KL_PROJECTILE_X0) | KL_BIT (KL_PROJECTILE_X) | KL_BIT (KL_PROJECTILE_VX)
                      | KL_BIT (KL_PROJECTILE_ALONG) | KL_BIT (KL_PROJECTILE_WALL_X),
                  .along = RISE, .up_label = N_ ("upward"), .down_label = N_ ("downward") },
  .extras = KL_TABLE (extras),
  .setup = KL_BIT (KL_PROJECTILE_V0) | KL_BIT (KL_PROJECTILE_ANGLE) | KL_BIT (KL_PROJECTILE_Y0)
           | KL_BIT (KL_PROJECTILE_SLOPE) | KL_BIT (KL_PROJECTILE_WALL_X)
           | KL_BIT (KL_PROJECTILE_WALL_HEIGHT),
  .prefers = goes_right,
  .advise = advise,
  .dup_limit = dup_limit,
  .imply_tags = imply_tags,
  .add_notes = add_notes,
  .relabel = relabel,
  .qualify = qualify,
};

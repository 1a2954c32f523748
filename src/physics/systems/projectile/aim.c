#include "physics/systems/projectile/aim.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_min.h>
#include <math.h>

#include "physics/numerics.h"
#include "physics/systems/projectile/flight.h"

#define TURN (2 * G_PI)
#define N_PROBES 12
#define GRAZING 1e-4
#define MAX_DOUBLINGS 10
/* A miss by less than this share of the distance is a hit. */
#define NEAR_ENOUGH 1e-6

/* The crossings of one height. A place on the loop is an angle of its own, from 0 to a whole turn. */
typedef struct
{
  KlShot shot; /* with its ground at that height */
  double x;
  double slack;         /* a miss that counts as none; searches stop there, before they meet rounding noise */
  double middle, width; /* of the angles that rise high enough, for a height above the launch */
  double side;          /* 1 or −1: which extreme is wanted */
  double angle;         /* of the latest shot tried */
  double time;          /* and when it crossed */
} Loop;

static Loop
new_loop (const KlShot *shot, double x, double y)
{
  Loop loop = { *shot, x, NEAR_ENOUGH * hypot (x - shot->x0, y - shot->y0) };

  loop.shot.ground = y;
  return loop;
}

static double
forgive (double miss, double slack)
{
  return fabs (miss) <= slack ? 0 : miss;
}

static void
fly (Loop *loop, double angle, KlFlight *flight)
{
  loop->angle = loop->shot.angle = remainder (angle, TURN);
  kl_flight_init (flight, &loop->shot, KL_FLIGHT_ROUGH);
}

/* The least of @function near @guess, where it is no greater than at @reach to either side. */
static double
find_least (double (*function) (double, gpointer), Loop *loop, double guess, double reach)
{
  gsl_min_fminimizer *search = gsl_min_fminimizer_alloc (gsl_min_fminimizer_brent);
  gsl_function wrapped = { function, loop };
  double value = function (guess, loop), left = function (guess - reach, loop),
         right = function (guess + reach, loop);

  /* Two probes may tie, to either side of the least. */
  if (value == left || value == right)
    {
      double tied = guess + (value == left ? -reach : reach) / 2;

      value = function (tied, loop);
      guess = value < left && value < right ? tied : guess;
      left = function (guess - reach, loop);
      right = function (guess + reach, loop);
    }
  int status = gsl_min_fminimizer_set_with_values (search, &wrapped, guess, value, guess - reach, left,
                                                   guess + reach, right);
  for (int i = 0; i < 40 && status == GSL_SUCCESS && search->x_upper - search->x_lower > 2e-5; i++)
    {
      status = gsl_min_fminimizer_iterate (search);
      guess = gsl_min_fminimizer_x_minimum (search);
    }
  gsl_min_fminimizer_free (search);
  return guess;
}

static double
get_shortfall (double angle, gpointer data)
{
  Loop *loop = data;
  g_auto (KlFlight) flight = { 0 };

  fly (loop, angle, &flight);
  return forgive (loop->shot.ground - flight.top.y, 1e-3 * loop->slack);
}

static gboolean
is_uphill (const Loop *loop)
{
  return loop->shot.ground > loop->shot.y0;
}

/* Finds which angles rise high enough. Where none does, the loop shrinks to the top of the highest shot, and
 * this returns how far short that falls. */
static double
open_loop (Loop *loop)
{
  if (!is_uphill (loop))
    return 0;

  gboolean leans = loop->shot.c > 0 && (loop->shot.wind != 0 || loop->shot.ax != 0);
  double highest = leans ? find_least (get_shortfall, loop, G_PI_2, G_PI_2) : G_PI_2;
  double shortfall = get_shortfall (highest, loop);

  loop->middle = highest;
  loop->width = 0;
  if (shortfall >= 0)
    return shortfall;

  double first = kl_find_zero (get_shortfall, loop, 0, highest);
  double last = leans ? kl_find_zero (get_shortfall, loop, highest, G_PI) : G_PI - first;
  loop->middle = (first + last) / 2;
  loop->width = (last - first) / 2;
  return 0;
}

/* How far to the right of the target the crossing at @place is. Uphill, half of the loop is rising shots and
 * half falling ones, and the cosine joins them smoothly at the two shots that just touch the height. */
static double
get_overshoot (Loop *loop, double place)
{
  g_auto (KlFlight) flight = { 0 };

  fly (loop, is_uphill (loop) ? loop->middle - loop->width * cos (place) : place, &flight);

  KlShotPoint crossing =
      is_uphill (loop) && sin (place) < 0 ? kl_flight_find_rise (&flight, loop->shot.ground) : flight.end;
  loop->time = crossing.t;
  return crossing.x - loop->x;
}

static double
get_miss (double place, gpointer data)
{
  Loop *loop = data;

  return forgive (get_overshoot (loop, place), 0.01 * loop->slack);
}

static double
get_lag (double place, gpointer data)
{
  Loop *loop = data;

  return -loop->side * get_overshoot (loop, place);
}

/* The place of the crossing that is farthest to @side. */
static double
find_extreme (Loop *loop, double side)
{
  double best = 0, least = INFINITY;

  loop->side = side;
  for (int i = 0; i < N_PROBES + 2; i++)
    {
      /* Off the round angles, whose shots tie in pairs; then just above the level, to either side, since only
       * the flattest shots gain ground against a gale. */
      double place = i < N_PROBES ? TURN * (i + 0.3) / N_PROBES : i == N_PROBES ? GRAZING : G_PI - GRAZING;
      double lag = get_lag (place, loop);

      if (lag < least)
        {
          least = lag;
          best = place;
        }
    }
  return find_least (get_lag, loop, best, TURN / N_PROBES);
}

int
kl_aim_find_angles (const KlShot *shot, double x, double y, double angles[2])
{
  Loop loop = new_loop (shot, x, y);
  double ends[2], times[2];

  if (open_loop (&loop) > loop.slack)
    return 0;
  for (int i = 0; i < 2; i++)
    {
      ends[i] = find_extreme (&loop, i == 0 ? 1 : -1);

      double lag = get_lag (ends[i], &loop);
      angles[0] = loop.angle;
      if (lag >= -loop.slack)
        return lag <= loop.slack ? 1 : 0;
    }

  for (int i = 0; i < 2; i++)
    {
      double to = ends[1 - i] + TURN * ceil ((ends[i] - ends[1 - i]) / TURN);

      get_overshoot (&loop, kl_find_zero (get_miss, &loop, ends[i], to));
      angles[i] = loop.angle;
      times[i] = loop.time;
    }
  if (times[1] < times[0])
    {
      angles[1] = angles[0];
      angles[0] = loop.angle;
    }
  /* Straight up hits a target overhead twice, but it is one shot. */
  return fabs (angles[0] - angles[1]) > 1e-5 ? 2 : 1;
}

/* How far inside the reach of @speed the target is, negative outside. It leaves the loop at the angle that
 * comes nearest the edge. */
static double
get_margin (double speed, gpointer data)
{
  Loop *loop = data;

  loop->shot.v0 = speed;

  double shortfall = open_loop (loop), middle = (get_overshoot (loop, 0) + get_overshoot (loop, G_PI)) / 2;
  if (shortfall > 0 || speed == 0)
    return forgive (-shortfall - fabs (middle), 0.1 * loop->slack);

  /* In still air the loop is symmetric, and only the target's side of it matters. */
  if (loop->shot.wind == 0 && loop->shot.ax == 0)
    return forgive (-get_lag (find_extreme (loop, middle <= 0 ? 1 : -1), loop), 0.1 * loop->slack);

  double right = -get_lag (find_extreme (loop, 1), loop), right_angle = loop->angle;
  double left = -get_lag (find_extreme (loop, -1), loop);
  if (right < left)
    loop->angle = right_angle;
  return forgive (MIN (right, left), 0.1 * loop->slack);
}

gboolean
kl_aim_find_slowest (KlShot *shot, double x, double y)
{
  Loop loop = new_loop (shot, x, y);
  double rise = y - shot->y0, low = 0;
  double high = 1.1 * sqrt (shot->g * (MAX (rise, 0) + hypot (x - shot->x0, rise)));

  for (int doublings = 0; get_margin (high, &loop) < 0; doublings++)
    {
      if (doublings == MAX_DOUBLINGS)
        return FALSE;
      low = high;
      high *= 2;
    }
  shot->v0 = low == 0 && get_margin (0, &loop) == 0 ? 0 : kl_find_zero (get_margin, &loop, low, high);
  get_margin (shot->v0, &loop);
  shot->angle = shot->v0 > 0 ? loop.angle : 0;
  return TRUE;
}

double
kl_aim_find_longest (const KlShot *shot, double side)
{
  Loop loop = new_loop (shot, shot->x0, shot->ground);

  return remainder (find_extreme (&loop, side), TURN);
}

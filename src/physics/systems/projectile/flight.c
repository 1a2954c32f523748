#include "physics/systems/projectile/flight.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_odeiv2.h>
#include <math.h>

#include "physics/motion/advance.h"
#include "physics/numerics.h"

/* The velocity has settled when this share of the steady forces is left unbalanced. */
#define SETTLED 1e-10
/* In seconds. A shot that has met nothing by then never will. */
#define LONGEST_FLIGHT 1e100

/* The solver works with the velocity through the air, which keeps its digits as it nears the wind's. */
enum
{
  X,
  Y,
  UX,
  UY,
  LOST,
  N_UNKNOWNS
};

static const KlShotPoint *
get_knot (const KlFlight *flight, guint index)
{
  return &g_array_index (flight->knots, KlShotPoint, index);
}

static KlShotPoint
get_parabola_point (const KlShot *shot, double t)
{
  KlShotPoint launch = kl_shot_get_launch (shot);

  return (KlShotPoint){ t, launch.x + (launch.vx + shot->ax * t / 2) * t,
                        launch.y + (launch.vy - shot->g * t / 2) * t, launch.vx + shot->ax * t,
                        launch.vy - shot->g * t };
}

static void
add_scaled (KlShotPoint *sum, KlShotPoint term, double weight)
{
  sum->x += weight * term.x;
  sum->y += weight * term.y;
  sum->vx += weight * term.vx;
  sum->vy += weight * term.vy;
  sum->lost += weight * term.lost;
}

static KlShotPoint
interpolate (const KlFlight *flight, const KlShotPoint *from, const KlShotPoint *to, double t)
{
  double span = to->t - from->t, s = (t - from->t) / span;
  gboolean is_smooth = flight->method == KL_METHOD_REFERENCE;
  KlShotPoint point = *from, change = *to;

  point.t = t;
  add_scaled (&change, *from, -1);
  add_scaled (&point, change, is_smooth ? s * s * (3 - 2 * s) : s);
  if (is_smooth)
    {
      add_scaled (&point, kl_shot_get_rate (&flight->shot, from), span * s * (1 - s) * (1 - s));
      add_scaled (&point, kl_shot_get_rate (&flight->shot, to), span * s * s * (s - 1));
    }
  return point;
}

/* Once it has settled, the air takes all the work that the steady forces do. */
static KlShotPoint
coast (const KlShot *shot, KlShotPoint point, double t)
{
  double dx = point.vx * (t - point.t), dy = point.vy * (t - point.t);

  return (KlShotPoint){ t,        point.x + dx, point.y + dy,
                        point.vx, point.vy,     point.lost + shot->ax * dx - shot->g * dy };
}

static KlShotPoint
get_free_point (const KlFlight *flight, double t)
{
  if (flight->knots == NULL)
    return get_parabola_point (&flight->shot, t);

  guint low = 0, high = flight->knots->len - 1;
  if (t >= get_knot (flight, high)->t)
    return coast (&flight->shot, *get_knot (flight, high), t);
  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (get_knot (flight, middle)->t <= t)
        low = middle;
      else
        high = middle;
    }
  return interpolate (flight, get_knot (flight, low), get_knot (flight, high), t);
}

KlShotPoint
kl_flight_get_point (const KlFlight *flight, double t)
{
  return t >= flight->end.t && flight->ending != KL_FLIGHT_NEVER_LANDS ? flight->end
                                                                       : get_free_point (flight, MAX (t, 0));
}

typedef struct
{
  const KlFlight *flight;
  double height;
} Level;

static double
get_height_over (double t, gpointer data)
{
  const Level *level = data;

  return get_free_point (level->flight, t).y - level->height;
}

static double
get_climb (double t, gpointer flight)
{
  return get_free_point (flight, t).vy;
}

static KlShotPoint
find_crossing (const KlFlight *flight, double height, double from, double to)
{
  KlShotPoint point =
      get_free_point (flight, kl_find_zero (get_height_over, &(Level){ flight, height }, from, to));

  point.y = height;
  return point;
}

KlShotPoint
kl_flight_find_rise (const KlFlight *flight, double height)
{
  return height < flight->top.y ? find_crossing (flight, height, 0, flight->top.t) : flight->top;
}

/* A straight line, such as the ground or the wall: the points where across·x + up·y = level. */
typedef struct
{
  const KlFlight *flight;
  double across, up, level; /* with x measured from the launch */
} Line;

static double
get_side (double t, gpointer data)
{
  const Line *line = data;
  KlShotPoint at = get_free_point (line->flight, t);

  return line->across * (at.x - line->flight->shot.x0) + line->up * at.y - line->level;
}

static double
get_side_rate (double t, gpointer data)
{
  const Line *line = data;
  KlShotPoint at = get_free_point (line->flight, t);

  return line->across * at.vx + line->up * at.vy;
}

/* The end of a stretch from @t in which the shot turns towards a line, or away from it, once at most. That is
 * one step, or any time at all under steady forces. */
static double
get_stretch_end (const KlFlight *flight, double t, guint *knot)
{
  while (flight->knots != NULL && *knot < flight->knots->len && get_knot (flight, *knot)->t <= t)
    ++*knot;
  return flight->knots != NULL && *knot < flight->knots->len ? get_knot (flight, *knot)->t : MAX (4 * t, 1);
}

/* When the shot next comes to the line, after @from and up to @until; NaN where it does not. Each stretch is
 * split at its turn, so that a shot which only dips across is found too. */
static double
find_meeting (Line line, double from, double until)
{
  guint knot = 0;

  until = MIN (until, LONGEST_FLIGHT);
  while (from < until)
    {
      double to = MIN (get_stretch_end (line.flight, from, &knot), until);
      gboolean turns = get_side_rate (from, &line) * get_side_rate (to, &line) < 0;
      const double times[] = { from, turns ? kl_find_zero (get_side_rate, &line, from, to) : from, to };

      for (int i = 0; i < 2; i++)
        {
          double before = get_side (times[i], &line), after = get_side (times[i + 1], &line);

          if (before != 0 && (after == 0 || (before < 0) != (after < 0)))
            return kl_find_zero (get_side, &line, times[i], times[i + 1]);
        }
      from = to;
    }
  return NAN;
}

/* The range is never taken from sin 2θ, which fails for a level or downward launch from a height. */
static void
solve_parabola (KlFlight *flight)
{
  const KlShot *shot = &flight->shot;
  double vy = flight->top.vy, drop = shot->y0 - shot->ground;

  if (shot->g == 0 && vy >= 0)
    {
      flight->ending = KL_FLIGHT_NEVER_LANDS;
      return;
    }
  if (vy > 0)
    flight->end = flight->top = get_parabola_point (shot, vy / shot->g);
  if (flight->top.y <= shot->ground && drop != 0)
    return;

  /* Each form of the root adds numbers of one sign. */
  double impact = sqrt (MAX (vy * vy + 2 * shot->g * drop, 0));
  flight->end = get_parabola_point (shot, vy >= 0 ? (vy + impact) / shot->g : 2 * drop / (impact - vy));
  flight->end.y = shot->ground;
}

static int
get_rates (double t, const double *now, double *rates, void *data)
{
  const KlShot *shot = data;
  double rate = kl_shot_get_drag_rate (shot, now[UX], now[UY]);

  rates[X] = now[UX] + shot->wind;
  rates[Y] = now[UY];
  rates[UX] = shot->ax - rate * now[UX];
  rates[UY] = -shot->g - rate * now[UY];
  rates[LOST] = rate * (now[UX] * rates[X] + now[UY] * rates[Y]);
  return GSL_SUCCESS;
}

static gboolean
has_settled (const KlShot *shot, const double *now, double first_speed)
{
  double steady = shot->g + fabs (shot->ax), rates[N_UNKNOWNS];

  get_rates (0, now, rates, (void *) shot);
  if (steady == 0)
    return fabs (now[UX]) + fabs (now[UY]) <= SETTLED * first_speed;
  return fabs (rates[UX]) <= SETTLED * steady
         && fabs (rates[UY]) <= SETTLED * (shot->g > 0 ? shot->g : steady);
}

static gboolean
is_aloft (const KlShot *shot, KlShotPoint at)
{
  if (shot->slope != 0)
    return at.t == 0 || at.y > kl_shot_get_ground (shot, at.x);
  return at.vy > 0 || at.y > shot->ground || (shot->g == 0 && at.vy == 0);
}

/* Takes steps until it is down or has settled. FALSE where the steps run out first. */
static gboolean
lay_knots (KlFlight *flight, double tolerance)
{
  static const double floors[N_UNKNOWNS] = { 1e-200, 1e-200, 1e-200, 1e-200, [LOST] = G_MAXDOUBLE };
  KlShot *shot = &flight->shot;
  KlShotPoint knot = flight->top;
  double now[N_UNKNOWNS] = { 0, 0, knot.vx - shot->wind, knot.vy }, first_speed = hypot (now[UX], now[UY]);
  double steady = shot->g + fabs (shot->ax), least_rate = sqrt (steady * shot->c / shot->m);
  double reach = hypot (shot->v0, sqrt (steady * fabs (shot->y0 - shot->ground)));
  double step = steady > 0 && reach > 0 ? 0.01 * reach / steady : 1e60;
  gsl_odeiv2_system system = { get_rates, NULL, N_UNKNOWNS, shot };
  gsl_odeiv2_step *stepper = gsl_odeiv2_step_alloc (gsl_odeiv2_step_rkck, N_UNKNOWNS);
  gsl_odeiv2_control *control = gsl_odeiv2_control_scaled_new (1, tolerance, 1, 1, floors, N_UNKNOWNS);
  gsl_odeiv2_evolve *evolve = gsl_odeiv2_evolve_alloc (N_UNKNOWNS);
  gboolean is_sound = TRUE;

  flight->knots = g_array_sized_new (FALSE, FALSE, sizeof (KlShotPoint), 64);
  g_array_append_val (flight->knots, knot);
  while (is_sound && is_aloft (shot, knot) && !has_settled (shot, now, first_speed))
    {
      /* Longer steps would jitter about the terminal velocity instead of closing in on it. */
      step = MIN (step, 0.5 / MAX (kl_shot_get_drag_rate (shot, now[UX], now[UY]), least_rate));
      is_sound =
          flight->knots->len < KL_FLIGHT_MAX_KNOTS
          && gsl_odeiv2_evolve_apply (evolve, control, stepper, &system, &knot.t, G_MAXDOUBLE, &step, now)
                 == GSL_SUCCESS;
      knot = (KlShotPoint){ knot.t,  shot->x0 + now[X], shot->y0 + now[Y], now[UX] + shot->wind,
                            now[UY], now[LOST] };
      g_array_append_val (flight->knots, knot);
    }
  gsl_odeiv2_evolve_free (evolve);
  gsl_odeiv2_control_free (control);
  gsl_odeiv2_step_free (stepper);
  return is_sound;
}

static void
solve_in_air (KlFlight *flight, double tolerance)
{
  const KlShot *shot = &flight->shot;
  gboolean is_sound = lay_knots (flight, tolerance);
  KlShotPoint *last = &g_array_index (flight->knots, KlShotPoint, flight->knots->len - 1);
  if (!is_sound || (shot->g == 0 && (last->y > shot->ground || flight->top.vy >= 0)))
    {
      last->vy = 0;
      flight->end = *last;
      flight->ending = is_sound ? KL_FLIGHT_NEVER_LANDS : KL_FLIGHT_TOO_LONG;
      return;
    }

  if (flight->top.vy > 0)
    flight->end = flight->top = get_free_point (flight, kl_find_zero (get_climb, flight, 0, last->t));
  if (last->y > shot->ground)
    flight->end = coast (shot, *last, last->t + (shot->ground - last->y) / last->vy);
  else if (flight->top.y > shot->ground)
    flight->end = find_crossing (flight, shot->ground, MAX (flight->top.t, last[-1].t), last->t);
  flight->end.y = MIN (flight->top.y, shot->ground);
}

/* For a flight that may end on its way up. */
static void
find_top (KlFlight *flight)
{
  double until = flight->ending == KL_FLIGHT_LANDS ? flight->end.t : flight->shot.g > 0 ? INFINITY : 0;
  KlShotPoint launch = kl_shot_get_launch (&flight->shot);
  double high = MIN (launch.vy / flight->shot.g, until);

  flight->top = launch;
  if (launch.vy > 0 && high > 0)
    flight->top = get_climb (high, flight) < 0
                      ? get_free_point (flight, kl_find_zero (get_climb, flight, 0, high))
                  : high == until ? flight->end
                                  : get_free_point (flight, high);
}

static void
solve_over_slope (KlFlight *flight, double tolerance)
{
  const KlShot *shot = &flight->shot;
  Line ground = { flight, -tan (shot->slope), 1, shot->ground };

  if (shot->y0 <= shot->ground && get_side_rate (0, &ground) <= 1e-12 * shot->v0)
    return;
  if (kl_shot_feels_air (shot) && !lay_knots (flight, tolerance))
    {
      flight->ending = KL_FLIGHT_TOO_LONG;
      return;
    }

  double t = find_meeting (ground, 0, INFINITY);
  if (isnan (t))
    flight->ending = KL_FLIGHT_NEVER_LANDS;
  else
    {
      flight->end = get_free_point (flight, t);
      flight->end.y = kl_shot_get_ground (shot, flight->end.x);
    }
  find_top (flight);
}

/* A wind can bring a shot back to a wall that it has cleared. */
static void
meet_wall (KlFlight *flight)
{
  const KlShot *shot = &flight->shot;
  Line wall = { flight, 1, 0, shot->wall_x - shot->x0 };
  double until = flight->ending == KL_FLIGHT_NEVER_LANDS ? INFINITY : flight->end.t;

  for (double t = 0; !flight->hits_wall && !isnan (t = find_meeting (wall, t * (1 + 1e-9), until));)
    {
      KlShotPoint at = get_free_point (flight, t);

      at.x = shot->wall_x;
      flight->hits_wall = kl_shot_get_clearance (shot, at.y) < 0;
      if (flight->hits_wall || !flight->reaches_wall)
        flight->at_wall = at;
      flight->reaches_wall = TRUE;
    }
  if (!flight->hits_wall)
    return;
  flight->ending = KL_FLIGHT_LANDS;
  flight->end = flight->at_wall;
  if (flight->end.vy > 0)
    flight->top = flight->end;
}

void
kl_flight_init (KlFlight *flight, const KlShot *shot, double tolerance)
{
  KlShotPoint launch = kl_shot_get_launch (shot);

  *flight = (KlFlight){ *shot, KL_METHOD_REFERENCE, KL_FLIGHT_LANDS, launch, launch };
  if (shot->slope != 0)
    solve_over_slope (flight, tolerance);
  else if (kl_shot_feels_air (shot))
    solve_in_air (flight, tolerance);
  else
    solve_parabola (flight);
  if (shot->wall_height > 0 && flight->ending != KL_FLIGHT_TOO_LONG)
    meet_wall (flight);
}

/* Drag can only lower the speed through the air, so a step that leaves it far above what the steady forces
 * could give is unstable. Left alone, it would hurl the shot into the ground and pass for a landing. */
static gboolean
is_unstable (const KlShot *shot, const KlPhase *phase, double t)
{
  KlShotPoint launch = kl_shot_get_launch (shot);
  double most = hypot (launch.vx - shot->wind, launch.vy) + hypot (shot->ax, shot->g) * t;

  return !kl_phase_is_finite (phase) || hypot (phase->v[0] - shot->wind, phase->v[1]) > 2 * most;
}

typedef struct
{
  const KlShot *shot;
  KlMethod method;
  double t;
  KlPhase start, end;
} Trial;

static double
get_way_to_wall (double step, gpointer data)
{
  Trial *trial = data;
  KlDynamics dynamics = kl_shot_get_dynamics (trial->shot);

  trial->end = trial->start;
  if (step > 0)
    kl_method_get_integrator (trial->method)->step (&dynamics, trial->t, step, &trial->end);
  return trial->shot->wall_x - trial->end.x[0];
}

/* Shortens a step that ends at @phase, where it runs into the wall on the method's own path. */
static gboolean
stop_at_wall (Trial trial, double *step, KlPhase *phase)
{
  const KlShot *shot = trial.shot;
  double before = shot->wall_x - trial.start.x[0], after = shot->wall_x - phase->x[0];

  if (shot->wall_height == 0 || before == 0 || before * after > 0)
    return FALSE;

  double shorter = kl_find_zero (get_way_to_wall, &trial, 0, *step);
  get_way_to_wall (shorter, &trial);
  if (kl_shot_get_clearance (shot, trial.end.x[1]) >= 0)
    return FALSE;
  *step = shorter;
  *phase = trial.end;
  phase->x[0] = shot->wall_x;
  return TRUE;
}

KlProgress
kl_shot_take_step (const KlShot *shot, KlMethod method, double step, KlShotPoint *point)
{
  KlDynamics dynamics = kl_shot_get_dynamics (shot);
  KlPhase start = { { point->x, point->y }, { point->vx, point->vy } }, phase = start;
  KlAdvance advance = { step, KL_NO_EVENT };

  kl_method_get_integrator (method)->step (&dynamics, point->t, step, &phase);
  if (is_unstable (shot, &phase, point->t + step))
    return KL_MOTION_DIVERGED;
  if (phase.x[1] <= kl_shot_get_ground (shot, phase.x[0]))
    {
      phase = start;
      advance = kl_advance (&dynamics, method, point->t, step, &phase);
    }

  gboolean hits_wall = stop_at_wall ((Trial){ shot, method, point->t, start }, &advance.elapsed, &phase);
  KlShotPoint next = { point->t + advance.elapsed, phase.x[0],
                       MAX (phase.x[1], kl_shot_get_ground (shot, phase.x[0])), phase.v[0], phase.v[1] };
  next.lost =
      point->lost
      + (kl_shot_get_rate (shot, point).lost + kl_shot_get_rate (shot, &next).lost) * advance.elapsed / 2;
  *point = next;
  return advance.event == KL_NO_EVENT && !hits_wall ? KL_MOTION_GOES_ON : KL_MOTION_ENDED;
}

void
kl_flight_init_stepped (KlFlight *flight, const KlShot *shot, KlMethod method, double step, double until)
{
  KlShotPoint knot = kl_shot_get_launch (shot);
  KlProgress progress = KL_MOTION_GOES_ON;

  *flight = (KlFlight){ *shot, method, .top = knot, .knots = g_array_new (FALSE, FALSE, sizeof knot) };
  g_array_append_val (flight->knots, knot);
  while (progress == KL_MOTION_GOES_ON && knot.t < until && flight->knots->len < KL_FLIGHT_MAX_KNOTS)
    {
      progress = kl_shot_take_step (shot, method, step, &knot);
      g_array_append_val (flight->knots, knot);
      if (knot.y > flight->top.y && shot->g > 0)
        flight->top = knot;
    }
  flight->end = knot;
  flight->ending = progress == KL_MOTION_ENDED      ? KL_FLIGHT_LANDS
                   : progress == KL_MOTION_DIVERGED ? KL_FLIGHT_DIVERGES
                   : knot.t >= until                ? KL_FLIGHT_NEVER_LANDS
                                                    : KL_FLIGHT_TOO_LONG;
  if (shot->wall_height == 0)
    return;

  /* The steps have already stopped at the wall, if they hit it. */
  double passing = find_meeting ((Line){ flight, 1, 0, shot->wall_x - shot->x0 }, 0, knot.t);
  flight->hits_wall = progress == KL_MOTION_ENDED && knot.t > 0 && knot.x == shot->wall_x;
  flight->reaches_wall = flight->hits_wall || !isnan (passing);
  flight->at_wall = flight->hits_wall || isnan (passing) ? knot : get_free_point (flight, passing);
}

void
kl_flight_clear (KlFlight *flight)
{
  g_clear_pointer (&flight->knots, g_array_unref);
}

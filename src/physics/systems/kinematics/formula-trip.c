#include "physics/systems/kinematics/formula-trip.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"

/* A numerical integral is kept at this many times, and goes on from the one before. */
#define N_KNOTS 128
#define WORK_TO_PLAN 4000000
#define WORK_TO_LOOK_UP 100000
/* Within this, the square of a value does not overflow. */
#define LARGEST 1e100

typedef struct
{
  KlTripCourse course;
  KlPool *pool;
  double duration;
  KlCurve knots[N_KNOTS][KL_N_RATES];
  GArray *waypoints;
  double v0;
  gboolean is_sudden[2]; /* the acceleration is infinite at the start, and at the end */
} Course;

static void
free_course (KlTripCourse *data)
{
  Course *course = (Course *) data;

  g_clear_pointer (&course->waypoints, g_array_unref);
  kl_pool_free (course->pool);
  g_free (course);
}

/* At a corner, such as that of |t − 2|, a derivative has the value that it goes on with. */
static double
get_value (const Course *course, KlRate rate, double t, KlWork *work)
{
  const KlCurve *curve = &course->knots[(int) CLAMP (t / course->duration * N_KNOTS, 0, N_KNOTS - 1)][rate];
  double value = kl_curve_evaluate (curve, t, work).value;
  double nudge = 1e-9 * course->duration;

  return isnan (value) ? kl_curve_evaluate (curve, t < course->duration ? t + nudge : t - nudge, work).value
                       : value;
}

static KlTripState
get_state (const KlTripCourse *data, double t)
{
  const Course *course = (const Course *) data;
  const KlWaypoint *start = &g_array_index (course->waypoints, KlWaypoint, 0), *last = start;
  KlWork work = { WORK_TO_LOOK_UP };
  KlTripState state = { get_value (course, KL_RATE_X, t, &work), get_value (course, KL_RATE_V, t, &work),
                        get_value (course, KL_RATE_A, t, &work) };

  if ((t <= 0 && course->is_sudden[0]) || (t >= course->duration && course->is_sudden[1]))
    state.a = NAN;
  while (last < start + data->n_turns && last[1].t <= t)
    last++;
  state.displacement = kl_add_cleanly (state.x, -start->x);
  state.distance = last->distance + fabs (state.x - last->x);
  state.work = kl_add_cleanly (state.v * state.v, -course->v0 * course->v0) / 2;
  return state;
}

/* A value that keeps growing on the way to @t has no place on a graph. */
static gboolean
is_infinite_at (const KlCurve *curve, double t, double step, KlWork *work)
{
  return isnan (kl_curve_evaluate (curve, t, work).value)
         && !(fabs (kl_curve_evaluate (curve, t + 1e-9 * step, work).value)
              <= 1.1 * fabs (kl_curve_evaluate (curve, t + 1e-3 * step, work).value));
}

static gboolean
fill_in (Course *course, const KlFormulaTrip *definition, GError **error)
{
  double duration = definition->duration;
  KlWork work = { WORK_TO_PLAN };
  KlFormulaMotion motion;

  if (!kl_formula_motion_read (course->pool, definition->given, definition->text, &motion, error))
    return FALSE;
  motion = kl_formula_motion_start (course->pool, &motion, definition->x0, definition->v0);

  if (duration > motion.end && !motion.breaks_off)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("Kinelab cannot follow this formula so far. Choose a shorter time."));

  gboolean is_finite = duration <= motion.end;
  for (KlRate rate = 0; rate < KL_N_RATES && is_finite; rate++)
    {
      course->is_sudden[0] = is_infinite_at (&motion.curves[rate], 0, duration, &work);
      course->is_sudden[1] = is_infinite_at (&motion.curves[rate], duration, -duration, &work);
      is_finite = rate == KL_RATE_A || !(course->is_sudden[0] || course->is_sudden[1]);
      course->knots[0][rate] = motion.curves[rate];
      for (int i = 1; i < N_KNOTS; i++)
        course->knots[i][rate] =
            kl_curve_advance (&course->knots[i - 1][rate], duration * i / N_KNOTS, &work);
      for (int i = 0; i <= N_KNOTS && is_finite; i++)
        is_finite = fabs (get_value (course, rate, duration * i / N_KNOTS, &work)) < LARGEST;
    }
  if (!is_finite && work.left > 0)
    return kl_fail (error, KL_ERROR_IMPOSSIBLE,
                    _ ("The position or velocity is infinite or has no value somewhere in this time."));

  course->waypoints = kl_formula_motion_list_waypoints (course->pool, &motion, duration, &work);
  if (!is_finite || course->waypoints == NULL || course->waypoints->len > KL_MAX_STRETCHES + 1)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("This motion changes too often to show. Choose a shorter time."));
  course->v0 = get_value (course, KL_RATE_V, 0, &work);
  course->course.n_turns = (int) course->waypoints->len - 2;
  for (int i = 0; i < course->course.n_turns; i++)
    course->course.turns[i] = g_array_index (course->waypoints, KlWaypoint, i + 1).t;
  return TRUE;
}

gboolean
kl_formula_trip_plan (const KlFormulaTrip *definition, KlTrip *trip, GError **error)
{
  Course *course = g_new0 (Course, 1);

  course->course = (KlTripCourse){ get_state, free_course };
  course->pool = kl_pool_new ();
  course->duration = definition->duration;
  if (!fill_in (course, definition, error))
    {
      free_course (&course->course);
      return FALSE;
    }
  *trip = (KlTrip){ { { 0, get_state (&course->course, 0) } }, 1, &course->course };
  return TRUE;
}

/* What is happening, in words and numbers. */
#include "lessons/kinematics/views.h"

static const char *
describe_level (KlTripState state, gboolean varies)
{
  if (isnan (state.a))
    return _ ("At this instant the body’s acceleration is infinite.");
  if (varies && state.a == 0)
    return _ ("At this instant the body’s acceleration is zero.");
  if (state.v == 0)
    return state.a == 0 ? _ ("The body is at rest.")
                        : _ ("The body is at rest for an instant, but its acceleration is not zero.");
  if (state.a == 0)
    return _ ("The body keeps a steady velocity.");
  return (state.v > 0) == (state.a > 0)
             ? _ ("The body is speeding up: its velocity and acceleration have the same sign.")
             : _ ("The body is slowing down: its velocity and acceleration have opposite signs.");
}

static const char *
describe_fall (KlTripState state, KlAxis axis)
{
  if (state.a == 0)
    return _ ("With no gravity, the body’s velocity never changes.");
  if (state.v == 0)
    return _ ("The body is at rest for an instant, but gravity still accelerates it.");
  if (axis == KL_AXIS_DOWN)
    return state.v > 0
               ? _ ("The body is rising and slowing down: down is positive, and its acceleration is +g.")
               : _ ("The body is falling and speeding up: down is positive, and its acceleration is +g.");
  return state.v > 0 ? _ ("The body is rising and slowing down: up is positive, and its acceleration is −g.")
                     : _ ("The body is falling and speeding up: up is positive, and its acceleration is −g.");
}

static char *
dup_root_time (const KlFrame *frame, int root)
{
  return kl_kind_format (KL_KIND_TIME, ((const KlJourney *) frame->model)->roots[root].t, frame->notation);
}

static void
tell_roots (const KlFrame *frame, KlReport *report)
{
  const KlJourney *journey = frame->model;

  if (journey->n_roots < 2)
    {
      if (frame->params->value[ROOT] != ROOT_NONE && kl_kinematics_has_root (frame->params))
        kl_report_say (report, _ ("This motion has no such second root after the start."));
      return;
    }

  g_autofree char *first = dup_root_time (frame, 0), *second = dup_root_time (frame, 1);
  g_autofree char *place = kl_kind_format (
      KL_KIND_LENGTH, kl_trip_get_state (journey->trips, journey->duration).x, frame->notation);

  if (journey->n_trips == 1)
    /* Translators: a place, then two times. */
    kl_report_say (report, _ ("It passes %s twice: at %s, and on the way back at %s."), place, first, second);
  else
    kl_report_say (
        report,
        /* Translators: a place, then two times. */
        _ ("Two opposite start velocities reach %s at the same velocity: one at %s, the other at %s."), place,
        first, second);
}

static void
report_distance (const KlFrame *frame, KlTripState state, KlReport *report)
{
  const KlTrip *trip = ((const KlJourney *) frame->model)->trips;
  KlStretch stretches[KL_MAX_STRETCHES];

  kl_report_say (
      report, "%s",
      kl_trip_list_stretches (trip, frame->t, stretches) > 1
          ? _ ("It has turned round: the way back adds to the distance and takes from the displacement.")
          : _ ("Until it turns round, the distance is the displacement without its sign."));
  kl_report_add (report, "v_avg", _ ("Average velocity"), KL_KIND_SPEED,
                 kl_trip_get_mean_velocity (trip, 0, frame->t));
  kl_report_add (report, NULL, _ ("Average speed"), KL_KIND_SPEED,
                 frame->t > 0 ? state.distance / frame->t : fabs (state.v));
}

static void
report_chord (const KlFrame *frame, KlTripState state, KlReport *report)
{
  double end = kl_kinematics_get_chord_end (frame);

  kl_report_say (report, _ ("The chord’s slope is the average velocity. As its interval shrinks it becomes "
                            "the tangent, whose slope is the velocity now."));
  /* Translators: the time that the chord covers. */
  kl_report_add (report, "Δt", _ ("Chord spans"), KL_KIND_TIME, fabs (end - frame->t));
  kl_report_add (report, "v_avg", _ ("Slope of the chord"), KL_KIND_SPEED,
                 kl_trip_get_mean_velocity (((const KlJourney *) frame->model)->trips, frame->t, end));
  kl_report_add (report, "v", _ ("Slope of the tangent"), KL_KIND_SPEED, state.v);
}

static void
report_area (KlTripState state, KlReport *report)
{
  kl_report_say (
      report,
      _ ("The area under the velocity graph is the displacement; area below the axis counts as negative."));
  kl_report_add (report, NULL, _ ("Area above the axis"), KL_KIND_LENGTH,
                 kl_add_cleanly (state.displacement, state.distance) / 2);
  kl_report_add (report, NULL, _ ("Area below the axis"), KL_KIND_LENGTH,
                 kl_add_cleanly (state.displacement, -state.distance) / 2);
}

static void
report_energy (const KlFrame *frame, gboolean is_fall, KlReport *report)
{
  kl_report_say (
      report, "%s",
      is_fall ? _ ("Each kilogram trades kinetic for potential energy, and their total stays the same.")
              : _ ("The kinetic energy of each kilogram changes by the work that the net force does on it."));
  kl_report_add (report, NULL, _ ("Kinetic energy"), KL_KIND_SPECIFIC_ENERGY, frame->now[KL_JOURNEY_KINETIC]);
  kl_report_add (report, NULL, is_fall ? _ ("Potential energy") : _ ("Work done"), KL_KIND_SPECIFIC_ENERGY,
                 frame->now[KL_JOURNEY_EXCHANGED]);
  kl_report_add (report, NULL, is_fall ? _ ("Total energy") : _ ("Kinetic less work"),
                 KL_KIND_SPECIFIC_ENERGY, frame->now[KL_JOURNEY_CONSERVED]);
}

static void
report_body (const KlFrame *frame, KlReport *report)
{
  const KlJourney *journey = frame->model;
  gboolean is_fall = journey->kind == KL_JOURNEY_FALL;
  KlTripState state = kl_trip_get_state (journey->trips, frame->t);

  if (is_fall && frame->t >= journey->duration && kl_kinematics_get_landing (frame->params) > 0)
    kl_report_say (report, _ ("The body reaches the ground; this is its velocity just before it hits."));
  else if (!is_fall && state.v == 0 && state.distance > 0 && frame->t >= journey->duration)
    kl_report_say (report, _ ("The body has come to a stop."));
  else
    kl_report_say (report, "%s",
                   is_fall ? describe_fall (state, frame->axis)
                           : describe_level (state, journey->trips[0].course != NULL));
  kl_report_add (report, is_fall ? "y" : "x", is_fall ? _ ("Height") : _ ("Position"), KL_KIND_LENGTH,
                 state.x);
  kl_report_add (report, "v", _ ("Velocity"), KL_KIND_SPEED, kl_frame_orient (frame, state.v));
  kl_report_add (report, "a", _ ("Acceleration"), KL_KIND_ACCELERATION, kl_frame_orient (frame, state.a));
  kl_report_add (report, is_fall ? "Δy" : "Δx", _ ("Displacement"), KL_KIND_LENGTH,
                 kl_frame_orient (frame, state.displacement));
  kl_report_add (report, "ℓ", _ ("Distance travelled"), KL_KIND_LENGTH, state.distance);

  switch (kl_kinematics_get_focus (frame->params))
    {
    case FOCUS_DISTANCE:
      report_distance (frame, state, report);
      break;
    case FOCUS_CHORD:
      report_chord (frame, state, report);
      break;
    case FOCUS_AREA:
      report_area (state, report);
      break;
    case FOCUS_ENERGY:
      report_energy (frame, is_fall, report);
      break;
    case FOCUS_MOTION:
    default:
      tell_roots (frame, report);
    }
}

static void
tell_meetings (const KlFrame *frame, KlReport *report)
{
  const KlJourney *journey = frame->model;
  double start = frame->params->value[DELAY];
  KlTripState one = kl_trip_get_state (&journey->trips[0], start),
              other = kl_trip_get_state (&journey->trips[1], start);
  KlStretch stretches[KL_MAX_STRETCHES];

  if (journey->n_roots == 0)
    kl_report_say (report, "%s",
                   kl_add_cleanly (one.x, -other.x) == 0 && kl_add_cleanly (one.v, -other.v) == 0
                           && one.a == other.a
                       ? _ ("Once both have set off, the bodies stay side by side.")
                       : _ ("Once both have set off, the bodies never meet."));
  for (int i = 0; i < journey->n_roots; i++)
    {
      g_autofree char *time = dup_root_time (frame, i);
      g_autofree char *place = kl_kind_format (
          KL_KIND_LENGTH, kl_trip_get_state (journey->trips, journey->roots[i].t).x, frame->notation);

      kl_report_say (report,
                     /* Translators: a time, then a place. */
                     i == 0
                         ? _ ("The bodies meet after %s, at %s, where their position graphs come together.")
                         /* Translators: a time, then a place. */
                         : _ ("They meet again after %s, at %s."),
                     time, place);
    }
  for (int body = 0; body < 2; body++)
    if (kl_trip_list_stretches (&journey->trips[body], journey->duration, stretches) > 1)
      kl_report_say (report,
                     _ ("Body %d turns round on the way, because its acceleration goes on after it stops."),
                     body + 1);
}

static void
report_chase (const KlFrame *frame, KlReport *report)
{
  const KlJourney *journey = frame->model;
  KlTripState one = kl_trip_get_state (&journey->trips[0], frame->t),
              other = kl_trip_get_state (&journey->trips[1], frame->t);

  tell_meetings (frame, report);
  kl_report_add (report, "x", _ ("Position of body 1"), KL_KIND_LENGTH, one.x);
  kl_report_add (report, "v", _ ("Velocity of body 1"), KL_KIND_SPEED, one.v);
  kl_report_add (report, "x", _ ("Position of body 2"), KL_KIND_LENGTH, other.x);
  kl_report_add (report, "v", _ ("Velocity of body 2"), KL_KIND_SPEED, other.v);
  kl_report_add (report, NULL, _ ("Gap"), KL_KIND_LENGTH, frame->now[KL_JOURNEY_GAP]);
}

void
kl_kinematics_report (const KlFrame *frame, KlReport *report)
{
  if (kl_kinematics_get_scene (frame->params) == SCENE_CHASE)
    report_chase (frame, report);
  else
    report_body (frame, report);
}

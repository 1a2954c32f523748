/* The results in numbers, and a few sentences on what they show. */
#include "lessons/projectile/views.h"

#define SPEED_OF_SOUND 340

static void
report_flight (KlReport *report, const KlTrack *track)
{
  const KlFlight *flight = &track->flight;

  if (flight->ending == KL_FLIGHT_DIVERGES)
    {
      kl_report_say (report, "%s", _ ("This integrator diverges: the step is too long for so much drag."));
      return;
    }
  if (flight->ending == KL_FLIGHT_NEVER_LANDS)
    {
      kl_report_say (report, "%s", _ ("With no gravity the shot never lands."));
      kl_report_add_text (report, "t", _ ("Time of flight"), _ ("endless"));
      return;
    }
  if (flight->end.t == 0)
    kl_report_say (report, "%s",
                   _ ("The shot starts on the ground and is not going up, so it never leaves it."));
  kl_report_add (report, "t", _ ("Time of flight"), KL_KIND_TIME, flight->end.t);
  kl_report_add (report, "y_max", _ ("Greatest height"), KL_KIND_LENGTH, flight->top.y);
  kl_report_add (report, "x", _ ("Range"), KL_KIND_LENGTH, kl_flight_get_range (flight));
}

static void
report_air (const KlFrame *frame, KlReport *report)
{
  const KlProjectileRun *run = frame->model;
  KlShotPoint now = kl_track_get_point (&run->tracks[TRACK_AIMED], frame->t);
  double drag[2];

  kl_shot_get_drag (&run->shot, &now, drag);
  kl_report_add (report, "F_d", _ ("Drag force"), KL_KIND_FORCE, run->shot.m * hypot (drag[0], drag[1]));
  kl_report_add (report, "v_t", _ ("Terminal speed"), KL_KIND_SPEED, kl_shot_get_terminal_speed (&run->shot));
  kl_report_say (report, "%s", _ ("Drag acts against the motion through the air, and grows with its speed."));
}

static void
report_throw (const KlFrame *frame, KlReport *report)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *aimed = &run->tracks[TRACK_AIMED], *vacuum = &run->tracks[TRACK_VACUUM],
                *exact = &run->tracks[TRACK_EXACT];

  if (kl_track_lands (aimed) && aimed->duration > 0)
    kl_report_add (report, "v", _ ("Landing speed"), KL_KIND_SPEED,
                   hypot (aimed->flight.end.vx, aimed->flight.end.vy));
  if (kl_track_exists (vacuum) && kl_track_lands (vacuum) && aimed->flight.end.x != run->shot.x0)
    kl_report_add (report, NULL,
                   run->shot.ax != 0 ? _ ("Range under gravity alone") : _ ("Range with no air"),
                   KL_KIND_LENGTH, kl_flight_get_range (&vacuum->flight));
  if (kl_track_exists (exact) && kl_track_lands (exact) && kl_track_lands (aimed))
    {
      double error = aimed->flight.end.x - exact->flight.end.x, range = kl_flight_get_range (&exact->flight);

      kl_report_add (report, NULL, _ ("Exact range"), KL_KIND_LENGTH, range);
      kl_report_add (report, NULL, _ ("Error in the range"), KL_KIND_LENGTH,
                     fabs (error) < 1e-11 * fabs (range) ? 0 : error);
    }

  if (kl_shot_feels_air (&run->shot))
    report_air (frame, report);
  else if (kl_track_exists (exact))
    kl_report_say (report, "%s",
                   _ ("The integrator knows the shot only at its steps; straight lines join them."));
  else if (run->shot.ax != 0)
    kl_report_say (
        report, "%s",
        _ ("The push changes only the horizontal velocity, so the flight lasts as long as without it."));
  else if (run->shot.g > 0 && aimed->duration > 0)
    kl_report_say (
        report, "%s",
        _ ("Gravity changes only the vertical velocity. With no air, the mass makes no difference."));
}

static void
report_volley (const KlFrame *frame, KlReport *report)
{
  const KlProjectileRun *run = frame->model;
  int n_flying = 0;

  for (const KlTrack *track = run->tracks + TRACK_FIRED; track < run->tracks + TRACK_FIRED + run->n_fired;
       track++)
    n_flying +=
        frame->t >= track->start && (frame->t < track->start + track->duration || !kl_track_lands (track));

  g_autofree char *count = g_strdup_printf ("%d", n_flying);
  kl_report_add_text (report, NULL, _ ("Shots in the air"), count);
  kl_report_say (report, "%s",
                 _ ("These numbers are for the next shot. On the scene, the arrow keys aim and F fires."));
}

static void
report_target (const KlProjectileRun *run, KlReport *report)
{
  const KlTrack *low = &run->tracks[TRACK_LOW], *high = &run->tracks[TRACK_HIGH],
                *slowest = &run->tracks[TRACK_SLOWEST];
  g_autofree char *miss = kl_kind_format (KL_KIND_LENGTH, run->miss, report->notation);

  if (run->hits)
    kl_report_say (report, "%s", _ ("This shot hits the target."));
  else if (kl_track_lands (&run->tracks[TRACK_AIMED]))
    /* Translators: %s is a length. */
    kl_report_say (report, _ ("This shot misses by %s."), miss);
  if (run->shot.g == 0 || (run->target.x == run->shot.x0 && run->target.y == run->shot.y0))
    return;

  kl_report_say (report, "%s",
                 kl_track_exists (high)  ? _ ("Two angles hit at this speed.")
                 : kl_track_exists (low) ? _ ("Only one angle hits at this speed.")
                 : kl_track_exists (slowest)
                     ? _ ("The target is out of reach at this speed.")
                     : _ ("The air stops even a far faster shot short of the target."));
  for (const KlTrack *track = low; track <= slowest; track++)
    {
      if (!kl_track_exists (track))
        continue;

      g_autofree char *angle = kl_projectile_dup_angle (track->flight.shot.angle, report->notation);
      if (track == slowest)
        kl_report_add (report, "v_min", _ ("Least speed"), KL_KIND_SPEED, track->flight.shot.v0);
      kl_report_add_text (report, NULL,
                          track == slowest         ? _ ("Angle at the least speed")
                          : track == high          ? _ ("High angle")
                          : kl_track_exists (high) ? _ ("Low angle")
                                                   : _ ("Angle that hits"),
                          angle);
    }
}

static void
report_angles (const KlProjectileRun *run, KlReport *report)
{
  const KlShot *shot = &run->shot;
  g_autofree char *best = kl_projectile_dup_angle (run->best_angle, report->notation);

  if (!run->has_sweep || shot->v0 == 0)
    return;
  kl_report_add (report, NULL, _ ("Range of the twin"), KL_KIND_LENGTH,
                 kl_flight_get_range (&run->tracks[TRACK_TWIN].flight));
  kl_report_add_text (report, NULL, _ ("Best angle"), best);
  kl_report_add (report, NULL, _ ("Longest range"), KL_KIND_LENGTH, run->best_range);
  kl_report_say (
      report, "%s",
      kl_shot_feels_air (shot) || shot->ax != 0 || shot->angle < 0
          ? _ ("The twins θ and 90° − θ tie, and 45° is best, only for upward shots on level ground under "
               "gravity alone.")
      : shot->y0 > shot->ground
          ? _ ("From a height the flatter twin goes farther, and the best angle is less than 45° above the "
               "level. They tie only on level ground.")
          : _ ("On level ground with no air, θ and 90° − θ land on the same spot, and 45° goes farthest."));
}

static void
report_drop (const KlProjectileRun *run, KlReport *report)
{
  const KlTrack *feather = &run->tracks[TRACK_FEATHER];

  if (!kl_track_lands (feather))
    {
      kl_report_say (report, "%s", _ ("With no gravity neither of them ever lands."));
      return;
    }
  kl_report_add (report, NULL, _ ("Hammer in air"), KL_KIND_TIME, run->tracks[TRACK_HAMMER].duration);
  kl_report_add (report, NULL, _ ("Feather in air"), KL_KIND_TIME, feather->duration);
  kl_report_add (report, NULL, _ ("Both with no air"), KL_KIND_TIME, run->tracks[TRACK_AIRLESS].duration);
  kl_report_say (report, "%s", _ ("With no air they land together, whatever they weigh."));
  if (!kl_shot_feels_air (&feather->flight.shot))
    return;
  kl_report_add (report, "v_t", _ ("Feather’s terminal speed"), KL_KIND_SPEED,
                 kl_shot_get_terminal_speed (&feather->flight.shot));
  kl_report_say (report, "%s", _ ("In air the feather lags, because its drag is far larger for its weight."));
}

void
kl_projectile_report (const KlFrame *frame, KlReport *report)
{
  const KlProjectileRun *run = frame->model;

  if (run->scene == SCENE_DROP)
    {
      report_drop (run, report);
      return;
    }

  report_flight (report, &run->tracks[TRACK_AIMED]);
  if (run->scene == SCENE_THROW)
    report_throw (frame, report);
  else if (run->scene == SCENE_VOLLEY)
    report_volley (frame, report);
  else if (run->scene == SCENE_TARGET)
    report_target (run, report);
  else
    report_angles (run, report);
  if (run->shot.c > 0 && run->tracks[TRACK_AIMED].top_speed > 0.8 * SPEED_OF_SOUND)
    kl_report_say (
        report, "%s",
        _ ("A constant drag coefficient and air density are a simplification, and a poor one near or above "
           "the speed of sound."));
}

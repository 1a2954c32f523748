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
      kl_report_say (report, "%s",
                     flight->shot.g > 0 ? _ ("The shot is carried clear of the slope, and never lands.")
                                        : _ ("With no gravity the shot never lands."));
      kl_report_add_text (report, "t", _ ("Time of flight"), _ ("endless"));
      return;
    }
  if (flight->end.t == 0)
    kl_report_say (report, "%s",
                   flight->shot.slope != 0
                       ? _ ("The shot never leaves the ground: it must be aimed above the slope.")
                       : _ ("The shot starts on the ground and is not going up, so it never leaves it."));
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
report_ground (const KlProjectileRun *run, KlReport *report)
{
  const KlFlight *flight = &run->tracks[TRACK_AIMED].flight;
  double clearance = kl_shot_get_clearance (&run->shot, flight->at_wall.y);
  g_autofree char *gap = kl_kind_format (KL_KIND_LENGTH, fabs (clearance), report->notation);

  if (run->shot.slope != 0 && flight->ending == KL_FLIGHT_LANDS && !flight->hits_wall)
    kl_report_add (report, "d", _ ("Distance along the slope"), KL_KIND_LENGTH,
                   kl_flight_get_range (flight) / cos (run->shot.slope));
  if (run->scene == SCENE_CLIFF && flight->hits_wall)
    kl_report_say (report, "%s", _ ("The shot comes back and hits the face of the cliff."));
  if (run->scene != SCENE_WALL || run->shot.wall_height == 0)
    return;
  if (!flight->reaches_wall)
    {
      kl_report_say (report, "%s", _ ("The shot does not reach the wall."));
      return;
    }
  kl_report_add (report, "c", _ ("Clearance"), KL_KIND_LENGTH, clearance);
  if (flight->hits_wall)
    kl_report_say (report, _ ("The shot does not clear the wall: it hits %s below the top."), gap);
  else
    kl_report_say (report, "%s", _ ("The shot clears the wall."));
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
  report_ground (run, report);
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
  else if (run->shot.ax != 0 && run->scene < SCENE_SLOPE)
    kl_report_say (
        report, "%s",
        _ ("The push changes only the horizontal velocity, so the flight lasts as long as without it."));
  else if (run->shot.g > 0 && run->shot.ax == 0 && aimed->duration > 0)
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

static void
report_race (const KlProjectileRun *run, KlReport *report)
{
  const KlTrack *thrown = &run->tracks[TRACK_AIMED], *dropped = &run->tracks[TRACK_PARTNER];

  if (!kl_track_lands (thrown))
    {
      kl_report_say (report, "%s", _ ("With no gravity neither of them ever lands."));
      return;
    }
  kl_report_add (report, NULL, _ ("Dropped ball lands after"), KL_KIND_TIME, dropped->duration);
  kl_report_add (report, NULL, _ ("Thrown ball lands after"), KL_KIND_TIME, thrown->duration);
  kl_report_add (report, "x", _ ("Range"), KL_KIND_LENGTH, kl_flight_get_range (&thrown->flight));
  kl_report_say (report, "%s",
                 run->shot.c > 0 && run->shot.v0 > 0
                     ? _ ("This drag depends on the whole speed, so moving sideways now changes the fall.")
                     : _ ("Moving sideways makes no difference to falling. The two are always level, and "
                          "land together."));
}

static void
report_monkey (const KlFrame *frame, KlReport *report)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *shot = &run->tracks[TRACK_AIMED];
  g_autofree char *miss = kl_kind_format (KL_KIND_LENGTH, run->miss, report->notation);
  gboolean is_aimed = fabs (remainder (run->shot.angle - kl_projectile_get_sight (frame->params), 2 * G_PI))
                      < 0.5 * KL_DEGREE;

  kl_report_add (report, NULL, _ ("Angle to the target"), KL_KIND_ANGLE,
                 kl_projectile_get_sight (frame->params));
  if (run->hits)
    {
      kl_report_add (report, "t", _ ("Time to the hit"), KL_KIND_TIME, run->duration);
      kl_report_add (report, NULL, _ ("Target has fallen"), KL_KIND_LENGTH,
                     run->target.y - kl_track_get_point (&run->tracks[TRACK_PARTNER], INFINITY).y);
      kl_report_say (report, "%s", _ ("This shot hits the target."));
    }
  else
    kl_report_say (report, _ ("This shot misses by %s."), miss);
  if (!is_aimed)
    kl_report_say (report, "%s", _ ("It is not aimed straight at the target."));
  else if (!run->hits && fabs (kl_track_get_point (shot, INFINITY).x) < fabs (run->target.x))
    kl_report_say (report, "%s",
                   _ ("The aim is right, but the shot is too slow to get there before it lands."));
  else if (!run->hits)
    kl_report_say (report, "%s", _ ("The air holds the two back by different amounts."));
  else
    kl_report_say (report, "%s", _ ("The shot falls below its line of aim just as far as the target falls."));
}

static void
report_cart (const KlProjectileRun *run, KlReport *report)
{
  const KlTrack *ball = &run->tracks[TRACK_AIMED];
  double cart = kl_track_get_point (&run->tracks[TRACK_PARTNER], INFINITY).x,
         lead = ball->flight.end.x - cart;

  report_flight (report, ball);
  if (!kl_track_lands (ball) || ball->duration == 0)
    return;
  if (fabs (lead) <= 1e-9 * (fabs (cart) + ball->flight.top.y))
    {
      kl_report_say (report, "%s",
                     _ ("The ball keeps the cart’s horizontal velocity, so it stays above the cart and falls "
                        "back into it. Seen from the cart, it goes straight up and down."));
      return;
    }
  kl_report_add (report, NULL, _ ("Distance from the cart’s middle"), KL_KIND_LENGTH, fabs (lead));
  kl_report_say (report, "%s",
                 _ ("The ball and the cart no longer share one horizontal velocity, so they drift apart."));
}

static void
report_fall (const KlFrame *frame, KlReport *report)
{
  const KlProjectileRun *run = frame->model;
  KlShotPoint now = kl_track_get_point (&run->tracks[TRACK_AIMED], frame->t);

  kl_report_add (report, "v", _ ("Speed"), KL_KIND_SPEED, 0 - now.vy);
  kl_report_add (report, "Δy", _ ("Distance fallen"), KL_KIND_LENGTH, 0 - now.y);
  if (run->terminal_speed[0] == 0)
    return;
  kl_report_add (report, "v_t", _ ("Terminal speed"), KL_KIND_SPEED, run->terminal_speed[0]);
  kl_report_say (
      report, "%s",
      _ ("The drag grows with the speed until it balances the weight. The speed then stays the same."));
}

static void
report_airflow (const KlShot *shot, KlReport *report)
{
  kl_report_add (report, "F", _ ("Drag force"), KL_KIND_FORCE, shot->m * shot->ax);
  if (kl_shot_feels_air (shot))
    kl_report_say (report, "%s",
                   shot->c > 0 ? _ ("Twice the speed meets four times the drag.")
                               : _ ("Twice the speed meets twice the drag."));
}

void
kl_projectile_report (const KlFrame *frame, KlReport *report)
{
  const KlProjectileRun *run = frame->model;

  if (kl_projectile_has_launcher (frame->params) && !kl_projectile_scene_is_pair (run->scene))
    report_flight (report, &run->tracks[TRACK_AIMED]);
  if (kl_projectile_scene_is_single (run->scene))
    report_throw (frame, report);
  else if (run->scene == SCENE_DROP)
    report_drop (run, report);
  else if (run->scene == SCENE_RACE)
    report_race (run, report);
  else if (run->scene == SCENE_MONKEY)
    report_monkey (frame, report);
  else if (run->scene == SCENE_CART)
    report_cart (run, report);
  else if (run->scene == SCENE_FALL)
    report_fall (frame, report);
  else if (run->scene == SCENE_AIRFLOW)
    report_airflow (&run->shot, report);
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

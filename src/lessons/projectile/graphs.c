/* The graphs under each scene. A curve spans only its own flight. */
#include "lessons/projectile/views.h"

#define MOST_SHOTS_PLOTTED 8

static KlSeries *
add_curve (const KlFrame *frame, KlPlot *plot, const KlTrack *track, int column, KlTrackStyle style,
           const char *label)
{
  KlPath path = kl_track_get_path (track, COLUMN_T, column);
  double row[N_COLUMNS];

  kl_track_measure (track, frame->t, row);
  return kl_plot_add (plot, (KlSeries){ path, style.ink, style.dash, label,
                                        path.n_points - kl_track_count_past (track, frame->t), TRUE,
                                        kl_point (row[COLUMN_T], row[column]) });
}

static void
add_role (const KlFrame *frame, KlPlot *plot, int role, int column, const char *label)
{
  const KlTrack *track = &((const KlProjectileRun *) frame->model)->tracks[role];

  if (kl_track_exists (track))
    add_curve (frame, plot, track, column, kl_projectile_get_style (role), label)->may_overflow =
        role == TRACK_VACUUM;
}

static KlPlot
plot_height (const KlFrame *frame)
{
  static const char *const numbers[MAX_FIRED] = { "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",
                                                  "9",  "10", "11", "12", "13", "14", "15", "16",
                                                  "17", "18", "19", "20", "21", "22", "23", "24" };
  const KlProjectileRun *run = frame->model;
  const KlTrack *vacuum = &run->tracks[TRACK_VACUUM];
  KlPlot plot = kl_frame_new_plot (frame, "height", _ ("Height"), KL_KIND_LENGTH);

  if (run->n_fired == 0)
    add_role (frame, &plot, TRACK_AIMED, COLUMN_Y, NULL);
  for (int i = MAX (run->n_fired - MOST_SHOTS_PLOTTED, 0); i < run->n_fired; i++)
    add_role (frame, &plot, TRACK_FIRED + i, COLUMN_Y, numbers[i]);
  add_role (frame, &plot, TRACK_TWIN, COLUMN_Y, _ ("twin"));
  add_role (frame, &plot, TRACK_EXACT, COLUMN_Y, _ ("exact"));
  if (kl_track_exists (vacuum) && kl_shot_feels_air (&run->shot))
    {
      add_role (frame, &plot, TRACK_VACUUM, COLUMN_Y, _ ("no air"));
      kl_bounds_include (&plot.includes, 0, MIN (vacuum->bounds.max_y, run->bounds.max_y));
    }
  return plot;
}

static KlPlot
plot_velocity (const KlFrame *frame, const KlTrack *track, const char *title)
{
  KlPlot plot = kl_frame_new_plot (frame, "velocity", title, KL_KIND_SPEED);

  if (track->bounds.min_x < track->bounds.max_x)
    add_curve (frame, &plot, track, COLUMN_VX, (KlTrackStyle){ KL_INK_VELOCITY, KL_DASH_LONG },
               _ ("horizontal"));
  add_curve (frame, &plot, track, COLUMN_VY, (KlTrackStyle){ KL_INK_VELOCITY, KL_DASH_SOLID },
             _ ("vertical"));
  return plot;
}

static KlPlot
plot_energy (const KlFrame *frame, const KlTrack *track, const char *title)
{
  KlPlot plot = kl_frame_new_plot (frame, "energy", title, KL_KIND_SPECIFIC_ENERGY);

  add_curve (frame, &plot, track, COLUMN_TOTAL, (KlTrackStyle){ KL_INK_TEXT, KL_DASH_SOLID }, _ ("total"));
  add_curve (frame, &plot, track, COLUMN_KINETIC, (KlTrackStyle){ KL_INK_KINETIC, KL_DASH_LONG },
             _ ("kinetic"));
  if (track->flight.shot.g > 0)
    add_curve (frame, &plot, track, COLUMN_POTENTIAL, (KlTrackStyle){ KL_INK_POTENTIAL, KL_DASH_DOTTED },
               _ ("potential"));
  if (kl_shot_feels_air (&track->flight.shot))
    add_curve (frame, &plot, track, COLUMN_LOST, (KlTrackStyle){ KL_INK_LOST, KL_DASH_DOT_DASH },
               _ ("to the air"));
  if (track->flight.shot.ax != 0)
    add_curve (frame, &plot, track, COLUMN_PUSHED, (KlTrackStyle){ KL_INK_APPLIED, KL_DASH_SHORT },
               _ ("from the push"));
  return plot;
}

static KlPlot
plot_range (const KlProjectileRun *run)
{
  KlPlot plot = kl_plot_new ("range", _ ("Range against angle"), KL_KIND_ANGLE, KL_KIND_LENGTH);
  KlTrackStyle vacuum = kl_projectile_get_style (TRACK_VACUUM);
  const KlSweep *other = &run->vacuum_sweep;
  const int named_at = KL_SWEEP_POINTS * 3 / 4;

  kl_plot_add (&plot,
               (KlSeries){ { run->sweep.angle, run->sweep.range, 1, KL_SWEEP_POINTS }, KL_INK_POSITION });
  if (kl_shot_feels_air (&run->shot) || run->shot.ax != 0)
    kl_plot_add (&plot, (KlSeries){ (KlPath){ other->angle, other->range, 1, KL_SWEEP_POINTS }, vacuum.ink,
                                    vacuum.dash, run->shot.ax != 0 ? _ ("gravity alone") : _ ("no air"), 0,
                                    TRUE, kl_point (other->angle[named_at], other->range[named_at]) });
  return plot;
}

static KlPlot
plot_drop (const KlFrame *frame, const char *id, const char *title, KlKind kind, int column)
{
  KlPlot plot = kl_frame_new_plot (frame, id, title, kind);

  add_role (frame, &plot, TRACK_AIRLESS, column, _ ("no air"));
  add_role (frame, &plot, TRACK_HAMMER, column, _ ("hammer"));
  add_role (frame, &plot, TRACK_FEATHER, column, _ ("feather"));
  return plot;
}

static KlPlot
plot_pair (const KlFrame *frame, const char *id, const char *title, int column)
{
  KlProjectileScene scene = kl_projectile_get_scene (frame->params);
  KlPlot plot = kl_frame_new_plot (frame, id, title, KL_KIND_LENGTH);

  add_role (frame, &plot, TRACK_AIMED, column, scene == SCENE_RACE ? _ ("thrown") : _ ("ball"));
  if (scene != SCENE_CART || column == COLUMN_X)
    add_role (frame, &plot, TRACK_PARTNER, column,
              scene == SCENE_RACE     ? _ ("dropped")
              : scene == SCENE_MONKEY ? _ ("target")
                                      : _ ("cart"));
  plot.is_optional = TRUE;
  return plot;
}

static int
plot_fall (const KlFrame *frame, KlPlot *plots)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *track = &run->tracks[TRACK_AIMED];

  plots[0] = kl_frame_new_plot (frame, "speed", _ ("Speed"), KL_KIND_SPEED);
  add_curve (frame, &plots[0], track, COLUMN_SPEED, (KlTrackStyle){ KL_INK_VELOCITY }, NULL);
  /* Far above the speeds reached, it would flatten them. */
  if (run->terminal_speed[0] > 0 && run->terminal_speed[0] < 5 * track->top_speed && !frame->hides_future)
    kl_plot_add (&plots[0], (KlSeries){ { run->whole_time, run->terminal_speed, 1, 2 },
                                        KL_INK_MUTED,
                                        KL_DASH_LONG,
                                        _ ("terminal speed"),
                                        0,
                                        TRUE,
                                        kl_point (0.15 * track->duration, run->terminal_speed[0]) });
  plots[1] = kl_frame_new_plot (frame, "distance", _ ("Distance fallen"), KL_KIND_LENGTH);
  plots[1].is_flipped = TRUE;
  add_role (frame, &plots[1], TRACK_AIMED, COLUMN_Y, NULL);
  return run->shot.g > 0 ? 2 : 0;
}

static int
plot_airflow (const KlFrame *frame, KlPlot *plots)
{
  const KlProjectileRun *run = frame->model;
  const KlShot *shot = &run->shot;

  plots[0] = kl_plot_new ("drag", _ ("Drag against speed"), KL_KIND_SPEED, KL_KIND_FORCE);
  kl_plot_add (&plots[0], (KlSeries){ { run->speeds, run->drags, 1, N_DRAG_POINTS },
                                      KL_INK_FRICTION,
                                      .has_marker = TRUE,
                                      .marker = { shot->v0, shot->m * shot->ax } });
  return shot->ax > 0 && !frame->hides_future ? 1 : 0;
}

int
kl_projectile_plot (const KlFrame *frame, KlPlot *plots)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *followed = kl_projectile_get_followed (run);

  if (run->duration == 0 && !run->has_sweep)
    return 0;
  if (run->scene == SCENE_FALL)
    return plot_fall (frame, plots);
  if (run->scene == SCENE_AIRFLOW)
    return plot_airflow (frame, plots);
  if (kl_projectile_scene_is_pair (run->scene))
    {
      plots[0] = plot_pair (frame, "height", _ ("Height"), COLUMN_Y);
      plots[1] = plot_pair (frame, "position", _ ("Horizontal position"), COLUMN_X);
      return 2;
    }
  if (run->scene == SCENE_DROP)
    {
      plots[0] = plot_drop (frame, "height", _ ("Height"), KL_KIND_LENGTH, COLUMN_Y);
      plots[1] = plot_drop (frame, "speed", _ ("Speed"), KL_KIND_SPEED, COLUMN_SPEED);
      plots[2] = plot_energy (frame, followed, _ ("The feather’s energy in air"));
      return 3;
    }
  if (run->has_sweep && !frame->hides_future)
    {
      plots[0] = plot_range (run);
      plots[1] = plot_height (frame);
      return 2;
    }
  plots[0] = plot_height (frame);
  plots[1] = plot_velocity (frame, followed, run->n_fired > 1 ? _ ("Last shot’s velocity") : _ ("Velocity"));
  plots[2] = plot_energy (frame, followed, run->n_fired > 1 ? _ ("Last shot’s energy") : _ ("Energy"));
  /* Where the ground is the subject, the scene has the whole canvas until a graph is asked for. */
  for (int i = 0; i < 3; i++)
    plots[i].is_optional = run->scene >= SCENE_SLOPE;
  plots[2].is_optional |=
      !kl_shot_feels_air (&run->shot) && run->shot.ax == 0 && !kl_projectile_is_stepped (frame->params);
  return 3;
}

void
kl_projectile_annotate (const KlFrame *frame, int index, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;

  if (!run->has_sweep || frame->hides_future || index != 0)
    return;

  const KlFlight *twin = &run->tracks[TRACK_TWIN].flight;
  KlInk twin_ink = kl_projectile_get_style (TRACK_TWIN).ink;
  KlPoint best = kl_at (canvas, run->best_angle, run->best_range), foot = kl_at (canvas, run->best_angle, 0);
  KlPoint at = kl_at (canvas, twin->shot.angle, kl_flight_get_range (twin));
  g_autofree char *angle = kl_projectile_dup_angle (run->best_angle, canvas->notation);
  /* Translators: %s is an angle. */
  g_autofree char *text = g_strdup_printf (_ ("longest at %s"), angle);

  if (run->shot.v0 > 0)
    {
      kl_draw_line (canvas, best, foot, (KlPen){ KL_INK_MUTED, 1.1, KL_DASH_SHORT });
      kl_draw_caption (canvas, kl_point_mix (best, foot, 0.7), KL_RIGHT, text, KL_INK_TEXT);
    }
  if (twin->shot.angle >= run->sweep.angle[0] && twin->shot.angle <= run->sweep.angle[KL_SWEEP_POINTS - 1])
    {
      kl_draw_dot (canvas, at, 4.5, twin_ink);
      kl_draw_caption (canvas, at, kl_point (0.7, -0.7), _ ("twin"), twin_ink);
    }
}

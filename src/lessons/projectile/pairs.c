/* Two demonstrations that falling takes no notice of other motion: a ball that is dropped as another is
 * thrown, and a target that is let go as it is shot at. */
#include "lessons/projectile/views.h"

/* The two balls start from one point, so the dropped one is drawn this far to the left, in pixels. */
#define BESIDE 28
#define POLE_DISTANCE 52
#define ARM_HEIGHT 34

static const KlPen link = { KL_INK_MUTED, 1.2, KL_DASH_SHORT };

/* How many equal-time markers there have been, after the one at the start. */
static int
count_markers (const KlFrame *frame, double *interval)
{
  const KlProjectileRun *run = frame->model;

  *interval = kl_round_spacing (run->duration / 11);
  return kl_frame_shows (frame, LAYER_MARKERS) && run->duration > 0 ? (int) (frame->t / *interval + 1e-9)
                                                                    : -1;
}

static KlPoint
get_dropped_pixel (const KlCanvas *canvas, const KlTrack *dropped, double t)
{
  return kl_point_move (kl_shot_at (canvas, kl_track_get_point (dropped, t)), KL_LEFT, BESIDE);
}

static void
draw_landing_time (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track, KlPoint at, const char *name,
                   KlInk ink)
{
  g_autofree char *time = kl_kind_format (KL_KIND_TIME, track->duration, canvas->notation);
  gboolean is_down = kl_track_lands (track) && frame->t >= track->duration * (1 - 1e-9);
  KlLabel label = { kl_point (at.x, kl_at (canvas, 0, 0).y + 12), KL_BELOW, NULL, name, ink, KL_FONT_STRONG };

  kl_draw_label (canvas, label);
  label.at.y += 22;
  label.text = time;
  if (is_down)
    kl_draw_label (canvas, label);
}

void
kl_projectile_draw_race (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlTrack *thrown = &run->tracks[TRACK_AIMED], *dropped = &run->tracks[TRACK_PARTNER];
  KlInk dropped_ink = kl_projectile_get_style (TRACK_PARTNER).ink;
  KlPoint launch = kl_at (canvas, 0, run->shot.y0), falling = get_dropped_pixel (canvas, dropped, frame->t);
  KlPoint flying = kl_shot_at (canvas, kl_track_get_point (thrown, frame->t));
  double interval;

  kl_projectile_draw_scenery (frame, canvas);
  kl_draw_box (
      canvas, (KlRect){ launch.x - 64, launch.y - 2 * BALL_RADIUS, launch.x + 8, launch.y - BALL_RADIUS - 2 },
      2, KL_INK_MUTED, 1);
  kl_projectile_draw_trail (frame, canvas, thrown, (KlPen){ KL_INK_POSITION, 2.4 });
  for (int i = count_markers (frame, &interval); i > 0; i--)
    {
      KlPoint left = get_dropped_pixel (canvas, dropped, i * interval),
              right = kl_shot_at (canvas, kl_track_get_point (thrown, i * interval));
      g_autofree char *time = kl_kind_format_short (KL_KIND_TIME, i * interval, canvas->notation);

      kl_draw_line (canvas, left, right, link);
      kl_projectile_draw_ball (canvas, left, dropped_ink, COPY_FADE);
      kl_projectile_draw_ball (canvas, right, KL_INK_POSITION, COPY_FADE);
      kl_draw_tick_label (canvas, kl_point_move (right, KL_RIGHT, BALL_RADIUS + 6), KL_RIGHT, time);
    }
  kl_draw_line (canvas, falling, flying, (KlPen){ KL_INK_TEXT, 1.4 });
  kl_projectile_draw_launch_arrow (frame, canvas);
  kl_projectile_draw_vectors (frame, canvas, thrown);
  kl_projectile_draw_ball (canvas, falling, dropped_ink, 0);
  kl_projectile_draw_ball (canvas, flying, KL_INK_POSITION, 0);
  /* Translators: a ball that is let go. */
  draw_landing_time (frame, canvas, dropped, falling, _ ("dropped"), dropped_ink);
  /* Translators: a ball that is thrown sideways. */
  draw_landing_time (frame, canvas, thrown, flying, _ ("thrown"), KL_INK_POSITION);
}

/* Where the shot would be, at this distance, if it flew straight on. */
static KlPoint
get_aimed_at (const KlCanvas *canvas, const KlShot *shot, double x)
{
  return kl_at (canvas, x, shot->y0 + x * tan (shot->angle));
}

static void
draw_gallows (KlCanvas *canvas, KlPoint hook, double side)
{
  double pole = hook.x + side * POLE_DISTANCE, arm = hook.y - ARM_HEIGHT;
  KlRect upright = { pole - 4, arm - 4, pole + 4, kl_at (canvas, 0, 0).y };

  kl_draw_box (canvas, upright, 2, KL_INK_MUTED, 1);
  kl_draw_line (canvas, kl_point (hook.x - side * 6, arm), kl_point (pole, arm), (KlPen){ KL_INK_MUTED, 7 });
  kl_draw_line (canvas, kl_point (hook.x, arm), kl_point (hook.x, hook.y - 13), (KlPen){ KL_INK_MUTED, 2 });
  kl_canvas_avoid (canvas, upright);
}

/* Each marker hangs from the line of aim by as much as the target has fallen from its hook. */
void
kl_projectile_draw_monkey (const KlFrame *frame, KlCanvas *canvas)
{
  const KlProjectileRun *run = frame->model;
  const KlShot *shot = &run->shot;
  const KlTrack *aimed = &run->tracks[TRACK_AIMED], *target = &run->tracks[TRACK_PARTNER];
  KlInk ink = kl_projectile_get_style (TRACK_PARTNER).ink;
  KlPoint launch = kl_at (canvas, 0, shot->y0), hook = kl_at_point (canvas, run->target),
          along = { cos (shot->angle), -sin (shot->angle) };
  KlPoint falling = kl_shot_at (canvas, kl_track_get_point (target, frame->t));
  KlPoint sighted = kl_point_move (launch, along, kl_point_distance (launch, hook));
  gboolean is_over = frame->t >= run->duration;
  double interval;

  kl_projectile_draw_scenery (frame, canvas);
  draw_gallows (canvas, hook, run->target.x < 0 ? -1 : 1);
  kl_draw_clear_line (canvas, launch, sighted, (KlPen){ KL_INK_MUTED, 1.4, KL_DASH_LONG });
  kl_draw_caption (canvas, kl_point_mix (launch, sighted, 0.62),
                   kl_point (along.x >= 0 ? along.y : -along.y, -fabs (along.x)), _ ("line of aim"),
                   KL_INK_MUTED);
  kl_projectile_draw_trail (frame, canvas, aimed, (KlPen){ KL_INK_POSITION, 3 });
  kl_draw_line (canvas, hook, falling, (KlPen){ ink, 2, KL_DASH_LONG });
  for (int i = count_markers (frame, &interval); i >= 0; i--)
    {
      KlShotPoint at = kl_track_get_point (aimed, i * interval);

      if (fabs (along.x) > 1e-6 && at.x * run->target.x > 0 && fabs (at.x) <= fabs (run->target.x))
        kl_draw_line (canvas, get_aimed_at (canvas, shot, at.x), kl_shot_at (canvas, at), link);
      if (i > 0)
        kl_draw_ring (canvas, kl_shot_at (canvas, at), 3.6, KL_INK_POSITION);
      kl_draw_ring (canvas, kl_shot_at (canvas, kl_track_get_point (target, i * interval)), 3.6, ink);
    }
  kl_projectile_draw_launch_arrow (frame, canvas);
  kl_projectile_draw_vectors (frame, canvas, aimed);
  for (int ray = 0; is_over && run->hits && ray < 10; ray++)
    {
      KlPoint outward = { cos (ray * G_PI / 5), sin (ray * G_PI / 5) };

      kl_draw_line (canvas, kl_point_move (falling, outward, 17), kl_point_move (falling, outward, 25),
                    (KlPen){ ink, 2 });
    }
  kl_projectile_draw_target (canvas, falling, ink);
  kl_projectile_draw_ball (canvas, kl_shot_at (canvas, kl_track_get_point (aimed, frame->t)), KL_INK_POSITION,
                           0);
  if (is_over)
    kl_draw_label (canvas, (KlLabel){ kl_point_move (falling, KL_BELOW, 22), KL_BELOW, NULL,
                                      /* Translators: the shot has hit the target, or has missed it. */
                                      run->hits ? _ ("Hit") : _ ("Missed"),
                                      run->hits ? KL_INK_VELOCITY : KL_INK_ALERT, KL_FONT_STRONG });
}

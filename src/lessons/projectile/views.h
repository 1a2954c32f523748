/* What the files of the projectile lesson give one another. */
#pragma once

#include <glib/gi18n-lib.h>

#include "lessons/projectile/run.h"

enum
{
  LAYER_VELOCITY,
  LAYER_COMPONENTS,
  LAYER_ACCELERATION,
  LAYER_FORCES,
  LAYER_TRAIL,
  LAYER_MARKERS,
  LAYER_MEASURES
};

#define BALL_RADIUS 10.5
/* How faint an earlier or later copy of a body is. */
#define COPY_FADE 0.65

#define N_PROJECTILE_COMMANDS 12
#define N_PROJECTILE_SOLVABLES 9

/* How a track is told from the others, in the scene and in the graphs alike. */
typedef struct
{
  KlInk ink;
  KlDash dash;
} KlTrackStyle;

static inline KlPoint
kl_shot_at (const KlCanvas *canvas, KlShotPoint point)
{
  return kl_at (canvas, point.x, point.y);
}

/* While a class is predicting, the end of a flight is shown only once it has come. */
static inline gboolean
kl_projectile_shows_end (const KlFrame *frame, const KlTrack *track)
{
  return !frame->hides_future || frame->t >= track->start + track->duration;
}

/* bodies.c */
KlTrackStyle kl_projectile_get_style (int role);
char *kl_projectile_dup_angle (double angle, KlNotation notation);
/* Pixels for 1 m/s in every velocity arrow, at a launch speed of @v0. The launch arrow lengthens with the
 * speed, but never without bound. */
double kl_projectile_get_arrow_scale (const KlProjectileRun *run, const KlCamera *camera, double v0);
/* In pixels. In a problem's figure even a slow launch has an arrow long enough to carry its labels. */
double kl_projectile_measure_launch_arrow (const KlFrame *frame, const KlCamera *camera, double v0);
void kl_projectile_draw_trail (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track, KlPen pen);
void kl_projectile_draw_ball (KlCanvas *canvas, KlPoint centre, KlInk accent, double fade);
void kl_projectile_draw_target (KlCanvas *canvas, KlPoint centre, KlInk ink);
/* The scene's body. A ball has its centre at the point, and anything else stands on it. */
void kl_projectile_draw_body (const KlFrame *frame, KlCanvas *canvas, KlShotPoint at, double fade);
void kl_projectile_draw_launch_arrow (const KlFrame *frame, KlCanvas *canvas);
void kl_projectile_draw_dart (KlCanvas *canvas, KlShotPoint at, double angle_at_rest, KlInk ink);
void kl_projectile_draw_vectors (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track);

/* scenery.c */
void kl_projectile_draw_backdrop (const KlFrame *frame, KlCanvas *canvas);
/* What the shot starts from, and any wall. */
void kl_projectile_draw_scenery (const KlFrame *frame, KlCanvas *canvas);
/* Widens @bounds for a person beside the launch. */
void kl_projectile_frame_scenery (const KlFrame *frame, KlBounds *bounds);

/* figure.c: the figure of a problem about a flight. */
KlFraming kl_projectile_frame_figure (const KlFrame *frame);
void kl_projectile_draw_figure (const KlFrame *frame, KlCanvas *canvas);

/* pairs.c */
void kl_projectile_draw_race (const KlFrame *frame, KlCanvas *canvas);
void kl_projectile_draw_monkey (const KlFrame *frame, KlCanvas *canvas);

/* cart.c */
KlFraming kl_projectile_frame_cart (const KlFrame *frame);
void kl_projectile_draw_cart_backdrop (const KlFrame *frame, KlCanvas *canvas);
void kl_projectile_draw_cart (const KlFrame *frame, KlCanvas *canvas);

/* drag.c */
void kl_projectile_draw_fall (const KlFrame *frame, KlCanvas *canvas);
void kl_projectile_draw_airflow (const KlFrame *frame, KlCanvas *canvas);

/* scene.c */
KlFraming kl_projectile_frame (const KlFrame *frame);
void kl_projectile_draw (const KlFrame *frame, KlCanvas *canvas);

/* drop.c */
void kl_projectile_draw_drop (const KlFrame *frame, KlCanvas *canvas);

/* graphs.c */
int kl_projectile_plot (const KlFrame *frame, KlPlot *plots);
void kl_projectile_annotate (const KlFrame *frame, int index, KlCanvas *canvas);

/* report.c */
void kl_projectile_report (const KlFrame *frame, KlReport *report);

/* controls.c */
extern const KlCommand kl_projectile_commands[N_PROJECTILE_COMMANDS];
int kl_projectile_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                                KlHandle *handles);
void kl_projectile_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params);

/* problems.c */
extern const KlSolvable kl_projectile_solvables[N_PROJECTILE_SOLVABLES];

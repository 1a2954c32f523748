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

#define N_PROJECTILE_COMMANDS 12
#define N_PROJECTILE_SOLVABLES 3

/* How a track is told from the others, in the scene and in the graphs alike. */
typedef struct
{
  KlInk ink;
  KlDash dash;
} KlTrackStyle;

/* bodies.c */
KlTrackStyle kl_projectile_get_style (int role);
char *kl_projectile_dup_angle (double angle, KlNotation notation);
/* Pixels for 1 m/s in every velocity arrow, at a launch speed of @v0. The launch arrow lengthens with the
 * speed, but never without bound. */
double kl_projectile_get_arrow_scale (const KlProjectileRun *run, const KlCamera *camera, double v0);
void kl_projectile_draw_trail (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track, KlPen pen);
void kl_projectile_draw_dart (KlCanvas *canvas, KlShotPoint at, double angle_at_rest, KlInk ink);
void kl_projectile_draw_vectors (const KlFrame *frame, KlCanvas *canvas, const KlTrack *track);

/* scene.c */
KlFraming kl_projectile_frame (const KlFrame *frame);
void kl_projectile_draw_backdrop (const KlFrame *frame, KlCanvas *canvas);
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

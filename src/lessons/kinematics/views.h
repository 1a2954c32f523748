/* The parts of the kinematics lesson, one a file. A frame's model is a KlJourney. */
#pragma once

#include <glib/gi18n-lib.h>

#include "lessons/kinematics/settings.h"

typedef enum
{
  LAYER_VECTORS,
  LAYER_TRAIL,
  LAYER_MARKERS,
  LAYER_DIMENSION
} KlKinematicsLayer;

typedef enum
{
  PLOT_X,
  PLOT_V,
  PLOT_A,
  PLOT_ENERGY
} KlKinematicsPlot;

/* scene.c */
KlFraming kl_kinematics_frame (const KlFrame *frame);
void kl_kinematics_draw_backdrop (const KlFrame *frame, KlCanvas *canvas);
void kl_kinematics_draw (const KlFrame *frame, KlCanvas *canvas);

/* pose.c */
/* Of @body on a level way, at the pixel column @x. */
KlBodyPose kl_kinematics_get_pose (const KlFrame *frame, const KlCanvas *canvas, int body, double x);

/* figure.c */
KlRect kl_kinematics_get_figure_padding (const KlFrame *frame);
void kl_kinematics_draw_figure (const KlFrame *frame, KlCanvas *canvas);

/* trip-figure.c */
KlRect kl_figure_get_trip_padding (const KlFrame *frame);
void kl_figure_draw_trip (const KlFrame *frame, KlCanvas *canvas);

/* trail.c */
/* The pixel @aside below position @x of a level track, or to the right of it on an upright one. */
KlPoint kl_kinematics_place (const KlFrame *frame, const KlCanvas *canvas, double x, double aside);
KlInk kl_kinematics_get_body_ink (int body);
void kl_kinematics_draw_trails (const KlFrame *frame, KlCanvas *canvas);

/* graphs.c */
int kl_kinematics_plot (const KlFrame *frame, KlPlot *plots);
void kl_kinematics_annotate (const KlFrame *frame, int index, KlCanvas *canvas);

/* calculus.c */
void kl_kinematics_draw_chord (const KlFrame *frame, KlKinematicsPlot plot, KlCanvas *canvas);
void kl_kinematics_draw_area (const KlFrame *frame, KlKinematicsPlot plot, KlCanvas *canvas);

/* handles.c */
int kl_kinematics_list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer,
                                KlHandle *handles);
void kl_kinematics_drag (const KlFrame *frame, const KlDrag *drag, KlParams *params);

/* report.c */
void kl_kinematics_report (const KlFrame *frame, KlReport *report);

/* trip-problem.c */
gboolean kl_kinematics_is_trip (const KlParams *params);
void kl_kinematics_pose_trip (const KlParams *params, KlValues *givens);
gboolean kl_kinematics_apply_trip (const KlValues *solution, KlParams *params);

/* problems.c */
extern const KlSolvable kl_kinematics_solvables[5];

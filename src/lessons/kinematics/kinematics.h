/* What the files of the kinematics lesson share. A frame's model is a KlJourney. */
#pragma once

#include <glib/gi18n-lib.h>

#include "lessons/lesson.h"
#include "physics/systems/kinematics/journey.h"

typedef enum
{
  SCENE,
  FOCUS,
  CHORD_SPAN,
  X0,
  Y0,
  V0,
  A,
  G,
  LANDS,
  N_SEGMENTS,
  MEETING,
  DURATION,
  ROOT,
  X1,
  V1,
  A1,
  X2,
  V2,
  A2,
  DELAY,
  SEGMENTS, /* an acceleration and a time for each */
} KlKinematicsParam;

#define SEGMENT_A(index) (SEGMENTS + 2 * (index))
#define SEGMENT_TIME(index) (SEGMENT_A (index) + 1)

typedef enum
{
  SCENE_TRACK,
  SCENE_FALL,
  SCENE_SEGMENTS,
  SCENE_CHASE
} KlKinematicsScene;

typedef enum
{
  FOCUS_MOTION,
  FOCUS_DISTANCE,
  FOCUS_CHORD,
  FOCUS_AREA,
  FOCUS_ENERGY
} KlKinematicsFocus;

typedef enum
{
  ROOT_NONE,
  ROOT_OTHER_TIME,
  ROOT_OTHER_START
} KlKinematicsRoot;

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

static inline KlKinematicsScene
kl_kinematics_get_scene (const KlParams *params)
{
  return kl_params_get_int (params, SCENE);
}
static inline gboolean
kl_kinematics_is_track (const KlParams *params)
{
  return kl_kinematics_get_scene (params) == SCENE_TRACK;
}
static inline gboolean
kl_kinematics_is_fall (const KlParams *params)
{
  return kl_kinematics_get_scene (params) == SCENE_FALL;
}
static inline gboolean
kl_kinematics_is_chase (const KlParams *params)
{
  return kl_kinematics_get_scene (params) == SCENE_CHASE;
}
static inline KlKinematicsFocus
kl_kinematics_get_focus (const KlParams *params)
{
  return kl_kinematics_get_scene (params) == SCENE_CHASE ? FOCUS_MOTION : kl_params_get_int (params, FOCUS);
}

/* The chord needs a large graph, so the accelerations give way, unless they are what is being shaped. */
static inline gboolean
kl_kinematics_plots_acceleration (const KlParams *params)
{
  return kl_kinematics_get_focus (params) != FOCUS_CHORD
         || kl_kinematics_get_scene (params) == SCENE_SEGMENTS;
}

/* setup.c */
KlJourney kl_kinematics_plan (const KlParams *params, KlKinematicsScene scene);
/* When a fall that is to stop at the ground gets there; 0 where it is not to, or never does. */
double kl_kinematics_get_landing (const KlParams *params);
/* Whether the run is one leg of a chosen length, which may have a second root. */
gboolean kl_kinematics_has_root (const KlParams *params);
/* The time at the chord's far end. Its near end is the present. */
double kl_kinematics_get_chord_end (const KlFrame *frame);

/* scene.c */
KlFraming kl_kinematics_frame (const KlFrame *frame);
void kl_kinematics_draw_backdrop (const KlFrame *frame, KlCanvas *canvas);
void kl_kinematics_draw (const KlFrame *frame, KlCanvas *canvas);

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

/* problems.c */
extern const KlSolvable kl_kinematics_solvables[3];

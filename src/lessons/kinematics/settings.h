/* The kinematics lesson's parameters, and the journey that they describe. */
#pragma once

#include "lessons/body-param.h"
#include "lessons/lesson.h"
#include "physics/systems/kinematics/journey.h"

typedef enum
{
  SCENE,
  BODY,
  OTHER_BODY,
  FOCUS,
  CHORD_SPAN,
  GIVEN_RATE,
  FORMULA,
  X0,
  Y0,
  V0,
  A,
  G,
  LANDS,
  N_SEGMENTS,
  SHAPE,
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
  SEGMENTS, /* a jump, an acceleration and a time for each, but for the first one's jump */
  CORNERS = SEGMENTS + 3 * KL_MAX_LEGS - 1, /* a time and a velocity for the end of each */
  N_KINEMATICS_PARAMS = CORNERS + 2 * KL_MAX_LEGS
} KlKinematicsParam;

#define SEGMENT_A(index) (SEGMENTS + 3 * (index))
#define SEGMENT_JUMP(index) (SEGMENT_A (index) - 1)
#define SEGMENT_TIME(index) (SEGMENT_A (index) + 1)
#define CORNER_T(index) (CORNERS + 2 * (index))
#define CORNER_V(index) (CORNER_T (index) + 1)

/* How the segments are given. */
typedef enum
{
  SHAPE_ACCELERATIONS,
  SHAPE_CORNERS,
  SHAPE_JUMPS
} KlKinematicsShape;

typedef enum
{
  SCENE_TRACK,
  SCENE_FALL,
  SCENE_SEGMENTS,
  SCENE_CHASE,
  SCENE_FORMULA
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
static inline gboolean
kl_kinematics_is_formula (const KlParams *params)
{
  return kl_kinematics_get_scene (params) == SCENE_FORMULA;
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

extern const KlParam kl_kinematics_params[N_KINEMATICS_PARAMS];

/* What is drawn for @body, from 0. */
KlBodyFigure kl_kinematics_get_figure (const KlParams *params, int body);
gboolean kl_kinematics_has_chord (const KlParams *params);
/* Of a track, a fall or a chase. */
KlJourney kl_kinematics_plan (const KlParams *params, KlKinematicsScene scene);
/* When a fall that is to stop at the ground gets there; 0 where it is not to, or never does. */
double kl_kinematics_get_landing (const KlParams *params);
/* Whether the run is one leg of a chosen length, which may have a second root. */
gboolean kl_kinematics_has_root (const KlParams *params);
/* The time at the chord's far end. Its near end is the present. */
double kl_kinematics_get_chord_end (const KlFrame *frame);

#include "lessons/kinematics/settings.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"
#include "physics/systems/kinematics/formula-motion.h"

/* Vehicles do not fall, so a scene that changes from a track to a fall has a ball instead. */
KlBodyFigure
kl_kinematics_get_figure (const KlParams *params, int body)
{
  KlBodyFigure figure =
      kl_params_get_body (params, body == 0 || params->value[OTHER_BODY] == 0 ? BODY : OTHER_BODY);

  return kl_kinematics_is_fall (params) && figure >= KL_BODY_CAR && figure <= KL_BODY_CYCLIST ? KL_BODY_BALL
                                                                                              : figure;
}

double
kl_kinematics_get_landing (const KlParams *params)
{
  const double *value = params->value;
  KlTrip ball = kl_trip_new (value[Y0], value[V0], -value[G]), ground = kl_trip_new (0, 0, 0);
  double times[2];

  return value[LANDS] != 0 && value[Y0] >= 0 && kl_trip_list_meetings (&ball, &ground, times) > 0 ? times[0]
                                                                                                  : 0;
}

gboolean
kl_kinematics_has_root (const KlParams *params)
{
  KlKinematicsScene scene = kl_kinematics_get_scene (params);

  return scene == SCENE_TRACK || (scene == SCENE_FALL && kl_kinematics_get_landing (params) == 0);
}

static KlJourney
plan_one_leg (const KlParams *params, KlJourneyKind kind, KlTrip trip, double duration)
{
  KlJourney journey = kl_journey_new (kind, &trip, duration);
  KlKinematicsRoot root = kl_params_get_int (params, ROOT);

  if (root == ROOT_OTHER_START)
    kl_journey_add_other_start (&journey);
  else if (root == ROOT_OTHER_TIME)
    kl_journey_add_other_time (&journey);
  return journey;
}

static KlJourney
plan_fall (const KlParams *params)
{
  const double *value = params->value;
  KlTrip trip = kl_trip_new (value[Y0], value[V0], -value[G]);
  double landing = kl_kinematics_get_landing (params);

  return landing > 0 ? kl_journey_new (KL_JOURNEY_FALL, &trip, landing)
                     : plan_one_leg (params, KL_JOURNEY_FALL, trip, value[DURATION]);
}

static KlJourney
plan_chase (const KlParams *params)
{
  const double *value = params->value;
  KlTrip one = kl_trip_new (value[X1], value[V1], value[A1]);
  KlTrip other = kl_trip_new_delayed (value[X2], value[V2], value[A2], value[DELAY]);

  return kl_journey_new_chase (&one, &other, kl_params_get_int (params, MEETING), value[DURATION]);
}

KlJourney
kl_kinematics_plan (const KlParams *params, KlKinematicsScene scene)
{
  const double *value = params->value;

  if (scene == SCENE_FALL)
    return plan_fall (params);
  if (scene == SCENE_CHASE)
    return plan_chase (params);
  return plan_one_leg (params, KL_JOURNEY_LEVEL, kl_trip_new (value[X0], value[V0], value[A]),
                       value[DURATION]);
}

/* The chord reaches ahead, as far as the run goes. At the very end it can only reach back. */
double
kl_kinematics_get_chord_end (const KlFrame *frame)
{
  double span = frame->params->value[CHORD_SPAN], end = ((const KlJourney *) frame->model)->duration;

  return frame->t < end ? MIN (frame->t + span, end) : MAX (end - span, 0);
}

KL_DEFINE_SHOWN (is_segments, kl_kinematics_get_scene (params) == SCENE_SEGMENTS)
KL_DEFINE_SHOWN (has_one_body, !kl_kinematics_is_chase (params))
KL_DEFINE_SHOWN (needs_x0, kl_kinematics_is_formula (params)
                               ? params->value[GIVEN_RATE] > KL_RATE_X
                               : kl_kinematics_is_track (params) || is_segments (params))
KL_DEFINE_SHOWN (needs_v0, kl_kinematics_is_formula (params) ? params->value[GIVEN_RATE] > KL_RATE_V
                                                             : has_one_body (params))
gboolean
kl_kinematics_has_chord (const KlParams *params)
{
  return kl_kinematics_get_focus (params) == FOCUS_CHORD;
}

static gboolean
meets_twice (const KlParams *params)
{
  return kl_kinematics_is_chase (params) && kl_kinematics_plan (params, SCENE_CHASE).n_roots == 2;
}
static gboolean
needs_duration (const KlParams *params)
{
  return kl_kinematics_has_root (params) || kl_kinematics_is_formula (params)
         || (kl_kinematics_is_chase (params) && kl_kinematics_plan (params, SCENE_CHASE).n_roots == 0);
}

static gboolean
has_segment (const KlParams *params, int number, gboolean as_corner)
{
  return is_segments (params) && params->value[N_SEGMENTS] >= number
         && (params->value[SHAPE] == SHAPE_CORNERS) == as_corner;
}

#define DEFINE_SEGMENT_SHOWN(number)                                                                         \
  KL_DEFINE_SHOWN (has_segment_##number, has_segment (params, number, FALSE))                                \
  KL_DEFINE_SHOWN (has_corner_##number, has_segment (params, number, TRUE))
#define DEFINE_LATER_SEGMENT_SHOWN(number)                                                                   \
  DEFINE_SEGMENT_SHOWN (number)                                                                              \
  KL_DEFINE_SHOWN (has_jump_##number, has_segment_##number (params) && params->value[SHAPE] == SHAPE_JUMPS)

DEFINE_SEGMENT_SHOWN (1)
DEFINE_LATER_SEGMENT_SHOWN (2)
DEFINE_LATER_SEGMENT_SHOWN (3)
DEFINE_LATER_SEGMENT_SHOWN (4)
DEFINE_LATER_SEGMENT_SHOWN (5)
DEFINE_LATER_SEGMENT_SHOWN (6)

/* With the numbers of KlBodyFigure. */
static const KlChoice second_bodies[] = {
  { "same", N_ ("Like the first") },
  [KL_BODY_CAR] = { "car", N_ ("Car") },
  [KL_BODY_TRAIN] = { "train", N_ ("Train") },
  [KL_BODY_BOAT] = { "boat", N_ ("Boat") },
  [KL_BODY_AIRCRAFT] = { "aircraft", N_ ("Aircraft") },
  [KL_BODY_CYCLIST] = { "cyclist", N_ ("Cyclist") },
  [KL_BODY_RUNNER] = { "runner", N_ ("Runner") },
  { NULL },
};

static const KlChoice shapes[] = {
  [SHAPE_ACCELERATIONS] = { "accelerations", N_ ("Accelerations") },
  [SHAPE_CORNERS] = { "corners", N_ ("Corners of v–t") },
  [SHAPE_JUMPS] = { "jumps", N_ ("With jumps") },
  { NULL },
};

static const KlChoice scenes[] = {
  [SCENE_TRACK] = { "track", N_ ("Constant acceleration") },
  [SCENE_FALL] = { "free-fall", N_ ("Free fall") },
  [SCENE_SEGMENTS] = { "segments", N_ ("Shape the graph") },
  [SCENE_CHASE] = { "chase", N_ ("Chase") },
  [SCENE_FORMULA] = { "varying", N_ ("Varying acceleration") },
  { NULL },
};

static const KlChoice rates[] = {
  [KL_RATE_X] = { "x", N_ ("Position") },
  [KL_RATE_V] = { "v", N_ ("Velocity") },
  [KL_RATE_A] = { "a", N_ ("Acceleration") },
  { NULL },
};

static const KlChoice focuses[] = {
  [FOCUS_MOTION] = { "motion", N_ ("The motion") },
  [FOCUS_DISTANCE] = { "distance", N_ ("Distance travelled") },
  [FOCUS_CHORD] = { "chord", N_ ("Chord and tangent") },
  [FOCUS_AREA] = { "area", N_ ("Area under a graph") },
  [FOCUS_ENERGY] = { "energy", N_ ("Energy") },
  { NULL },
};

static const KlChoice roots[] = {
  [ROOT_NONE] = { "none", N_ ("Not shown") },
  [ROOT_OTHER_TIME] = { "time", N_ ("Other time") },
  [ROOT_OTHER_START] = { "start", N_ ("Opposite start") },
  { NULL },
};

static const KlChoice meetings[] = { { "first", N_ ("First meeting") },
                                     { "second", N_ ("Second meeting") },
                                     { NULL } };

#define WINDOW .flags = KL_PARAM_WINDOW_ONLY
#define POSITION(example) KL_KIND_LENGTH, KL_RANGE_ANY, example, -100, 100
#define VELOCITY(example) KL_KIND_SPEED, KL_RANGE_ANY, example, -40, 40
#define ACCELERATION(example) KL_KIND_ACCELERATION, KL_RANGE_ANY, example, -10, 10
#define SEGMENT(number, a_label, a, time_label, time)                                                        \
  { "acceleration" #number,                                                                                  \
    "a_" #number,                                                                                            \
    a_label,                                                                                                 \
    ACCELERATION (a),                                                                                        \
    WINDOW,                                                                                                  \
    .heading = (number) == 1 ? N_ ("The segments") : NULL,                                                   \
    .is_shown = has_segment_##number },                                                                      \
  {                                                                                                          \
    "duration" #number, "Δt_" #number, time_label, KL_KIND_TIME, KL_RANGE_POSITIVE, time, WINDOW,            \
        .is_shown = has_segment_##number                                                                     \
  }
#define JUMP(number, label)                                                                                  \
  {                                                                                                          \
    "jump" #number, "Δv_" #number, label, VELOCITY (0), WINDOW, .is_shown = has_jump_##number                \
  }
#define CORNER(number, t_label, t, v_label, v)                                                               \
  { "corner_t" #number,                                                                                      \
    "t_" #number,                                                                                            \
    t_label,                                                                                                 \
    KL_KIND_TIME,                                                                                            \
    KL_RANGE_POSITIVE,                                                                                       \
    t,                                                                                                       \
    WINDOW,                                                                                                  \
    .heading = (number) == 1 ? N_ ("The corners") : NULL,                                                    \
    .is_shown = has_corner_##number },                                                                       \
  {                                                                                                          \
    "corner_v" #number, "v_" #number, v_label, KL_KIND_SPEED, KL_RANGE_ANY, v, WINDOW,                       \
        .is_shown = has_corner_##number                                                                      \
  }

const KlParam kl_kinematics_params[N_KINEMATICS_PARAMS] = {
  [SCENE] = { "scene", NULL, N_ ("Scene"), .type = KL_PARAM_CHOICE, WINDOW, .choices = scenes },
  [BODY] = KL_BODY_PARAM (KL_BODY_CAR),
  [OTHER_BODY] = { "body2", NULL, N_ ("Second body"), .type = KL_PARAM_CHOICE, WINDOW,
                   .choices = second_bodies, .is_shown = kl_kinematics_is_chase },
  [FOCUS] = { "focus", NULL, N_ ("Look at"), .type = KL_PARAM_CHOICE, WINDOW, .choices = focuses,
              .is_shown = has_one_body },
  [CHORD_SPAN] = { "interval", "Δt", N_ ("Chord interval"), KL_KIND_TIME, KL_RANGE_POSITIVE, 2, 0.01, 10,
                   .flags = KL_PARAM_WINDOW_ONLY | KL_PARAM_LOG_SLIDER, .is_shown = kl_kinematics_has_chord },
  [GIVEN_RATE] = { "formula_of", NULL, N_ ("The formula gives"), .type = KL_PARAM_CHOICE, WINDOW,
                   .choices = rates, .is_shown = kl_kinematics_is_formula },
  [FORMULA] = { "formula", NULL, N_ ("Formula in t"), .type = KL_PARAM_TEXT, WINDOW,
                .example_text = "t^3 - 9t^2 + 24t", .is_shown = kl_kinematics_is_formula },
  [X0] = { "x0", "x_0", N_ ("Start position"), POSITION (0), .is_shown = needs_x0 },
  [Y0] = { "y0", "y_0", N_ ("Start height"), KL_KIND_LENGTH, KL_RANGE_ANY, 10, 0, 100, WINDOW,
           .is_shown = kl_kinematics_is_fall },
  [V0] = { "v0", "v_0", N_ ("Start velocity"), VELOCITY (12), .is_shown = needs_v0 },
  [A] = { "a", "a", N_ ("Acceleration"), ACCELERATION (-3), .is_shown = kl_kinematics_is_track },
  [G] = { "g", "g", N_ ("Gravity"), KL_KIND_ACCELERATION, KL_RANGE_MAGNITUDE, KL_EARTH_GRAVITY, 0, 25, WINDOW,
          .is_shown = kl_kinematics_is_fall },
  [LANDS] = { "lands", NULL, N_ ("Run until it lands"), .example = TRUE, .type = KL_PARAM_SWITCH, WINDOW,
              .is_shown = kl_kinematics_is_fall },
  [N_SEGMENTS] = { "segments", NULL, N_ ("Segments"), .example = 3, .least = 1, .most = KL_MAX_LEGS,
                   .type = KL_PARAM_COUNT, WINDOW, .is_shown = is_segments },
  [SHAPE] = { "shape", NULL, N_ ("Given as"), .type = KL_PARAM_CHOICE, WINDOW, .choices = shapes,
              .is_shown = is_segments },
  [MEETING] = { "meeting", NULL, N_ ("Stop at"), .type = KL_PARAM_CHOICE, WINDOW, .choices = meetings,
                .is_shown = meets_twice },
  [DURATION] = { "t", "t", N_ ("Time"), KL_KIND_TIME, KL_RANGE_POSITIVE, 6, 0.5, 20, WINDOW,
                 .is_shown = needs_duration },
  [ROOT] = { "root", NULL, N_ ("Second root"), .type = KL_PARAM_CHOICE, WINDOW, .choices = roots,
             .is_shown = kl_kinematics_has_root },
  [X1] = { "x1", "x_1", N_ ("Body 1 starts at"), POSITION (0), WINDOW, .heading = N_ ("The bodies"),
           .is_shown = kl_kinematics_is_chase },
  [V1] = { "v1", "v_1", N_ ("Body 1 start velocity"), VELOCITY (15), WINDOW,
           .is_shown = kl_kinematics_is_chase },
  [A1] = { "a1", "a_1", N_ ("Body 1 acceleration"), ACCELERATION (0), WINDOW,
           .is_shown = kl_kinematics_is_chase },
  [X2] = { "x2", "x_2", N_ ("Body 2 starts at"), POSITION (0), WINDOW, .is_shown = kl_kinematics_is_chase },
  [V2] = { "v2", "v_2", N_ ("Body 2 start velocity"), VELOCITY (0), WINDOW,
           .is_shown = kl_kinematics_is_chase },
  [A2] = { "a2", "a_2", N_ ("Body 2 acceleration"), ACCELERATION (4), WINDOW,
           .is_shown = kl_kinematics_is_chase },
  [DELAY] = { "delay", "t_d", N_ ("Body 2 waits"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE, 0, 0, 10, WINDOW,
              .is_shown = kl_kinematics_is_chase },
  [SEGMENTS] = SEGMENT (1, N_ ("Acceleration 1"), 4, N_ ("Duration 1"), 3),
  JUMP (2, N_ ("Velocity jump 2")),
  SEGMENT (2, N_ ("Acceleration 2"), 0, N_ ("Duration 2"), 3),
  JUMP (3, N_ ("Velocity jump 3")),
  SEGMENT (3, N_ ("Acceleration 3"), -6, N_ ("Duration 3"), 4),
  JUMP (4, N_ ("Velocity jump 4")),
  SEGMENT (4, N_ ("Acceleration 4"), -4, N_ ("Duration 4"), 3),
  JUMP (5, N_ ("Velocity jump 5")),
  SEGMENT (5, N_ ("Acceleration 5"), 0, N_ ("Duration 5"), 3),
  JUMP (6, N_ ("Velocity jump 6")),
  SEGMENT (6, N_ ("Acceleration 6"), 4, N_ ("Duration 6"), 3),
  CORNER (1, N_ ("Time at corner 1"), 3, N_ ("Velocity at corner 1"), 24),
  CORNER (2, N_ ("Time at corner 2"), 6, N_ ("Velocity at corner 2"), 24),
  CORNER (3, N_ ("Time at corner 3"), 10, N_ ("Velocity at corner 3"), 0),
  CORNER (4, N_ ("Time at corner 4"), 13, N_ ("Velocity at corner 4"), -12),
  CORNER (5, N_ ("Time at corner 5"), 16, N_ ("Velocity at corner 5"), -12),
  CORNER (6, N_ ("Time at corner 6"), 19, N_ ("Velocity at corner 6"), 0),
};

#include "lessons/kinematics/settings.h"

#include <glib/gi18n-lib.h>

#include "physics/models/models.h"
#include "physics/systems/kinematics/formula-motion.h"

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
plan_segments (const KlParams *params)
{
  const double *value = params->value;
  KlTrip trip = kl_trip_new (value[X0], value[V0], value[SEGMENT_A (0)]);
  double end = value[SEGMENT_TIME (0)];

  for (int i = 1; i < kl_params_get_int (params, N_SEGMENTS); i++)
    {
      kl_trip_add_leg (&trip, end, value[SEGMENT_A (i)]);
      end += value[SEGMENT_TIME (i)];
    }
  return kl_journey_new (KL_JOURNEY_LEVEL, &trip, end);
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
  if (scene == SCENE_SEGMENTS)
    return plan_segments (params);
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

KL_DEFINE_SHOWN (has_segment_1, is_segments (params) && params->value[N_SEGMENTS] >= 1)
KL_DEFINE_SHOWN (has_segment_2, is_segments (params) && params->value[N_SEGMENTS] >= 2)
KL_DEFINE_SHOWN (has_segment_3, is_segments (params) && params->value[N_SEGMENTS] >= 3)
KL_DEFINE_SHOWN (has_segment_4, is_segments (params) && params->value[N_SEGMENTS] >= 4)
KL_DEFINE_SHOWN (has_segment_5, is_segments (params) && params->value[N_SEGMENTS] >= 5)
KL_DEFINE_SHOWN (has_segment_6, is_segments (params) && params->value[N_SEGMENTS] >= 6)

static const KlChoice scenes[] = {
  [SCENE_TRACK] = { "track", N_ ("Constant acceleration") },
  [SCENE_FALL] = { "free-fall", N_ ("Free fall") },
  [SCENE_SEGMENTS] = { "segments", N_ ("Shape the graph") },
  [SCENE_CHASE] = { "chase", N_ ("Two cars") },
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

const KlParam kl_kinematics_params[SEGMENT_A (KL_MAX_LEGS)] = {
  [SCENE] = { "scene", NULL, N_ ("Scene"), .type = KL_PARAM_CHOICE, WINDOW, .choices = scenes },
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
  [MEETING] = { "meeting", NULL, N_ ("Stop at"), .type = KL_PARAM_CHOICE, WINDOW, .choices = meetings,
                .is_shown = meets_twice },
  [DURATION] = { "t", "t", N_ ("Time"), KL_KIND_TIME, KL_RANGE_POSITIVE, 6, 0.5, 20, WINDOW,
                 .is_shown = needs_duration },
  [ROOT] = { "root", NULL, N_ ("Second root"), .type = KL_PARAM_CHOICE, WINDOW, .choices = roots,
             .is_shown = kl_kinematics_has_root },
  [X1] = { "x1", "x_1", N_ ("Car 1 starts at"), POSITION (0), WINDOW, .heading = N_ ("The cars"),
           .is_shown = kl_kinematics_is_chase },
  [V1] = { "v1", "v_1", N_ ("Car 1 start velocity"), VELOCITY (15), WINDOW,
           .is_shown = kl_kinematics_is_chase },
  [A1] = { "a1", "a_1", N_ ("Car 1 acceleration"), ACCELERATION (0), WINDOW,
           .is_shown = kl_kinematics_is_chase },
  [X2] = { "x2", "x_2", N_ ("Car 2 starts at"), POSITION (0), WINDOW, .is_shown = kl_kinematics_is_chase },
  [V2] = { "v2", "v_2", N_ ("Car 2 start velocity"), VELOCITY (0), WINDOW,
           .is_shown = kl_kinematics_is_chase },
  [A2] = { "a2", "a_2", N_ ("Car 2 acceleration"), ACCELERATION (4), WINDOW,
           .is_shown = kl_kinematics_is_chase },
  [DELAY] = { "delay", "t_d", N_ ("Car 2 waits"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE, 0, 0, 10, WINDOW,
              .is_shown = kl_kinematics_is_chase },
  [SEGMENTS] = SEGMENT (1, N_ ("Acceleration 1"), 4, N_ ("Duration 1"), 3),
  SEGMENT (2, N_ ("Acceleration 2"), 0, N_ ("Duration 2"), 3),
  SEGMENT (3, N_ ("Acceleration 3"), -6, N_ ("Duration 3"), 4),
  SEGMENT (4, N_ ("Acceleration 4"), -4, N_ ("Duration 4"), 3),
  SEGMENT (5, N_ ("Acceleration 5"), 0, N_ ("Duration 5"), 3),
  SEGMENT (6, N_ ("Acceleration 6"), 4, N_ ("Duration 6"), 3),
};

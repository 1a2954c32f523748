/* Motion along a line: a body on a track, above its x–t, v–t and a–t graphs. */
#include "lessons/kinematics/kinematics.h"

#include "physics/models/models.h"
#include "physics/systems/kinematics/line-motion.h"

static gboolean
is_segments (const KlParams *values)
{
  return kl_kinematics_get_scene (values) == SCENE_SEGMENTS;
}
static gboolean
has_one_body (const KlParams *values)
{
  return !kl_kinematics_is_chase (values);
}
static gboolean
has_one_car (const KlParams *values)
{
  return kl_kinematics_is_track (values) || is_segments (values);
}
static gboolean
has_chord (const KlParams *values)
{
  return kl_kinematics_get_focus (values) == FOCUS_CHORD;
}

static gboolean
meets_twice (const KlParams *values)
{
  return kl_kinematics_is_chase (values) && kl_kinematics_plan (values, SCENE_CHASE).n_roots == 2;
}
static gboolean
needs_duration (const KlParams *values)
{
  return kl_kinematics_has_root (values)
         || (kl_kinematics_is_chase (values) && kl_kinematics_plan (values, SCENE_CHASE).n_roots == 0);
}

#define DEFINE_HAS_SEGMENT(number)                                                                           \
  static gboolean has_segment_##number (const KlParams *values)                                              \
  {                                                                                                          \
    return is_segments (values) && values->value[N_SEGMENTS] >= (number);                                    \
  }
DEFINE_HAS_SEGMENT (1)
DEFINE_HAS_SEGMENT (2)
DEFINE_HAS_SEGMENT (3)
DEFINE_HAS_SEGMENT (4)
DEFINE_HAS_SEGMENT (5)
DEFINE_HAS_SEGMENT (6)

static const KlChoice scenes[] = {
  [SCENE_TRACK] = { "track", N_ ("Constant acceleration") },
  [SCENE_FALL] = { "free-fall", N_ ("Free fall") },
  [SCENE_SEGMENTS] = { "segments", N_ ("Shape the graph") },
  [SCENE_CHASE] = { "chase", N_ ("Two cars") },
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

static const KlParam params[] = {
  [SCENE] = { "scene", NULL, N_ ("Scene"), .type = KL_PARAM_CHOICE, WINDOW, .choices = scenes },
  [FOCUS] = { "focus", NULL, N_ ("Look at"), .type = KL_PARAM_CHOICE, WINDOW, .choices = focuses,
              .is_shown = has_one_body },
  [CHORD_SPAN] = { "interval", "Δt", N_ ("Chord interval"), KL_KIND_TIME, KL_RANGE_POSITIVE, 2, 0.01, 10,
                   .flags = KL_PARAM_WINDOW_ONLY | KL_PARAM_LOG_SLIDER, .is_shown = has_chord },
  [X0] = { "x0", "x_0", N_ ("Start position"), POSITION (0), .is_shown = has_one_car },
  [Y0] = { "y0", "y_0", N_ ("Start height"), KL_KIND_LENGTH, KL_RANGE_ANY, 10, 0, 100, WINDOW,
           .is_shown = kl_kinematics_is_fall },
  [V0] = { "v0", "v_0", N_ ("Start velocity"), VELOCITY (12), .is_shown = has_one_body },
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
G_STATIC_ASSERT (G_N_ELEMENTS (params) == SEGMENT_A (KL_MAX_LEGS));

static const KlLayer layers[] = {
  [LAYER_VECTORS] = { N_ ("Vectors"), TRUE },
  [LAYER_TRAIL] = { N_ ("Trail"), TRUE },
  [LAYER_MARKERS] = { N_ ("Equal-time markers"), TRUE },
  [LAYER_DIMENSION] = { N_ ("Displacement or gap"), TRUE },
};

/* Of the chord as drawn, which the end of the run may have cut short. */
static void
halve_chord (const KlFrame *frame, KlParams *values)
{
  double span = fabs (kl_kinematics_get_chord_end (frame) - frame->t);

  if (span > 1e-9 * frame->trace.last_time)
    kl_params_set (values, CHORD_SPAN, span / 2);
}

static void
double_chord (const KlFrame *frame, KlParams *values)
{
  kl_params_set (values, CHORD_SPAN, MIN (2 * values->value[CHORD_SPAN], frame->trace.last_time));
}

static const KlCommand commands[] = {
  { N_ ("Halve the interval"), "i", halve_chord, .has_button = TRUE, .is_shown = has_chord },
  { N_ ("Double the interval"), "<Shift>i", double_chord, .has_button = TRUE, .is_shown = has_chord },
};

static gboolean
build (const KlParams *values, KlMotion *motion, GError **error)
{
  KlJourney journey = kl_kinematics_plan (values, kl_kinematics_get_scene (values));

  *motion = kl_journey_new_motion (&journey);
  return TRUE;
}

static gboolean
simulate (const KlParams *values, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  *motion =
      kl_line_motion_new (&(KlLineMotion){ values->value[X0], values->value[V0], values->value[A],
                                           options->has_method ? options->method : KL_METHOD_REFERENCE });
  return TRUE;
}

const KlLesson kl_kinematics_lesson = {
  "kinematics",
  N_ ("Kinematics"),
  KL_TABLE (params),
  KL_TABLE (layers),
  KL_TABLE (commands),
  KL_TABLE (kl_kinematics_solvables),
  .opens_on_solve = TRUE,
  .opening = 0.25,
  .build = build,
  .simulate = simulate,
  .frame = kl_kinematics_frame,
  .draw_backdrop = kl_kinematics_draw_backdrop,
  .draw = kl_kinematics_draw,
  .report = kl_kinematics_report,
  .plot = kl_kinematics_plot,
  .annotate = kl_kinematics_annotate,
  .list_handles = kl_kinematics_list_handles,
  .drag = kl_kinematics_drag,
};

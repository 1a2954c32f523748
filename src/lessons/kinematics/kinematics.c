/* Motion along a line: a body on a track, above its x–t, v–t and a–t graphs. */
#include "lessons/kinematics/views.h"

#include "lessons/kinematics/segments.h"
#include "physics/systems/kinematics/formula-trip.h"
#include "physics/systems/kinematics/line-motion.h"

static const KlLayer layers[] = {
  [LAYER_VECTORS] = { N_ ("Vectors"), TRUE },
  [LAYER_TRAIL] = { N_ ("Trail"), TRUE },
  [LAYER_MARKERS] = { N_ ("Equal-time markers"), TRUE },
  [LAYER_DIMENSION] = { N_ ("Displacement or gap"), TRUE },
};

/* Of the chord as drawn, which the end of the run may have cut short. */
static void
halve_chord (const KlFrame *frame, KlParams *params, int unused)
{
  double span = fabs (kl_kinematics_get_chord_end (frame) - frame->t);

  if (span > 1e-9 * frame->trace.last_time)
    kl_params_set (params, CHORD_SPAN, span / 2);
}

static void
double_chord (const KlFrame *frame, KlParams *params, int unused)
{
  kl_params_set (params, CHORD_SPAN, MIN (2 * params->value[CHORD_SPAN], frame->trace.last_time));
}

static const KlCommand commands[] = {
  { N_ ("Halve the interval"), "i", halve_chord, .has_button = TRUE, .is_shown = kl_kinematics_has_chord },
  { N_ ("Double the interval"), "<Shift>i", double_chord, .has_button = TRUE,
    .is_shown = kl_kinematics_has_chord },
};

static void
adjust (KlParams *params, int changed)
{
  if (changed == SCENE || changed == V0 || changed == N_SEGMENTS || changed >= SEGMENTS)
    kl_segments_follow (params);
}

static gboolean
build (const KlParams *params, KlMotion *motion, GError **error)
{
  const double *value = params->value;
  KlFormulaTrip formula = { kl_params_get_int (params, GIVEN_RATE), params->text[FORMULA] ?: "", value[X0],
                            value[V0], value[DURATION] };
  KlKinematicsScene scene = kl_kinematics_get_scene (params);
  KlTrip trip;

  if ((scene == SCENE_FORMULA && !kl_formula_trip_plan (&formula, &trip, error))
      || (scene == SCENE_SEGMENTS && !kl_segments_check (params, error)))
    return FALSE;

  KlJourney journey = scene == SCENE_FORMULA    ? kl_journey_new (KL_JOURNEY_LEVEL, &trip, formula.duration)
                      : scene == SCENE_SEGMENTS ? kl_segments_plan (params)
                                                : kl_kinematics_plan (params, scene);
  *motion = kl_journey_new_motion (&journey);
  return TRUE;
}

static gboolean
simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  *motion =
      kl_line_motion_new (&(KlLineMotion){ params->value[X0], params->value[V0], params->value[A],
                                           options->has_method ? options->method : KL_METHOD_REFERENCE });
  return TRUE;
}

const KlLesson kl_kinematics_lesson = {
  "kinematics",
  N_ ("Kinematics"),
  KL_TABLE (kl_kinematics_params),
  KL_TABLE (layers),
  KL_TABLE (commands),
  KL_TABLE (kl_kinematics_solvables),
  .opens_on_solve = TRUE,
  .opening = 0.25,
  .adjust = adjust,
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

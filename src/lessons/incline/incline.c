/* Bodies under forces, on ramps, floors and strings: whether they hold or move, and why. */
#include <glib/gi18n-lib.h>

#include "lessons/incline/views.h"

static const KlLayer layers[] = {
  [KL_INCLINE_LAYER_DIAGRAM] = { N_ ("Free-body diagram"), TRUE },
  [KL_INCLINE_LAYER_COMPONENTS] = { N_ ("Components"), TRUE },
  [KL_INCLINE_LAYER_NET] = { N_ ("Net force"), TRUE },
  [KL_INCLINE_LAYER_FORCES] = { N_ ("Forces in the scene"), FALSE },
  [KL_INCLINE_LAYER_VECTORS] = { N_ ("Velocity and acceleration"), TRUE },
  [KL_INCLINE_LAYER_TRAIL] = { N_ ("Trail"), TRUE },
  [KL_INCLINE_LAYER_MARKERS] = { N_ ("Equal-time markers"), TRUE },
};

static void
turn_ramp (const KlFrame *frame, KlParams *params, int degrees)
{
  double whole = round (params->value[KL_INCLINE_PARAM_ANGLE] / KL_DEGREE) + degrees;

  kl_params_set (params, KL_INCLINE_PARAM_ANGLE, CLAMP (whole, 0, 90) * KL_DEGREE);
}

static void
go_to_slip_angle (const KlFrame *frame, KlParams *params, int unused)
{
  const KlInclineRun *run = frame->model;

  kl_params_set (params, KL_INCLINE_PARAM_ANGLE, kl_incline_get_slip_angle (run));
}

static gboolean
is_released (const KlParams *params)
{
  return kl_incline_get_scene (params) == KL_INCLINE_SCENE_RELEASE;
}

KL_DEFINE_SHOWN (has_slope, kl_incline_uses (params, KL_INCLINE_PARAM_ANGLE))

static const KlCommand commands[] = {
  { N_ ("Raise the ramp"), "Up", turn_ramp, 1, .is_shown = has_slope },
  { N_ ("Lower the ramp"), "Down", turn_ramp, -1, .is_shown = has_slope },
  { N_ ("Go to the slip angle"), NULL, go_to_slip_angle, .has_button = TRUE, .is_shown = is_released },
};

const KlLesson kl_incline_lesson = {
  "incline",
  N_ ("Incline"),
  KL_TABLE (kl_incline_params),
  KL_TABLE (layers),
  KL_TABLE (commands),
  KL_TABLE (kl_incline_solvables),
  .opening = 0.65,
  .adjust = kl_incline_adjust,
  .build = kl_incline_build,
  .simulate = kl_incline_simulate,
  .frame = kl_incline_frame,
  .draw_backdrop = kl_incline_draw_backdrop,
  .draw = kl_incline_draw,
  .report = kl_incline_report,
  .plot = kl_incline_plot,
  .annotate = kl_incline_annotate,
  .list_handles = kl_incline_list_handles,
  .drag = kl_incline_drag,
};

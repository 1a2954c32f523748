/* Motion along a line: a body on a track, above its x–t, v–t and a–t graphs. */
#include <glib/gi18n-lib.h>

#include "lessons/lesson.h"
#include "physics/models/kinematics/line-motion.h"
#include "physics/models/models.h"

enum
{
  X0,
  V0,
  A,
  DURATION,
  UPRIGHT
};
enum
{
  VECTORS
};

static const KlParam params[] = {
  [X0] = { "x0", "x_0", N_ ("Start position"), KL_KIND_LENGTH, KL_RANGE_ANY, 0, -50, 50,
           .heading = N_ ("Motion") },
  [V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, 12, -30, 30 },
  [A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, -3, -10, 10 },
  [DURATION] = { "t", "t", N_ ("Time"), KL_KIND_TIME, KL_RANGE_POSITIVE, 6, 0.5, 20,
                 .flags = KL_PARAM_WINDOW_ONLY },
  [UPRIGHT] = { "upright", NULL, N_ ("Upright track"), .type = KL_PARAM_SWITCH,
                .flags = KL_PARAM_WINDOW_ONLY },
};

static const KlLayer layers[] = { [VECTORS] = { N_ ("Vectors"), TRUE } };

static gboolean
simulate (const KlParams *values, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  *motion =
      kl_line_motion_new (&(KlLineMotion){ values->value[X0], values->value[V0], values->value[A],
                                           options->has_method ? options->method : KL_METHOD_REFERENCE });
  return TRUE;
}

static gboolean
build (const KlParams *values, KlMotion *motion, GError **error)
{
  simulate (values, &(KlRunOptions){ 0 }, motion, error);
  motion->end = values->value[DURATION];
  motion->ends = TRUE;
  motion->step = kl_motion_choose_step (motion->end);
  return TRUE;
}

static KlFraming
frame_scene (const KlFrame *frame)
{
  KlBounds along = KL_BOUNDS_EMPTY;

  kl_trace_include (&frame->trace, KL_LINE_X, KL_LINE_X, &along);
  if (frame->params->value[UPRIGHT] != 0)
    return (KlFraming){ { 0, along.min_x, 0, along.max_x }, { 0, 110, 0, 110 }, .is_upright = TRUE };
  return (KlFraming){ { along.min_x, 0, along.max_x, 0 }, { 130, 0, 130, 90 }, .share = 0.5 };
}

static void
draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  gboolean upright = frame->params->value[UPRIGHT] != 0;

  kl_draw_sky (canvas);
  if (!upright)
    kl_draw_ground (canvas, 0);
  kl_draw_grid (canvas, upright ? KL_AXIS_Y : KL_AXIS_X, upright ? INFINITY : kl_at (canvas, 0, 0).y);
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  gboolean upright = frame->params->value[UPRIGHT] != 0;
  double x = frame->now[KL_LINE_X], v = frame->now[KL_LINE_V], a = frame->now[KL_LINE_A];
  KlPoint body = upright ? kl_at (canvas, 0, x) : kl_point_move (kl_at (canvas, x, 0), KL_ABOVE, 14);
  KlPoint along = upright ? kl_point (0, 1) : kl_point (1, 0), aside = upright ? KL_RIGHT : KL_ABOVE,
          none = { 0, 0 };

  kl_draw_dot (canvas, body, 12, KL_INK_BODY);
  if (!kl_frame_shows (frame, VECTORS))
    return;
  kl_draw_vector (
      canvas, kl_point_move (body, aside, 34),
      kl_point_move (none, along, 90 * v / fmax (kl_trace_get_peak (&frame->trace, KL_LINE_V), 1e-30)),
      (KlPen){ KL_INK_VELOCITY, 3.5 }, "v", KL_KIND_SPEED, v);
  kl_draw_vector (canvas, kl_point_move (body, aside, 66),
                  kl_point_move (none, along, a != 0 ? copysign (56, a) : 0),
                  (KlPen){ KL_INK_ACCELERATION, 3.5 }, "a", KL_KIND_ACCELERATION, a);
}

static void
report (const KlFrame *frame, KlReport *out)
{
  kl_report_add (out, "x", _ ("Position"), KL_KIND_LENGTH, frame->now[KL_LINE_X]);
  kl_report_add (out, "v", _ ("Velocity"), KL_KIND_SPEED, frame->now[KL_LINE_V]);
}

static int
plot (const KlFrame *frame, KlPlot *plots)
{
  plots[0] = kl_frame_new_plot (frame, _ ("Position"), KL_KIND_LENGTH);
  plots[1] = kl_frame_new_plot (frame, _ ("Velocity"), KL_KIND_SPEED);
  plots[2] = kl_frame_new_plot (frame, _ ("Acceleration"), KL_KIND_ACCELERATION);
  for (int i = 0; i < 3; i++)
    kl_frame_plot_column (frame, &plots[i], KL_LINE_X + i, KL_INK_POSITION + i, KL_DASH_SOLID, NULL);
  return 3;
}

static void
pose_line (const KlParams *values, KlValues *givens)
{
  kl_values_set (givens, KL_KINEMATICS_V0, values->value[V0]);
  kl_values_set (givens, KL_KINEMATICS_A, values->value[A]);
  kl_values_set (givens, KL_KINEMATICS_T, values->value[DURATION]);
}

static gboolean
stage_line (const KlValues *solution, KlParams *values)
{
  static const int quantities[] = {
    [X0] = KL_KINEMATICS_X0, [V0] = KL_KINEMATICS_V0, [A] = KL_KINEMATICS_A, [DURATION] = KL_KINEMATICS_T
  };

  for (int i = X0; i <= DURATION; i++)
    {
      if (!kl_values_know (solution, quantities[i]))
        return FALSE;
      kl_params_set (values, i, solution->of[quantities[i]].value);
    }
  kl_params_set (values, UPRIGHT, FALSE);
  return TRUE;
}

static const int line_rows[] = { KL_KINEMATICS_DX, KL_KINEMATICS_V0, KL_KINEMATICS_V,
                                 KL_KINEMATICS_A,  KL_KINEMATICS_T,  KL_NO_QUANTITY };

static const KlSolvable solvables[] = {
  { &kl_kinematics_model, line_rows,
    KL_BIT (KL_KINEMATICS_V0) | KL_BIT (KL_KINEMATICS_A) | KL_BIT (KL_KINEMATICS_T), pose_line, stage_line },
};

const KlLesson kl_kinematics_lesson = {
  "kinematics",
  N_ ("Kinematics"),
  KL_TABLE (params),
  KL_TABLE (layers),
  .solvables = KL_TABLE (solvables),
  .opens_on_solve = TRUE,
  .opening = 0.4,
  .build = build,
  .simulate = simulate,
  .frame = frame_scene,
  .draw_backdrop = draw_backdrop,
  .draw = draw,
  .report = report,
  .plot = plot,
};

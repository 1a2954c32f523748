/* Six ways to step a motion through time, side by side with the exact answer. */
#include <glib/gi18n-lib.h>

#include "lessons/integrators/views.h"
#include "physics/error.h"
#include "physics/systems/integrators/test-system-motion.h"

/* The table's values are handles too, numbered from zero. */
#define START_HANDLE KL_MAX_ACCELERATIONS

static const KlLayer layers[] = {
  [KL_INTEGRATORS_LAYER_TRAILS] = { N_ ("Trails"), TRUE },
  [KL_INTEGRATORS_LAYER_STEPS] = { N_ ("A mark at each step"), FALSE },
  [KL_INTEGRATORS_LAYER_VECTORS] = { N_ ("Velocity"), FALSE },
  [KL_INTEGRATORS_LAYER_COMPONENTS] = { N_ ("Components"), FALSE },
};

static gboolean
simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  KlScheme scheme = { options->has_method ? options->method : KL_METHOD_REFERENCE,
                      kl_integrators_is_misscaled (params) };
  KlTestSystem system;

  if (!kl_integrators_check_all_used (params, error)
      || !kl_integrators_read_test_system (params, TRUE, &system, error)
      || !kl_stepper_check_step (&system, MIN (options->step, options->until), error))
    return FALSE;
  if (scheme.is_misscaled && options->has_method)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The wrong step is a method of its own: leave out --method."));

  system.has_ground |= !isfinite (options->until) && kl_test_system_lands (&system);
  *motion = kl_test_system_motion_new (&system, scheme);
  return TRUE;
}

static const KlIntegratorsScene *
get_scene (const KlFrame *frame)
{
  const KlComparisonRun *model = frame->model;
  KlTestSystemKind kind = model->system->kind;

  switch (model->view)
    {
    case KL_INTEGRATORS_VIEW_CONVERGENCE:
      return &kl_convergence_scene;
    case KL_INTEGRATORS_VIEW_RULE:
      return &kl_rule_scene;
    case KL_INTEGRATORS_VIEW_WORKING:
      return &kl_working_scene;
    default:
      return kind == KL_TEST_SYSTEM_SHELL                                      ? &kl_shell_scene
             : kind == KL_TEST_SYSTEM_PENDULUM || kind == KL_TEST_SYSTEM_ORBIT ? &kl_plane_scene
                                                                               : &kl_lanes_scene;
    }
}

static KlFraming
frame_scene (const KlFrame *frame)
{
  return get_scene (frame)->frame (frame);
}

static void
draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  const KlTestSystem *system = ((const KlComparisonRun *) frame->model)->system;

  if (system->kind == KL_TEST_SYSTEM_ORBIT)
    canvas->landscape = KL_LANDSCAPE_BARE;
  else if (system->kind != KL_TEST_SYSTEM_SPRING && system->kind != KL_TEST_SYSTEM_TABLE)
    kl_canvas_set_gravity (canvas, system->g);
  if (get_scene (frame)->draw_backdrop != NULL)
    get_scene (frame)->draw_backdrop (frame, canvas);
  else
    kl_draw_box (canvas, canvas->camera.area, 0, KL_INK_PAPER, 1);
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  get_scene (frame)->draw (frame, canvas);
}

static int
plot (const KlFrame *frame, KlPlot *plots)
{
  return get_scene (frame)->plot != NULL ? get_scene (frame)->plot (frame, plots) : 0;
}

static void
annotate (const KlFrame *frame, int index, KlCanvas *canvas)
{
  if (get_scene (frame)->annotate != NULL)
    get_scene (frame)->annotate (frame, index, canvas);
}

static KlHandle
get_start_handle (const KlFrame *frame, const KlCamera *scene)
{
  const KlTestSystem *system = ((const KlComparisonRun *) frame->model)->system;
  KlHandle handle = { START_HANDLE, _ ("Start position"), { system->x0, 0 }, KL_IN_SCENE };
  double angle = system->angle, barrel = KL_BARREL_PIXELS / scene->scale.x;

  if (system->kind == KL_TEST_SYSTEM_PENDULUM || system->kind == KL_TEST_SYSTEM_SHELL)
    handle.label = _ ("Start angle");
  if (system->kind == KL_TEST_SYSTEM_PENDULUM)
    handle.at = kl_point (system->length * sin (angle), -system->length * cos (angle));
  else if (system->kind == KL_TEST_SYSTEM_SHELL)
    handle.at = kl_point (barrel * cos (angle), barrel * sin (angle));
  else if (system->kind == KL_TEST_SYSTEM_THROW || system->kind == KL_TEST_SYSTEM_BOUNCE)
    handle.at = kl_point (kl_lanes_get_exact_lane (frame, scene), system->x0);
  else if (system->kind != KL_TEST_SYSTEM_ORBIT)
    handle.at.y = kl_lanes_get_exact_lane (frame, scene);
  return handle;
}

static int
list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer, KlHandle *handles)
{
  const KlComparisonRun *model = frame->model;
  const KlTestSystem *system = model->system;
  gboolean has_points = system->kind == KL_TEST_SYSTEM_TABLE && model->view == KL_INTEGRATORS_VIEW_MOTION
                        && system->n_accelerations < KL_MAX_HANDLES;
  int count = 0;

  if (model->view >= KL_INTEGRATORS_VIEW_CONVERGENCE)
    return 0;
  handles[count++] = get_start_handle (frame, scene);
  for (int i = 0; has_points && i < system->n_accelerations; i++)
    handles[count++] =
        (KlHandle){ i, _ ("Acceleration"), { model->table_times[i], system->accelerations[i] }, 0 };
  return count;
}

static void
drag (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  KlTestSystemKind kind = ((const KlComparisonRun *) frame->model)->system->kind;
  KlUnitSystem system = frame->notation.system;
  KlPoint at = drag->at;

  if (drag->handle != START_HANDLE)
    {
      params->list[drag->handle] =
          kl_snap (at.y, 4 / drag->camera->scale.y, KL_KIND_ACCELERATION, KL_UNITS_SI);
      kl_params_set_text (params, KL_INTEGRATORS_ACCELERATIONS, NULL);
    }
  else if (kind == KL_TEST_SYSTEM_PENDULUM)
    kl_params_set (params, KL_INTEGRATORS_ANGLE, round (atan2 (at.x, -at.y) / KL_DEGREE) * KL_DEGREE);
  else if (kind == KL_TEST_SYSTEM_SHELL)
    kl_params_set (params, KL_INTEGRATORS_ANGLE,
                   CLAMP (round (atan2 (at.y, at.x) / KL_DEGREE), 1, 90) * KL_DEGREE);
  else
    {
      gboolean is_ball = kind == KL_TEST_SYSTEM_THROW || kind == KL_TEST_SYSTEM_BOUNCE;

      kl_params_set (
          params, KL_INTEGRATORS_X0,
          kl_snap (is_ball ? MAX (at.y, 0) : at.x, 4 / drag->camera->scale.x, KL_KIND_LENGTH, system));
    }
}

const KlLesson kl_integrators_lesson = {
  "integrators",
  N_ ("Integrators"),
  KL_TABLE (kl_integrators_params),
  KL_TABLE (layers),
  .opening = 0.48,
  .adjust = kl_integrators_adjust,
  .build = kl_integrators_build,
  .simulate = simulate,
  .frame = frame_scene,
  .draw_backdrop = draw_backdrop,
  .draw = draw,
  .report = kl_integrators_report,
  .plot = plot,
  .annotate = annotate,
  .list_handles = list_handles,
  .drag = drag,
};

/* Six ways to step a motion through time, side by side with the exact answer. */
#include <glib/gi18n-lib.h>

#include "lessons/integrators/views.h"
#include "physics/error.h"
#include "physics/systems/integrators/test-system-motion.h"

/* The table's values are handles too, numbered from zero. */
#define START_HANDLE KL_MAX_ACCELERATIONS

static const KlLayer layers[] = {
  [KL_STUDY_LAYER_TRAILS] = { N_ ("Trails"), TRUE },
  [KL_STUDY_LAYER_STEPS] = { N_ ("A mark at each step"), FALSE },
  [KL_STUDY_LAYER_VECTORS] = { N_ ("Velocity"), FALSE },
  [KL_STUDY_LAYER_COMPONENTS] = { N_ ("Components"), FALSE },
};

static gboolean
simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  KlScheme scheme = { options->has_method ? options->method : KL_METHOD_REFERENCE,
                      kl_study_is_misscaled (params) };
  KlBenchmark benchmark;

  if (!kl_study_check_all_used (params, error) || !kl_study_read_benchmark (params, TRUE, &benchmark, error)
      || !kl_runner_check_step (&benchmark, MIN (options->step, options->until), error))
    return FALSE;
  if (scheme.is_misscaled && options->has_method)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The wrong step is a method of its own: leave out --method."));

  benchmark.has_ground |= !isfinite (options->until) && kl_benchmark_lands (&benchmark);
  *motion = kl_benchmark_motion_new (&benchmark, scheme);
  return TRUE;
}

static const KlStudyScene *
get_scene (const KlFrame *frame)
{
  const KlStudy *study = frame->model;
  KlBenchmarkKind kind = study->benchmark->kind;

  switch (study->view)
    {
    case KL_STUDY_VIEW_CONVERGENCE:
      return &kl_convergence_scene;
    case KL_STUDY_VIEW_RULE:
      return &kl_rule_scene;
    case KL_STUDY_VIEW_WORKING:
      return &kl_working_scene;
    default:
      return kind == KL_BENCHMARK_SHELL                                    ? &kl_shell_scene
             : kind == KL_BENCHMARK_PENDULUM || kind == KL_BENCHMARK_ORBIT ? &kl_plane_scene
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
  switch (((const KlStudy *) frame->model)->view)
    {
    case KL_STUDY_VIEW_CONVERGENCE:
      return kl_study_plot_convergence (frame, plots);
    case KL_STUDY_VIEW_RULE:
      return kl_study_plot_step (frame, plots);
    case KL_STUDY_VIEW_WORKING:
      return 0;
    default:
      return kl_study_plot_runs (frame, plots);
    }
}

static void
annotate (const KlFrame *frame, int index, KlCanvas *canvas)
{
  if (((const KlStudy *) frame->model)->view == KL_STUDY_VIEW_RULE)
    kl_study_annotate_step (frame, index, canvas);
}

static KlHandle
get_start_handle (const KlFrame *frame, const KlCamera *scene)
{
  const KlBenchmark *benchmark = ((const KlStudy *) frame->model)->benchmark;
  KlHandle handle = { START_HANDLE, _ ("Start position"), { benchmark->x0, 0 }, KL_IN_SCENE };
  double angle = benchmark->angle, barrel = KL_BARREL_PIXELS / scene->scale.x;

  if (benchmark->kind == KL_BENCHMARK_PENDULUM || benchmark->kind == KL_BENCHMARK_SHELL)
    handle.label = _ ("Start angle");
  if (benchmark->kind == KL_BENCHMARK_PENDULUM)
    handle.at = kl_point (benchmark->length * sin (angle), -benchmark->length * cos (angle));
  else if (benchmark->kind == KL_BENCHMARK_SHELL)
    handle.at = kl_point (barrel * cos (angle), barrel * sin (angle));
  else if (benchmark->kind == KL_BENCHMARK_THROW || benchmark->kind == KL_BENCHMARK_BOUNCE)
    handle.at = kl_point (kl_lanes_get_exact_lane (frame, scene), benchmark->x0);
  else if (benchmark->kind != KL_BENCHMARK_ORBIT)
    handle.at.y = kl_lanes_get_exact_lane (frame, scene);
  return handle;
}

static int
list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer, KlHandle *handles)
{
  const KlStudy *study = frame->model;
  const KlBenchmark *benchmark = study->benchmark;
  gboolean has_points = benchmark->kind == KL_BENCHMARK_TABLE && study->view == KL_STUDY_VIEW_MOTION
                        && benchmark->n_accelerations < KL_MAX_HANDLES;
  int count = 0;

  if (study->view >= KL_STUDY_VIEW_CONVERGENCE)
    return 0;
  handles[count++] = get_start_handle (frame, scene);
  for (int i = 0; has_points && i < benchmark->n_accelerations; i++)
    handles[count++] =
        (KlHandle){ i, _ ("Acceleration"), { study->table_times[i], benchmark->accelerations[i] }, 0 };
  return count;
}

static void
drag (const KlFrame *frame, const KlDrag *drag, KlParams *params)
{
  KlBenchmarkKind kind = ((const KlStudy *) frame->model)->benchmark->kind;
  KlUnitSystem system = frame->notation.system;
  KlPoint at = drag->at;

  if (drag->handle != START_HANDLE)
    {
      params->list[drag->handle] =
          kl_snap (at.y, 4 / drag->camera->scale.y, KL_KIND_ACCELERATION, KL_UNITS_SI);
      kl_params_set_text (params, KL_STUDY_ACCELERATIONS, NULL);
    }
  else if (kind == KL_BENCHMARK_PENDULUM)
    kl_params_set (params, KL_STUDY_ANGLE, round (atan2 (at.x, -at.y) / KL_DEGREE) * KL_DEGREE);
  else if (kind == KL_BENCHMARK_SHELL)
    kl_params_set (params, KL_STUDY_ANGLE, CLAMP (round (atan2 (at.y, at.x) / KL_DEGREE), 1, 90) * KL_DEGREE);
  else
    {
      gboolean is_ball = kind == KL_BENCHMARK_THROW || kind == KL_BENCHMARK_BOUNCE;

      kl_params_set (
          params, KL_STUDY_X0,
          kl_snap (is_ball ? MAX (at.y, 0) : at.x, 4 / drag->camera->scale.x, KL_KIND_LENGTH, system));
    }
}

const KlLesson kl_integrators_lesson = {
  "integrators",
  N_ ("Integrators"),
  KL_TABLE (kl_study_params),
  KL_TABLE (layers),
  .opening = 0.48,
  .adjust = kl_study_adjust,
  .build = kl_study_build,
  .simulate = simulate,
  .frame = frame_scene,
  .draw_backdrop = draw_backdrop,
  .draw = draw,
  .report = kl_study_report,
  .plot = plot,
  .annotate = annotate,
  .list_handles = list_handles,
  .drag = drag,
};

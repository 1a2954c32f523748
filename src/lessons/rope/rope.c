/* Ropes, springs and wires: they can be swung, bounced, grabbed, thrown and cut while they move. */
#include <glib/gi18n-lib.h>

#include "lessons/rope/oscillator-views.h"
#include "lessons/rope/views.h"
#include "physics/error.h"

#define MAX_INNER_STEPS 1e8

static gboolean
build_links (const KlParams *params, KlMotion *motion, GError **error)
{
  KlRopeDef def = kl_rope_describe_scene (params);
  KlRopeRun run;

  if (!kl_rope_run_init (&run, &def, error))
    return FALSE;

  /* Measured from the rope at rest, the potential energy is of a size with the others, and plots beside them.
   */
  g_autofree KlRopeNode *rest = kl_rope_new_rest_shape (&run.rope);
  run.potential_zero = kl_rope_get_energy (&run.rope, rest).potential;
  run.out_of_sight = -4 * (run.rope.rest_length + def.length);
  *motion = kl_rope_motion_new (&run);
  return TRUE;
}

static gboolean
simulate (const KlParams *params, const KlRunOptions *options, KlMotion *motion, GError **error)
{
  KlRopeDef def;
  KlRopeRun run;

  if (!kl_rope_describe_run (params, &def, error) || !kl_rope_run_init (&run, &def, error))
    return FALSE;
  run.has_method = options->has_method && (run.rope.n_links == 1 || options->method != KL_METHOD_REFERENCE);
  run.method = options->method;
  if (!run.has_method && isfinite (options->until) && options->until / run.longest_step > MAX_INNER_STEPS)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("This rope would need more than 10⁸ steps of its own. Shorten --until."));
  *motion = kl_rope_motion_new (&run);
  return TRUE;
}

static gboolean
build_oscillator (const KlParams *params, KlMotion *motion, GError **error)
{
  KlOscillatorDef def = kl_rope_describe_oscillator (params);

  return kl_oscillator_motion_init (motion, &def, error);
}

static const KlRopeViews *
get_views (const KlParams *params)
{
  static const KlRopeViews links = { build_links,         kl_rope_frame_scene, kl_rope_draw_scene,
                                     kl_rope_draw_figure, kl_rope_report,      kl_rope_plot,
                                     kl_rope_list_handles };
  static const KlRopeViews oscillator = { build_oscillator,           kl_oscillator_frame_scene,
                                          kl_oscillator_draw_scene,   kl_oscillator_draw_figure,
                                          kl_oscillator_report,       kl_oscillator_plot,
                                          kl_oscillator_list_handles, kl_oscillator_drag };

  if (kl_rope_has_links (params))
    return &links;
  return kl_rope_get_scene (params) == KL_ROPE_SCENE_TWO_ROPES ? &kl_two_ropes_views : &oscillator;
}

static gboolean
build (const KlParams *params, KlMotion *motion, GError **error)
{
  return get_views (params)->build (params, motion, error);
}

static KlFraming
frame_scene (const KlFrame *frame)
{
  return get_views (frame->params)->frame (frame);
}

static void
draw_backdrop (const KlFrame *frame, KlCanvas *canvas)
{
  /* The sky of a known world would give away a g that is asked for. */
  gboolean asks_for_g =
      frame->problem != NULL && (frame->problem->asked & kl_model_get_gravity (frame->problem->model)) != 0;

  if (kl_params_shows (frame->params, KL_ROPE_PARAM_G) && !asks_for_g)
    kl_canvas_set_gravity (canvas, frame->params->value[KL_ROPE_PARAM_G]);
  kl_draw_sky (canvas);
  if (kl_rope_has_links (frame->params) && frame->problem == NULL)
    kl_draw_grid (canvas, KL_GRID_X | KL_GRID_Y, INFINITY);
}

static void
draw (const KlFrame *frame, KlCanvas *canvas)
{
  const KlRopeViews *views = get_views (frame->params);

  (frame->problem != NULL ? views->draw_figure : views->draw) (frame, canvas);
}

static void
report (const KlFrame *frame, KlReport *words)
{
  get_views (frame->params)->report (frame, words);
}

static int
plot (const KlFrame *frame, KlPlot *plots)
{
  const KlRopeViews *views = get_views (frame->params);

  return views->plot != NULL && frame->problem == NULL ? views->plot (frame, plots) : 0;
}

static int
list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer, KlHandle *handles)
{
  return frame->problem == NULL ? get_views (frame->params)->list_handles (frame, pointer, handles) : 0;
}

static void
drag (const KlFrame *frame, const KlDrag *move, KlParams *params)
{
  const KlRopeViews *views = get_views (frame->params);

  if (views->drag != NULL)
    views->drag (frame, move, params);
}

static void
cut_now (gconstpointer model, gpointer state)
{
  const KlRope *rope = &((const KlRopeRun *) model)->rope;

  kl_rope_cut (rope, state, kl_rope_get_link_at (rope, rope->def.cut_share));
}

static const KlCommand commands[] = {
  { N_ ("Cut the rope"), "x", .act = cut_now, .has_button = TRUE, .plays = TRUE,
    .is_shown = kl_rope_has_links },
};

static const KlLayer layers[] = {
  [KL_ROPE_LAYER_FORCES] = { N_ ("Forces"), TRUE },
  [KL_ROPE_LAYER_VELOCITY] = { N_ ("Velocity"), TRUE },
  [KL_ROPE_LAYER_COMPONENTS] = { N_ ("Components"), FALSE },
  [KL_ROPE_LAYER_TRAIL] = { N_ ("Trail"), TRUE },
  [KL_ROPE_LAYER_MARKERS] = { N_ ("Equal-time markers"), FALSE },
  [KL_ROPE_LAYER_LENGTHS] = { N_ ("Lengths and angle"), TRUE },
  [KL_ROPE_LAYER_ENERGY] = { N_ ("Energy bars"), TRUE },
};

const KlLesson kl_rope_lesson = {
  "rope",
  N_ ("Rope"),
  KL_TABLE (kl_rope_params),
  KL_TABLE (layers),
  KL_TABLE (commands),
  KL_TABLE (kl_rope_solvables),
  .opening = 0.42,
  .endless_opening = 9.9,
  .replays_on_edit = TRUE,
  .adjust = kl_rope_adjust,
  .build = build,
  .simulate = simulate,
  .frame = frame_scene,
  .draw_backdrop = draw_backdrop,
  .draw = draw,
  .report = report,
  .plot = plot,
  .list_handles = list_handles,
  .drag = drag,
  .touch = kl_rope_touch,
};

/* Ropes, springs and wires: they can be swung, bounced, grabbed, thrown and cut while they move. */
#include <glib/gi18n-lib.h>

#include "lessons/rope/settings.h"
#include "lessons/rope/views.h"
#include "physics/error.h"
#include "physics/systems/rope/hand.h"

#define MAX_INNER_STEPS 1e8
/* A handle's id is the node that it holds. These two hold whichever node is nearest. */
#define HANDLE_AT_POINTER (KL_ROPE_MAX_LINKS + 1)
#define HANDLE_AT_CUT (KL_ROPE_MAX_LINKS + 2)

static gboolean
build (const KlParams *params, KlMotion *motion, GError **error)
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

/* The place on an uncut link that is nearest to @point, in links from the anchor; −1 if all are cut. */
static double
find_nearest (const KlRope *rope, const KlRopeState *state, KlPoint point)
{
  double nearest = -1, least = INFINITY;

  for (int i = 0; i < rope->n_links; i++)
    {
      KlVector link = state->nodes[i + 1].x - state->nodes[i].x,
               off = (KlVector){ point.x, point.y } - state->nodes[i].x;
      double share = fmin (fmax (kl_vector_dot (off, link) / kl_vector_dot (link, link), 0), 0.999);
      double distance = kl_vector_length (off - share * link);

      if (!state->nodes[i].is_cut && distance < least)
        {
          least = distance;
          nearest = i + share;
        }
    }
  return nearest;
}

static KlHandle
make_handle (const KlFrame *frame, int id, const char *label, double place)
{
  int node = (int) place;
  KlPoint at = kl_rope_locate (frame, node);

  if (place > node)
    at = kl_point_mix (at, kl_rope_locate (frame, node + 1), place - node);
  return (KlHandle){
    id,          label,           at,
    KL_IN_SCENE, .is_live = TRUE, .is_bare = !kl_rope_is_anchor (kl_rope_from_frame (frame), id)
  };
}

static int
list_handles (const KlFrame *frame, const KlCamera *scene, const KlPoint *pointer, KlHandle *handles)
{
  const KlRope *rope = kl_rope_from_frame (frame);
  double place = pointer != NULL ? find_nearest (rope, frame->state, *pointer)
                                 : fmin (rope->def.cut_share, 0.9999) * rope->n_links;
  int count = 0;

  for (int node = rope->bob; node > 0; node--)
    if (kl_rope_has_ball (rope, node))
      handles[count++] = make_handle (frame, node, node == rope->bob ? _ ("Bob") : _ ("Ball"), node);
  handles[count++] = make_handle (frame, 0, _ ("Anchor"), 0);
  if (rope->def.span > 0)
    handles[count++] = make_handle (frame, rope->n_links, _ ("Far anchor"), rope->n_links);
  if (place >= 0)
    handles[count++] = make_handle (frame, pointer != NULL ? HANDLE_AT_POINTER : HANDLE_AT_CUT,
                                    _ ("Rope: Enter cuts it"), place);
  return count;
}

static void
touch (gconstpointer model, gpointer data, KlTouch phase, const KlDrag *drag)
{
  const KlRope *rope = &((const KlRopeRun *) model)->rope;
  KlRopeState *state = data;
  KlVector pointer = { drag->at.x, drag->at.y };
  gboolean is_on_rope = drag->handle >= HANDLE_AT_POINTER;
  double place = is_on_rope && phase != KL_TOUCH_MOVE ? find_nearest (rope, state, drag->at) : -1;

  /* Taking hold of the rope never moves an anchor. */
  if (phase == KL_TOUCH_GRAB)
    kl_rope_grab (rope, state,
                  is_on_rope ? CLAMP ((int) round (place), 1, rope->n_links - (rope->def.span > 0))
                             : drag->handle,
                  pointer);
  else if (phase == KL_TOUCH_MOVE)
    kl_rope_aim (state, pointer);
  else if (phase == KL_TOUCH_RELEASE)
    kl_rope_let_go (rope, state);
  else if (place >= 0)
    kl_rope_cut (rope, state, (int) place);
}

static void
cut_now (gconstpointer model, gpointer state)
{
  const KlRope *rope = &((const KlRopeRun *) model)->rope;

  kl_rope_cut (rope, state, kl_rope_get_link_at (rope, rope->def.cut_share));
}

static const KlCommand commands[] = {
  { N_ ("Cut the rope"), "x", .act = cut_now, .has_button = TRUE, .plays = TRUE },
};

static const KlLayer layers[] = {
  [KL_ROPE_LAYER_FORCES] = { N_ ("Forces"), TRUE },
  [KL_ROPE_LAYER_VELOCITY] = { N_ ("Velocity"), TRUE },
  [KL_ROPE_LAYER_COMPONENTS] = { N_ ("Components"), FALSE },
  [KL_ROPE_LAYER_TRAIL] = { N_ ("Trail"), TRUE },
  [KL_ROPE_LAYER_MARKERS] = { N_ ("Equal-time markers"), FALSE },
  [KL_ROPE_LAYER_LENGTHS] = { N_ ("Lengths and angle"), TRUE },
};

const KlLesson kl_rope_lesson = {
  "rope",
  N_ ("Rope"),
  KL_TABLE (kl_rope_params),
  KL_TABLE (layers),
  KL_TABLE (commands),
  KL_TABLE (kl_rope_solvables),
  .opening = 9.9,
  .replays_on_edit = TRUE,
  .adjust = kl_rope_adjust,
  .build = build,
  .simulate = simulate,
  .frame = kl_rope_frame_scene,
  .draw_backdrop = kl_rope_draw_backdrop,
  .draw = kl_rope_draw_scene,
  .report = kl_rope_report,
  .plot = kl_rope_plot,
  .list_handles = list_handles,
  .touch = touch,
};

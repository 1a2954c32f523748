/* Where a rope of links can be grabbed, and what the hand then does. */
#include <glib/gi18n-lib.h>

#include "lessons/rope/views.h"
#include "physics/systems/rope/hand.h"

/* A handle's id is the node that it holds. These two hold whichever node is nearest. */
#define HANDLE_AT_POINTER (KL_ROPE_MAX_LINKS + 1)
#define HANDLE_AT_CUT (KL_ROPE_MAX_LINKS + 2)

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

int
kl_rope_list_handles (const KlFrame *frame, const KlPoint *pointer, KlHandle *handles)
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

void
kl_rope_touch (gconstpointer model, gpointer data, KlTouch phase, const KlDrag *drag)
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

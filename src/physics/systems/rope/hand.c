/* A pointer jumps, and can be anywhere; a steel wire made to follow it would store any amount of energy. So
 * the hand follows through two lags, which gives a throw a smooth velocity, and it has a top speed and a
 * limited strength: it goes no farther from an anchor than that strength can stretch the rope between, and
 * makes no headway against a harder pull. */
#include "physics/systems/rope/hand.h"

#define STRENGTH 20   /* in weights of the whole rope, or the like where gravity is weak */
#define TOP_SPEED 2.5 /* in rope lengths for each radian of a swing */
#define FOLLOWING 30  /* 1/s, for each lag */
#define ROAMING 20    /* in rope lengths from the origin */

/* The distances from an anchor that the hand can reach. */
typedef struct
{
  KlVector centre;
  double least, most;
} Ring;

static double
get_size (const KlRope *rope)
{
  return fmax (fmax (rope->rest_length, rope->def.length + rope->def.stretch),
               fmax (rope->def.length, rope->def.span));
}

static double
get_strength (const KlRope *rope)
{
  return STRENGTH * rope->total_mass * get_size (rope) * rope->rate * rope->rate;
}

static Ring
get_ring (const KlRope *rope, const KlRopeState *state, int anchor)
{
  int n_links = abs (state->hand.node - anchor);

  if (n_links == 0 || !kl_rope_is_anchor (rope, anchor) || !kl_rope_joins (state, anchor, state->hand.node))
    return (Ring){ { 0, 0 }, 0, ROAMING * get_size (rope) };

  double give = get_strength (rope) / rope->link_stiffness;

  /* A rope that is already strained, by its release or between its anchors, can be pulled that much farther.
   */
  give += (fabs (rope->def.stretch) + fmax (rope->def.span - rope->def.length, 0)) / rope->n_links;
  return (Ring){ state->nodes[anchor].x,
                 rope->def.pushes && n_links == 1 ? fmax (rope->link_length - give, 0.1 * rope->link_length)
                                                  : 0,
                 n_links * (rope->link_length + give) };
}

static KlVector
bring_into (Ring ring, KlVector point)
{
  double distance = kl_vector_length (point - ring.centre);

  if (distance == 0)
    return point - (KlVector){ 0, ring.least };
  return ring.centre + (point - ring.centre) * (CLAMP (distance, ring.least, ring.most) / distance);
}

static gboolean
is_within (Ring ring, KlVector point)
{
  return kl_vector_length (point - ring.centre) <= ring.most * (1 + 1e-12);
}

static KlVector
bring_within_reach (Ring first, Ring second, KlVector point)
{
  KlVector by_first = bring_into (first, point), by_second = bring_into (second, point);
  double apart = kl_vector_length (second.centre - first.centre);

  if (is_within (second, by_first) || apart == 0)
    return by_first;
  if (is_within (first, by_second))
    return by_second;

  /* Both anchors hold it back, so it is where the two circles cross, on the pointer's side. */
  KlVector along = (second.centre - first.centre) / apart, across = { -along[1], along[0] };
  double x = (apart + (first.most - second.most) * (first.most + second.most) / apart) / 2;
  double y = sqrt (fmax ((first.most - x) * (first.most + x), 0));
  return first.centre + along * x + across * copysign (y, kl_vector_dot (point - first.centre, across));
}

static void
set_velocity (const KlRope *rope, KlRopeState *state, KlVector v)
{
  KlRopeNode *node = &state->nodes[state->hand.node];

  state->work += kl_rope_get_mass (rope, state->hand.node)
                 * (kl_vector_dot (v, v) - kl_vector_dot (node->v, node->v)) / 2;
  node->v = node->last_v = v;
}

void
kl_rope_grab (const KlRope *rope, KlRopeState *state, int node, KlVector pointer)
{
  KlVector at = state->nodes[node].x;

  kl_rope_let_go (rope, state);
  state->hand = (KlRopeHand){ node, at - pointer, at, at };
}

void
kl_rope_aim (KlRopeState *state, KlVector pointer)
{
  if (isfinite (kl_vector_length (pointer)))
    state->hand.aim = pointer + state->hand.offset;
}

void
kl_rope_let_go (const KlRope *rope, KlRopeState *state)
{
  if (kl_rope_is_anchor (rope, state->hand.node))
    set_velocity (rope, state, (KlVector){ 0, 0 });
  state->hand.node = KL_ROPE_NO_NODE;
}

void
kl_rope_steer (const KlRope *rope, KlRopeState *state, double dt)
{
  KlRopeHand *hand = &state->hand;

  if (hand->node == KL_ROPE_NO_NODE)
    return;

  Ring first = get_ring (rope, state, 0), second = get_ring (rope, state, rope->n_links);
  double share = -expm1 (-FOLLOWING * dt), top_speed = TOP_SPEED * get_size (rope) * rope->rate;
  KlVector at = state->nodes[hand->node].x;

  hand->smoothed_aim += share * (bring_within_reach (first, second, hand->aim) - hand->smoothed_aim);

  KlVector v = (bring_within_reach (first, second, at + share * (hand->smoothed_aim - at)) - at) / dt;
  KlVector pull = state->nodes[hand->node].force;

  if (hand->node > 0)
    pull -= state->nodes[hand->node - 1].force;
  if (kl_vector_length (pull) > get_strength (rope) && kl_vector_dot (pull, v) < 0)
    v -= pull * (kl_vector_dot (pull, v) / kl_vector_dot (pull, pull));
  set_velocity (rope, state, v * (top_speed / fmax (kl_vector_length (v), top_speed)));
}

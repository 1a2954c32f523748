/* A snap sends waves along a rope that no affordable step can follow, and BDF2 damps them. So each sub-step
 * ends with a projection back onto the right energy, in which the velocities become v + α u.
 *
 * A snap is a pull towards the anchor, so it cannot change the angular momentum about it. The direction u is
 * therefore v less the rope's rigid swing s, whose energy is separate: K = K_u + K_s. A little of s is left
 * in u, or the small errors of a quiet swing would be paid into a ringing that is not there. With u = v − (1
 * − ε) s,
 *
 *   ΔK = 2 α (K_u + ε K_s) + α² (K_u + ε² K_s).
 *
 * Neither v nor s stretches a link that is not stretching already, so a stiff rope feels no jolt. */
#include "physics/systems/rope/repayment.h"

#define SWING_SHARE 0.02 /* ε */
/* The largest α. A rope that is nearly still has no motion to pay into, and waits until it has. */
#define GREATEST_GAIN 0.5
/* Of the energy of a wide swing. Less is left to build up, so that a quiet rope seldom pays for this. */
#define LEAST_PAYMENT 1e-6

/* The velocity of @node in a rigid swing at 1 rad/s. */
static inline KlVector
get_swing (const KlRopeNode *nodes, int node)
{
  KlVector arm = nodes[node].x - nodes[0].x;

  return (KlVector){ -arm[1], arm[0] };
}

double
kl_rope_repay (const KlRope *rope, KlRopeState *state, double dt)
{
  KlRopeNode *nodes = state->nodes;

  /* A loose piece must keep its momentum, and a hand's work is not known well enough to go by. */
  if (state->n_cuts > 0 || state->hand.node != KL_ROPE_NO_NODE)
    {
      state->owed = 0;
      return 0;
    }

  /* Damping would have taken its share of the vibrations that are owed. */
  double damped = state->owed * fmin (rope->def.damping * dt, 1), kinetic = 0, momentum = 0, inertia = 0;
  state->lost += damped;
  state->owed -= damped;
  if (fabs (state->owed) < LEAST_PAYMENT * rope->total_mass * pow (rope->def.length * rope->rate, 2))
    return 0;

  for (int i = 1; i <= rope->n_links; i++)
    {
      double mass = kl_rope_get_mass (rope, i);
      KlVector swing = get_swing (nodes, i);

      kinetic += mass * kl_vector_dot (nodes[i].v, nodes[i].v) / 2;
      momentum += mass * kl_vector_dot (nodes[i].v, swing);
      inertia += mass * kl_vector_dot (swing, swing);
    }

  double spin = rope->def.span == 0 && inertia > 0 ? momentum / inertia : 0, in_swing = spin * momentum / 2;
  double rest = fmax (kinetic - in_swing, 0);
  double linear = rest + SWING_SHARE * in_swing, square = rest + SWING_SHARE * SWING_SHARE * in_swing;
  double payment = CLAMP (state->owed, GREATEST_GAIN * (GREATEST_GAIN * square - 2 * linear),
                          GREATEST_GAIN * (GREATEST_GAIN * square + 2 * linear));
  double gain = payment / (linear + sqrt (linear * linear + square * payment));

  if (!isfinite (gain))
    return 0;
  for (int i = 1; i <= rope->n_links; i++)
    {
      KlVector change = gain * (nodes[i].v - (1 - SWING_SHARE) * spin * get_swing (nodes, i));

      /* The past that BDF2 looks back on changes with it. */
      nodes[i].v += change;
      nodes[i].last_v += change;
      nodes[i].last_x -= state->last_substep * change;
    }
  state->owed -= payment;
  state->repaid += payment;
  return payment;
}

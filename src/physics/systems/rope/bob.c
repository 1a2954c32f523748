/* One mass on one link: m a = −k (r − L) r/|r| + m g − damping·m·v, with r taken from the anchor.
 *
 * The force has a kink where a rope goes slack, and a step across a kink loses its order. So each stretch of
 * the motion keeps one smooth law, and ends at the located moment when r = L. */
#include "physics/systems/rope/steps.h"

#include "physics/motion/advance.h"

/* In radians of the fastest motion. RK4 then loses 2 parts in 10¹⁰ of a bounce's energy a sub-step. */
#define SUBSTEP_ANGLE 0.05
#define MAX_EVENTS 4

/* Energies are integrated with the motion, as the "velocities" of two more coordinates. */
enum
{
  X,
  Y,
  LOST,
  WORK,
  N_COORDINATES
};

typedef enum
{
  LAW_SLACK,
  LAW_TAUT,
  LAW_BY_LENGTH
} Law;

typedef struct
{
  const KlRope *rope;
  const KlRopeNode *anchor; /* at t = 0 */
  Law law;
} Bob;

static KlVector
get_link (const Bob *bob, double t, const double *x)
{
  return (KlVector){ x[X], x[Y] } - bob->anchor->x - bob->anchor->v * t;
}

static void
accelerate (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const Bob *bob = model;
  const KlRopeDef *def = &bob->rope->def;
  KlVector link = get_link (bob, t, x), velocity = { v[X], v[Y] }, gravity = { 0, -def->g };
  double length = kl_vector_length (link), mass = kl_rope_get_mass (bob->rope, 1);
  gboolean acts = bob->law == LAW_BY_LENGTH ? length > def->length : bob->law == LAW_TAUT;
  KlVector pull = link * (acts && length > 0 ? def->stiffness * (def->length - length) / length : 0);
  KlVector a = pull / mass + gravity - def->damping * velocity;

  out[X] = a[0];
  out[Y] = a[1];
  out[LOST] = def->damping * mass * kl_vector_dot (velocity, velocity);
  out[WORK] = kl_vector_dot (pull - kl_rope_get_mass (bob->rope, 0) * gravity, bob->anchor->v);
}

static double
get_gap (gconstpointer model, int event, double t, const KlPhase *phase)
{
  const Bob *bob = model;
  double stretch = kl_vector_length (get_link (bob, t, phase->x)) - bob->rope->def.length;

  return bob->law == LAW_TAUT ? stretch : -stretch;
}

static KlPhase
get_phase (const KlRopeNode *node)
{
  return (KlPhase){ { node->x[0], node->x[1] }, { node->v[0], node->v[1] } };
}

static void
finish (const KlRope *rope, KlRopeState *state, const KlPhase *phase, double dt)
{
  state->nodes[0].x += state->nodes[0].v * dt;
  state->nodes[1].x = (KlVector){ phase->x[X], phase->x[Y] };
  state->nodes[1].v = (KlVector){ phase->v[X], phase->v[Y] };
  state->lost += phase->v[LOST];
  state->work += phase->v[WORK];
  kl_rope_apply_hooke (rope, state->nodes);
}

static void
carry_in_hand (const KlRope *rope, KlRopeState *state, double dt)
{
  state->work -= kl_rope_get_total_energy (rope, state->nodes);
  state->nodes[1].x += state->nodes[1].v * dt;
  kl_rope_apply_hooke (rope, state->nodes);
  state->work += kl_rope_get_total_energy (rope, state->nodes);
}

double
kl_rope_get_bob_substep (const KlRope *rope)
{
  return SUBSTEP_ANGLE / (sqrt (rope->def.stiffness / kl_rope_get_mass (rope, 1)) + rope->def.damping);
}

void
kl_rope_step_bob (const KlRope *rope, KlRopeState *state, double dt)
{
  if (state->hand.node == 1)
    {
      carry_in_hand (rope, state, dt);
      return;
    }

  gboolean is_cut = state->nodes[0].is_cut, has_kink = !is_cut && !rope->def.pushes;
  Bob bob = { rope, &state->nodes[0], is_cut ? LAW_SLACK : LAW_TAUT };
  KlDynamics dynamics = { N_COORDINATES, accelerate, .gap = get_gap, .model = &bob };
  KlPhase phase = get_phase (&state->nodes[1]);
  int n_substeps = (int) ceil (dt / kl_rope_get_bob_substep (rope));

  if (has_kink && get_gap (&bob, 0, 0, &phase) < 0)
    bob.law = LAW_SLACK;
  for (int i = 0; i < n_substeps; i++)
    {
      double t = dt * i / n_substeps, end = dt * (i + 1) / n_substeps;

      for (int n_events = 0; t < end; n_events++)
        {
          dynamics.n_events = has_kink && n_events < MAX_EVENTS;

          KlAdvance advance = kl_advance (&dynamics, KL_METHOD_RK4, t, end - t, &phase);
          t = advance.event == KL_NO_EVENT ? end : t + advance.elapsed;
          if (advance.event != KL_NO_EVENT || (has_kink && get_gap (&bob, 0, t, &phase) < 0))
            bob.law = bob.law == LAW_TAUT ? LAW_SLACK : LAW_TAUT;
        }
    }
  finish (rope, state, &phase, dt);
}

void
kl_rope_step_bob_by (const KlRope *rope, KlRopeState *state, KlMethod method, double dt)
{
  Bob bob = { rope, &state->nodes[0],
              state->nodes[0].is_cut ? LAW_SLACK
              : rope->def.pushes     ? LAW_TAUT
                                     : LAW_BY_LENGTH };
  KlPhase phase = get_phase (&state->nodes[1]);

  kl_method_get_integrator (method)->step (&(KlDynamics){ N_COORDINATES, accelerate, .model = &bob }, 0, dt,
                                           &phase);
  finish (rope, state, &phase, dt);
}

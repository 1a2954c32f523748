/* The explicit methods on a whole chain, which has more coordinates than a KlPhase holds. They are here to be
 * asked for by name: on stiff links they diverge, which is the reason for the implicit step. */
#include "physics/systems/rope/steps.h"

#define MAX_STAGES 4

/* Each stage is reached from the start along the slope of the stage before it. */
typedef struct
{
  int n_stages;
  double at[MAX_STAGES], weight[MAX_STAGES];
} RungeKutta;

static const RungeKutta tableaux[KL_N_METHODS] = {
  [KL_METHOD_FORWARD_EULER] = { 1, { 0 }, { 1 } },
  [KL_METHOD_SEMI_IMPLICIT_EULER] = { 1, { 0 }, { 1 } },
  [KL_METHOD_HEUN] = { 2, { 0, 1 }, { 0.5, 0.5 } },
  [KL_METHOD_VELOCITY_VERLET] = { 2, { 0, 1 }, { 0.5, 0.5 } },
  [KL_METHOD_RK4] = { 4, { 0, 0.5, 0.5, 1 }, { 1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6 } },
};

static KlVector
get_acceleration (const KlRope *rope, const KlRopeNode *nodes, int i)
{
  return (nodes[i].force - nodes[i - 1].force) / kl_rope_get_mass (rope, i) - (KlVector){ 0, rope->def.g }
         - rope->def.damping * nodes[i].v;
}

void
kl_rope_step_chain_by (const KlRope *rope, KlRopeState *state, KlMethod method, double dt)
{
  const RungeKutta *tableau = &tableaux[method];
  KlRopeNode *nodes = state->nodes;
  g_autofree KlRopeNode *stage = g_memdup2 (nodes, (rope->n_links + 1) * sizeof *nodes);
  int last_free = rope->n_links - kl_rope_is_anchor (rope, rope->n_links);

  for (int s = 0; s < tableau->n_stages; s++)
    {
      double share = dt * tableau->weight[s], ahead = s + 1 < tableau->n_stages ? dt * tableau->at[s + 1] : 0;
      double lost_rate, work_rate;

      kl_rope_apply_hooke (rope, stage);
      kl_rope_get_powers (rope, state, stage, &lost_rate, &work_rate);
      state->lost += share * lost_rate;
      for (int i = 1; i <= last_free; i++)
        {
          KlRopeNode *node = &nodes[i];
          KlVector a = get_acceleration (rope, stage, i);

          if (s == 0)
            {
              node->last_x = node->x;
              node->last_v = node->v;
            }
          node->v += share * a;
          node->x += share * (method == KL_METHOD_SEMI_IMPLICIT_EULER ? node->v : stage[i].v);
          /* Verlet differs from Heun only in taking its second force where the step will end. */
          stage[i].x = node->last_x + ahead * (method == KL_METHOD_VELOCITY_VERLET ? node->v : stage[i].v);
          stage[i].v = node->last_v + ahead * a;
        }
    }
  kl_rope_apply_hooke (rope, nodes);
}

/* A steel link a few millimetres long rings a million times a second, so no explicit step can follow it.
 * BDF2 damps what it cannot follow and keeps the rest to second order. With ρ the ratio of this step h to the
 * last, it is, for y = x and for y = v,
 *
 *   y_new = y + ρ²/(1 + 2ρ) (y − y_last) + β y'_new,   β = h (1 + ρ)/(1 + 2ρ).
 *
 * Energy is the check on it. A sub-step that leaves too much unaccounted for, as in a snap from slack, is
 * taken again at half the length, as far as a fixed allowance of work goes. What is still missing is given
 * back: see repayment.c. */
#include "physics/systems/rope/link-forces.h"
#include "physics/systems/rope/repayment.h"
#include "physics/systems/rope/steps.h"

/* Of the energy in play, in one sub-step. */
#define ENERGY_TOLERANCE 2e-5
#define MAX_SUBSTEPS 64
/* A rope so stiff that its load would rebound inside one of those may take this many, of BOUNCE_ANGLE
 * radians. */
#define MAX_BOUNCE_SUBSTEPS 4096
#define BOUNCE_ANGLE 0.1
/* Iterations times links that one step may spend on accuracy. It is a count, so runs repeat exactly. */
#define ALLOWANCE 40000

typedef struct
{
  const KlRope *rope;
  KlRopeState *state;
  KlLinkRow *rows;
  KlRopeNode *next;
  double energy, lost_rate, work_rate; /* of the state */
} Stepper;

static Stepper
stepper_new (const KlRope *rope, KlRopeState *state)
{
  /* One block: malloc () would give two large ones back to the system, and fault them in again at each step.
   */
  gsize n_nodes = rope->n_links + 1;
  KlLinkRow *rows = g_malloc_n (n_nodes, sizeof (KlLinkRow) + sizeof (KlRopeNode));
  Stepper self = { rope, state, rows, (KlRopeNode *) (rows + n_nodes),
                   kl_rope_get_total_energy (rope, state->nodes) };

  kl_rope_get_powers (rope, state, state->nodes, &self.lost_rate, &self.work_rate);
  return self;
}

static void
stepper_clear (Stepper *self)
{
  g_free (self->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stepper, stepper_clear)

/* Fills in @next. A @ratio of 0 makes it backward Euler. */
static gboolean
try_substep (Stepper *self, double h, double ratio, int *effort)
{
  const KlRope *rope = self->rope;
  const KlRopeNode *nodes = self->state->nodes;
  double memory = ratio * ratio / (1 + 2 * ratio), beta = h * (1 + ratio) / (1 + 2 * ratio);
  double kept = 1 / (1 + beta * rope->def.damping), per_beta = 1 / beta;
  double per_length = 1 / rope->link_length, compliance = 1 / rope->link_stiffness;
  KlVector fall = { 0, -beta * rope->def.g }, behind = { 0, 0 };

  for (int i = 0; i <= rope->n_links; i++)
    {
      const KlRopeNode *node = &nodes[i];
      KlLinkRow *row = &self->rows[i];
      gboolean is_driven = kl_rope_is_driven (rope, self->state, i);
      KlVector v = is_driven ? node->v : kept * (node->v + memory * (node->v - node->last_v) + fall);

      row->coasting = is_driven ? node->x + h * v : node->x + memory * (node->x - node->last_x) + beta * v;
      row->mobility = is_driven ? 0 : kept * beta * beta / kl_rope_get_mass (rope, i);
      row->is_cut = node->is_cut;
      row->force = node->force;
      if (i < rope->n_links)
        row->reach = (node[1].x - node->x - node->force * compliance) * per_length;
      self->next[i] = (KlRopeNode){ .v = v, .last_x = node->x, .last_v = node->v, .is_cut = node->is_cut };
    }
  if (!kl_rope_solve_forces (rope, self->rows, effort))
    return FALSE;

  for (int i = 0; i <= rope->n_links; i++)
    {
      const KlLinkRow *row = &self->rows[i];
      KlVector shift = row->mobility * (row->force - behind);

      self->next[i].x = row->coasting + shift;
      self->next[i].v += shift * per_beta;
      self->next[i].force = behind = row->force;
    }
  return TRUE;
}

/* Takes up @next, unless it is to be checked and fails. Gives its error in energy, in tolerances. */
static gboolean
accept (Stepper *self, double h, gboolean is_checked, double *error)
{
  const KlRope *rope = self->rope;
  KlRopeEnergy parts = kl_rope_get_energy (rope, self->next);
  double energy = parts.kinetic + parts.potential + parts.elastic, lost_rate, work_rate;

  kl_rope_get_powers (rope, self->state, self->next, &lost_rate, &work_rate);

  double lost = h * (self->lost_rate + lost_rate) / 2, work = h * (self->work_rate + work_rate) / 2;
  double in_play =
      parts.kinetic + parts.elastic + 0.01 * rope->total_mass * pow (rope->def.length * rope->rate, 2);
  double missing = self->energy + work - lost - energy;

  *error = fabs (missing) / (ENERGY_TOLERANCE * in_play);
  if (is_checked && *error > 1)
    return FALSE;

  memcpy (self->state->nodes, self->next, (rope->n_links + 1) * sizeof (KlRopeNode));
  self->state->lost += lost;
  self->state->work += work;
  self->state->owed += missing;
  self->state->last_substep = h;
  self->energy = energy;
  self->lost_rate = lost_rate;
  self->work_rate = work_rate;
  return TRUE;
}

/* Forces that have not converged would fling the rope apart. Stopping it shows as an error in the energy. */
static void
halt (const KlRope *rope, KlRopeState *state)
{
  for (int i = 0; i <= rope->n_links; i++)
    state->nodes[i].v = (KlVector){ 0, 0 };
  state->last_substep = 0;
}

void
kl_rope_step_chain (const KlRope *rope, KlRopeState *state, double dt)
{
  g_auto (Stepper) self = stepper_new (rope, state);
  double bounce = BOUNCE_ANGLE * sqrt (rope->total_mass / rope->def.stiffness);
  double shortest = CLAMP (bounce, dt / MAX_BOUNCE_SUBSTEPS, dt / MAX_SUBSTEPS);
  int n_failures = 0;

  for (double left = dt; left > 0;)
    {
      /* With no past to go on the first sub-step is only first order, so it is kept short. */
      double wanted = state->last_substep > 0 ? fmax (state->next_substep, shortest) : shortest;
      double h = left / ceil (left / wanted * (1 - 1e-9)), error;
      double ratio = h < 2.5 * state->last_substep ? h / state->last_substep : 0;
      int effort = 0;

      state->next_substep = h / 2;
      if (!try_substep (&self, h, ratio, &effort))
        {
          if (h > shortest && ++n_failures < 8)
            continue;
          halt (rope, state);
          return;
        }

      double affordable = fmax (shortest, dt * effort * rope->n_links / ALLOWANCE);
      if (!accept (&self, h, h / 2 >= affordable, &error))
        continue;
      state->next_substep = error < 0.125 || h < affordable ? 2 * h : h;
      self.energy += kl_rope_repay (rope, state, h);
      left -= h;
    }
}

gboolean
kl_rope_step_chain_backward (const KlRope *rope, KlRopeState *state, double dt)
{
  g_auto (Stepper) self = stepper_new (rope, state);
  double error;
  int effort = 0;

  return try_substep (&self, dt, 0, &effort) && accept (&self, dt, FALSE, &error);
}

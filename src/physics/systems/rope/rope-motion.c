#include "physics/systems/rope/rope-motion.h"

#include <glib/gi18n-lib.h>

#include "physics/motion/clock.h"
#include "physics/systems/rope/hand.h"
#include "physics/systems/rope/steps.h"

/* A link that would need more sub-steps of RK4 than this in a step is as good as rigid. */
#define MAX_BOB_SUBSTEPS 500
/* A stretch of this many hanging lengths, beyond that of the release, comes only from a method's growth. */
#define DIVERGED_STRETCH 1e6

static const KlColumn columns[] = {
  [KL_ROPE_T] = { "t", N_ ("Time"), KL_KIND_TIME },
  /* Translators: the horizontal position. */
  [KL_ROPE_X] = { "x", N_ ("Across"), KL_KIND_LENGTH },
  [KL_ROPE_Y] = { "y", N_ ("Height"), KL_KIND_LENGTH },
  [KL_ROPE_VX] = { "vx", N_ ("Horizontal velocity"), KL_KIND_SPEED },
  [KL_ROPE_VY] = { "vy", N_ ("Vertical velocity"), KL_KIND_SPEED },
  [KL_ROPE_TENSION] = { "tension", N_ ("Tension"), KL_KIND_FORCE },
  [KL_ROPE_ENERGY] = { "energy", N_ ("Energy"), KL_KIND_ENERGY },
  [KL_ROPE_STRETCH] = { "stretch", N_ ("Stretch"), KL_KIND_LENGTH },
  [KL_ROPE_KINETIC] = { "kinetic", N_ ("Kinetic energy"), KL_KIND_ENERGY },
  [KL_ROPE_POTENTIAL] = { "potential", N_ ("Potential energy"), KL_KIND_ENERGY },
  [KL_ROPE_ELASTIC] = { "elastic", N_ ("Elastic energy"), KL_KIND_ENERGY },
  [KL_ROPE_LOST] = { "lost", N_ ("Energy lost"), KL_KIND_ENERGY },
  [KL_ROPE_WORK] = { "work", N_ ("Work by hand"), KL_KIND_ENERGY },
  [KL_ROPE_TOTAL] = { "total", N_ ("Audited total"), KL_KIND_ENERGY },
  [KL_ROPE_TRAIL_X] = { "trail_x", NULL, KL_KIND_LENGTH },
  [KL_ROPE_TRAIL_Y] = { "trail_y", NULL, KL_KIND_LENGTH },
  [KL_ROPE_IS_TIED] = { "tied", NULL, KL_KIND_NUMBER },
};

static void
start (gconstpointer model, gpointer state)
{
  kl_rope_start (&((const KlRopeRun *) model)->rope, state);
}

static double
get_stretch (const KlRope *rope, const KlRopeNode *nodes)
{
  double sum = 0;

  for (int i = 0; i < rope->n_links; i++)
    sum += kl_rope_get_tension (rope, nodes, i);
  return sum / rope->link_stiffness;
}

/* A signal within @noise of zero tells nothing, and nor does a period of only a few steps. */
static void
time_signal (KlRopeTimer *timer, double signal, double noise, double t, double dt)
{
  if (timer->signal < 0 && signal >= 0 && signal - timer->signal > noise)
    {
      double rise = t - dt * signal / (signal - timer->signal);

      if (timer->last_rise > 0)
        timer->period = rise - timer->last_rise > 6 * dt ? rise - timer->last_rise : 0;
      timer->last_rise = rise;
    }
  else if (timer->signal < 0 && signal >= 0)
    timer->last_rise = 0;
  timer->signal = signal;
}

/* It follows the centre of mass, which the quicker modes of a chain hardly move. */
static void
time_periods (const KlRope *rope, KlRopeState *state, double t, double dt)
{
  double noise = 1e-9 * rope->def.length * rope->total_mass, moment = 0, momentum = 0;

  if (state->hand.node != KL_ROPE_NO_NODE || state->n_cuts > 0)
    {
      state->swing = state->bounce = (KlRopeTimer){ 0 };
      return;
    }

  /* With no gravity to make it hang, a rope bounces along the line of its release. */
  KlVector inward =
      rope->def.g > 0 ? (KlVector){ 0, 1 } : (KlVector){ -sin (rope->def.angle), cos (rope->def.angle) };
  for (int i = 1; i <= rope->n_links; i++)
    {
      double mass = kl_rope_get_mass (rope, i);

      moment += mass * (state->nodes[i].x[0] - state->nodes[0].x[0]);
      momentum += mass * kl_vector_dot (state->nodes[i].v, inward);
    }
  /* The swing is timed in the direction of its first pass, so that it is known as early as can be. */
  time_signal (&state->swing, rope->def.angle < 0 ? moment : -moment, noise, t, dt);
  time_signal (&state->bounce, momentum, 100 * noise * rope->rate, t, dt);
}

static gboolean
step_by_method (const KlRopeRun *run, KlRopeState *state, double dt)
{
  const KlRope *rope = &run->rope;

  if (rope->n_links == 1)
    kl_rope_step_bob_by (rope, state, run->method, dt);
  else if (run->method == KL_METHOD_BACKWARD_EULER)
    return kl_rope_step_chain_backward (rope, state, dt);
  else
    kl_rope_step_chain_by (rope, state, run->method, dt);
  return fabs (get_stretch (rope, state->nodes))
         < DIVERGED_STRETCH
               * (rope->rest_length + rope->def.length + rope->def.span + fabs (rope->def.stretch));
}

static gboolean
step (const KlRopeRun *run, KlRopeState *state, double dt)
{
  const KlRope *rope = &run->rope;

  if (run->has_method)
    return step_by_method (run, state, dt);

  gboolean is_bob =
      rope->n_links == 1 && run->longest_step < MAX_BOB_SUBSTEPS * kl_rope_get_bob_substep (rope);
  gint64 n_parts = (gint64) ceil (dt / run->longest_step * (1 - 1e-9));
  for (gint64 i = 0; i < n_parts; i++)
    {
      kl_rope_steer (rope, state, dt / (double) n_parts);
      (is_bob ? kl_rope_step_bob : kl_rope_step_chain) (rope, state, dt / (double) n_parts);
    }
  return TRUE;
}

static KlProgress
advance (gconstpointer model, gpointer data, double t, double *dt)
{
  const KlRopeRun *run = model;
  const KlRope *rope = &run->rope;
  KlRopeState *state = data;
  int link = kl_rope_get_link_at (rope, rope->def.cut_share);
  double to_cut = rope->def.cut_time - t, left = *dt, hair = 1e-6 * *dt;

  if (rope->def.cut_time > 0 && to_cut < left - hair && !state->nodes[link].is_cut)
    {
      if (to_cut > hair && !step (run, state, to_cut))
        return KL_MOTION_DIVERGED;
      left -= to_cut > hair ? to_cut : 0;
      kl_rope_cut (rope, state, link);
    }
  if (!step (run, state, left))
    return KL_MOTION_DIVERGED;
  time_periods (rope, state, t + *dt, *dt);

  gboolean is_gone = state->nodes[0].is_cut && rope->def.span == 0 && state->hand.node == KL_ROPE_NO_NODE
                     && state->nodes[rope->bob].x[1] < run->out_of_sight;
  return is_gone ? KL_MOTION_ENDED : KL_MOTION_GOES_ON;
}

static void
measure (gconstpointer model, gconstpointer data, double t, double *row)
{
  const KlRopeRun *run = model;
  const KlRope *rope = &run->rope;
  const KlRopeState *state = data;
  const KlRopeNode *bob = &state->nodes[rope->bob];
  KlRopeEnergy energy = kl_rope_get_energy (rope, state->nodes);

  for (int axis = 0; axis < 2; axis++)
    {
      row[KL_ROPE_X + axis] = bob->x[axis] - state->nodes[0].x[axis];
      row[KL_ROPE_VX + axis] = bob->v[axis];
      row[KL_ROPE_TRAIL_X + axis] = bob->x[axis];
    }
  row[KL_ROPE_TENSION] = kl_rope_get_anchor_tension (rope, state->nodes);
  row[KL_ROPE_STRETCH] = get_stretch (rope, state->nodes);
  row[KL_ROPE_KINETIC] = energy.kinetic;
  row[KL_ROPE_POTENTIAL] = energy.potential - run->potential_zero;
  row[KL_ROPE_ELASTIC] = energy.elastic;
  row[KL_ROPE_ENERGY] = energy.kinetic + row[KL_ROPE_POTENTIAL] + energy.elastic;
  row[KL_ROPE_IS_TIED] = kl_rope_joins (state, 0, rope->bob)
                         || (rope->def.span > 0 && kl_rope_joins (state, rope->bob, rope->n_links));
  row[KL_ROPE_LOST] = state->lost;
  row[KL_ROPE_WORK] = state->work;
  row[KL_ROPE_TOTAL] = row[KL_ROPE_ENERGY] + state->lost - state->work;
}

gboolean
kl_rope_run_init (KlRopeRun *run, const KlRopeDef *def, GError **error)
{
  *run = (KlRopeRun){ .longest_step = KL_DEFAULT_STEP, .out_of_sight = -INFINITY };
  if (!kl_rope_init (&run->rope, def, error))
    return FALSE;
  /* A swing always has some sixty steps or more. */
  if (run->rope.rate * KL_DEFAULT_STEP > 0.1)
    run->longest_step = pow (10, floor (log10 (0.1 / run->rope.rate)));
  return TRUE;
}

KlMotion
kl_rope_motion_new (const KlRopeRun *run)
{
  return (KlMotion){ .columns = columns,
                     .n_columns = G_N_ELEMENTS (columns),
                     .state_size = kl_rope_get_state_size (&run->rope),
                     .step = run->longest_step,
                     .end = INFINITY,
                     .start = start,
                     .advance = advance,
                     .measure = measure,
                     .model = g_memdup2 (run, sizeof *run),
                     .free_model = g_free };
}

/* Friction is a mode, never a function of the velocity's sign. Within a mode the forces are smooth, so any
 * integrator keeps its order and a stuck block does not move at all. A sliding block stops where its velocity
 * reaches zero, and there it either sticks or slides back; a stuck one slips where the pull passes the grip.
 *
 * The ramp tilts slowly: the centrifugal and Coriolis terms of its turning, ω² r and 2 ω v, are left out. */
#include "physics/systems/incline/sliding.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/motion/advance.h"

/* RK4 is exact under steady forces. While they change, these sub-steps keep it to about ten figures. */
#define LARGEST_TILT (0.25 * KL_DEGREE)
#define STEPS_OF_GROWTH 256
/* A real step has a handful. Beyond this the block is chattering at the limit, and is left as it is. */
#define MAX_EVENTS 32

/* The two energies ride along as velocities, so that each power is integrated by the same method. */
enum
{
  ALONG,
  LOST,
  WORK,
  N_COORDINATES
};

/* The stop comes first: up to it the block moves one way only, so it cannot pass an end unseen. */
enum
{
  STOP,
  SLIP_UP,
  SLIP_DOWN,
  FOOT,
  TOP,
  LIFT_OFF,
  SLACK,
  N_EVENTS
};

typedef struct
{
  const KlSliding *sliding;
  const KlSlidingState *state;
  double tilt_rate;
} Stretch;

static KlBlock
get_block_at (const KlSliding *sliding, const KlSlidingState *state, double t)
{
  KlBlock block = sliding->block;

  block.angle = CLAMP (block.angle + sliding->tilt_rate * fmin (t, state->tilt_end), 0, G_PI_2);
  if (t < sliding->F_time)
    block.F = 0 + block.F * t / sliding->F_time;
  return block;
}

KlBlock
kl_sliding_get_block (const KlSliding *sliding, const KlSlidingState *state)
{
  return get_block_at (sliding, state, state->t);
}

double
kl_sliding_get_steady_time (const KlSliding *sliding, const KlSlidingState *state)
{
  return fmax (state->tilt_end, sliding->F_time);
}

static void
accelerate (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const Stretch *stretch = model;
  KlBlock block = get_block_at (stretch->sliding, stretch->state, t);
  KlBlockForces forces = kl_block_get_forces (&block, stretch->state->mode);
  double from_hinge = x[ALONG] - (isfinite (stretch->sliding->foot) ? stretch->sliding->foot : 0);

  out[ALONG] = forces.a;
  out[LOST] = -forces.friction * v[ALONG];
  out[WORK] =
      block.F * cos (block.F_angle) * v[ALONG] + forces.weight_across * from_hinge * stretch->tilt_rate;
}

static double
get_gap (gconstpointer model, int event, double t, const KlPhase *phase)
{
  const Stretch *stretch = model;
  KlBlockMode mode = stretch->state->mode;
  KlBlock block = get_block_at (stretch->sliding, stretch->state, t);
  const double never = 1;

  switch (event)
    {
    case STOP:
      /* A run that is timed to end at the stop must meet it, whatever rounding has left of the launch. */
      if (mode * stretch->sliding->v0 > 0 && !stretch->state->stop.has_happened)
        return mode * (phase->v[ALONG] - 1e-12 * stretch->sliding->v0);
      return mode != KL_BLOCK_STUCK ? mode * phase->v[ALONG] : never;
    case SLIP_UP:
      return mode == KL_BLOCK_STUCK ? kl_block_get_reserve (&block, KL_BLOCK_SLIDES_UP) : never;
    case SLIP_DOWN:
      return mode == KL_BLOCK_STUCK ? kl_block_get_reserve (&block, KL_BLOCK_SLIDES_DOWN) : never;
    case FOOT:
      return mode == KL_BLOCK_SLIDES_DOWN ? phase->x[ALONG] - stretch->sliding->foot : never;
    case TOP:
      return mode == KL_BLOCK_SLIDES_UP ? stretch->sliding->top - phase->x[ALONG] : never;
    case LIFT_OFF:
      /* With N exactly zero the block still lies against the ramp, as it does at 90°. */
      return block.F != 0 ? kl_block_get_forces (&block, mode).normal + 1e-14 * block.m * block.g : never;
    default:
      return block.m2 > 0 ? kl_block_get_forces (&block, mode).tension : never;
    }
}

static void
enter_mode (const KlSliding *sliding, KlSlidingState *state, KlBlockMode mode, KlSlidingMilestone *milestone)
{
  KlBlock block = kl_sliding_get_block (sliding, state);

  state->mode = mode;
  state->mode_since = state->t;
  if (!milestone->has_happened)
    *milestone = (KlSlidingMilestone){ TRUE, state->t, state->x, block, mode };
  if (kl_block_get_forces (&block, mode).tension < 0)
    state->ending = KL_SLIDING_GOES_SLACK;
}

static void
meet_event (const KlSliding *sliding, KlSlidingState *state, int event)
{
  KlBlock block = kl_sliding_get_block (sliding, state);

  switch (event)
    {
    case STOP:
      state->v = 0;
      enter_mode (sliding, state, kl_block_choose_mode (&block, 0), &state->stop);
      break;
    case SLIP_UP:
    case SLIP_DOWN:
      /* Where friction does not drop, only a steeper ramp gets the block going. */
      if (!sliding->keeps_tilting && block.mu_k < block.mu_s)
        state->tilt_end = fmin (state->tilt_end, state->t);
      enter_mode (sliding, state, event == SLIP_UP ? KL_BLOCK_SLIDES_UP : KL_BLOCK_SLIDES_DOWN, &state->slip);
      break;
    case FOOT:
    case TOP:
      state->x = event == FOOT ? sliding->foot : sliding->top;
      state->ending = event == FOOT ? KL_SLIDING_AT_FOOT : KL_SLIDING_AT_TOP;
      break;
    default:
      state->ending = event == LIFT_OFF ? KL_SLIDING_LIFTS_OFF : KL_SLIDING_GOES_SLACK;
    }
}

/* No sub-step spans the corner where the ramp stops or the force is fully grown. */
static double
limit_step (const KlSliding *sliding, const KlSlidingState *state, double dt)
{
  if (sliding->has_method)
    return dt;
  if (state->t < state->tilt_end)
    dt = fmin (dt, fmin (state->tilt_end - state->t, LARGEST_TILT / fabs (sliding->tilt_rate)));
  if (state->t < sliding->F_time)
    dt = fmin (dt, fmin (sliding->F_time - state->t, sliding->F_time / STEPS_OF_GROWTH));
  return dt;
}

double
kl_sliding_advance (const KlSliding *sliding, KlSlidingState *state, double dt)
{
  double left = dt;

  for (int n_events = 0; left > 0 && state->ending == KL_SLIDING_GOES_ON;)
    {
      Stretch stretch = { sliding, state, state->t < state->tilt_end ? sliding->tilt_rate : 0 };
      KlDynamics dynamics = { N_COORDINATES, accelerate, n_events < MAX_EVENTS ? N_EVENTS : 0, get_gap,
                              .model = &stretch };
      KlPhase phase = { { state->x }, { state->v, state->lost, state->work } };
      KlAdvance advance = { left, KL_NO_EVENT };

      if (state->mode != KL_BLOCK_STUCK || state->t < kl_sliding_get_steady_time (sliding, state))
        advance = kl_advance (&dynamics, sliding->has_method ? sliding->method : KL_METHOD_RK4, state->t,
                              limit_step (sliding, state, left), &phase);
      left -= advance.elapsed;
      state->t += advance.elapsed;
      state->x = phase.x[ALONG];
      state->v = phase.v[ALONG];
      state->lost = phase.v[LOST];
      state->work = phase.v[WORK];
      if (advance.event != KL_NO_EVENT)
        {
          meet_event (sliding, state, advance.event);
          n_events++;
        }
      /* A step that ends at the stop shows it, and not the first 10⁻¹² s of the way back. */
      if (advance.event == STOP && left < 1e-10 * state->t)
        left = 0;
    }
  return dt - left;
}

KlSlidingState
kl_sliding_start (const KlSliding *sliding)
{
  KlSlidingState state = { .v = sliding->v0 };

  if (sliding->tilt_rate != 0)
    state.tilt_end =
        fmax (((sliding->tilt_rate > 0 ? G_PI_2 : 0) - sliding->block.angle) / sliding->tilt_rate, 0);

  KlBlock block = kl_sliding_get_block (sliding, &state);
  state.mode = kl_block_choose_mode (&block, state.v);
  return state;
}

KlSlidingState
kl_sliding_foresee (const KlSliding *sliding, double until)
{
  KlSlidingState state = kl_sliding_start (sliding);

  /* Steps that grow with the time find an event at any scale in a few dozen tries. */
  while (state.t < until && state.ending == KL_SLIDING_GOES_ON
         && (state.mode != KL_BLOCK_STUCK || state.t < kl_sliding_get_steady_time (sliding, &state)))
    kl_sliding_advance (sliding, &state, fmin (fmax (3 * state.t, 1e-9), until - state.t));
  return state;
}

gboolean
kl_sliding_check (const KlSliding *sliding, GError **error)
{
  KlSlidingState state = kl_sliding_start (sliding);
  KlBlock block = kl_sliding_get_block (sliding, &state);
  KlBlockForces forces = kl_block_get_forces (&block, state.mode);

  if (forces.normal < 0)
    {
      g_autofree char *lift =
          kl_kind_format (KL_KIND_FORCE, forces.weight_across - forces.normal, KL_NOTATION_DEFAULT);
      g_autofree char *press = kl_kind_format (KL_KIND_FORCE, forces.weight_across, KL_NOTATION_DEFAULT);

      return kl_fail (
          error, KL_ERROR_IMPOSSIBLE,
          _ ("The block would lift off: the force pulls it away from the surface with %s, and its "
             "weight presses it on with only %s."),
          lift, press);
    }
  return forces.tension >= 0
         || kl_fail (error, KL_ERROR_IMPOSSIBLE,
                     _ ("The string would go slack: the block accelerates towards the pulley faster than the "
                        "hanging mass can fall."));
}

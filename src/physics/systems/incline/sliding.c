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
#define LARGEST_PHASE 0.005
/* A real step has a handful. Beyond this the block is chattering at the limit, and is left as it is. */
#define MAX_EVENTS 32

/* The two energies ride along as velocities, so that each power is integrated by the same method. */
enum
{
  LOST = KL_MAX_GROUPS,
  WORK,
  N_COORDINATES
};

/* Each is watched for each group. The stop comes first: up to it a group moves one way only, so it cannot
 * pass an end unseen. */
typedef enum
{
  STOP,
  SLIP_UP,
  SLIP_DOWN,
  FOOT,
  TOP,
  LIFT_OFF,
  SLACK,
  RELEASE,
  N_EVENTS
} Event;

/* The run up to its next event. */
typedef struct
{
  const KlSliding *sliding;
  const KlSlidingState *state;
  double tilt_rate;
  gboolean is_steady;
  KlAssembly assembly; /* these two are those at its start */
  KlNetForces forces;
} Stretch;

KlAssembly
kl_sliding_get_assembly (const KlSliding *sliding, const KlSlidingState *state, double t)
{
  KlAssembly assembly = sliding->assembly;

  if (sliding->tilt_rate != 0)
    assembly.bodies[0].slope =
        CLAMP (assembly.bodies[0].slope + sliding->tilt_rate * fmin (t, state->tilt_end), 0, G_PI_2);
  if (t < sliding->F_time)
    assembly.forces[0].size = 0 + assembly.forces[0].size * t / sliding->F_time;
  return assembly;
}

double
kl_sliding_get_steady_time (const KlSliding *sliding, const KlSlidingState *state)
{
  return fmax (state->tilt_end, sliding->F_time);
}

static gboolean
has_spring (const KlSliding *sliding)
{
  return sliding->assembly.forces[0].kind == KL_FORCE_SPRING;
}

static gboolean
is_on_spring (const KlSliding *sliding, const KlSlidingState *state)
{
  return has_spring (sliding) && !state->release.has_happened;
}

static KlNetForces
get_forces (const Stretch *stretch, double t, const double *x, KlAssembly *assembly)
{
  KlAssemblyState at = stretch->state->at;

  *assembly =
      stretch->is_steady ? stretch->assembly : kl_sliding_get_assembly (stretch->sliding, stretch->state, t);
  memcpy (at.x, x, sizeof at.x);
  return stretch->is_steady ? stretch->forces : kl_assembly_get_forces (assembly, &at);
}

/* Whatever does work from outside acts on the first body. */
static double
get_power (const Stretch *stretch, const KlAssembly *assembly, const KlNetForces *forces, double x, double v)
{
  const KlSetup *setup = assembly->setup;
  double foot = stretch->sliding->tracks[0].foot,
         push = setup->surfaces[0].share != NULL ? forces->frictions[0] : 0;

  for (int i = 0; i < setup->n_forces; i++)
    if (assembly->forces[i].kind == KL_FORCE_APPLIED)
      push += forces->sizes[i] * cos (assembly->forces[i].angle);
  if (stretch->tilt_rate == 0)
    return push * v;
  return push * v
         + assembly->bodies[0].m * assembly->g * cos (assembly->bodies[0].slope)
               * (x - (isfinite (foot) ? foot : 0)) * stretch->tilt_rate;
}

static void
accelerate (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  KlAssembly assembly;
  KlNetForces forces = get_forces (model, t, x, &assembly);

  out[LOST] = 0;
  for (int i = 0; i < KL_MAX_GROUPS; i++)
    {
      out[i] = i < assembly.n_groups ? kl_assembly_get_relative_acceleration (&assembly, &forces, i) : 0;
      out[LOST] -= forces.groups[i].friction * v[i];
    }
  out[WORK] = get_power (model, &assembly, &forces, x[0], v[0]);
}

/* The least pull in any string over a pulley; 1 where there is none. */
static double
get_tension (const KlAssembly *assembly, const KlNetForces *forces)
{
  for (int i = 0; i < assembly->setup->n_forces; i++)
    {
      int by = assembly->setup->forces[i].by;

      if (by != KL_OUTSIDE && assembly->setup->bodies[by].descends && assembly->bodies[by].m > 0)
        return forces->sizes[i];
    }
  return 1;
}

/* Only forces that change can bring these about. */
static double
get_force_gap (const Stretch *stretch, Event event, int group, double t, const KlPhase *phase)
{
  KlAssembly assembly;
  KlNetForces forces = get_forces (stretch, t, phase->x, &assembly);

  if (event == SLACK)
    return get_tension (&assembly, &forces);
  /* With N exactly zero the block still lies against the ramp, as it does at 90°. */
  if (event == LIFT_OFF)
    return forces.normals[0] + 1e-14 * assembly.bodies[0].m * assembly.g;
  return stretch->state->at.modes[group] == KL_STUCK ? kl_group_forces_get_reserve (
             &forces.groups[group], event == SLIP_UP ? KL_SLIDES_UP : KL_SLIDES_DOWN)
                                                     : 1;
}

static double
get_gap (gconstpointer model, int index, double t, const KlPhase *phase)
{
  const Stretch *stretch = model;
  const KlSliding *sliding = stretch->sliding;
  int group = index % sliding->assembly.n_groups;
  Event event = index / sliding->assembly.n_groups;
  KlSlideMode mode = stretch->state->at.modes[group];
  const double never = 1;

  switch (event)
    {
    case STOP:
      /* A run that is timed to end at the stop must meet it, whatever rounding has left of the launch. */
      if (group == 0 && mode * sliding->v0 > 0 && !stretch->state->stop.has_happened)
        return mode * (phase->v[0] - 1e-12 * sliding->v0);
      return mode != KL_STUCK ? mode * phase->v[group] : never;
    case FOOT:
      return mode == KL_SLIDES_DOWN ? phase->x[group] - sliding->tracks[group].foot : never;
    case TOP:
      return mode == KL_SLIDES_UP ? sliding->tracks[group].top - phase->x[group] : never;
    case RELEASE:
      return is_on_spring (sliding, stretch->state) ? sliding->assembly.forces[0].rest - phase->x[0] : never;
    default:
      return stretch->is_steady ? never : get_force_gap (stretch, event, group, t, phase);
    }
}

static void
mark (const KlSlidingState *state, int group, KlSlidingMilestone *milestone)
{
  if (!milestone->has_happened)
    *milestone =
        (KlSlidingMilestone){ TRUE, state->t, state->at.x[group], state->v[group], state->at.modes[group] };
}

static void
change_mode (const KlSliding *sliding, KlSlidingState *state, Event event, int group)
{
  KlAssembly assembly = kl_sliding_get_assembly (sliding, state, state->t);

  if (event == STOP)
    {
      state->v[group] = 0;
      kl_assembly_choose_modes (&assembly, state->v, &state->at);
    }
  else
    {
      state->at.modes[group] = event == SLIP_UP ? KL_SLIDES_UP : KL_SLIDES_DOWN;
      /* Where friction does not drop, only a steeper ramp gets the block going. */
      if (!sliding->keeps_tilting && assembly.surfaces[0].mu_k < assembly.surfaces[0].mu_s)
        state->tilt_end = fmin (state->tilt_end, state->t);
    }
  state->mode_since = state->t;
  mark (state, group, event == STOP ? &state->stop : &state->slip);

  KlNetForces forces = kl_assembly_get_forces (&assembly, &state->at);
  if (get_tension (&assembly, &forces) < 0)
    state->ending = KL_SLIDING_GOES_SLACK;
  if (event == STOP && has_spring (sliding))
    state->ending = KL_SLIDING_LAUNCH_ENDS;
}

static void
meet_event (const KlSliding *sliding, KlSlidingState *state, Event event, int group)
{
  if (event <= SLIP_DOWN)
    change_mode (sliding, state, event, group);
  else if (event <= TOP)
    {
      state->at.x[group] = event == FOOT ? sliding->tracks[group].foot : sliding->tracks[group].top;
      state->ending = group > 0 ? KL_SLIDING_AT_EDGE : event == FOOT ? KL_SLIDING_AT_FOOT : KL_SLIDING_AT_TOP;
    }
  else if (event == RELEASE)
    mark (state, 0, &state->release);
  else
    state->ending = event == LIFT_OFF ? KL_SLIDING_LIFTS_OFF : KL_SLIDING_GOES_SLACK;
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
  if (is_on_spring (sliding, state))
    dt = fmin (dt, LARGEST_PHASE * sqrt (sliding->assembly.bodies[0].m / sliding->assembly.forces[0].size));
  return dt;
}

static gboolean
can_change (const KlSliding *sliding, const KlSlidingState *state)
{
  return !kl_sliding_state_is_still (state) || state->t < kl_sliding_get_steady_time (sliding, state);
}

static KlAdvance
advance_to_event (const KlSliding *sliding, KlSlidingState *state, double dt, gboolean watches)
{
  Stretch stretch = { sliding, state, state->t < state->tilt_end ? sliding->tilt_rate : 0,
                      state->t >= kl_sliding_get_steady_time (sliding, state)
                          && !is_on_spring (sliding, state),
                      kl_sliding_get_assembly (sliding, state, state->t) };
  KlDynamics dynamics = { N_COORDINATES, accelerate, watches ? N_EVENTS * sliding->assembly.n_groups : 0,
                          get_gap, .model = &stretch };
  KlPhase phase = { { state->at.x[0], state->at.x[1] },
                    { state->v[0], state->v[1], state->lost, state->work } };

  stretch.forces = kl_assembly_get_forces (&stretch.assembly, &state->at);

  KlAdvance advance = kl_advance (&dynamics, sliding->has_method ? sliding->method : KL_METHOD_RK4, state->t,
                                  limit_step (sliding, state, dt), &phase);
  memcpy (state->at.x, phase.x, sizeof state->at.x);
  memcpy (state->v, phase.v, sizeof state->v);
  state->lost = phase.v[LOST];
  state->work = phase.v[WORK];
  return advance;
}

double
kl_sliding_advance (const KlSliding *sliding, KlSlidingState *state, double dt)
{
  int n_groups = sliding->assembly.n_groups;
  double left = dt;

  for (int n_events = 0;
       left > 0 && state->ending == KL_SLIDING_GOES_ON && isfinite (state->at.x[0] + state->v[0]);)
    {
      KlAdvance advance = can_change (sliding, state)
                              ? advance_to_event (sliding, state, left, n_events < MAX_EVENTS)
                              : (KlAdvance){ left, KL_NO_EVENT };

      left -= advance.elapsed;
      state->t += advance.elapsed;
      if (advance.event == KL_NO_EVENT)
        continue;
      meet_event (sliding, state, advance.event / n_groups, advance.event % n_groups);
      n_events++;
      /* A step that ends at the stop shows it, and not the first 10⁻¹² s of the way back. */
      if (advance.event / n_groups == STOP && left < 1e-10 * state->t)
        left = 0;
    }
  return dt - left;
}

KlSlidingState
kl_sliding_start (const KlSliding *sliding)
{
  KlSlidingState state = { .v = { sliding->v0 } };

  if (sliding->tilt_rate != 0)
    state.tilt_end = fmax (
        ((sliding->tilt_rate > 0 ? G_PI_2 : 0) - sliding->assembly.bodies[0].slope) / sliding->tilt_rate, 0);

  KlAssembly assembly = kl_sliding_get_assembly (sliding, &state, 0);
  kl_assembly_choose_modes (&assembly, state.v, &state.at);
  return state;
}

KlSlidingState
kl_sliding_foresee (const KlSliding *sliding, double until)
{
  KlSlidingState state = kl_sliding_start (sliding);

  /* Steps that grow with the time find an event at any scale in a few dozen tries. */
  while (state.t < until && state.ending == KL_SLIDING_GOES_ON && can_change (sliding, &state)
         && isfinite (state.at.x[0] + state.v[0]))
    kl_sliding_advance (sliding, &state, fmin (fmax (3 * state.t, 1e-9), until - state.t));
  return state;
}

double
kl_sliding_get_reach (const KlSliding *sliding)
{
  KlSliding endless = *sliding;

  if (sliding->v0 == 0 && !has_spring (sliding))
    return 0;
  endless.tracks[0] = KL_ENDLESS_SLIDE;

  KlSlidingState end = kl_sliding_foresee (&endless, 1e9);
  return end.stop.has_happened ? end.stop.x : end.at.modes[0] == KL_STUCK ? 0 : copysign (INFINITY, end.v[0]);
}

gboolean
kl_sliding_check (const KlSliding *sliding, GError **error)
{
  KlSlidingState state = kl_sliding_start (sliding);
  KlAssembly assembly = kl_sliding_get_assembly (sliding, &state, 0);
  KlNetForces forces = kl_assembly_get_forces (&assembly, &state.at);

  if (forces.normals[0] < 0)
    {
      double pulled = forces.sizes[0] * sin (assembly.forces[0].angle);
      g_autofree char *lift = kl_kind_format (KL_KIND_FORCE, pulled, KL_NOTATION_DEFAULT);
      g_autofree char *press =
          kl_kind_format (KL_KIND_FORCE, fmax (pulled + forces.normals[0], 0), KL_NOTATION_DEFAULT);

      return kl_fail (
          error, KL_ERROR_IMPOSSIBLE,
          _ ("The block would lift off: the force pulls it away from the surface with %s, and its "
             "weight presses it on with only %s."),
          lift, press);
    }
  if (has_spring (sliding) && kl_group_forces_get_reserve (&forces.groups[0], KL_SLIDES_DOWN) < 0)
    return kl_fail (error, KL_ERROR_IMPOSSIBLE,
                    _ ("The spring is too weak to hold the block there, let alone send it up."));
  return get_tension (&assembly, &forces) >= 0
         || kl_fail (error, KL_ERROR_IMPOSSIBLE,
                     _ ("The string would go slack: the block accelerates towards the pulley faster than the "
                        "hanging mass can fall."));
}

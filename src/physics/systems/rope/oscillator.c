#include "physics/systems/rope/oscillator.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/motion/advance.h"

#define SHOWN_PERIODS 4
/* A later moment would take too long to play to. */
#define MOST_PERIODS 40
#define STEPS_A_PERIOD 60
#define EASING_TIME 2.5
/* In radians. RK4 then keeps the phase to about a part in 10⁹. */
#define SUBSTEP_ANGLE 0.02
/* The spring acts for at most one period of a fall, which is 315 sub-steps. */
#define MAX_SUBSTEPS 1000

typedef struct
{
  KlPhase phase;
  gboolean is_slack, is_rising;
} State;

enum
{
  EVENT_NATURAL_LENGTH,
  EVENT_TURN,
  N_EVENTS
};

static const KlColumn columns[] = {
  [KL_OSCILLATOR_T] = { "t", N_ ("Time"), KL_KIND_TIME },
  [KL_OSCILLATOR_POSITION] = { "position", N_ ("Position"), KL_KIND_LENGTH },
  [KL_OSCILLATOR_VELOCITY] = { "velocity", N_ ("Velocity"), KL_KIND_SPEED },
  [KL_OSCILLATOR_ACCELERATION] = { "acceleration", N_ ("Acceleration"), KL_KIND_ACCELERATION },
  [KL_OSCILLATOR_STRETCH] = { "stretch", N_ ("Stretch"), KL_KIND_LENGTH },
  [KL_OSCILLATOR_TENSION] = { "tension", N_ ("Tension"), KL_KIND_FORCE },
  [KL_OSCILLATOR_KINETIC] = { "kinetic", N_ ("Kinetic energy"), KL_KIND_ENERGY },
  [KL_OSCILLATOR_POTENTIAL] = { "potential", N_ ("Potential energy"), KL_KIND_ENERGY },
  [KL_OSCILLATOR_ELASTIC] = { "elastic", N_ ("Elastic energy"), KL_KIND_ENERGY },
  [KL_OSCILLATOR_ENERGY] = { "energy", N_ ("Energy"), KL_KIND_ENERGY },
  [KL_OSCILLATOR_PLACE] = { "place", NULL, KL_KIND_LENGTH },
};

/* 1 where the set-up counts in the direction of the stretch, and otherwise −1. */
static int
get_sense (const KlOscillator *self)
{
  return -self->def.setup->forces[0].sense;
}

static KlAssemblyState
get_assembly_state (const KlOscillator *self, double place)
{
  return (KlAssemblyState){ { get_sense (self) * place }, { KL_SLIDES_UP } };
}

static KlNetForces
get_forces (const KlOscillator *self, double place)
{
  KlAssemblyState state = get_assembly_state (self, place);

  return kl_assembly_get_forces (&self->assembly, &state);
}

static double
get_acceleration (const KlOscillator *self, double place)
{
  return 0 + get_sense (self) * get_forces (self, place).groups[0].a;
}

KlBodyForces
kl_oscillator_list_forces (const KlOscillator *oscillator, double place)
{
  KlAssemblyState state = get_assembly_state (oscillator, place);
  KlNetForces forces = get_forces (oscillator, place);
  KlBodyForces list = kl_assembly_list_forces (&oscillator->assembly, &state, &forces, 0);

  if (oscillator->def.kind == KL_OSCILLATOR_IS_EASED && list.net != 0)
    {
      /* On a hanging spring, F is the weight. */
      list.forces[list.n_forces] = (KlBodyForce){ KL_FORCE_APPLIED, "F", fabs (list.net),
                                                  list.heading + (list.net > 0 ? G_PI : 0), KL_OUTSIDE };
      if (oscillator->rest > 0)
        g_strlcpy (list.forces[list.n_forces].symbol, "F_h", sizeof list.forces->symbol);
      list.n_forces++;
      list.net = 0;
    }
  return list;
}

/* Each stretch of a fall keeps one smooth law, and ends at a located event. */
typedef struct
{
  const KlOscillator *oscillator;
  const State *state;
} Leg;

static void
accelerate (gconstpointer model, double t, const double *x, const double *v, double *out)
{
  const Leg *leg = model;

  out[0] = get_acceleration (leg->oscillator, leg->state->is_slack ? 0 : x[0]);
}

static double
get_gap (gconstpointer model, int event, double t, const KlPhase *phase)
{
  const State *state = ((const Leg *) model)->state;

  if (event == EVENT_TURN)
    return state->is_rising ? -phase->v[0] : phase->v[0];
  return state->is_slack == state->is_rising ? 1 : state->is_slack ? -phase->x[0] : phase->x[0];
}

static void
start (gconstpointer model, gpointer data)
{
  const KlOscillator *self = model;
  State *state = data;

  if (self->def.kind == KL_OSCILLATOR_SWINGS)
    state->phase.x[0] = self->rest + self->def.position;
  if (self->def.kind == KL_OSCILLATOR_FALLS)
    *state = (State){ { { 0 - self->def.drop }, { self->def.v0 } }, self->def.drop > 0 };
}

static KlProgress
advance (gconstpointer model, gpointer data, double t, double *dt)
{
  const KlOscillator *self = model;
  State *state = data;
  const Leg leg = { self, state };
  const KlDynamics dynamics = { 1, accelerate, self->def.kind == KL_OSCILLATOR_FALLS ? N_EVENTS : 0, get_gap,
                                .model = &leg };
  double left = *dt;

  if (self->def.kind == KL_OSCILLATOR_IS_EASED)
    {
      double share = (t + *dt) / self->duration;

      state->phase.x[0] = (self->rest + self->def.position) * share * share * (3 - 2 * share);
      return KL_MOTION_GOES_ON;
    }
  for (int i = 0; left > 0 && i < MAX_SUBSTEPS; i++)
    {
      double h = state->is_slack ? left : fmin (left, SUBSTEP_ANGLE / self->omega);
      KlAdvance taken = kl_advance (&dynamics, KL_METHOD_RK4, 0, h, &state->phase);

      left -= taken.elapsed;
      if (taken.event == EVENT_NATURAL_LENGTH)
        state->is_slack = !state->is_slack;
      if (taken.event != EVENT_TURN)
        continue;
      state->phase.v[0] = 0;
      if (state->is_rising || !self->def.rebounds)
        {
          *dt -= left;
          return KL_MOTION_ENDED;
        }
      state->is_rising = TRUE;
    }
  return KL_MOTION_GOES_ON;
}

static void
measure (gconstpointer model, gconstpointer data, double t, double *row)
{
  const KlOscillator *self = model;
  const KlOscillatorDef *def = &self->def;
  const State *state = data;
  double place = state->phase.x[0], v = state->phase.v[0], weight = def->k * self->rest;
  gboolean falls = def->kind == KL_OSCILLATOR_FALLS, swings = def->kind == KL_OSCILLATOR_SWINGS;
  double stretch = falls ? fmax (place, 0) : place;

  row[KL_OSCILLATOR_POSITION] = swings ? place - self->rest : place + def->drop;
  row[KL_OSCILLATOR_VELOCITY] = v;
  row[KL_OSCILLATOR_ACCELERATION] = swings || falls ? get_acceleration (self, place) : 0;
  row[KL_OSCILLATOR_STRETCH] = stretch;
  row[KL_OSCILLATOR_TENSION] = 0 + get_forces (self, place).sizes[0];
  row[KL_OSCILLATOR_KINETIC] = def->m * v * v / 2;
  row[KL_OSCILLATOR_POTENTIAL] = 0 + weight * ((falls ? self->most : self->rest / 2) - place);
  row[KL_OSCILLATOR_ELASTIC] = def->k * stretch * stretch / 2;
  row[KL_OSCILLATOR_ENERGY] =
      row[KL_OSCILLATOR_KINETIC] + row[KL_OSCILLATOR_POTENTIAL] + row[KL_OSCILLATOR_ELASTIC];
  row[KL_OSCILLATOR_PLACE] = place;
}

static double
look_up (const char *name, gconstpointer data)
{
  const KlOscillatorDef *def = data;

  return g_str_equal (name, "m") ? def->m : g_str_equal (name, "g") ? def->g : def->k;
}

/* How far it goes and how long it takes, for the picture and the step. The motion itself is stepped. */
static void
survey (KlOscillator *self)
{
  const KlOscillatorDef *def = &self->def;
  double period = 2 * G_PI / self->omega;

  if (def->kind == KL_OSCILLATOR_FALLS)
    {
      double arrival = sqrt (def->v0 * def->v0 + 2 * def->g * def->drop);

      self->least = def->rebounds ? -arrival * arrival / (2 * def->g) : 0 - def->drop;
      self->most = self->rest + hypot (self->rest, arrival / self->omega);
      self->duration = (arrival - def->v0 + (def->rebounds ? arrival : 0)) / def->g + 1.01 * period;
    }
  else if (def->kind == KL_OSCILLATOR_IS_EASED)
    {
      self->least = fmin (self->rest + def->position, 0);
      self->most = fmax (self->rest + def->position, 0);
      self->duration = EASING_TIME;
    }
  else
    {
      self->least = self->rest - fabs (def->position);
      self->most = self->rest + fabs (def->position);
      self->duration =
          def->until > 0 && def->until <= MOST_PERIODS * period ? def->until : SHOWN_PERIODS * period;
    }
}

gboolean
kl_oscillator_motion_init (KlMotion *motion, const KlOscillatorDef *def, GError **error)
{
  KlOscillator self = { *def, kl_assembly_new (def->setup, look_up, def), sqrt (def->k / def->m) };

  if (def->m == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The body must have a mass."));
  if (def->kind == KL_OSCILLATOR_FALLS && def->g == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("A body falls only where there is gravity."));
  self.rest = get_acceleration (&self, 0) * def->m / def->k;
  survey (&self);
  if (!isnormal (self.duration) || !isfinite (def->k * self.most * self.most))
    return kl_fail (error, KL_ERROR_RANGE, _ ("These numbers are too far apart in size to be played."));

  double step = kl_motion_choose_step (self.duration), longest = 2 * G_PI / self.omega / STEPS_A_PERIOD;
  while (def->kind == KL_OSCILLATOR_SWINGS && step > longest)
    step /= 2;
  *motion = (KlMotion){ .columns = columns,
                        .n_columns = G_N_ELEMENTS (columns),
                        .state_size = sizeof (State),
                        .step = step,
                        .end = self.duration,
                        .ends = TRUE,
                        .start = start,
                        .advance = advance,
                        .measure = measure,
                        .model = g_memdup2 (&self, sizeof self),
                        .free_model = g_free };
  return TRUE;
}

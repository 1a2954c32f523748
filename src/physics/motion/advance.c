#include "physics/motion/advance.h"

#include <float.h>
#include <math.h>

#include "physics/numerics.h"

typedef struct
{
  const KlDynamics *dynamics;
  const KlIntegrator *integrator;
  double t;
  KlPhase start;
  int event;
} Trial;

static double
get_gap_after (double dt, gpointer data)
{
  const Trial *trial = data;
  KlPhase phase = trial->start;

  if (dt > 0)
    trial->integrator->step (trial->dynamics, trial->t, dt, &phase);
  return trial->dynamics->gap (trial->dynamics->model, trial->event, trial->t + dt, &phase);
}

static double
locate (Trial *trial, double dt)
{
  double open = 0, closed = dt;

  /* A launch from the ground starts at a zero gap, and a short flight may be over within the step. */
  for (int halvings = 0; !(get_gap_after (open, trial) > 0); halvings++)
    {
      if (halvings == 60)
        return 0;
      closed = open > 0 ? open : closed;
      open = closed / 2;
    }

  double when = kl_find_zero (get_gap_after, trial, open, closed);
  /* Ending a hair early would find the same event again on the next step. */
  for (int doublings = 0; when < closed && get_gap_after (when, trial) > 0; doublings++)
    when = MIN (closed, when + ldexp (closed * DBL_EPSILON, doublings));
  return when;
}

KlAdvance
kl_advance (const KlDynamics *dynamics, KlMethod method, double t, double dt, KlPhase *phase)
{
  Trial trial = { dynamics, kl_method_get_integrator (method), t, *phase };
  KlAdvance advance = { dt, KL_NO_EVENT };

  trial.integrator->step (dynamics, t, dt, phase);
  for (trial.event = 0; trial.event < dynamics->n_events && kl_phase_is_finite (phase); trial.event++)
    {
      double before = get_gap_after (0, &trial),
             after = dynamics->gap (dynamics->model, trial.event, t + advance.elapsed, phase);

      if (before < 0 || after > 0 || (before == 0 && after == 0))
        continue;
      advance = (KlAdvance){ locate (&trial, advance.elapsed), trial.event };
      *phase = trial.start;
      if (advance.elapsed > 0)
        trial.integrator->step (dynamics, t, advance.elapsed, phase);
    }
  return advance;
}

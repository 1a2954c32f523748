#include "physics/systems/integrators/survey.h"

#include <math.h>

#define FEWEST_PIECES 150
#define LOOSENESS 10
/* Swings below this share of the largest do not count. */
#define FAINT 1e-3

static double
find_peak (const KlTrailPoint *trail, guint n_points, double level)
{
  double peak = 0;

  for (guint i = 0; i < n_points; i++)
    peak = fmax (peak, fabs (trail[i].a - level));
  return peak;
}

/* When the acceleration has come to its last value, as it soon does under strong drag. */
static double
find_settling (const KlTrailPoint *trail, guint n_points)
{
  double last = trail[n_points - 1].a, faint = FAINT * find_peak (trail, n_points, last);

  for (guint i = n_points - 1; i > 0; i--)
    if (fabs (trail[i - 1].a - last) > faint)
      return trail[i].t;
  return INFINITY;
}

/* A cycle is two passes of the acceleration through its mean. By the third pass, a whole one has been seen.
 */
static void
count_cycles (KlSurvey *self, const KlTrailPoint *trail, guint n_points, double mean)
{
  double faint = FAINT * find_peak (trail, n_points, mean) + 1e-9 * fabs (mean), side = 0;
  int n_passes = 0;

  for (guint i = 0; i < n_points; i++)
    {
      double swing = trail[i].a - mean;

      if (!(fabs (swing) > faint))
        continue;
      if (swing * side < 0 && ++n_passes == 3)
        self->time_scale = MIN (self->time_scale, trail[i].t);
      side = copysign (1, swing);
    }
  self->n_cycles = n_passes / 2.0;
}

KlSurvey
kl_survey_take (const KlTypedForce *force, KlPhase start, double duration, double tick)
{
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (KlTrailPoint));
  KlSurvey self = { g_array_new (FALSE, FALSE, sizeof (double)) };
  KlTypedReference reference = kl_typed_reference_start (force, start.x[0], start.v[0]);
  int n_ticks = MAX ((int) ceil (duration / tick - 1e-7), 1), n_pieces = FEWEST_PIECES / n_ticks + 1;
  KlPhase phase = start;
  double reached = 0, gained = 0;
  guint n_points = 0;

  reference.tolerance *= LOOSENESS;
  reference.effort_left /= 2;
  reference.trail = trail;
  g_array_append_vals (trail, &(KlTrailPoint){ 0, kl_typed_force_get (force, 0, start.x[0], start.v[0]) }, 1);
  g_array_append_val (self.positions, start.x[0]);
  for (int i = 0; i < n_ticks && self.stop == KL_STOP_NONE; i++)
    {
      double end = i + 1 < n_ticks ? (i + 1) * tick : duration, t = reached;

      for (int left = n_pieces; left > 0 && self.stop == KL_STOP_NONE; left--)
        self.stop = kl_typed_reference_step (&reference, force, &t, (end - t) / left, &phase);
      self.stopped_at = t;
      if (self.stop != KL_STOP_NONE)
        break;
      g_array_append_val (self.positions, phase.x[0]);
      reached = end;
      gained = phase.v[0] - start.v[0];
      n_points = trail->len;
    }

  /* Close to where it stops, no method is yet on its line of convergence. */
  self.time_scale = self.stop == KL_STOP_NONE ? reached : reached / 2;
  if (n_points > 0)
    {
      self.time_scale = MIN (self.time_scale, find_settling ((const KlTrailPoint *) trail->data, n_points));
      count_cycles (&self, (const KlTrailPoint *) trail->data, n_points, gained / reached);
    }
  return self;
}

void
kl_survey_clear (KlSurvey *survey)
{
  g_clear_pointer (&survey->positions, g_array_unref);
}

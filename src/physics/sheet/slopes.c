/* Uncertainties cross a stage by solving it again with one given nudged, so every model and method of the
 * solver carries them alike. */
#include <math.h>

#include "physics/sheet/run.h"

#define STEP_IN_SPREADS 1e-4
#define LEAST_RELATIVE_STEP 1e-8
/* Slopes on two sides that differ by more than this share are no tangent. */
#define KINK 0.01

typedef struct
{
  const KlSheetOptions *options;
  const KlProblem *problem;
  const KlValues *centre;
  int given;
} Probe;

static double
measure_distance (const KlValues *a, const KlValues *b)
{
  double distance = 0;

  for (KlMask rest = a->known; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      double x = a->of[q].value, y = b->of[q].value;

      distance += !kl_values_know (b, q) ? 1 : x == y ? 0 : fabs (x - y) / (fabs (x) + fabs (y));
    }
  return distance;
}

/* The slope of the chord to the nearest solution with the given moved by @step; nothing is known where there
 * is none. */
static KlValues
measure_chord (const Probe *probe, double step)
{
  g_autofree KlProblem *nudged = g_memdup2 (probe->problem, sizeof *nudged);
  KlGiven *given = &nudged->givens[probe->given];
  const KlValues *nearest = NULL, *centre = probe->centre;
  KlValues chord = { 0 };

  given->value += step;
  given->is_literal = FALSE;
  step = given->value - probe->problem->givens[probe->given].value;
  if (step == 0 || !kl_range_contains (nudged->model->quantities[given->quantity].range, given->value, 0))
    return chord;
  /* A surplus given agreed before the nudge, and must not clash because of it. */
  for (int i = 0; i < nudged->n_givens; i++)
    nudged->givens[i].rounding += i == probe->given ? 2 * fabs (step) : 0.01 * fabs (nudged->givens[i].value);

  g_autoptr (KlAnswer) answer = kl_sheet_solve (probe->options, nudged);
  for (guint i = 0; i < answer->solutions->len; i++)
    {
      const KlValues *values = &kl_answer_get_solution (answer, i)->values;

      if (nearest == NULL || measure_distance (centre, values) < measure_distance (centre, nearest))
        nearest = values;
    }
  for (KlMask rest = nearest != NULL ? nearest->known & centre->known : 0; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      double change = nearest->of[q].value - centre->of[q].value;

      kl_values_set (&chord, q, fabs (change) > 1e-14 * fabs (centre->of[q].value) ? change / step : 0);
    }
  return chord;
}

/* An unknown quantity of a chord reads as zero. */
static double
get_steeper (const KlValues *a, const KlValues *b, int q)
{
  return fabs (a->of[q].value) >= fabs (b->of[q].value) ? a->of[q].value : b->of[q].value;
}

KlSlopes
kl_sheet_measure_slopes (const KlSheetOptions *options, const KlProblem *problem, const KlSolution *solution,
                         int given, double spread)
{
  Probe probe = { options, problem, &solution->values, given };
  double step = fmax (STEP_IN_SPREADS * spread, LEAST_RELATIVE_STEP * fabs (problem->givens[given].value));
  KlValues above = measure_chord (&probe, step), below = measure_chord (&probe, -step);
  gboolean is_central = above.known != 0 && below.known != 0;
  KlValues near = above.known != 0 ? above : below;
  KlValues other = is_central ? below : measure_chord (&probe, above.known != 0 ? 2 * step : -2 * step);
  KlSlopes slopes = { .unknown = solution->values.known & ~near.known & ~other.known };
  KlMask doubtful = 0;

  for (KlMask rest = near.known | other.known; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      double a = near.of[q].value, b = other.of[q].value;

      slopes.of[q] = is_central ? (a + b) / 2 : 2 * a - b;
      /* What is left of two slopes that cancel is rounding. */
      if (fabs (slopes.of[q]) < KINK * fabs (a - b))
        slopes.of[q] = 0;
      if (fabs (a - b) > KINK * fmax (fabs (a), fabs (b)))
        doubtful |= KL_BIT (q);
    }
  if (doubtful == 0)
    return slopes;

  /* On a smooth peak, such as the range at 45°, the sides differ too, but by far less than a wide chord. */
  KlValues wide_above = measure_chord (&probe, spread), wide_below = measure_chord (&probe, -spread);
  for (; doubtful != 0; doubtful &= doubtful - 1)
    {
      int q = kl_mask_first (doubtful);
      double wide = get_steeper (&wide_above, &wide_below, q);

      if (fabs (near.of[q].value - other.of[q].value) > KINK * fabs (wide))
        {
          slopes.of[q] = wide;
          if (!kl_mask_has (wide_above.known | wide_below.known, q))
            slopes.unknown |= KL_BIT (q);
          else if (fabs (wide) * spread > 1e-9 * fabs (solution->values.of[q].value))
            slopes.rough |= KL_BIT (q);
        }
    }
  return slopes;
}

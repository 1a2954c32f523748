/* What the views read from a comparison run. */
#include "lessons/integrators/comparison-run.h"

/* How far beyond the exact motion a view reaches to follow the others, in sizes of that motion. */
#define ALLOWANCE 1.8
/* Of a trace, as a share of its graph's height. */
#define LINE_WIDTH 0.012

KlSample
kl_integrators_get_now (const KlFrame *frame, const KlComparedMethod *compared_method)
{
  const KlComparisonRun *comparison_run = frame->model;
  const KlRun *run = compared_method->run;

  if (comparison_run->system->kind == KL_TEST_SYSTEM_SHELL)
    return run->samples[kl_run_find (run, frame->t)];

  KlSample now = run->samples[kl_run_find (run, *(const double *) frame->state)];
  const double *next = kl_run_get_sample (run, *(const double *) frame->next_state);

  for (int i = 0; i < KL_N_SAMPLE_FIELDS && frame->blend > 0; i++)
    now.of[i] += frame->blend * (next[i] - now.of[i]);
  return now;
}

int
kl_integrators_get_step_index (const KlFrame *frame)
{
  const KlRun *run = ((const KlComparisonRun *) frame->model)->chosen->run;

  return MAX (MIN (kl_run_find (run, frame->t), run->n_samples - 2), 0);
}

KlPath
kl_run_get_path (const KlRun *run, KlSampleField across, KlSampleField up, int n_samples)
{
  return (KlPath){ &run->samples[0].of[across], &run->samples[0].of[up], KL_N_SAMPLE_FIELDS, n_samples };
}

static void
widen (const KlRun *run, KlSampleField field, double *low, double *high)
{
  for (int i = 0; i < run->n_samples; i++)
    {
      double value = run->samples[i].of[field];

      *low = value < *low ? value : *low;
      *high = value > *high ? value : *high;
    }
}

void
kl_integrators_get_range (const KlComparisonRun *comparison_run, KlSampleField field, double *low,
                          double *high)
{
  *low = INFINITY;
  *high = -INFINITY;
  widen (comparison_run->compared[0].run, field, low, high);

  double room = ALLOWANCE * MAX (*high - *low, MAX (fabs (*low), fabs (*high)));
  double least = *low - room, most = *high + room;

  /* Where the exact value is always zero, it gives no scale, and the methods that hold set it instead. */
  for (int i = 1; i < comparison_run->n_compared; i++)
    if (room > 0 || comparison_run->compared[i].run->status != KL_STEPPER_DIVERGED)
      widen (comparison_run->compared[i].run, field, low, high);
  if (room > 0)
    {
      *low = MAX (*low, least);
      *high = MIN (*high, most);
    }
}

gboolean
kl_integrators_is_covered (const KlComparisonRun *comparison_run, const KlComparedMethod *compared_method,
                           KlSampleField field)
{
  const KlRun *run = compared_method->run;
  double low, high;

  kl_integrators_get_range (comparison_run, field, &low, &high);
  for (int i = 0; i < run->n_samples; i++)
    {
      const double *own = run->samples[i].of;

      if (fabs (own[field] - kl_run_get_sample (comparison_run->compared[0].run, own[KL_SAMPLE_T])[field])
          > LINE_WIDTH * (MAX (high, 0) - MIN (low, 0)))
        return FALSE;
    }
  return run->status != KL_STEPPER_DIVERGED;
}

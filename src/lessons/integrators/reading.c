/* What the views read from a study. */
#include "lessons/integrators/study.h"

/* How far beyond the exact motion a view reaches to follow the others, in sizes of that motion. */
#define ALLOWANCE 1.5

KlSample
kl_study_get_now (const KlFrame *frame, const KlEntrant *entrant)
{
  const KlStudy *study = frame->model;
  const KlRun *run = entrant->run;

  if (study->benchmark->kind == KL_BENCHMARK_SHELL)
    return run->samples[kl_run_find (run, frame->t)];

  KlSample now = run->samples[kl_run_find (run, *(const double *) frame->state)];
  const double *next = kl_run_get_sample (run, *(const double *) frame->next_state);

  for (int i = 0; i < KL_N_SAMPLE_FIELDS && frame->blend > 0; i++)
    now.of[i] += frame->blend * (next[i] - now.of[i]);
  return now;
}

int
kl_study_get_step_index (const KlFrame *frame)
{
  const KlRun *run = ((const KlStudy *) frame->model)->chosen->run;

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
kl_study_get_range (const KlStudy *study, KlSampleField field, double *low, double *high)
{
  *low = INFINITY;
  *high = -INFINITY;
  widen (study->entrants[0].run, field, low, high);

  double room = ALLOWANCE * MAX (*high - *low, MAX (fabs (*low), fabs (*high)));
  double least = *low - room, most = *high + room;

  for (int i = 1; i < study->n_entrants; i++)
    widen (study->entrants[i].run, field, low, high);
  if (room > 0)
    {
      *low = MAX (*low, least);
      *high = MIN (*high, most);
    }
}

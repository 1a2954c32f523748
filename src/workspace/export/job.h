/* Long work, which one thread does while another watches it or cancels it. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GCancellable *cancellable; /* or NULL */
  /* Optional. Called on the working thread with the share that is done. */
  void (*report) (double share, gpointer data);
  gpointer data;
} KlJob;

/* FALSE once the job is cancelled. @job may be NULL, here and wherever one is taken. */
static inline gboolean
kl_job_goes_on (const KlJob *job, GError **error)
{
  return job == NULL || !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

static inline void
kl_job_report (const KlJob *job, double share)
{
  if (job != NULL && job->report != NULL)
    job->report (share, job->data);
}

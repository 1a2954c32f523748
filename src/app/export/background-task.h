/* Slow work on another thread, which can be watched and cancelled, and keeps the application running. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/export/job.h"

typedef struct
{
  /* Runs on another thread, so it may touch nothing but @order. */
  gpointer (*make) (gpointer order, const KlJob *job, GError **error);
  gpointer order; /* taken */
  GDestroyNotify free_order, free_made;
} KlBackgroundWork;

/* @bar, which may be NULL, shows the progress until the task is finished. The task holds no reference to
 * @owner, which must not end on another thread; @done gets one to release. */
GTask *kl_background_task_start (KlBackgroundWork work, GtkWidget *bar, GAsyncReadyCallback done,
                                 gpointer owner);
/* It lasts as long as @task does. */
gpointer kl_background_task_get_order (GTask *task);
/* @task may be NULL. */
void kl_background_task_cancel (GTask *task);
/* Call it from @done. It returns what was made, and empties @slot. */
gpointer kl_background_task_finish (GTask **slot, GError **error);

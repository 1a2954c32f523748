#include "app/export/background-task.h"

#define PROGRESS_INTERVAL_MS 100
#define PROGRESS_STEPS 1000

typedef struct
{
  KlBackgroundWork work;
  int progress; /* atomic; out of PROGRESS_STEPS */
  GtkProgressBar *bar;
  guint timer;
} Run;

static void
free_run (gpointer data)
{
  Run *run = data;

  run->work.free_order (run->work.order);
  g_free (run);
}

static void
note_progress (double share, gpointer run)
{
  g_atomic_int_set (&((Run *) run)->progress, (int) (share * PROGRESS_STEPS));
}

static void
make (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  gpointer made = run->work.make (run->work.order, &(KlJob){ cancellable, note_progress, run }, &error);

  if (made != NULL)
    g_task_return_pointer (task, made, run->work.free_made);
  else
    g_task_return_error (task, error);
}

static gboolean
show_progress (gpointer data)
{
  Run *run = data;
  int progress = g_atomic_int_get (&run->progress);

  if (progress > 0)
    gtk_progress_bar_set_fraction (run->bar, (double) progress / PROGRESS_STEPS);
  else
    gtk_progress_bar_pulse (run->bar);
  return G_SOURCE_CONTINUE;
}

GTask *
kl_background_task_start (KlBackgroundWork work, GtkWidget *bar, GAsyncReadyCallback done, gpointer owner)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GTask *task = g_task_new (NULL, cancellable, done, g_object_ref (owner));
  Run *run = g_memdup2 (&(Run){ work }, sizeof (Run));

  if (bar != NULL)
    {
      run->bar = g_object_ref (GTK_PROGRESS_BAR (bar));
      run->timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, run);
      gtk_progress_bar_set_fraction (run->bar, 0);
    }
  /* Work that got as far as replacing a file is reported as done, however late the cancel came. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, run, free_run);
  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, make);
  return task;
}

gpointer
kl_background_task_get_order (GTask *task)
{
  return ((Run *) g_task_get_task_data (task))->work.order;
}

void
kl_background_task_cancel (GTask *task)
{
  if (task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (task));
}

gpointer
kl_background_task_finish (GTask **slot, GError **error)
{
  Run *run = g_task_get_task_data (*slot);
  gpointer made = g_task_propagate_pointer (*slot, error);

  g_clear_handle_id (&run->timer, g_source_remove);
  g_clear_object (&run->bar);
  g_clear_object (slot);
  g_application_release (g_application_get_default ());
  return made;
}

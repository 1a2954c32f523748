#include "app/sheet/sheet-worker.h"

typedef struct
{
  char *text;
  KlNotation notation;
  KlSheet *previous;
} Job;

struct _KlSheetWorker
{
  GObject parent_instance;

  Job *waiting;
  gboolean is_busy;
  KlSheet *sheet;
  GError *failure;
};

G_DEFINE_FINAL_TYPE (KlSheetWorker, kl_sheet_worker, G_TYPE_OBJECT)

static void start (KlSheetWorker *self);

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->previous, kl_sheet_unref);
  g_free (job->text);
  g_free (job);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  KlSheet *sheet =
      kl_sheet_run (job->text, &(KlSheetOptions){ { job->notation }, .previous = job->previous }, &error);

  if (sheet != NULL)
    g_task_return_pointer (task, sheet, (GDestroyNotify) kl_sheet_unref);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  KlSheetWorker *self = KL_SHEET_WORKER (source);

  g_clear_pointer (&self->sheet, kl_sheet_unref);
  g_clear_error (&self->failure);
  self->sheet = g_task_propagate_pointer (G_TASK (result), &self->failure);
  self->is_busy = FALSE;
  if (self->waiting != NULL)
    start (self);
  g_signal_emit_by_name (self, "finished");
}

static void
start (KlSheetWorker *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, finish, NULL);

  self->is_busy = TRUE;
  self->waiting->previous = self->sheet != NULL ? kl_sheet_ref (self->sheet) : NULL;
  g_task_set_task_data (task, g_steal_pointer (&self->waiting), free_job);
  g_task_run_in_thread (task, work);
}

static void
kl_sheet_worker_finalize (GObject *object)
{
  KlSheetWorker *self = KL_SHEET_WORKER (object);

  g_clear_pointer (&self->waiting, free_job);
  g_clear_pointer (&self->sheet, kl_sheet_unref);
  g_clear_error (&self->failure);
  G_OBJECT_CLASS (kl_sheet_worker_parent_class)->finalize (object);
}

static void
kl_sheet_worker_class_init (KlSheetWorkerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_sheet_worker_finalize;
  g_signal_new ("finished", KL_TYPE_SHEET_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_sheet_worker_init (KlSheetWorker *self)
{
}

KlSheetWorker *
kl_sheet_worker_new (void)
{
  return g_object_new (KL_TYPE_SHEET_WORKER, NULL);
}

void
kl_sheet_worker_request (KlSheetWorker *self, const char *text, KlNotation notation)
{
  g_clear_pointer (&self->waiting, free_job);
  self->waiting = g_memdup2 (&(Job){ g_strdup (text), notation }, sizeof (Job));
  if (!self->is_busy)
    start (self);
}

gboolean
kl_sheet_worker_is_busy (KlSheetWorker *self)
{
  return self->is_busy;
}

KlSheet *
kl_sheet_worker_get_sheet (KlSheetWorker *self)
{
  return self->sheet;
}

const char *
kl_sheet_worker_get_failure (KlSheetWorker *self)
{
  return self->failure != NULL ? self->failure->message : NULL;
}

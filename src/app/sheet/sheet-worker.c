#include "app/sheet/sheet-worker.h"

typedef struct
{
  char *text;
  KlNotation notation;
  KlSheet *previous;
} Job;

struct _KlSheetRunner
{
  GObject parent_instance;

  Job *waiting;
  gboolean is_busy;
  KlSheet *sheet;
  GError *failure;
};

G_DEFINE_FINAL_TYPE (KlSheetRunner, kl_sheet_runner, G_TYPE_OBJECT)

static void start (KlSheetRunner *self);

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
  KlSheetRunner *self = KL_SHEET_RUNNER (source);

  g_clear_pointer (&self->sheet, kl_sheet_unref);
  g_clear_error (&self->failure);
  self->sheet = g_task_propagate_pointer (G_TASK (result), &self->failure);
  self->is_busy = FALSE;
  if (self->waiting != NULL)
    start (self);
  g_signal_emit_by_name (self, "finished");
}

static void
start (KlSheetRunner *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, finish, NULL);

  self->is_busy = TRUE;
  self->waiting->previous = self->sheet != NULL ? kl_sheet_ref (self->sheet) : NULL;
  g_task_set_task_data (task, g_steal_pointer (&self->waiting), free_job);
  g_task_run_in_thread (task, work);
}

static void
kl_sheet_runner_finalize (GObject *object)
{
  KlSheetRunner *self = KL_SHEET_RUNNER (object);

  g_clear_pointer (&self->waiting, free_job);
  g_clear_pointer (&self->sheet, kl_sheet_unref);
  g_clear_error (&self->failure);
  G_OBJECT_CLASS (kl_sheet_runner_parent_class)->finalize (object);
}

static void
kl_sheet_runner_class_init (KlSheetRunnerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_sheet_runner_finalize;
  g_signal_new ("finished", KL_TYPE_SHEET_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_sheet_runner_init (KlSheetRunner *self)
{
}

KlSheetRunner *
kl_sheet_runner_new (void)
{
  return g_object_new (KL_TYPE_SHEET_RUNNER, NULL);
}

void
kl_sheet_runner_request (KlSheetRunner *self, const char *text, KlNotation notation)
{
  g_clear_pointer (&self->waiting, free_job);
  self->waiting = g_memdup2 (&(Job){ g_strdup (text), notation }, sizeof (Job));
  if (!self->is_busy)
    start (self);
}

gboolean
kl_sheet_runner_is_busy (KlSheetRunner *self)
{
  return self->is_busy;
}

KlSheet *
kl_sheet_runner_get_sheet (KlSheetRunner *self)
{
  return self->sheet;
}

const char *
kl_sheet_runner_get_failure (KlSheetRunner *self)
{
  return self->failure != NULL ? self->failure->message : NULL;
}

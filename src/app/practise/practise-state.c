#include "app/practise/practise-state.h"

#include <glib/gi18n-lib.h>

#include "workspace/practise/library.h"

#define RETRY_SECONDS 5

struct _KlPractiseState
{
  GObject parent_instance;

  GPtrArray *templates;
  KlExercise *waiting;
  KlProgressLog *progress_log;
  char *failure;
  guint retry;
};

G_DEFINE_FINAL_TYPE (KlPractiseState, kl_practise_state, G_TYPE_OBJECT)

static void
kl_practise_state_finalize (GObject *object)
{
  KlPractiseState *self = KL_PRACTISE_STATE (object);

  if (kl_progress_log_has_unsaved (self->progress_log))
    kl_progress_log_sync (self->progress_log, NULL);
  g_clear_handle_id (&self->retry, g_source_remove);
  kl_progress_log_free (self->progress_log);
  g_free (self->failure);
  g_ptr_array_unref (self->templates);
  g_clear_pointer (&self->waiting, kl_exercise_free);
  G_OBJECT_CLASS (kl_practise_state_parent_class)->finalize (object);
}

static void
kl_practise_state_class_init (KlPractiseStateClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_practise_state_finalize;
  g_signal_new ("lesson-wanted", KL_TYPE_PRACTISE_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  g_signal_new ("changed", KL_TYPE_PRACTISE_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("synced", KL_TYPE_PRACTISE_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_practise_state_init (KlPractiseState *self)
{
  self->templates = kl_template_array_new ();
  self->progress_log = kl_progress_log_new (NULL);
}

const GPtrArray *
kl_practise_state_get_templates (KlPractiseState *self)
{
  return self->templates;
}

KlExercise *
kl_practise_state_take_exercise (KlPractiseState *self, const KlLesson *lesson)
{
  return self->waiting != NULL && self->waiting->template->lesson == lesson ? g_steal_pointer (&self->waiting)
                                                                            : NULL;
}

KlProgressLog *
kl_practise_state_get_progress_log (KlPractiseState *self)
{
  return self->progress_log;
}

static gboolean
retry (gpointer data)
{
  KL_PRACTISE_STATE (data)->retry = 0;
  kl_practise_state_sync (data);
  return G_SOURCE_REMOVE;
}

void
kl_practise_state_sync (KlPractiseState *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_pointer (&self->failure, g_free);
  if (!kl_progress_log_sync (self->progress_log, &error))
    {
      /* Translators: %s is a whole sentence. */
      self->failure = g_strdup_printf (
          _ ("%s Your progress is kept while this window is open, and is saved as soon as it can be."),
          error->message);
      self->retry = g_timeout_add_seconds (RETRY_SECONDS, retry, self);
    }
  g_signal_emit_by_name (self, "synced");
}

const char *
kl_practise_state_get_message (KlPractiseState *self)
{
  return self->failure != NULL ? self->failure : kl_progress_log_get_notice (self->progress_log);
}

void
kl_practise_state_set_templates (KlPractiseState *self, const GPtrArray *templates)
{
  g_ptr_array_set_size (self->templates, 0);
  for (guint i = 0; i < templates->len; i++)
    g_ptr_array_add (self->templates, kl_template_ref (templates->pdata[i]));
  g_signal_emit_by_name (self, "changed");
}

void
kl_practise_state_open (KlPractiseState *self, KlExercise *exercise)
{
  g_clear_pointer (&self->waiting, kl_exercise_free);
  self->waiting = exercise;
  g_signal_emit_by_name (self, "lesson-wanted", exercise->template->lesson);
  g_signal_emit_by_name (self, "changed");
}

#include "app/practise/practise-state.h"

#include <glib/gi18n-lib.h>

#include "workspace/practise/library.h"

#define DATA_KEY "kl-practise-hub"
#define RETRY_SECONDS 5

struct _KlPractiseHub
{
  GObject parent_instance;

  GPtrArray *templates;
  KlExercise *waiting;
  KlLogbook *logbook;
  char *failure;
  guint retry;
};

G_DEFINE_FINAL_TYPE (KlPractiseHub, kl_practise_hub, G_TYPE_OBJECT)

static void
kl_practise_hub_finalize (GObject *object)
{
  KlPractiseHub *self = KL_PRACTISE_HUB (object);

  if (kl_logbook_has_unsaved (self->logbook))
    kl_logbook_sync (self->logbook, NULL);
  g_clear_handle_id (&self->retry, g_source_remove);
  kl_logbook_free (self->logbook);
  g_free (self->failure);
  g_ptr_array_unref (self->templates);
  g_clear_pointer (&self->waiting, kl_exercise_free);
  G_OBJECT_CLASS (kl_practise_hub_parent_class)->finalize (object);
}

static void
kl_practise_hub_class_init (KlPractiseHubClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_practise_hub_finalize;
  g_signal_new ("changed", KL_TYPE_PRACTISE_HUB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("synced", KL_TYPE_PRACTISE_HUB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kl_practise_hub_init (KlPractiseHub *self)
{
  self->templates = kl_template_array_new ();
  self->logbook = kl_logbook_new (NULL);
}

KlPractiseHub *
kl_practise_hub_get (KlWindow *window)
{
  if (g_object_get_data (G_OBJECT (window), DATA_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (window), DATA_KEY, g_object_new (KL_TYPE_PRACTISE_HUB, NULL),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (window), DATA_KEY);
}

const GPtrArray *
kl_practise_hub_get_templates (KlPractiseHub *self)
{
  return self->templates;
}

KlExercise *
kl_practise_hub_take_exercise (KlPractiseHub *self, const KlLesson *lesson)
{
  return self->waiting != NULL && self->waiting->template->lesson == lesson ? g_steal_pointer (&self->waiting)
                                                                            : NULL;
}

KlLogbook *
kl_practise_hub_get_logbook (KlPractiseHub *self)
{
  return self->logbook;
}

static gboolean
retry (gpointer data)
{
  KL_PRACTISE_HUB (data)->retry = 0;
  kl_practise_hub_sync (data);
  return G_SOURCE_REMOVE;
}

void
kl_practise_hub_sync (KlPractiseHub *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_pointer (&self->failure, g_free);
  if (!kl_logbook_sync (self->logbook, &error))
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
kl_practise_hub_get_message (KlPractiseHub *self)
{
  return self->failure != NULL ? self->failure : kl_logbook_get_notice (self->logbook);
}

void
kl_practise_set_templates (KlWindow *window, const GPtrArray *templates)
{
  KlPractiseHub *self = kl_practise_hub_get (window);

  g_ptr_array_set_size (self->templates, 0);
  for (guint i = 0; templates != NULL && i < templates->len; i++)
    g_ptr_array_add (self->templates, kl_template_ref (templates->pdata[i]));
  g_signal_emit_by_name (self, "changed");
}

void
kl_practise_open (KlWindow *window, KlExercise *exercise)
{
  KlPractiseHub *self = kl_practise_hub_get (window);

  g_clear_pointer (&self->waiting, kl_exercise_free);
  self->waiting = exercise;
  kl_lesson_page_show_mode (kl_window_show_lesson (window, exercise->template->lesson), "practise");
  g_signal_emit_by_name (self, "changed");
}

gboolean
kl_practise_open_code (KlWindow *window, const char *code, GError **error)
{
  KlExercise *exercise = kl_library_open_code (code, kl_practise_hub_get (window)->templates, error);

  if (exercise != NULL)
    kl_practise_open (window, exercise);
  return exercise != NULL;
}

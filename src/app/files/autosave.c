#include "app/files/autosave.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

#define DELAY_MS 1000

struct _KlAutosave
{
  GtkBox parent_instance;

  const KlDocumentKind *kind;
  GtkWindow *window; /* NULL once it is closed */
  GtkApplication *application;

  KlRecovery *own;
  KlDraft *draft; /* NULL where nothing is unsaved */
  guint timeout;  /* runs while the copy is behind the draft */
  guint inhibitor;
  gboolean has_failed;

  KlRecovery *found; /* or NULL */
  KlDraft *found_draft;
  GtkWidget *text;
};

G_DEFINE_FINAL_TYPE (KlAutosave, kl_autosave, GTK_TYPE_BOX)

static void
discard_found (KlAutosave *self)
{
  if (self->found != NULL)
    kl_recovery_discard (self->found);
  g_clear_pointer (&self->found, kl_recovery_free);
  g_clear_pointer (&self->found_draft, kl_draft_free);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
keep (KlAutosave *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->draft == NULL)
    return;
  if (!kl_recovery_keep (self->own, self->draft, &error) && !self->has_failed)
    {
      g_prefix_error (&error, "%s ", _ (self->kind->failure));
      kl_widget_toast (GTK_WIDGET (self->window), error->message);
    }
  self->has_failed = error != NULL;
}

static void
drop (KlAutosave *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->draft, kl_draft_free);
  kl_recovery_discard (self->own);
  if (self->inhibitor != 0)
    gtk_application_uninhibit (self->application, self->inhibitor);
  self->inhibitor = 0;
}

void
kl_autosave_update (KlAutosave *self, const KlDraft *draft)
{
  if (draft == NULL || self->window == NULL)
    {
      drop (self);
      return;
    }

  g_autoptr (KlDraft) before = self->draft;
  self->draft = kl_draft_copy (draft);
  if (before == NULL)
    self->inhibitor = gtk_application_inhibit (self->application, self->window,
                                               GTK_APPLICATION_INHIBIT_LOGOUT, _ (self->kind->unsaved));

  /* The offer stands until its text is really in the window, since the question before that may be
   * cancelled. */
  if (self->found_draft != NULL && g_str_equal (draft->text, self->found_draft->text))
    {
      keep (self);
      if (!self->has_failed)
        discard_found (self);
    }
  /* The delay is not renewed by later edits, so that steady typing is kept too. */
  else if (self->timeout == 0 && (before == NULL || !g_str_equal (draft->text, before->text)))
    self->timeout = g_timeout_add_once (DELAY_MS, (GSourceOnceFunc) keep, self);
}

/* A window closes only once its questions about unsaved changes are answered. */
static void
follow_closing (KlAutosave *self, GtkWindow *window)
{
  if (window != self->window)
    return;
  self->window = NULL;
  drop (self);
}

static void
restore (KlAutosave *self)
{
  /* A button that is pressed twice by keyboard acts again after it is hidden. */
  if (self->found_draft == NULL)
    return;

  g_autoptr (KlDraft) draft = kl_draft_copy (self->found_draft);
  g_signal_emit_by_name (self, "restore", draft);
}

static void
show_offer (KlAutosave *self)
{
  g_autofree char *title = self->kind->dup_title (self->found_draft);
  g_autofree char *text =
      g_strdup_printf (_ ("Kinelab stopped before the changes to “%s” were saved."), title);

  kl_paragraph_set (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
kl_autosave_finalize (GObject *object)
{
  KlAutosave *self = KL_AUTOSAVE (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  kl_recovery_free (self->own);
  g_clear_pointer (&self->draft, kl_draft_free);
  g_clear_pointer (&self->found, kl_recovery_free);
  g_clear_pointer (&self->found_draft, kl_draft_free);
  G_OBJECT_CLASS (kl_autosave_parent_class)->finalize (object);
}

static void
kl_autosave_class_init (KlAutosaveClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_autosave_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/files/autosave.ui");
  gtk_widget_class_bind_template_child (widget_class, KlAutosave, text);
  gtk_widget_class_bind_template_callback (widget_class, discard_found);
  gtk_widget_class_bind_template_callback (widget_class, restore);
  g_signal_new ("restore", KL_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
kl_autosave_init (KlAutosave *self)
{
  kl_widget_init_template (self);
}

KlAutosave *
kl_autosave_new (GtkWindow *window, const KlDocumentKind *kind)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "kinelab", "recovery", NULL);
  KlAutosave *self = g_object_ref_sink (g_object_new (KL_TYPE_AUTOSAVE, NULL));

  self->kind = kind;
  self->window = window;
  self->application = gtk_window_get_application (window);
  self->own = kl_recovery_new (folder, kind->suffix);
  self->found = kl_recovery_claim (folder, kind->suffix, kind->check_text, &self->found_draft);
  if (self->found != NULL)
    show_offer (self);
  g_signal_connect_object (self->application, "query-end", G_CALLBACK (keep), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->application, "shutdown", G_CALLBACK (keep), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->application, "window-removed", G_CALLBACK (follow_closing), self,
                           G_CONNECT_SWAPPED);
  return self;
}

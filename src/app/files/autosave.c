#include "app/files/autosave.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

#define DELAY_MS 1000

struct _KlAutosave
{
  GObject parent_instance;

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
  GtkWidget *offer;
};

G_DEFINE_FINAL_TYPE (KlAutosave, kl_autosave, G_TYPE_OBJECT)

static void
discard_found (KlAutosave *self)
{
  if (self->found != NULL)
    kl_recovery_discard (self->found);
  g_clear_pointer (&self->found, kl_recovery_free);
  g_clear_pointer (&self->found_draft, kl_draft_free);
  gtk_widget_set_visible (self->offer, FALSE);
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

static gboolean
keep_after_delay (gpointer self)
{
  keep (self);
  return G_SOURCE_REMOVE;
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
    self->timeout = g_timeout_add (DELAY_MS, keep_after_delay, self);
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
fill_offer (KlAutosave *self)
{
  g_autofree char *title = self->kind->dup_title (self->found_draft);
  g_autofree char *text =
      g_strdup_printf (_ ("Kinelab stopped before the changes to “%s” were saved."), title);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "hexpand", FALSE, NULL);
  GtkWidget *discard = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Discard them"));
  GtkWidget *accept = kl_wrapping_button_new (GTK_TYPE_BUTTON, _ ("Restore"));

  gtk_widget_add_css_class (accept, "suggested-action");
  g_signal_connect_object (discard, "clicked", G_CALLBACK (discard_found), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (accept, "clicked", G_CALLBACK (restore), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (row), discard);
  gtk_box_append (GTK_BOX (row), accept);
  gtk_box_append (GTK_BOX (self->offer), kl_paragraph_new (text, NULL));
  gtk_box_append (GTK_BOX (self->offer), row);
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
  g_object_unref (self->offer);
  G_OBJECT_CLASS (kl_autosave_parent_class)->finalize (object);
}

static void
kl_autosave_class_init (KlAutosaveClass *class)
{
  G_OBJECT_CLASS (class)->finalize = kl_autosave_finalize;
  g_signal_new ("restore", KL_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
kl_autosave_init (KlAutosave *self)
{
  self->offer = g_object_ref_sink (kl_column_new (8));
  gtk_widget_add_css_class (self->offer, "message");
}

KlAutosave *
kl_autosave_new (GtkWindow *window, const KlDocumentKind *kind)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "kinelab", "recovery", NULL);
  KlAutosave *self = g_object_new (KL_TYPE_AUTOSAVE, NULL);

  self->kind = kind;
  self->window = window;
  self->application = gtk_window_get_application (window);
  self->own = kl_recovery_new (folder, kind->suffix);
  self->found = kl_recovery_claim (folder, kind->suffix, kind->check_text, &self->found_draft);
  gtk_widget_set_visible (self->offer, self->found != NULL);
  if (self->found != NULL)
    fill_offer (self);
  g_signal_connect_object (self->application, "query-end", G_CALLBACK (keep), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->application, "shutdown", G_CALLBACK (keep), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->application, "window-removed", G_CALLBACK (follow_closing), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
kl_autosave_get_offer (KlAutosave *self)
{
  return self->offer;
}

#include "app/export/export-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

#define PROGRESS_INTERVAL_MS 100
#define PROGRESS_STEPS 1000

typedef struct
{
  KlExportTask task;
  gboolean is_text;
  int progress; /* atomic; out of PROGRESS_STEPS */
} Run;

struct _KlExportDialog
{
  AdwWindow parent_instance;

  gpointer form;
  GDestroyNotify free_form;
  KlExportTask (*new_saving_task) (gpointer form, char *path);
  GtkWidget *rows, *buttons, *cancel, *picture, *text, *message, *progress;
  GTask *work;       /* under way, or NULL; as is the next */
  GTask *previewing; /* one at a time, so that a held key cannot pile up threads */
  Run *next_preview;
  guint timer;
  gboolean is_closed;
};

G_DEFINE_FINAL_TYPE (KlExportDialog, kl_export_dialog, ADW_TYPE_WINDOW)

static void
free_run (gpointer data)
{
  Run *run = data;

  run->task.free_order (run->task.order);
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
  GBytes *made = run->task.make (run->task.order, &(KlJob){ cancellable, note_progress, run }, &error);

  if (made != NULL)
    g_task_return_pointer (task, made, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

/* The task holds no reference to the dialog, which must not end on another thread; @done releases one. */
static GTask *
start (KlExportDialog *self, Run *run, GAsyncReadyCallback done)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GTask *task = g_task_new (NULL, cancellable, done, g_object_ref (self));

  /* Work that got as far as replacing a file is reported as done, however late the cancel came. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, run, free_run);
  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, make);
  return task;
}

static GBytes *
collect (GTask **slot, GError **error)
{
  GBytes *made = g_task_propagate_pointer (*slot, error);

  g_clear_object (slot);
  g_application_release (g_application_get_default ());
  return made;
}

static void
cancel (GTask *task)
{
  if (task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (task));
}

static void
complain (KlExportDialog *self, const char *message)
{
  kl_paragraph_set (self->message, message);
  if (message != NULL)
    gtk_widget_grab_focus (self->message);
}

static void
show_preview (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (KlExportDialog) self = data;
  const Run *run = g_task_get_task_data (self->previewing);
  gboolean is_text = run->is_text;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) made = collect (&self->previewing, &error);

  if (self->is_closed)
    return;
  if (self->next_preview != NULL)
    {
      self->previewing = start (self, g_steal_pointer (&self->next_preview), show_preview);
      return;
    }

  g_autoptr (GdkTexture) texture =
      made != NULL && !is_text ? gdk_texture_new_from_bytes (made, &error) : NULL;
  g_autofree char *text =
      made != NULL && is_text ? g_strndup (g_bytes_get_data (made, NULL), g_bytes_get_size (made)) : NULL;
  gtk_picture_set_paintable (GTK_PICTURE (self->picture), GDK_PAINTABLE (texture));
  gtk_widget_set_visible (self->picture, text == NULL);
  kl_paragraph_set (self->text, text);
  if (error != NULL)
    kl_paragraph_set (self->message, error->message);
}

void
kl_export_dialog_preview (KlExportDialog *self, KlExportTask task, gboolean is_text)
{
  kl_paragraph_set (self->message, NULL);
  g_clear_pointer (&self->next_preview, free_run);
  self->next_preview = g_memdup2 (&(Run){ task, is_text }, sizeof (Run));
  cancel (self->previewing);
  if (self->previewing == NULL)
    self->previewing = start (self, g_steal_pointer (&self->next_preview), show_preview);
}

static gboolean
show_progress (gpointer data)
{
  KlExportDialog *self = data;
  int progress = g_atomic_int_get (&((Run *) g_task_get_task_data (self->work))->progress);

  if (progress > 0)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), (double) progress / PROGRESS_STEPS);
  else
    gtk_progress_bar_pulse (GTK_PROGRESS_BAR (self->progress));
  return G_SOURCE_CONTINUE;
}

static void
show_busy (KlExportDialog *self, gboolean is_busy)
{
  gtk_widget_set_visible (self->progress, is_busy);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), 0);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_busy)
    self->timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
}

static void
end_work (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (KlExportDialog) self = data;
  const Run *run = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) made = collect (&self->work, &error);

  if (self->is_closed)
    return;
  show_busy (self, FALSE);
  if (made == NULL)
    {
      complain (self, g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                          ? _ ("Stopped. Nothing was saved.")
                          : error->message);
      return;
    }

  g_autofree char *message = run->task.finish (GTK_WIDGET (self), run->task.order, made);
  kl_widget_toast (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), message);
  gtk_window_destroy (GTK_WINDOW (self));
}

void
kl_export_dialog_run (KlExportDialog *self, KlExportTask task)
{
  if (self->work != NULL)
    {
      task.free_order (task.order);
      return;
    }
  gtk_widget_grab_focus (self->cancel);
  kl_paragraph_set (self->message, NULL);
  self->work = start (self, g_memdup2 (&(Run){ task }, sizeof (Run)), end_work);
  show_busy (self, TRUE);
}

static void
accept_file (GFile *file, gpointer data)
{
  KlExportDialog *self = data;
  char *path = g_file_get_path (file);

  if (path != NULL)
    kl_export_dialog_run (self, self->new_saving_task (self->form, path));
  else
    complain (self, _ ("Kinelab can only save to a folder on this computer."));
}

void
kl_export_dialog_save (KlExportDialog *self, const char *title, const KlFileFilter *filters, const char *name,
                       KlExportTask (*new_task) (gpointer form, char *path))
{
  self->new_saving_task = new_task;
  kl_file_dialog_save (GTK_WIDGET (self), title, filters, NULL, name, accept_file, self);
}

/* While there is work, closing stops that and keeps the options. */
static gboolean
close_request (GtkWindow *window)
{
  cancel (KL_EXPORT_DIALOG (window)->work);
  return KL_EXPORT_DIALOG (window)->work != NULL;
}

static void
unrealize (GtkWidget *widget)
{
  KlExportDialog *self = KL_EXPORT_DIALOG (widget);

  self->is_closed = TRUE;
  cancel (self->work);
  cancel (self->previewing);
  g_clear_handle_id (&self->timer, g_source_remove);
  /* Work in hand keeps the dialog alive, perhaps longer than its parent, of which it holds no reference. */
  gtk_window_set_transient_for (GTK_WINDOW (self), NULL);
  GTK_WIDGET_CLASS (kl_export_dialog_parent_class)->unrealize (widget);
}

static void
kl_export_dialog_finalize (GObject *object)
{
  KlExportDialog *self = KL_EXPORT_DIALOG (object);

  g_clear_pointer (&self->next_preview, free_run);
  self->free_form (self->form);
  G_OBJECT_CLASS (kl_export_dialog_parent_class)->finalize (object);
}

static void
kl_export_dialog_class_init (KlExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_export_dialog_finalize;
  widget_class->unrealize = unrealize;
  GTK_WINDOW_CLASS (class)->close_request = close_request;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/export/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, message);
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, progress);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
kl_export_dialog_init (KlExportDialog *self)
{
  kl_widget_init_template (self);
  gtk_label_set_max_width_chars (GTK_LABEL (self->message), 20);
}

KlExportDialog *
kl_export_dialog_new (GtkWindow *parent, const char *title, gpointer form, GDestroyNotify free_form)
{
  KlExportDialog *self = g_object_new (KL_TYPE_EXPORT_DIALOG, "transient-for", parent, "title", title,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);

  self->form = form;
  self->free_form = free_form;
  return self;
}

GtkWidget *
kl_export_dialog_add_row (KlExportDialog *self, const char *name, GtkWidget *control)
{
  GtkWidget *row = kl_row_new (NULL, name, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  kl_widget_set_name (control, name);
  gtk_box_append (GTK_BOX (row), control);
  gtk_box_append (GTK_BOX (self->rows), row);
  return row;
}

void
kl_export_dialog_add_button (KlExportDialog *self, const char *label, GCallback clicked)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  if (gtk_widget_get_first_child (self->buttons) == NULL)
    {
      gtk_widget_add_css_class (button, "suggested-action");
      gtk_window_set_default_widget (GTK_WINDOW (self), button);
    }
  g_signal_connect_swapped (button, "clicked", clicked, self->form);
  gtk_box_prepend (GTK_BOX (self->buttons), button);
}

#include "app/export/export-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/export/background-task.h"
#include "app/widgets/widgets.h"

typedef struct
{
  KlExportTask task;
  gboolean is_text;
} Run;

struct _KlExportDialog
{
  AdwWindow parent_instance;

  gpointer form;
  GDestroyNotify free_form;
  KlExportTask (*new_saving_task) (gpointer form, char *path);
  GtkWidget *rows, *buttons, *cancel, *picture, *text, *remark, *message, *progress;
  GTask *work;       /* under way, or NULL; as is the next */
  GTask *previewing; /* one at a time, so that a held key cannot pile up threads */
  Run *next_preview;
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

static gpointer
make (gpointer data, const KlJob *job, GError **error)
{
  const Run *run = data;

  return run->task.make (run->task.order, job, error);
}

static GTask *
start (KlExportDialog *self, Run *run, GtkWidget *bar, GAsyncReadyCallback done)
{
  return kl_background_task_start ((KlBackgroundWork){ make, run, free_run, (GDestroyNotify) g_bytes_unref },
                                   bar, done, self);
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
  const Run *run = kl_background_task_get_order (self->previewing);
  gboolean is_text = run->is_text;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) made = kl_background_task_finish (&self->previewing, &error);

  if (self->is_closed)
    return;
  if (self->next_preview != NULL)
    {
      self->previewing = start (self, g_steal_pointer (&self->next_preview), NULL, show_preview);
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
  kl_background_task_cancel (self->previewing);
  if (self->previewing == NULL)
    self->previewing = start (self, g_steal_pointer (&self->next_preview), NULL, show_preview);
}

static void
end_work (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (KlExportDialog) self = data;
  const Run *run = kl_background_task_get_order (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) made = kl_background_task_finish (&self->work, &error);

  if (self->is_closed)
    return;
  gtk_widget_set_visible (self->progress, FALSE);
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
  self->work = start (self, g_memdup2 (&(Run){ task }, sizeof (Run)), self->progress, end_work);
  gtk_widget_set_visible (self->progress, TRUE);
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
  kl_background_task_cancel (KL_EXPORT_DIALOG (window)->work);
  return KL_EXPORT_DIALOG (window)->work != NULL;
}

static void
unrealize (GtkWidget *widget)
{
  KlExportDialog *self = KL_EXPORT_DIALOG (widget);

  self->is_closed = TRUE;
  kl_background_task_cancel (self->work);
  kl_background_task_cancel (self->previewing);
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
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, remark);
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, message);
  gtk_widget_class_bind_template_child (widget_class, KlExportDialog, progress);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
kl_export_dialog_init (KlExportDialog *self)
{
  kl_widget_init_template (self);
  gtk_label_set_max_width_chars (GTK_LABEL (self->message), 20);
  gtk_label_set_max_width_chars (GTK_LABEL (self->remark), 20);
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
kl_export_dialog_set_remark (KlExportDialog *self, const char *remark)
{
  kl_paragraph_set (self->remark, remark);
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

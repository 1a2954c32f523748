#include "app/marking/mark-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/export/background-task.h"
#include "app/files/file-dialog.h"
#include "app/marking/marks-page.h"
#include "app/widgets/widgets.h"
#include "workspace/files/text-file.h"
#include "workspace/practise/library.h"

typedef struct
{
  char *path;
  GPtrArray *own; /* KlTemplate */
} Order;

struct _KlMarkDialog
{
  AdwWindow parent_instance;

  GtkWidget *heading, *save, *message, *start, *sample, *open, *busy, *progress, *cancel, *results;
  GPtrArray *own; /* the open deck's templates */
  GTask *work;    /* under way, or NULL */
  KlClassMarks *marks;
  GFile *answers; /* that @marks are for */
  gboolean is_closed;
};

G_DEFINE_FINAL_TYPE (KlMarkDialog, kl_mark_dialog, ADW_TYPE_WINDOW)

static const KlFileFilter filters[] = { { N_ ("Tables"), "csv tsv txt" }, { N_ ("All files") }, { NULL } };

static void
free_order (gpointer data)
{
  g_free (((Order *) data)->path);
  g_ptr_array_unref (((Order *) data)->own);
  g_free (data);
}

static gpointer
make_marks (gpointer order, const KlJob *job, GError **error)
{
  return kl_class_marks_open (((Order *) order)->path, ((Order *) order)->own, job, error);
}

/* It takes the focus, so that a screen reader speaks it. */
static void
tell (KlMarkDialog *self, const char *message, gboolean is_trouble)
{
  kl_paragraph_set (self->message, message);
  kl_widget_set_class (self->message, "trouble", is_trouble);
  gtk_widget_grab_focus (self->message);
  gtk_label_select_region (GTK_LABEL (self->message), 0, 0);
}

static void
show_state (KlMarkDialog *self)
{
  gboolean is_busy = self->work != NULL, has_marks = !is_busy && self->marks != NULL;
  g_autofree char *name = has_marks ? g_filename_display_basename (g_file_peek_path (self->answers)) : NULL;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  kl_paragraph_set (self->message, NULL);
  adw_window_title_set_subtitle (ADW_WINDOW_TITLE (self->heading), name ?: "");
  gtk_widget_set_visible (self->start, !is_busy && !has_marks);
  gtk_widget_set_visible (self->busy, is_busy);
  gtk_widget_set_visible (self->results, has_marks);
  gtk_widget_set_visible (self->save, has_marks);
  gtk_widget_grab_focus (is_busy ? self->cancel : has_marks ? self->save : self->open);
}

/* A file that fails leaves the marks of the one before. */
static void
end_work (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (KlMarkDialog) self = data;
  g_autoptr (GFile) answers =
      g_file_new_for_path (((Order *) kl_background_task_get_order (self->work))->path);
  g_autoptr (GError) error = NULL;
  g_autoptr (KlClassMarks) marks = kl_background_task_finish (&self->work, &error);

  if (self->is_closed)
    return;
  if (marks != NULL)
    {
      g_autofree char *total = kl_verdict_counts_to_string (marks->counts);

      kl_widget_set_description (self->save, total);
      g_clear_pointer (&self->marks, kl_class_marks_free);
      self->marks = g_steal_pointer (&marks);
      g_set_object (&self->answers, answers);
      adw_bin_set_child (ADW_BIN (self->results), kl_scroller_new (kl_marks_page_new (self->marks)));
    }
  show_state (self);
  if (error != NULL)
    tell (self,
          g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? _ ("Stopped. Nothing was saved.")
                                                                    : error->message,
          TRUE);
}

static void
accept_answers (GFile *file, gpointer data)
{
  KlMarkDialog *self = data;

  if (g_file_peek_path (file) == NULL)
    {
      tell (self, _ ("Kinelab can only open a file on this computer."), TRUE);
      return;
    }
  if (self->work != NULL)
    return;

  Order order = { g_file_get_path (file), g_ptr_array_ref (self->own) };
  self->work =
      kl_background_task_start ((KlBackgroundWork){ make_marks, g_memdup2 (&order, sizeof order), free_order,
                                                    (GDestroyNotify) kl_class_marks_free },
                                self->progress, end_work, self);
  show_state (self);
}

static void
ask_for_answers (KlMarkDialog *self)
{
  kl_file_dialog_open (GTK_WIDGET (self), _ ("Open the Answers"), filters, self->answers, accept_answers,
                       self);
}

static void
save_marks (GFile *file, gpointer data)
{
  KlMarkDialog *self = data;
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    tell (self, _ ("Kinelab can only save to a folder on this computer."), TRUE);
  else if (!kl_class_marks_check_place (path, g_file_peek_path (self->answers), &error)
           || !kl_file_save (path, self->marks->csv->str, self->marks->csv->len, &error))
    tell (self, error->message, TRUE);
  else
    {
      g_autofree char *name = g_filename_display_basename (path);
      g_autofree char *message = g_strdup_printf (_ ("“%s” was saved."), name);

      tell (self, message, FALSE);
    }
}

static void
ask_where_to_save (KlMarkDialog *self)
{
  g_autofree char *own_name = g_filename_display_basename (g_file_peek_path (self->answers));
  const char *dot = strrchr (own_name, '.');
  g_autofree char *name = g_strdup_printf (
      "%.*s-marks.csv", (int) (dot != NULL ? (gsize) (dot - own_name) : strlen (own_name)), own_name);

  kl_file_dialog_save (GTK_WIDGET (self), _ ("Save the Marks"), filters, self->answers, name, save_marks,
                       self);
}

/* While there is work, closing only stops that. */
static gboolean
close_request (GtkWindow *window)
{
  kl_background_task_cancel (KL_MARK_DIALOG (window)->work);
  return KL_MARK_DIALOG (window)->work != NULL;
}

static void
unrealize (GtkWidget *widget)
{
  KL_MARK_DIALOG (widget)->is_closed = TRUE;
  kl_background_task_cancel (KL_MARK_DIALOG (widget)->work);
  /* Work in hand keeps the dialog alive, perhaps longer than its parent. */
  gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);
  GTK_WIDGET_CLASS (kl_mark_dialog_parent_class)->unrealize (widget);
}

static void
kl_mark_dialog_finalize (GObject *object)
{
  KlMarkDialog *self = KL_MARK_DIALOG (object);

  g_ptr_array_unref (self->own);
  g_clear_pointer (&self->marks, kl_class_marks_free);
  g_clear_object (&self->answers);
  G_OBJECT_CLASS (kl_mark_dialog_parent_class)->finalize (object);
}

static void
kl_mark_dialog_class_init (KlMarkDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = kl_mark_dialog_finalize;
  widget_class->unrealize = unrealize;
  GTK_WINDOW_CLASS (class)->close_request = close_request;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/kinelab/Kinelab/marking/mark-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, save);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, message);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, start);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, sample);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, open);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, busy);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, KlMarkDialog, results);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_answers);
  gtk_widget_class_bind_template_callback (widget_class, ask_where_to_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

/* The headings are the same in every language. */
static void
fill_sample (GtkGrid *grid)
{
  static const char *const cells[][3] = {
    { "name", "code", "answer" },
    { "Ada", "D14T-QE0T", "32.9 m" },
    { "Ben", "ZZ3Z-2FE9", "B" },
  };

  for (guint row = 0; row < G_N_ELEMENTS (cells); row++)
    for (guint column = 0; column < G_N_ELEMENTS (cells[0]); column++)
      {
        GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", cells[row][column], "xalign", 0.0, NULL);

        kl_widget_set_class (cell, "heading", row == 0);
        gtk_grid_attach (grid, cell, (int) column, (int) row, 1, 1);
      }
}

static void
kl_mark_dialog_init (KlMarkDialog *self)
{
  kl_widget_init_template (self);
  fill_sample (GTK_GRID (self->sample));
  self->own = kl_template_array_new ();
}

void
kl_mark_dialog_show (KlSession *session)
{
  const GPtrArray *templates = kl_session_get_deck (session)->templates;
  KlMarkDialog *self = g_object_new (KL_TYPE_MARK_DIALOG, "transient-for", kl_session_get_window (session),
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);

  for (guint i = 0; i < templates->len; i++)
    g_ptr_array_add (self->own, kl_template_ref (templates->pdata[i]));
  show_state (self);
  gtk_window_present (GTK_WINDOW (self));
}

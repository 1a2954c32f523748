#include "app/export/figure-form.h"

#include <glib/gi18n-lib.h>

#include "app/export/export-dialog.h"
#include "app/widgets/widgets.h"
#include "physics/units/number-format.h"
#include "workspace/export/csv.h"
#include "workspace/export/figure.h"

#define PREVIEW_WIDTH 640.0
#define PREVIEW_ROWS 16

static const KlPoint sizes[] = { { 1280, 720 },  { 1920, 1080 }, { 3840, 2160 },
                                 { 7680, 4320 }, { 1600, 1200 }, { 1200, 1200 } };
#define USUAL_SIZE 1

static const KlFileFilter filters[KL_N_FORMATS][2] = {
  [KL_FORMAT_PNG] = { { N_ ("PNG pictures"), "png" } },
  [KL_FORMAT_SVG] = { { N_ ("SVG drawings"), "svg" } },
  [KL_FORMAT_PDF] = { { N_ ("PDF documents"), "pdf" } },
  [KL_FORMAT_CSV] = { { N_ ("CSV tables"), "csv" } },
};

typedef struct
{
  KlExportDialog *dialog;
  KlFigure *figure;
  guint n_graphs;
  GtkWidget *subject, *format, *size, *dark, *style;
} Form;

typedef struct
{
  KlFigure *figure;
  KlFormat format;
  KlPoint size;
  KlCsvStyle style;
  int max_rows;
  char *path; /* NULL for the preview and the clipboard */
} Order;

static void
free_form (gpointer data)
{
  kl_figure_free (((Form *) data)->figure);
  g_free (data);
}

static void
free_order (gpointer data)
{
  kl_figure_free (((Order *) data)->figure);
  g_free (((Order *) data)->path);
  g_free (data);
}

static guint
get_selected (GtkWidget *drop_down)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));
}

/* The subjects are the picture, the scene, each graph, and then the working and the data where there are any.
 */
static Order *
new_order (const Form *form)
{
  guint subject = get_selected (form->subject), after_graphs = KL_FIGURE_GRAPH + form->n_graphs;
  Order order = { kl_figure_copy (form->figure), get_selected (form->format),
                  sizes[get_selected (form->size)],
                  get_selected (form->style) == 0 ? KL_CSV_PLAIN : KL_CSV_DECIMAL_COMMA, G_MAXINT };

  order.figure->theme = gtk_switch_get_active (GTK_SWITCH (form->dark)) ? KL_THEME_DARK : KL_THEME_LIGHT;
  if (subject < after_graphs)
    {
      order.figure->part = MIN (subject, KL_FIGURE_GRAPH);
      order.figure->graph = (int) (subject - order.figure->part);
    }
  else if (subject == after_graphs && form->figure->working != NULL)
    order.figure->part = KL_FIGURE_WORKING;
  else
    order.format = KL_FORMAT_CSV;
  return g_memdup2 (&order, sizeof order);
}

static GBytes *
make (gpointer data, const KlJob *job, GError **error)
{
  const Order *order = data;
  g_autoptr (GBytes) made = order->format == KL_FORMAT_CSV
                                ? kl_csv_new (order->figure->lesson_state, order->style, order->max_rows)
                                : kl_figure_render (order->figure, order->format, order->size, job, error);

  if (made == NULL || !kl_job_goes_on (job, error)
      || (order->path != NULL && !kl_output_save (order->path, made, error)))
    return NULL;
  return g_steal_pointer (&made);
}

static void
refresh (Form *form)
{
  Order *order = new_order (form);
  gboolean is_data = order->format == KL_FORMAT_CSV;

  gtk_widget_set_visible (gtk_widget_get_parent (form->format), !is_data);
  gtk_widget_set_visible (gtk_widget_get_parent (form->size), !is_data);
  gtk_widget_set_visible (gtk_widget_get_parent (form->dark), !is_data);
  gtk_widget_set_visible (gtk_widget_get_parent (form->style), is_data);
  order->format = is_data ? KL_FORMAT_CSV : KL_FORMAT_PNG;
  order->size = kl_point (PREVIEW_WIDTH, round (PREVIEW_WIDTH * order->size.y / order->size.x));
  order->max_rows = PREVIEW_ROWS;
  kl_export_dialog_preview (form->dialog, (KlExportTask){ make, order, free_order }, is_data);
}

static char *
put_on_clipboard (GtkWidget *widget, gpointer data, GBytes *made)
{
  gboolean is_data = ((const Order *) data)->format == KL_FORMAT_CSV;
  g_autoptr (GdkContentProvider) content = NULL;

  if (is_data)
    {
      g_autofree char *text = g_strndup (g_bytes_get_data (made, NULL), g_bytes_get_size (made));

      content = gdk_content_provider_new_typed (G_TYPE_STRING, text);
    }
  else
    content = gdk_content_provider_new_for_bytes ("image/png", made);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  return g_strdup (is_data ? _ ("The data was copied.") : _ ("The picture was copied."));
}

static void
copy (Form *form)
{
  Order *order = new_order (form);

  /* These are what other programs paste: a spreadsheet splits its cells at tabs. */
  order->format = order->format == KL_FORMAT_CSV ? KL_FORMAT_CSV : KL_FORMAT_PNG;
  order->style.separator = '\t';
  kl_export_dialog_run (form->dialog, (KlExportTask){ make, order, free_order, put_on_clipboard });
}

static char *
tell_saved (GtkWidget *dialog, gpointer order, GBytes *made)
{
  g_autofree char *name = g_filename_display_basename (((const Order *) order)->path);

  return g_strdup_printf (_ ("“%s” was saved."), name);
}

static KlExportTask
new_saving_task (gpointer data, char *path)
{
  const Form *form = data;
  Order *order = new_order (form);

  order->path = path;
  /* Someone who types another picture's suffix means that format. */
  if (order->format != KL_FORMAT_CSV && kl_format_from_path (path) < KL_FORMAT_CSV)
    order->format = kl_format_from_path (path);
  return (KlExportTask){ make, order, free_order, tell_saved };
}

static void
save (Form *form)
{
  Order *order = new_order (form);
  g_autofree char *name =
      g_strconcat (form->figure->lesson_state->lesson->id, ".", kl_format_get_suffix (order->format), NULL);

  kl_export_dialog_save (form->dialog, _ ("Export"), filters[order->format], name, new_saving_task);
  free_order (order);
}

static void
list_subjects (Form *form)
{
  KlGraphOffers graphs = kl_lesson_state_offer_graphs (form->figure->lesson_state);

  for (; form->n_graphs < (guint) graphs.count; form->n_graphs++)
    {
      g_autofree char *subject = g_strdup_printf (_ ("Graph: %s"), graphs.of[form->n_graphs].title);

      kl_drop_down_append (form->subject, subject);
    }
  if (form->figure->working != NULL)
    kl_drop_down_append (form->subject, _ ("Working"));
  if (kl_lesson_state_has_data (form->figure->lesson_state))
    kl_drop_down_append (form->subject, _ ("Data (CSV)"));
}

static GStrv
dup_sizes (void)
{
  GStrv labels = g_new0 (char *, G_N_ELEMENTS (sizes) + 1);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    labels[i] = g_strdup_printf ("%.0f × %.0f", sizes[i].x, sizes[i].y);
  return labels;
}

static GtkWidget *
add_choice (Form *form, const char *name, const char *const *labels, guint selected)
{
  GtkWidget *drop_down = kl_drop_down_new (labels, name);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), selected);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (refresh), form);
  kl_export_dialog_add_row (form->dialog, name, drop_down);
  return drop_down;
}

static KlFigure *
new_figure (KlSession *session)
{
  return kl_figure_new (kl_session_get_lesson_state (session),
                        kl_lesson_page_get_form (kl_session_get_page (session)));
}

void
kl_figure_form_show (KlSession *session)
{
  Form *form = g_new0 (Form, 1);

  form->dialog = kl_export_dialog_new (kl_session_get_window (session), _ ("Export"), form, free_form);
  form->figure = new_figure (session);

  g_auto (GStrv) size_labels = dup_sizes ();
  form->subject =
      add_choice (form, _ ("What"), (const char *[]){ _ ("Whole picture"), _ ("Scene"), NULL }, 0);
  list_subjects (form);
  form->format =
      add_choice (form, _ ("Format"), (const char *[]){ "PNG", "SVG", "PDF", NULL }, KL_FORMAT_PNG);
  form->size = add_choice (form, _ ("Size"), (const char *const *) size_labels, USUAL_SIZE);
  form->style = add_choice (form, _ ("Decimal mark"),
                            (const char *[]){ _ ("Point: 1.5,2.5"), _ ("Comma: 1,5;2,5"), NULL },
                            kl_number_locale_uses_comma ());
  form->dark = gtk_switch_new ();
  g_signal_connect_swapped (form->dark, "notify::active", G_CALLBACK (refresh), form);
  kl_export_dialog_add_row (form->dialog, _ ("Dark background"), form->dark);
  kl_export_dialog_add_button (form->dialog, _ ("Save…"), G_CALLBACK (save));
  kl_export_dialog_add_button (form->dialog, _ ("Copy"), G_CALLBACK (copy));
  refresh (form);
  gtk_widget_grab_focus (form->subject);
  gtk_window_present (GTK_WINDOW (form->dialog));
}

void
kl_figure_form_copy_picture (KlSession *session)
{
  g_autoptr (KlFigure) figure = new_figure (session);
  Order order = { figure, KL_FORMAT_PNG, sizes[USUAL_SIZE] };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) made = make (&order, NULL, &error);
  g_autofree char *message =
      made != NULL ? put_on_clipboard (GTK_WIDGET (kl_session_get_window (session)), &order, made)
                   : g_strdup (error->message);

  kl_session_toast (session, message);
}

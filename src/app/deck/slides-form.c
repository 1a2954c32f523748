#include "app/deck/slides-form.h"

#include <glib/gi18n-lib.h>

#include "app/export/export-dialog.h"
#include "app/widgets/widgets.h"
#include "workspace/present/slide-pdf.h"

/* The deck goes to the other thread as its text. */
typedef struct
{
  char *text, *deck_path;
  KlSlideShape shape;
  KlSlidePreferences preferences;
  char *path; /* NULL for a preview */
} Order;

typedef struct
{
  KlSession *session;
  KlExportDialog *dialog;
  GtkWidget *shape;
} Form;

static void
free_order (gpointer data)
{
  Order *order = data;

  g_free (order->text);
  g_free (order->deck_path);
  g_free (order->path);
  g_free (order);
}

static GBytes *
make (gpointer data, const KlJob *job, GError **error)
{
  const Order *order = data;
  g_autoptr (KlDeck) deck = kl_deck_new_from_text (order->text, error);

  if (deck == NULL)
    return NULL;
  deck->path = g_strdup (order->deck_path);

  g_autoptr (GBytes) made = kl_deck_render (deck, order->path != NULL ? KL_FORMAT_PDF : KL_FORMAT_PNG,
                                            order->shape, order->preferences, job, error);
  return made != NULL && (order->path == NULL || kl_output_save (order->path, made, error))
             ? g_steal_pointer (&made)
             : NULL;
}

static char *
tell_saved (GtkWidget *dialog, gpointer order, GBytes *made)
{
  g_autofree char *name = g_filename_display_basename (((Order *) order)->path);

  return g_strdup_printf (_ ("“%s” was saved."), name);
}

static KlExportTask
new_task (gpointer data, char *path)
{
  const Form *form = data;
  const KlDeck *deck = kl_session_get_deck (form->session);
  Order *order = g_new (Order, 1);

  *order = (Order){ g_strdup (deck->text), g_strdup (deck->path),
                    gtk_drop_down_get_selected (GTK_DROP_DOWN (form->shape)),
                    kl_session_get_slide_preferences (form->session) };
  order->path = path;
  return (KlExportTask){ make, order, free_order, tell_saved };
}

static void
refresh (Form *form)
{
  kl_export_dialog_preview (form->dialog, new_task (form, NULL), FALSE);
}

static void
save (Form *form)
{
  static const KlFileFilter filters[] = { { N_ ("PDF documents"), "pdf" }, { NULL } };
  g_autofree char *title =
      g_strdelimit (kl_deck_dup_brief_title (kl_session_get_deck (form->session)), "/", ' ');
  g_autofree char *name = g_strconcat (title, ".pdf", NULL);

  kl_export_dialog_save (form->dialog, _ ("Save the Slides"), filters, name, new_task);
}

void
kl_slides_form_show (KlSession *session)
{
  Form *form = g_new (Form, 1);

  *form =
      (Form){ session, kl_export_dialog_new (kl_session_get_window (session), _ ("PDF Slides"), form, g_free),
              kl_drop_down_new ((const char *[]){ "16:9", "4:3", NULL }, _ ("Shape of the pages")) };
  kl_export_dialog_add_row (form->dialog, _ ("Shape of the pages"), form->shape);
  kl_export_dialog_add_button (form->dialog, _ ("Save…"), G_CALLBACK (save));
  g_signal_connect_swapped (form->shape, "notify::selected", G_CALLBACK (refresh), form);
  refresh (form);
  gtk_widget_grab_focus (form->shape);
  gtk_window_present (GTK_WINDOW (form->dialog));
}

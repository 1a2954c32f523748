#include "app/files/file-dialog.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GtkWidget *owner; /* weak */
  KlFileChosen chosen;
  gpointer data;
} Request;

static void
respond (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL && request->owner != NULL && gtk_widget_get_root (request->owner) != NULL)
    request->chosen (file, request->data);
  g_clear_weak_pointer (&request->owner);
  g_free (request);
  g_object_unref (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const KlFileFilter *definition)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) suffixes = g_strsplit (definition->suffixes != NULL ? definition->suffixes : "", " ", -1);

  gtk_file_filter_set_name (filter, _ (definition->name));
  for (char **suffix = suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  if (suffixes[0] == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

/* Saves where there is a @suggested_name. */
static void
show (Request request, const char *title, const KlFileFilter *filters, GFile *near,
      const char *suggested_name)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (request.owner)),
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));
  g_autoptr (GFile) folder = near != NULL ? g_file_get_parent (near) : NULL;
  Request *kept = g_memdup2 (&request, sizeof request);

  for (; filters != NULL && filters->name != NULL; filters++)
    add_filter (chooser, filters);
  if (folder != NULL && g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (suggested_name != NULL)
    gtk_file_chooser_set_current_name (chooser, suggested_name);

  g_object_add_weak_pointer (G_OBJECT (kept->owner), (gpointer *) &kept->owner);
  g_signal_connect (chooser, "response", G_CALLBACK (respond), kept);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
kl_file_dialog_open (GtkWidget *owner, const char *title, const KlFileFilter *filters, GFile *near,
                     KlFileChosen chosen, gpointer data)
{
  show ((Request){ owner, chosen, data }, title, filters, near, NULL);
}

void
kl_file_dialog_save (GtkWidget *owner, const char *title, const KlFileFilter *filters, GFile *near,
                     const char *suggested_name, KlFileChosen chosen, gpointer data)
{
  show ((Request){ owner, chosen, data }, title, filters, near, suggested_name != NULL ? suggested_name : "");
}

/* The one place that uses GtkFileChooserNative, which later versions of GTK replace. */
#pragma once

#include <gtk/gtk.h>

/* A list of these ends with { NULL }. */
typedef struct
{
  const char *name;     /* untranslated */
  const char *suffixes; /* such as "sheet txt"; NULL for every file */
} KlFileFilter;

/* Called only where a file was chosen, and only while @owner is still in its window. */
typedef void (*KlFileChosen) (GFile *file, gpointer data);

/* @filters and @near may be NULL. The dialog starts in the folder that holds @near. */
void kl_file_dialog_open (GtkWidget *owner, const char *title, const KlFileFilter *filters, GFile *near,
                          KlFileChosen chosen, gpointer data);
void kl_file_dialog_save (GtkWidget *owner, const char *title, const KlFileFilter *filters, GFile *near,
                          const char *suggested_name, KlFileChosen chosen, gpointer data);

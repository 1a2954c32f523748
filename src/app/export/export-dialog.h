/* A preview beside a few options, with the slow work done on another thread behind a progress bar. */
#pragma once

#include <adwaita.h>

#include "app/files/file-dialog.h"
#include "workspace/export/job.h"

#define KL_TYPE_EXPORT_DIALOG (kl_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KlExportDialog, kl_export_dialog, KL, EXPORT_DIALOG, AdwWindow)

typedef struct
{
  /* Runs on another thread, so it may touch nothing but @order. */
  GBytes *(*make) (gpointer order, const KlJob *job, GError **error);
  gpointer order; /* taken */
  GDestroyNotify free_order;
  /* Follows success, and returns the message for the window behind. Not used for a preview. */
  char *(*finish) (GtkWidget *dialog, gpointer order, GBytes *made);
} KlExportTask;

/* It frees @form, which holds the caller's own state, when it goes. */
KlExportDialog *kl_export_dialog_new (GtkWindow *parent, const char *title, gpointer form,
                                      GDestroyNotify free_form);
/* Returns the row. */
GtkWidget *kl_export_dialog_add_row (KlExportDialog *self, const char *name, GtkWidget *control);
/* Under the rows. NULL hides it. */
void kl_export_dialog_set_remark (KlExportDialog *self, const char *remark);
/* The first one added is the default. Calls @clicked (form). */
void kl_export_dialog_add_button (KlExportDialog *self, const char *label, GCallback clicked);
/* @task makes a PNG or, @is_text, a few lines. It replaces any preview that is still being made. */
void kl_export_dialog_preview (KlExportDialog *self, KlExportTask task, gboolean is_text);
/* Closes the dialog on success. After a failure it stays, and says why. */
void kl_export_dialog_run (KlExportDialog *self, KlExportTask task);
/* Asks for a file, suggesting @name, and runs the task that @new_task makes, which takes @path. */
void kl_export_dialog_save (KlExportDialog *self, const char *title, const KlFileFilter *filters,
                            const char *name, KlExportTask (*new_task) (gpointer form, char *path));

/* A sheet's editor with its toolbar and its file. */
#pragma once

#include <gtk/gtk.h>

#include "app/files/autosave.h"
#include "app/session.h"

#define KL_TYPE_SHEET_PANE (kl_sheet_pane_get_type ())
G_DECLARE_FINAL_TYPE (KlSheetPane, kl_sheet_pane, KL, SHEET_PANE, GtkBox)

typedef void (*KlSheetPaneProceed) (gpointer data);

/* Made ahead of the pane, which is needed at the start only where this has a sheet to offer. */
KlAutosave *kl_sheet_autosave_new (GtkWindow *window);
/* Grabbing its focus puts the caret in the text. */
GtkWidget *kl_sheet_pane_new (KlSession *session, KlAutosave *autosave);
/* @givens is "v0 = 20 m/s; t = 2 s". */
void kl_sheet_pane_append_stage (KlSheetPane *self, const char *model, const char *givens, char **unknowns);
/* Asks about unsaved changes first, and shows any failure itself. */
void kl_sheet_pane_open (KlSheetPane *self, GFile *file);
gboolean kl_sheet_pane_has_changes (KlSheetPane *self);
/* Calls @proceed once the changes are saved or given up: at once where there are none, never on Cancel. */
void kl_sheet_pane_confirm_close (KlSheetPane *self, KlSheetPaneProceed proceed, gpointer data);

/* While a document has unsaved changes, keeps a recovery copy of it and asks the desktop to wait at a logout.
 * It also offers back a copy that a crash left behind. Closing the window gives the changes up.
 *
 * Signal: "restore" (const KlDraft *), when the offer is taken. */
#pragma once

#include <gtk/gtk.h>

#include "workspace/files/recovery.h"

typedef struct
{
  const char *suffix;
  const char *unsaved; /* untranslated: why a logout should wait */
  const char *failure; /* untranslated: that no copy is being kept */
  gboolean (*check_text) (const char *text, GError **error);
  char *(*dup_title) (const KlDraft *draft);
} KlDocumentKind;

#define KL_TYPE_AUTOSAVE (kl_autosave_get_type ())
G_DECLARE_FINAL_TYPE (KlAutosave, kl_autosave, KL, AUTOSAVE, GtkBox)

/* Returns a full reference. The widget is the offer, and is hidden where there is nothing to offer. */
KlAutosave *kl_autosave_new (GtkWindow *window, const KlDocumentKind *kind);
/* Call after every change to the document, with NULL where nothing is unsaved. */
void kl_autosave_update (KlAutosave *self, const KlDraft *draft);

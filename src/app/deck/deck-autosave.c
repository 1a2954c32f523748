#include "app/deck/deck-autosave.h"

#include <glib/gi18n-lib.h>

#include "app/deck/deck-files.h"
#include "app/files/autosave.h"

static char *
dup_title (const KlDraft *draft)
{
  g_autoptr (KlDeck) deck = kl_deck_new_from_draft (draft);

  return kl_deck_dup_brief_title (deck);
}

static void
follow_deck (KlDeckController *deck_controller, KlAutosave *autosave)
{
  const KlDeck *deck = kl_deck_controller_get_deck (deck_controller);
  KlDraft draft = { deck->text, deck->path, deck->saved_text };

  kl_autosave_update (autosave, kl_deck_has_changes (deck) ? &draft : NULL);
}

static void
restore (KlDeckController *deck_controller, const KlDraft *draft)
{
  kl_deck_files_replace (kl_deck_controller_get_window (deck_controller), kl_deck_new_from_draft (draft));
}

static void
release (gpointer autosave, GClosure *closure)
{
  g_object_unref (autosave);
}

GtkWidget *
kl_deck_autosave_install (KlDeckController *deck_controller)
{
  static const KlDocumentKind decks = { KL_DECK_SUFFIX, N_ ("A deck has changes that are not saved."),
                                        N_ ("No recovery copy of the deck is being kept."),
                                        kl_deck_check_text, dup_title };
  KlAutosave *autosave =
      kl_autosave_new (GTK_WINDOW (kl_deck_controller_get_window (deck_controller)), &decks);

  g_signal_connect_data (deck_controller, "changed", G_CALLBACK (follow_deck), autosave, release,
                         G_CONNECT_DEFAULT);
  g_signal_connect_swapped (autosave, "restore", G_CALLBACK (restore), deck_controller);
  return kl_autosave_get_offer (autosave);
}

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
follow_deck (KlLecture *lecture, KlAutosave *autosave)
{
  const KlDeck *deck = kl_lecture_get_deck (lecture);
  KlDraft draft = { deck->text, deck->path, deck->saved_text };

  kl_autosave_update (autosave, kl_deck_has_changes (deck) ? &draft : NULL);
}

static void
restore (KlLecture *lecture, const KlDraft *draft)
{
  kl_deck_files_replace (kl_lecture_get_window (lecture), kl_deck_new_from_draft (draft));
}

static void
release (gpointer autosave, GClosure *closure)
{
  g_object_unref (autosave);
}

GtkWidget *
kl_deck_autosave_install (KlLecture *lecture)
{
  static const KlDocumentKind decks = { KL_DECK_SUFFIX, N_ ("A deck has changes that are not saved."),
                                        N_ ("No recovery copy of the deck is being kept."),
                                        kl_deck_check_text, dup_title };
  KlAutosave *autosave = kl_autosave_new (GTK_WINDOW (kl_lecture_get_window (lecture)), &decks);

  g_signal_connect_data (lecture, "changed", G_CALLBACK (follow_deck), autosave, release, G_CONNECT_DEFAULT);
  g_signal_connect_swapped (autosave, "restore", G_CALLBACK (restore), lecture);
  return kl_autosave_get_offer (autosave);
}

/* A copy of a deck's or a sheet's unsaved changes, which outlives a crash. Each copy is locked by the program
 * that is using it, so one that can be locked was left behind. */
#pragma once

#include <glib.h>

/* A document with changes that are not saved. */
typedef struct
{
  char *text;
  char *path;       /* NULL until it has a file */
  char *saved_text; /* as last read or written; or NULL */
} KlDraft;

KlDraft *kl_draft_copy (const KlDraft *draft);
void kl_draft_free (KlDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlDraft, kl_draft_free)

typedef struct KlRecovery KlRecovery;

/* Touches no file until there is something to keep. @suffix tells one kind of document from another. */
KlRecovery *kl_recovery_new (const char *folder, const char *suffix);
/* The newest copy that was left behind, and its @draft; or NULL. A copy that cannot be read, or that
 * @check_text fails, is left alone. */
KlRecovery *kl_recovery_claim (const char *folder, const char *suffix,
                               gboolean (*check_text) (const char *text, GError **error), KlDraft **draft);
/* Leaves the copy, if there is one, for the next start. */
void kl_recovery_free (KlRecovery *recovery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlRecovery, kl_recovery_free)

gboolean kl_recovery_keep (KlRecovery *recovery, const KlDraft *draft, GError **error);
void kl_recovery_discard (KlRecovery *recovery);

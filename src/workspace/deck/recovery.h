/* A copy of a deck's unsaved changes, which outlives a crash. Each copy is locked by the program that is
 * using it, so one that can be locked was left behind. */
#pragma once

#include "workspace/deck/deck.h"

typedef struct KlRecovery KlRecovery;

/* Touches no file until there is something to keep. */
KlRecovery *kl_recovery_new (const char *folder);
/* The newest copy that was left behind, and its @deck; or NULL. A copy that cannot be read is left alone. */
KlRecovery *kl_recovery_claim (const char *folder, KlDeck **deck);
/* Leaves the copy, if there is one, for the next start. */
void kl_recovery_free (KlRecovery *recovery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlRecovery, kl_recovery_free)

gboolean kl_recovery_keep (KlRecovery *recovery, const KlDeck *deck, GError **error);
void kl_recovery_discard (KlRecovery *recovery);

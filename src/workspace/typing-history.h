/* Undo for the givens of a problem. Keystrokes in one field count as one edit. */
#pragma once

#include "physics/algebra/expr.h"

/* A source of edits that never merge. */
#define KL_TYPING_ALONE (-1)

typedef struct
{
  char *texts[KL_MAX_VARIABLES];
  guint typed_at[KL_MAX_VARIABLES];
  int choice;
} KlTyping;

void kl_typing_free (KlTyping *typing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlTyping, kl_typing_free)

/* Starts zeroed. */
typedef struct
{
  GQueue done, undone;
  int source;
} KlTypingHistory;

void kl_typing_history_clear (KlTypingHistory *history);
/* Takes @before. @source is the field that is being typed in. */
void kl_typing_history_record (KlTypingHistory *history, KlTyping *before, int source);
/* Takes @present, and gives the state before it or, going @forward, after it; NULL where there is none. */
KlTyping *kl_typing_history_travel (KlTypingHistory *history, KlTyping *present, gboolean forward);

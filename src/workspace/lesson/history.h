/* Undo and redo, by keeping whole states: of a lesson's parameters, a problem's givens or a deck's text. */
#pragma once

#include <gio/gio.h>

/* Edits that never join the one before. */
#define KL_EDIT_ALONE (-1)

typedef struct
{
  GBoxedCopyFunc take_state; /* from what is being edited */
  GDestroyNotify free_state;
  GQueue undone, done; /* states, the nearest first */
  int source;
} KlHistory;

#define KL_HISTORY_INIT(take, free)                                                                          \
  ((KlHistory){ (GBoxedCopyFunc) (take), (GDestroyNotify) (free), .source = KL_EDIT_ALONE })

void kl_history_clear (KlHistory *history);
/* Notes that @before is being replaced. A series of edits from one @source, such as a drag, is undone as one.
 */
void kl_history_record (KlHistory *history, gconstpointer before, int source);
/* Ends such a series. */
void kl_history_close (KlHistory *history);
/* The state before or after @present, which the caller then owns; NULL where there is none. */
gpointer kl_history_undo (KlHistory *history, gconstpointer present);
gpointer kl_history_redo (KlHistory *history, gconstpointer present);

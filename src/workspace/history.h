/* Undo and redo of a lesson's parameters. */
#pragma once

#include "lessons/params.h"

/* Edits that never join the one before. */
#define KL_EDIT_ALONE (-1)

typedef struct
{
  GQueue undone, done; /* KlParams, the nearest first */
  int source;
} KlHistory;

#define KL_HISTORY_INIT ((KlHistory){ .source = KL_EDIT_ALONE })

void kl_history_clear (KlHistory *history);
/* Notes that @before is being replaced. A series of edits from one @source, such as a drag, is undone as one.
 */
void kl_history_record (KlHistory *history, const KlParams *before, int source);
/* Ends such a series. */
void kl_history_close (KlHistory *history);
/* The parameters before or after @present, which the caller then owns; NULL where there are none. */
KlParams *kl_history_undo (KlHistory *history, const KlParams *present);
KlParams *kl_history_redo (KlHistory *history, const KlParams *present);

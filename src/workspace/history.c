#include "workspace/history.h"

#define MAX_DEPTH 200

void
kl_history_clear (KlHistory *history)
{
  g_queue_clear_full (&history->done, (GDestroyNotify) kl_params_free);
  g_queue_clear_full (&history->undone, (GDestroyNotify) kl_params_free);
}

void
kl_history_record (KlHistory *history, const KlParams *before, int source)
{
  g_queue_clear_full (&history->undone, (GDestroyNotify) kl_params_free);
  if (source == KL_EDIT_ALONE || source != history->source)
    g_queue_push_head (&history->done, kl_params_copy (before));
  if (history->done.length > MAX_DEPTH)
    kl_params_free (g_queue_pop_tail (&history->done));
  history->source = source;
}

void
kl_history_close (KlHistory *history)
{
  history->source = KL_EDIT_ALONE;
}

static KlParams *
travel (KlHistory *history, GQueue *from, GQueue *to, const KlParams *present)
{
  kl_history_close (history);
  if (from->length > 0)
    g_queue_push_head (to, kl_params_copy (present));
  return g_queue_pop_head (from);
}

KlParams *
kl_history_undo (KlHistory *history, const KlParams *present)
{
  return travel (history, &history->done, &history->undone, present);
}

KlParams *
kl_history_redo (KlHistory *history, const KlParams *present)
{
  return travel (history, &history->undone, &history->done, present);
}

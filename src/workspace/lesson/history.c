#include "workspace/lesson/history.h"

#define MAX_DEPTH 200

void
kl_history_clear (KlHistory *history)
{
  g_queue_clear_full (&history->done, history->free_state);
  g_queue_clear_full (&history->undone, history->free_state);
}

void
kl_history_record (KlHistory *history, gconstpointer before, int source)
{
  g_queue_clear_full (&history->undone, history->free_state);
  if (source == KL_EDIT_ALONE || source != history->source)
    g_queue_push_head (&history->done, history->take_state ((gpointer) before));
  if (history->done.length > MAX_DEPTH)
    history->free_state (g_queue_pop_tail (&history->done));
  history->source = source;
}

void
kl_history_close (KlHistory *history)
{
  history->source = KL_EDIT_ALONE;
}

static gpointer
travel (KlHistory *history, GQueue *from, GQueue *to, gconstpointer present)
{
  kl_history_close (history);
  if (from->length > 0)
    g_queue_push_head (to, history->take_state ((gpointer) present));
  return g_queue_pop_head (from);
}

gpointer
kl_history_undo (KlHistory *history, gconstpointer present)
{
  return travel (history, &history->done, &history->undone, present);
}

gpointer
kl_history_redo (KlHistory *history, gconstpointer present)
{
  return travel (history, &history->undone, &history->done, present);
}

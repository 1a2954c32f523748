#include "workspace/typing-history.h"

#define MAX_DEPTH 200

void
kl_typing_free (KlTyping *typing)
{
  for (int q = 0; q < KL_MAX_VARIABLES; q++)
    g_free (typing->texts[q]);
  g_free (typing);
}

void
kl_typing_history_clear (KlTypingHistory *history)
{
  g_queue_clear_full (&history->done, (GDestroyNotify) kl_typing_free);
  g_queue_clear_full (&history->undone, (GDestroyNotify) kl_typing_free);
}

void
kl_typing_history_record (KlTypingHistory *history, KlTyping *before, int source)
{
  g_queue_clear_full (&history->undone, (GDestroyNotify) kl_typing_free);
  if (source == KL_TYPING_ALONE || source != history->source || history->done.length == 0)
    g_queue_push_head (&history->done, before);
  else
    kl_typing_free (before);
  if (history->done.length > MAX_DEPTH)
    kl_typing_free (g_queue_pop_tail (&history->done));
  history->source = source;
}

KlTyping *
kl_typing_history_travel (KlTypingHistory *history, KlTyping *present, gboolean forward)
{
  KlTyping *other = g_queue_pop_head (forward ? &history->undone : &history->done);

  history->source = KL_TYPING_ALONE;
  if (other != NULL)
    g_queue_push_head (forward ? &history->done : &history->undone, present);
  else
    kl_typing_free (present);
  return other;
}

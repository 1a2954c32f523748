#include "physics/tutor/marked-working.h"

void
kl_marked_line_clear (KlMarkedLine *line)
{
  g_clear_pointer (&line->math, kl_math_free);
  g_clear_pointer (&line->title, g_free);
  g_clear_pointer (&line->message, g_free);
}

KlMarkedWorking *
kl_marked_working_new (void)
{
  KlMarkedWorking *working = g_new0 (KlMarkedWorking, 1);

  working->lines = g_array_new (FALSE, TRUE, sizeof (KlMarkedLine));
  working->results = g_array_new (FALSE, TRUE, sizeof (KlReachedResult));
  g_array_set_clear_func (working->lines, (GDestroyNotify) kl_marked_line_clear);
  return working;
}

void
kl_marked_working_free (KlMarkedWorking *working)
{
  g_array_unref (working->lines);
  g_array_unref (working->results);
  g_free (working);
}

const char *
kl_line_verdict_get_name (KlLineVerdict verdict)
{
  static const char *const names[] = { "blank", "correct", "follows", "wrong", "unreadable" };

  return names[verdict];
}

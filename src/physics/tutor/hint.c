#include "physics/tutor/hint.h"

void
kl_hint_free (KlHint *hint)
{
  g_free (hint->topic);
  g_free (hint->text);
  g_clear_pointer (&hint->math, kl_math_free);
  g_free (hint->line);
  g_free (hint);
}

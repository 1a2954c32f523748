#include "physics/pattern.h"

const GRegex *
kl_pattern_get_regex (KlPattern *pattern)
{
  if (g_once_init_enter (&pattern->regex))
    {
      g_autoptr (GError) error = NULL;
      GRegex *regex = g_regex_new (pattern->source, pattern->flags, 0, &error);

      if (regex == NULL)
        g_error ("%s", error->message);
      g_once_init_leave (&pattern->regex, regex);
    }
  return pattern->regex;
}

gboolean
kl_pattern_match (KlPattern *pattern, const char *text, GMatchInfo **match)
{
  return g_regex_match (kl_pattern_get_regex (pattern), text, 0, match);
}

char *
kl_pattern_dup_replaced (KlPattern *pattern, const char *text, const char *replacement)
{
  return g_regex_replace_literal (kl_pattern_get_regex (pattern), text, -1, 0, replacement, 0, NULL);
}

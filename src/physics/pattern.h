/* A fixed regular expression, as a static variable. It is compiled when it is first used, by any thread. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *source;
  GRegexCompileFlags flags;
  GRegex *regex;
} KlPattern;

const GRegex *kl_pattern_get_regex (KlPattern *pattern);
/* @match is as for g_regex_match (). */
gboolean kl_pattern_match (KlPattern *pattern, const char *text, GMatchInfo **match);
char *kl_pattern_dup_replaced (KlPattern *pattern, const char *text, const char *replacement);

#include "workspace/reading/told.h"

#include <math.h>

#include "physics/units/kind.h"

static char *
dup_key (KlTopic topic, int number, const char *name)
{
  static const char *const topics[] = {
    [KL_TOLD_SET_UP] = "set-up",   [KL_TOLD_ROLE] = "role",   [KL_TOLD_PHRASE] = "phrase",
    [KL_TOLD_ASK] = "ask",         [KL_TOLD_GIVEN] = "given", [KL_TOLD_WHOLE] = "whole",
    [KL_TOLD_STEP] = "step",       [KL_TOLD_LINES] = "lines", [KL_TOLD_NAMED] = "named",
    [KL_TOLD_GRAVITY] = "gravity",
  };

  return g_strdup_printf ("%s%d%s", topics[topic], number, name);
}

KlTold *
kl_told_read (const char *text)
{
  return g_uri_parse_params (text != NULL ? text : "", -1, "&", G_URI_PARAMS_NONE, NULL)
             ?: g_hash_table_new (g_str_hash, g_str_equal);
}

const char *
kl_told_get (KlTold *told, KlTopic topic, int number)
{
  g_autofree char *key = dup_key (topic, number, "");

  return g_hash_table_lookup (told, key);
}

const char *
kl_told_get_given (KlTold *told, int number, const char *name)
{
  g_autofree char *key = dup_key (KL_TOLD_GIVEN, number, name);

  return g_hash_table_lookup (told, key);
}

double
kl_told_get_gravity (KlTold *told)
{
  double gravity = g_ascii_strtod (kl_told_get (told, KL_TOLD_GRAVITY, 0) ?: "", NULL);

  return isnormal (gravity) && gravity > 0 ? gravity : KL_EARTH_GRAVITY;
}

static char *
dup_entry (KlTopic topic, int number, const char *name, const char *value)
{
  g_autofree char *key = dup_key (topic, number, name), *escaped = g_uri_escape_string (value, "@", TRUE);

  return g_strconcat (key, "=", escaped, "&", NULL);
}

char *
kl_told_dup_entry (KlTopic topic, int number, const char *value)
{
  return dup_entry (topic, number, "", value);
}

char *
kl_told_dup_given (int number, const char *name, const char *value)
{
  return dup_entry (KL_TOLD_GIVEN, number, name, value);
}

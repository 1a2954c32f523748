#include "physics/units/names.h"

static gboolean
is_subscript_digit (gunichar c)
{
  return c >= 0x2080 && c <= 0x2089;
}

const char *
kl_name_skip (const char *at)
{
  const char *end = at;

  while (g_unichar_isalpha (g_utf8_get_char (end)) || *end == '_'
         || (end > at
             && (g_ascii_isdigit (*end) || is_subscript_digit (g_utf8_get_char (end))
                 || (*end == '.' && g_unichar_isalpha (g_utf8_get_char (end + 1))))))
    end = g_utf8_next_char (end);
  return end;
}

char *
kl_name_fold (const char *name)
{
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);
  GString *folded = g_string_new (plain != NULL ? plain : name);

  g_string_replace (folded, "_", "", 0);
  g_string_replace (folded, "∆", "Δ", 0);
  return g_string_free (folded, FALSE);
}

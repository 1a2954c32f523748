/* The names of a scope as they stand in a text: alone, or run together as in mg and sinθ. */
#include "physics/units/scanner.h"

#define MOST_RUN_TOGETHER 16 /* characters */

char *
kl_scanner_dup_name (const char *at)
{
  return g_strndup (at, kl_name_skip (at) - at);
}

static gboolean
is_constant (const char *word)
{
  return g_str_equal (word, "pi") || g_str_equal (word, "π");
}

/* As cos25 is. */
static gboolean
is_call (const char *piece)
{
  g_autofree char *word = g_strndup (piece, strcspn (piece, G_CSET_DIGITS));
  const char *digits = piece + strlen (word);

  return kl_function_find (word) != KL_FUNCTION_NONE && digits[strspn (digits, G_CSET_DIGITS)] == '\0';
}

static gboolean
is_piece (const KlScope *scope, const char *start, const char *end)
{
  g_autofree char *piece = g_strndup (start, end - start);

  return scope->defines (piece, scope->data) || g_str_equal (piece, "g") || is_constant (piece)
         || kl_function_find (piece) != KL_FUNCTION_NONE
         || (scope->is_algebra && *end == '\0' && is_call (piece));
}

/* The end of the first of the names that @word is a run of, the longest that works; NULL where it is none. */
static const char *
split (const KlScope *scope, const char *word)
{
  const char *places[MOST_RUN_TOGETHER + 1] = { word };
  int first_end[MOST_RUN_TOGETHER + 1] = { 0 }, n = 0;

  for (; *places[n] != '\0'; n++)
    {
      if (n == MOST_RUN_TOGETHER || *places[n] == '.')
        return NULL;
      places[n + 1] = g_utf8_next_char (places[n]);
    }
  first_end[n] = n;
  for (int from = n - 1; from >= 0; from--)
    for (int to = n; to > from && first_end[from] == 0; to--)
      if (first_end[to] != 0 && is_piece (scope, places[from], places[to]))
        first_end[from] = to;
  return first_end[0] != 0 && first_end[0] < n ? places[first_end[0]] : NULL;
}

gsize
kl_scanner_match_name (const KlScanner *scanner, const char *at)
{
  static const char *const never_split[] = { "kg", "km", "cm", "mm", "min", "rad", "deg", NULL };
  const KlScope *scope = scanner->scope;

  if (scope == NULL || kl_name_skip (at) == at)
    return 0;

  g_autofree char *name = kl_scanner_dup_name (at);
  if (scope->defines (name, scope->data))
    return strlen (name);
  if (g_strv_contains (never_split, name) || is_constant (name)
      || kl_function_find (name) != KL_FUNCTION_NONE)
    return 0;

  const char *end = split (scope, name);
  return end != NULL ? end - name : 0;
}

gboolean
kl_scanner_sees_gravity (const KlScanner *scanner, const char *at)
{
  if (at[0] != 'g' || scanner->doubts == NULL || (scanner->scope == NULL && g_str_equal (scanner->text, "g")))
    return FALSE;

  g_autofree char *name = kl_scanner_dup_name (at), *word = kl_scanner_dup_word (at);
  return g_str_equal (name, "g") && g_str_equal (word, "g")
         && (scanner->scope != NULL
                 ? !scanner->scope->defines (name, scanner->scope->data)
                 : !kl_doubts_meet (scanner->doubts, scanner->turned, KL_DOUBT_LONE_G, name, FALSE));
}

gboolean
kl_scanner_sees_name (const KlScanner *scanner, const char *at)
{
  g_autofree char *word = kl_scanner_dup_word (at);

  return is_constant (word) || g_str_has_prefix (at, "√") || g_str_has_prefix (at, "e^")
         || kl_function_find (word) != KL_FUNCTION_NONE || kl_scanner_match_name (scanner, at) > 0;
}

gboolean
kl_scanner_check_undefined (const KlScanner *scanner, const char *at, KlWordUse use, GError **error)
{
  const KlScope *scope = scanner->scope;

  if (scope == NULL || scope->check_undefined == NULL || kl_name_skip (at) == at)
    return TRUE;

  g_autofree char *name = kl_scanner_dup_name (at);
  return scope->defines (name, scope->data) || scope->check_undefined (name, use, scope->data, error);
}

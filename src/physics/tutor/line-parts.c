#include "physics/tutor/line-parts.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/pattern.h"

#define MOST_PARTS 12
#define CONNECTIVE "so|and|then|thus|hence|therefore|giving|gives|also|und|daher|entonces|luego"
/* A number, a heading such as "Along the slope:", or a word such as "so". */
#define LEADING                                                                                              \
  "^\\s*(?:\\d+\\)\\s+|\\d+\\.\\s+(?=\\D)|[^=:]+:\\s+(?=.*=))?(?:(?i:" CONNECTIVE                            \
  ")\\b,?\\s+|(?:=>|[⇒→∴])\\s*)?"
#define SEPARATOR                                                                                            \
  "\\s*(?:,?\\s(?<or>or|oder)\\s|[,;]?\\s(?:" CONNECTIVE ")\\s|=>|->|[⇒→∴;]|,(?=\\s|\\pL))\\s*"
/* The number of an equation, a note on figures, or a full stop. */
#define ASIDE "(?<!away)\\s+\\(?(?:at|when|because|since|for the|on the|from the)\\s\\pL{3}[^=]*"
#define TRAILING                                                                                             \
  "(?:" ASIDE "|(?:\\s{2,}|\\s*(?:\\.{3}|…)\\s*)\\(\\d\\)|\\s*\\(?(?:to )?\\d ?(?:s\\.?f|d\\.?p|sig\\.? "  \
  "?figs?)\\.?\\)?|[.,;✓])$"
/* The direction of a vector, after its size. */
#define BEARING                                                                                              \
  "(?:,?\\s+\\(?(?:at|@)\\s+(?:an angle "                                                                    \
  "of\\s+)?|(?<=m/s|N)(?:,\\s+|\\s+\\())(?=[-−]?\\d[\\d.,]*\\s?(?:°|deg))"
#define FROM_HORIZONTAL                                                                                      \
  "^(\\S+?\\s?(?:°|deg\\w*)(?: (?:above|below)(?: the)?(?: horizontal)?)?)(?: (?:to|with|from) the "        \
  "horizontal)?\\)?\\.?$"
#define SIGN "<=|>=|==|~=|[=≈≅≃≤≥<>]"

static KlPattern leading_pattern = { LEADING };
static KlPattern separator_pattern = { SEPARATOR };
static KlPattern trailing_pattern = { TRAILING };
static KlPattern bearing_pattern = { BEARING };
static KlPattern from_horizontal_pattern = { FROM_HORIZONTAL };
static KlPattern sign_pattern = { SIGN };
static KlPattern times_pattern = { "(?<=[\\d)]) x (?=\\d)" };
static KlPattern divides_pattern = { "(?<!\\pL{3}) : (?=[\\d(])" };

static void
clear_part (gpointer data)
{
  KlLinePart *part = data;

  g_free (part->before);
  g_free (part->after);
  g_free (part->angle);
  for (int i = 0; i < part->n_sides; i++)
    g_free (part->sides[i].text);
}

/* The first match within @text[@from, @to). */
static gboolean
find (KlPattern *pattern, const char *text, int from, int to, int *start, int *end)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match_full (kl_pattern_get_regex (pattern), text, to, from, 0, &match, NULL)
         && g_match_info_fetch_pos (match, 0, start, end);
}

static KlRelationKind
read_sign (const char *at)
{
  if (g_str_has_prefix (at, "<=") || g_str_has_prefix (at, "≤"))
    return KL_RELATION_AT_MOST;
  if (g_str_has_prefix (at, ">=") || g_str_has_prefix (at, "≥"))
    return KL_RELATION_AT_LEAST;
  return *at == '<' ? KL_RELATION_LESS : *at == '>' ? KL_RELATION_GREATER : KL_RELATION_EQUAL;
}

static gboolean
cut_sides (const char *text, int from, int to, KlLinePart *part, GError **error)
{
  KlRelationKind sign = KL_RELATION_EQUAL;

  for (gboolean has_more = TRUE; has_more;)
    {
      int start = to, end = to;

      if (part->n_sides == KL_MAX_SIDES)
        return kl_fail (error, KL_ERROR_LIMIT,
                        _ ("A chain can have at most %d parts. Carry on in a new line."), KL_MAX_SIDES);
      has_more = find (&sign_pattern, text, from, to, &start, &end);
      from += (int) MIN (strspn (text + from, " "), (gsize) (start - from));
      part->sides[part->n_sides++] = (KlSideText){ sign, g_strchomp (g_strndup (text + from, start - from)),
                                                   (int) g_utf8_pointer_to_offset (text, text + from) };
      sign = read_sign (text + start);
      from = end;
    }
  return TRUE;
}

/* A separator counts only before another equation, or as the "or" between two roots. */
static gboolean
find_separator (const char *text, int from, int to, int *start, int *end)
{
  int sign_start, sign_end;

  if (!find (&sign_pattern, text, from, to, &sign_start, &sign_end))
    return FALSE;
  for (int at = sign_end; find (&separator_pattern, text, at, to, start, end); at = *end)
    if (g_strstr_len (text + *start, *end - *start, " o") != NULL
        || find (&sign_pattern, text, *end, to, &sign_start, &sign_end))
      return TRUE;
  return FALSE;
}

/* One spelling for what the parser would take another way. */
static char *
dup_plain (const char *line, GError **error)
{
  static const char *const spellings[][2] = { { "∑", "Σ" },     { "∆", "Δ" },       { "∥", "par" },
                                              { "⊥", "perp" },  { "+/-", "±" },     { "dx/dt", "ẋ" },
                                              { "dv/dt", "ẍ" }, { "d²x/dt²", "ẍ" }, { "ds/dt", "ẋ" } };
  g_autofree char *bare = g_strndup (line, strcspn (line, "#"));
  g_autofree char *normal = kl_scanner_normalize (bare, error);

  if (normal == NULL)
    return NULL;

  g_autofree char *crossed = kl_pattern_dup_replaced (&times_pattern, normal, " × ");
  g_autofree char *divided = kl_pattern_dup_replaced (&divides_pattern, crossed, " / ");
  GString *plain = g_string_new (divided);
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_string_replace (plain, spellings[i][0], spellings[i][1], 0);
  return g_string_free (plain, FALSE);
}

/* Moves @to back before an "at 56° below the horizontal". Returns the angle, unless it is from another line.
 */
static char *
cut_bearing (const char *text, int from, int *to)
{
  int length = (int) strlen (text), start, end, sign_start, sign_end;
  g_autoptr (GMatchInfo) match = NULL;

  if (!find (&bearing_pattern, text, from, length, &start, &end)
      || find (&sign_pattern, text, end, length, &sign_start, &sign_end))
    return NULL;

  gboolean is_last = start <= *to;
  *to = MIN (*to, start);
  return is_last && kl_pattern_match (&from_horizontal_pattern, text + end, &match)
             ? g_match_info_fetch (match, 1)
             : NULL;
}

GArray *
kl_line_parts_new (const char *line, GError **error)
{
  g_autofree char *text = dup_plain (line, error);
  g_autoptr (GArray) parts = g_array_new (FALSE, TRUE, sizeof (KlLinePart));
  int shown = 0, from = 0, length, to, start = 0, end = 0;

  if (text == NULL)
    return NULL;
  g_array_set_clear_func (parts, clear_part);
  to = length = (int) strlen (text);
  if (strspn (text, " ") == (gsize) length)
    return g_steal_pointer (&parts);
  find (&leading_pattern, text, 0, length, &start, &from);
  find (&trailing_pattern, text, from, length, &to, &end);

  g_autofree char *angle = cut_bearing (text, from, &to);
  for (gboolean has_more = TRUE; has_more; shown = start, from = end)
    {
      if (parts->len == MOST_PARTS)
        return kl_fail_null (error, KL_ERROR_LIMIT, _ ("A line can have at most %d equations."), MOST_PARTS);
      has_more = find_separator (text, from, to, &start, &end);
      g_array_set_size (parts, parts->len + 1);

      KlLinePart *part = &g_array_index (parts, KlLinePart, parts->len - 1);
      part->before = g_strndup (text + shown, from - shown);
      part->after = g_strdup (has_more ? "" : text + to);
      part->is_alternative = parts->len > 1 && strstr (part->before, " o") != NULL;
      if (parts->len == 1)
        g_strchug (part->before);
      if (!cut_sides (text, from, has_more ? start : to, part, error))
        return NULL;
    }
  g_array_index (parts, KlLinePart, parts->len - 1).angle = g_steal_pointer (&angle);
  return g_steal_pointer (&parts);
}

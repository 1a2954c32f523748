#include "physics/units/scanner.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/plain-latex.h"

#define MAX_DEPTH 64

static gunichar
normalize_character (gunichar c)
{
  static const struct
  {
    const char *from;
    gunichar to;
  } twins[] = {
    { "\u2212\u2013\u2010\u2011\u2012\u2014", '-' },
    { "\u00ba\u02da\u2218", 0xb0 },
    { "\u03bc", 0xb5 },
    { "\u2126", 0x3a9 },
    { "\u212b", 0xc5 },
    { "\u212a", 'K' },
    { "\u00b7\u22c5\u2219\u2022\u2217", '*' },
    { "\u2044\u2215\u00f7", '/' },
    { "\u2032\u2019\u2018", '\'' },
    { "\u2033\u201d\u201c", '"' },
    { "\u2715\u2716\u2a2f", 0xd7 },
    { "[{", '(' },
    { "]}", ')' },
  };

  if (g_unichar_isspace (c))
    return ' ';
  if (c < 128 && strchr ("[]{}", (int) c) == NULL)
    return c;
  /* Full-width forms, and the italic letters that come from typeset formulas. */
  if ((c >= 0xff01 && c <= 0xff5e) || (c >= 0x1d400 && c <= 0x1d7ff) || c == 0x210e)
    g_unichar_fully_decompose (c, TRUE, &c, 1);
  for (guint i = 0; i < G_N_ELEMENTS (twins); i++)
    if (g_utf8_strchr (twins[i].from, -1, c) != NULL)
      return twins[i].to;
  return c;
}

static gboolean
is_raised_dot (const char *at)
{
  return g_str_has_prefix (at, "\u00b7") || g_str_has_prefix (at, "\u22c5")
         || g_str_has_prefix (at, "\u2219");
}

static gboolean
sees_power_of_ten (const char *at)
{
  gunichar next = g_str_has_prefix (at, "10") ? g_utf8_get_char (at + 2) : 0;

  return next == '^' || g_str_has_prefix (at, "10**")
         || (next != 0 && g_utf8_strchr ("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", -1, next) != NULL);
}

/* Older British books print 9.81 as 9·81. In 2·3·4, 0.5·8 and 3·10⁸ the dot can only multiply. */
static gboolean
may_be_decimal_point (const char *text, const char *dot)
{
  const char *start = dot, *digits = g_utf8_next_char (dot), *end = digits + strspn (digits, "0123456789");

  while (start > text && g_ascii_isdigit (start[-1]))
    start--;

  const char *before = start > text ? g_utf8_prev_char (start) : " ";
  return start < dot && end > digits && !sees_power_of_ten (digits) && strchr (".,^", *before) == NULL
         && !g_unichar_isalpha (g_utf8_get_char (before)) && !is_raised_dot (before)
         && !((*end == '.' || *end == ',') && g_ascii_isdigit (end[1]))
         && (!is_raised_dot (end) || sees_power_of_ten (g_utf8_next_char (end)));
}

char *
kl_scanner_normalize (const char *typed, GError **error)
{
  if (strlen (typed) > KL_QUANTITY_MAX_BYTES)
    {
      g_set_error (error, KL_ERROR, KL_ERROR_LIMIT, _ ("A value can be at most %d bytes long."),
                   KL_QUANTITY_MAX_BYTES);
      return NULL;
    }
  if (!g_utf8_validate (typed, -1, NULL))
    {
      g_set_error (error, KL_ERROR, KL_ERROR_SYNTAX, _ ("This is not valid UTF-8 text."));
      return NULL;
    }

  g_autofree char *text = kl_latex_dup_plain (typed, error);
  if (text == NULL)
    return NULL;

  GString *plain = g_string_new (NULL);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (is_raised_dot (at) && may_be_decimal_point (text, at))
        {
          g_set_error (error, KL_ERROR, KL_ERROR_SYNTAX,
                       _ ("A raised dot between digits could be a decimal point or a product. Write it as in "
                          "9.81, 9*81 or 3×10^8."));
          g_string_free (plain, TRUE);
          return NULL;
        }
      /* Before a 10 the dot is the cross of a power of ten, whose exponent may have dropped. */
      if (is_raised_dot (at)
          && g_str_has_prefix (g_utf8_next_char (at) + strspn (g_utf8_next_char (at), " "), "10"))
        c = 0xd7;
      /* Zero-width spaces, byte-order marks and direction marks come along unseen when pasting. */
      if (g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (plain, normalize_character (c));
    }
  return g_strchomp (g_string_free (plain, FALSE));
}

void
kl_scanner_skip_spaces (KlScanner *scanner)
{
  scanner->at += strspn (scanner->at, " ");
}

gboolean
kl_scanner_take (KlScanner *scanner, const char *token)
{
  if (!g_str_has_prefix (scanner->at, token))
    return FALSE;
  scanner->at += strlen (token);
  return TRUE;
}

gboolean
kl_scanner_take_spaced (KlScanner *scanner, const char *token)
{
  const char *start = scanner->at;

  kl_scanner_skip_spaces (scanner);
  if (kl_scanner_take (scanner, token))
    return TRUE;
  scanner->at = start;
  return FALSE;
}

char *
kl_scanner_dup_word (const char *at)
{
  const char *end = at;

  if (*at != '\0' && g_utf8_strchr ("%'\"℃℉", -1, g_utf8_get_char (at)) != NULL)
    return g_strndup (at, g_utf8_next_char (at) - at);
  if (g_str_has_prefix (end, "°"))
    end += strlen ("°");
  while (g_unichar_isalpha (g_utf8_get_char (end)) || g_str_has_prefix (end, "₀"))
    end = g_utf8_next_char (end);
  /* A few symbols hold more than letters. */
  static const char *const odd[] = { "C°", "F°", "g's", "lb_f", "lb_m" };
  for (guint i = 0; i < G_N_ELEMENTS (odd); i++)
    if (g_str_has_prefix (at, odd[i]) && !g_ascii_isalpha (at[strlen (odd[i])]))
      return g_strdup (odd[i]);
  return g_strndup (at, end - at);
}

gboolean
kl_scanner_take_superscript (KlScanner *scanner, int *number)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  const char *start = scanner->at;
  int sign = !kl_scanner_take_spaced (scanner, "⁺") && kl_scanner_take_spaced (scanner, "⁻") ? -1 : 1;
  int size = 0, count = 0;

  kl_scanner_skip_spaces (scanner);
  for (int digit = 0; digit < 10 && count < 4; digit++)
    if (kl_scanner_take (scanner, raised[digit]))
      {
        size = 10 * size + digit;
        count++;
        digit = -1;
      }

  if (count == 0)
    scanner->at = start;
  else
    *number = sign * size;
  return count > 0;
}

void
kl_scanner_note (KlScanner *scanner, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (scanner->notes, note, g_str_equal, NULL))
    g_ptr_array_add (scanner->notes, g_steal_pointer (&note));
}

gboolean
kl_scanner_refuse (KlScanner *scanner, GError **error)
{
  kl_scanner_skip_spaces (scanner);
  if (*scanner->at == '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Something is missing at the end."));

  g_autofree char *rest = g_utf8_substring (scanner->at, 0, MIN (g_utf8_strlen (scanner->at, -1), 12));
  return kl_fail (error, KL_ERROR_SYNTAX, _ ("“%s” at character %ld was not expected."), rest,
                  g_utf8_pointer_to_offset (scanner->text, scanner->at) + 1);
}

gboolean
kl_scanner_descend (KlScanner *scanner, GError **error)
{
  if (++scanner->depth > MAX_DEPTH)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("Brackets, powers and functions can nest at most %d deep."),
                    MAX_DEPTH);
  return TRUE;
}

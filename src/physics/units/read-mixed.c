/* Amounts in several units at once: 5 ft 11 in, 30° 15′ and 2:03:59. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/scanner.h"

#define DIGITS "0123456789"

/* What follows a unit by custom, and the spellings that mean it only there. */
typedef struct
{
  const char *larger, *smaller;
  double count;
  const char *spellings[7];
} Sequel;

static const Sequel *
find_sequel (const KlUnit *unit)
{
  static const Sequel sequels[] = {
    { "ft", "in", 12 },
    { "st", "lb", 14 },
    { "h", "min", 60, { "m" } },
    { "min", "s", 60 },
    { "°", "arcmin", 60, { "'", "min", "minute", "minutes", "Minuten", "minutos" } },
    { "arcmin", "arcsec", 60, { "''", "\"", "s", "seconds", "Sekunden", "segundos" } },
  };
  g_autofree char *symbol = kl_unit_to_string (unit);

  for (guint i = 0; i < G_N_ELEMENTS (sequels); i++)
    if (g_str_equal (symbol, sequels[i].larger))
      return &sequels[i];
  return NULL;
}

gboolean
kl_unit_has_sequel (const KlUnit *unit)
{
  return find_sequel (unit) != NULL;
}

/* Leaves @part without a unit where none follows. */
static gboolean
read_unit_of_part (KlScanner *scanner, const KlUnit *last, KlValue *part, GError **error)
{
  const Sequel *sequel = find_sequel (last);
  const char *at = scanner->at + strspn (scanner->at, " ");
  g_autofree char *word = g_str_has_prefix (at, "''") ? g_strdup ("''") : kl_scanner_dup_word (at);
  gboolean found = TRUE;
  KlUnit unit;

  if (sequel != NULL && g_strv_contains (sequel->spellings, word))
    {
      unit = kl_unit_from_symbols (sequel->smaller);
      scanner->at = at + strlen (word);
    }
  else if (g_str_equal (word, "\"") && kl_dimension_is_base (kl_unit_get_dimension (last), KL_BASE_ANGLE))
    {
      unit = kl_unit_from_symbols ("arcsec");
      scanner->at = at + 1;
    }
  /* As in 5'11. */
  else if (sequel != NULL && *at == '\0' && part->si < sequel->count)
    {
      unit = kl_unit_from_symbols (sequel->smaller);
      kl_scanner_note (scanner, _ ("The last number is given the unit “%s”."), sequel->smaller);
    }
  else if (!kl_scanner_read_unit (scanner, &unit, &found, error))
    return FALSE;
  if (found)
    kl_value_attach_unit (part, &unit);
  return TRUE;
}

static gboolean
take_gap (KlScanner *scanner)
{
  const char *start = scanner->at;

  kl_scanner_take (scanner, ", ");
  kl_scanner_take_keyword (scanner, "and,und,y");
  kl_scanner_skip_spaces (scanner);
  if (kl_scanner_sees_number (scanner->at))
    return TRUE;
  scanner->at = start;
  return FALSE;
}

gboolean
kl_scanner_read_smaller_parts (KlScanner *scanner, KlValue *value, GError **error)
{
  KlUnit last = value->unit;

  while (value->has_units && take_gap (scanner))
    {
      const char *start = scanner->at;
      KlValue part;

      if (!kl_scanner_read_number (scanner, &part, error)
          || !read_unit_of_part (scanner, &last, &part, error))
        return FALSE;
      if (!part.has_units || !kl_dimension_equal (part.dimension, value->dimension)
          || kl_unit_get_factor (&part.unit) >= kl_unit_get_factor (&last))
        {
          scanner->at = start;
          return kl_scanner_refuse (scanner, error);
        }
      last = part.unit;
      value->rounding = 0;
      if (!kl_value_combine (value, KL_OPERATOR_ADD, &part, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_part_of_target (KlScanner *scanner, const KlUnit *last, KlUnitTerm *term)
{
  const Sequel *sequel = find_sequel (last);
  g_autofree char *word =
      g_str_has_prefix (scanner->at, "''") ? g_strdup ("''") : kl_scanner_dup_word (scanner->at);

  if (sequel == NULL || !g_strv_contains (sequel->spellings, word))
    return kl_scanner_read_term (scanner, term, NULL);
  scanner->at += strlen (word);
  *term = kl_unit_from_symbols (sequel->smaller).terms[0];
  return TRUE;
}

gboolean
kl_scanner_sees_parts (const KlScanner *scanner, KlUnit *parts)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  KlScanner trial = { .text = scanner->text, .at = scanner->at, .notes = notes };
  KlUnit last = { 0 }, next = { .n_terms = 1 };

  for (parts->n_terms = 0; *trial.at != '\0'; last = next)
    {
      if (parts->n_terms == KL_UNIT_MAX_TERMS || !read_part_of_target (&trial, &last, next.terms)
          || kl_unit_get_zero (&next) != 0
          || (parts->n_terms > 0
              && (!kl_dimension_equal (kl_unit_get_dimension (&next), kl_unit_get_dimension (&last))
                  || kl_unit_get_factor (&next) >= kl_unit_get_factor (&last))))
        return FALSE;
      parts->terms[parts->n_terms++] = next.terms[0];
      trial.at += strspn (trial.at, " ,:+");
      kl_scanner_take_keyword (&trial, "and,und,y");
      kl_scanner_skip_spaces (&trial);
    }
  return parts->n_terms > 1;
}

static gboolean
sees_sixtieths (const char *at)
{
  return at[0] == ':' && strspn (at + 1, DIGITS) == 2 && at[1] < '6';
}

gboolean
kl_scanner_sees_clock (const char *at)
{
  gsize length = strspn (at, DIGITS);

  return length > 0 && length <= 4 && sees_sixtieths (at + length);
}

gboolean
kl_scanner_read_clock (KlScanner *scanner, KlValue *value, GError **error)
{
  double larger = 0;
  int n_colons = 0;

  for (; n_colons < 2 && kl_scanner_sees_clock (scanner->at); n_colons++)
    {
      larger = 60 * (larger + g_ascii_strtod (scanner->at, NULL));
      scanner->at = strchr (scanner->at, ':') + 1;
    }
  scanner->splits_fractions = TRUE;
  if (!kl_scanner_read_number (scanner, value, error))
    return FALSE;
  scanner->splits_fractions = FALSE;

  gboolean has_decimals = value->rounding > 0 && value->rounding < 0.5;
  gboolean in_hours = kl_scanner_take_keyword (scanner, "h,hr,hours,Std,Stunden,horas");
  if (n_colons == 1 && !in_hours && !kl_scanner_take_keyword (scanner, "min,minutes,Minuten,minutos")
      && !has_decimals)
    return kl_fail (
        error, KL_ERROR_SYNTAX,
        _ ("A time with one colon could be hours or minutes. Say which, as in 1:30 h or 1:30 min."));

  KlUnit unit = kl_unit_from_symbols (n_colons == 1 && in_hours ? "min" : "s");
  value->si += larger;
  kl_value_attach_unit (value, &unit);
  value->is_literal = FALSE;
  return TRUE;
}

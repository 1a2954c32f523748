/* Units as people write them: symbols or words, with powers, products and slashes. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/scanner.h"
#include "physics/units/unit-names.h"

#define MAX_POWER 24

static gboolean
take_keyword (KlScanner *scanner, const char *keyword)
{
  const char *at = scanner->at + strspn (scanner->at, " ");
  g_autofree char *word = kl_scanner_dup_word (at);

  if (g_ascii_strcasecmp (word, keyword) != 0)
    return FALSE;
  scanner->at = at + strlen (word);
  kl_scanner_take (scanner, ".");
  return TRUE;
}

static gboolean
sees_word (const char *at)
{
  g_autofree char *word = kl_scanner_dup_word (at);

  return word[0] != '\0';
}

static gboolean
refuse_word (const KlScanner *scanner, const char *word, KlSpelling spelling, GError **error)
{
  long place = g_utf8_pointer_to_offset (scanner->text, scanner->at) + 1;
  g_autofree char *suggestion = kl_unit_names_suggest (word);

  if (spelling == KL_SPELLING_AMBIGUOUS)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                    _ ("“%s” could be more than one unit. Capitals count: m is milli and M is mega."), word);
  if (g_ascii_strcasecmp (word, "nan") == 0 || g_ascii_strcasecmp (word, "inf") == 0
      || g_ascii_strcasecmp (word, "infinity") == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is not a finite number."), word);
  if (suggestion != NULL)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                    _ ("“%s” at character %ld is not a known unit. Did you mean “%s”?"), word, place,
                    suggestion);
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” at character %ld is not a known unit."), word,
                  place);
}

/* A name of two words, such as "fl oz" or "light-year". */
static gboolean
take_two_words (KlScanner *scanner, const char *first, KlUnitTerm *term)
{
  const char *gap = scanner->at + strlen (first);
  const char *at = gap + strspn (gap, ". -");
  g_autofree char *second = kl_scanner_dup_word (at);
  g_autofree char *both = g_strjoin (" ", first, second, NULL);

  if (at == gap || at > gap + 2 || kl_unit_names_find (both, term) == KL_SPELLING_UNKNOWN)
    return FALSE;
  scanner->at = at + strlen (second);
  return TRUE;
}

static gboolean
read_term (KlScanner *scanner, KlUnitTerm *term, GError **error)
{
  g_autofree char *word = kl_scanner_dup_word (scanner->at);

  if (word[0] == '\0')
    return kl_scanner_refuse (scanner, error);
  if (kl_scanner_take (scanner, "''"))
    return kl_unit_names_find_symbol ("in", term);
  if (!take_two_words (scanner, word, term))
    {
      KlSpelling spelling = kl_unit_names_find (word, term);

      if (spelling == KL_SPELLING_UNKNOWN || spelling == KL_SPELLING_AMBIGUOUS)
        return refuse_word (scanner, word, spelling, error);
      if (spelling == KL_SPELLING_OTHER_CASE)
        kl_scanner_note (scanner, _ ("“%s” is read as %s%s."), word,
                         term->prefix != NULL ? term->prefix->symbol : "", term->named->symbol);
      scanner->at += strlen (word);
    }
  /* The full stop of "in." */
  if (scanner->at[0] == '.' && !g_ascii_isdigit (scanner->at[1]))
    scanner->at++;
  return TRUE;
}

/* A digit straight after a unit is its power, as in m/s2, unless it starts more of the same: 5ft2in, 5 m-3 m.
 */
static gboolean
take_flat_power (KlScanner *scanner, const KlUnit *base, int *power)
{
  const char *digit = scanner->at + (*scanner->at == '-');

  if (*digit < '1' || *digit > '9' || g_ascii_isdigit (digit[1]) || digit[1] == '.' || digit[1] == ',')
    return FALSE;

  g_autofree char *next = kl_scanner_dup_word (digit + 1 + strspn (digit + 1, " "));
  KlUnit following = { .n_terms = 1 };
  if (g_str_equal (next, "'") || g_str_equal (next, "\"")
      || (kl_unit_names_find (next, following.terms) == KL_SPELLING_EXACT
          && kl_dimension_equal (kl_unit_get_dimension (&following), kl_unit_get_dimension (base))))
    return FALSE;

  *power = (*digit - '0') * (digit > scanner->at ? -1 : 1);
  scanner->at = digit + 1;
  return TRUE;
}

static gboolean
read_power (KlScanner *scanner, const KlUnit *base, int *power, GError **error)
{
  *power = 1;
  if (kl_scanner_take_spaced (scanner, "^") || kl_scanner_take_spaced (scanner, "**"))
    {
      gboolean bracketed = kl_scanner_take_spaced (scanner, "(");
      char *end;
      gint64 number = g_ascii_strtoll (scanner->at, &end, 10);

      if (end == scanner->at
          || ((*end == '.' || *end == ',' || (bracketed && *end == '/')) && g_ascii_isdigit (end[1])))
        return kl_fail (error, KL_ERROR_SYNTAX, _ ("The power of a unit must be a whole number."));
      *power = (int) CLAMP (number, -MAX_POWER - 1, MAX_POWER + 1);
      scanner->at = end;
      if (bracketed && !kl_scanner_take_spaced (scanner, ")"))
        return kl_scanner_refuse (scanner, error);
    }
  else if (take_keyword (scanner, "squared"))
    *power = 2;
  else if (take_keyword (scanner, "cubed"))
    *power = 3;
  else if (!kl_scanner_take_superscript (scanner, power))
    take_flat_power (scanner, base, power);
  return TRUE;
}

static gboolean
meet_reading (KlScanner *scanner, KlReading reading)
{
  scanner->readings_met |= reading;
  return (scanner->readings & reading) != 0;
}

static void
choose_meaning (KlScanner *scanner, KlUnit *unit, int *power)
{
  static const struct
  {
    const char *word, *second;
    KlReading reading;
    const char *first_note, *second_note;
  } meanings[] = {
    { "lb", "lbf", KL_READING_POUND_FORCE, N_ ("The pound is read as a mass."),
      N_ ("The pound is read as a force.") },
    { "oz", "ozf", KL_READING_POUND_FORCE, NULL, N_ ("The ounce is read as a force.") },
    { "ton", "tonf", KL_READING_POUND_FORCE, N_ ("The ton is read as 2000 lb; the metric one is t."),
      N_ ("The ton is read as a force of 2000 lbf.") },
    { "g", "gn", KL_READING_GRAVITY, N_ ("g is read as the gram."), N_ ("g is read as standard gravity.") },
    { "C", "°C", KL_READING_DEGREES, NULL, N_ ("C is read as °C.") },
    { "F", "°F", KL_READING_DEGREES, NULL, N_ ("F is read as °F.") },
  };
  g_autofree char *symbol = kl_unit_to_string (unit);

  if (g_str_equal (symbol, "ms") && *power < 0 && meet_reading (scanner, KL_READING_METRES_PER_SECOND))
    {
      *unit = kl_unit_from_symbols ("m s");
      unit->terms[1].power = *power;
      *power = 1;
      kl_scanner_note (scanner, _ ("ms is read as metres and seconds, not as milliseconds."));
    }
  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (g_str_equal (symbol, meanings[i].word))
      {
        gboolean second = meet_reading (scanner, meanings[i].reading);
        const char *note = second ? meanings[i].second_note : meanings[i].first_note;

        if (second)
          *unit = kl_unit_from_symbols (meanings[i].second);
        if (note != NULL)
          kl_scanner_note (scanner, "%s", _ (note));
      }
}

/* Whether a bracket holds nothing but units, as in J/(kg K). */
static gboolean
sees_unit_group (const KlScanner *scanner, const char *at)
{
  KlScanner trial = *scanner;
  KlUnit unit;
  gboolean found = FALSE;

  if (*at != '(')
    return FALSE;
  trial.at = at + 1 + strspn (at + 1, " ");
  if (!sees_word (trial.at) || kl_scanner_sees_name (scanner, trial.at))
    return FALSE;

  /* Looking only as far as the next bracket keeps nested groups from being read again and again. */
  const char *bracket = strpbrk (trial.at, "()");
  if (bracket != NULL && *bracket == '(' && bracket[-1] != '^')
    return TRUE;
  return kl_scanner_descend (&trial, NULL) && kl_scanner_read_unit (&trial, &unit, &found, NULL) && found
         && kl_scanner_take_spaced (&trial, ")");
}

static gboolean
read_factor (KlScanner *scanner, KlUnit *unit, int sign, GError **error)
{
  int outer = take_keyword (scanner, "sq") || take_keyword (scanner, "square")  ? 2
              : take_keyword (scanner, "cu") || take_keyword (scanner, "cubic") ? 3
                                                                                : 1;
  KlUnit base = { .n_terms = 1 };
  gboolean found;
  int power;

  kl_scanner_skip_spaces (scanner);
  gboolean is_group = kl_scanner_take (scanner, "(");
  if (is_group)
    {
      if (!kl_scanner_descend (scanner, error) || !kl_scanner_read_unit (scanner, &base, &found, error))
        return FALSE;
      if (!kl_scanner_take_spaced (scanner, ")"))
        return kl_scanner_refuse (scanner, error);
      scanner->depth--;
    }
  else if (!read_term (scanner, base.terms, error))
    return FALSE;

  if (!read_power (scanner, &base, &power, error))
    return FALSE;
  if (!is_group)
    choose_meaning (scanner, &base, &power);
  if (!kl_unit_multiply (unit, &base, sign * outer * power))
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A unit can have at most %d parts."), KL_UNIT_MAX_TERMS);
  for (guint i = 0; i < unit->n_terms; i++)
    if (ABS (unit->terms[i].power) > MAX_POWER)
      return kl_fail (error, KL_ERROR_LIMIT, _ ("The power of a unit can be at most %d."), MAX_POWER);
  return TRUE;
}

/* Steps over what joins one factor to the next. A number, function or defined name ends the unit. */
static gboolean
take_joint (KlScanner *scanner, gboolean is_first, gboolean *divides)
{
  const char *start = scanner->at;
  gboolean hyphen = kl_scanner_take (scanner, "-");

  *divides =
      !hyphen
      && (kl_scanner_take_spaced (scanner, "/") || (is_first && kl_scanner_take_spaced (scanner, "1/")));
  if (!hyphen && !*divides)
    {
      const char *at = start + strspn (start, " ");
      KlUnitTerm term;

      if (!take_two_words (&(KlScanner){ .at = at }, "per", &term))
        *divides = take_keyword (scanner, "per");
    }
  if (!hyphen && !*divides && !is_first && !kl_scanner_take_spaced (scanner, "*"))
    kl_scanner_take_spaced (scanner, "×");
  if (!hyphen)
    kl_scanner_skip_spaces (scanner);

  /* A word straight after a number is a unit, even where a name is spelt the same. */
  g_autofree char *name = kl_scanner_dup_name (scanner->at);
  KlUnitTerm term;
  gboolean must_be_unit =
      is_first && !hyphen && !*divides && kl_unit_names_find (name, &term) == KL_SPELLING_EXACT;
  gboolean is_times_sign = g_str_equal (name, "x");

  if (must_be_unit || sees_unit_group (scanner, scanner->at)
      || (sees_word (scanner->at) && !is_times_sign && !kl_scanner_sees_name (scanner, scanner->at)))
    return TRUE;
  scanner->at = start;
  return FALSE;
}

gboolean
kl_scanner_read_unit (KlScanner *scanner, KlUnit *unit, gboolean *found, GError **error)
{
  gboolean below = FALSE, divides;

  *unit = (KlUnit){ 0 };
  for (*found = FALSE; take_joint (scanner, !*found, &divides); *found = TRUE)
    {
      if (below && !divides)
        kl_scanner_note (scanner, _ ("Everything after the slash is read as the denominator."));
      below |= divides;
      if (!read_factor (scanner, unit, below ? -1 : 1, error))
        return FALSE;
    }
  return TRUE;
}

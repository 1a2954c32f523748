/* The words of a unit: names in several parts, symbols run together, and words with two meanings. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/languages.h"
#include "physics/units/scanner.h"
#include "physics/units/spellings.h"
#include "physics/units/unit-names.h"

#define MOST_RUN_TOGETHER 3

gboolean
kl_scanner_take_keyword (KlScanner *scanner, const char *keywords)
{
  const char *rest = kl_language_skip_phrase (scanner->at + strspn (scanner->at, " "), keywords);

  if (rest == NULL)
    return FALSE;
  scanner->at = rest;
  kl_scanner_take (scanner, ".");
  return TRUE;
}

static gboolean
refuse_word (const KlScanner *scanner, const char *word, KlSpelling spelling, GError **error)
{
  /* Looking for a suggestion is slow. */
  if (error == NULL || !kl_scanner_check_undefined (scanner, scanner->at, KL_WORD_UNKNOWN, error))
    return FALSE;

  long place = g_utf8_pointer_to_offset (scanner->text, scanner->at) + 1;
  g_autofree char *suggestion = kl_spellings_suggest (word);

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

static gboolean
is_prefix_name (const char *word)
{
  guint n_prefixes;
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  for (guint i = 0; i < n_prefixes; i++)
    if (g_ascii_strcasecmp (word, prefixes[i].name) == 0)
      return TRUE;
  return FALSE;
}

/* Such as "fl oz", "light-year", "mm of Hg", "caballo de vapor" or "kilo newton". */
static gboolean
take_two_words (KlScanner *scanner, const char *first, KlUnitTerm *term)
{
  const char *gap = scanner->at + strlen (first);
  const char *at = gap + strspn (gap, ". -");

  if (at == gap || at > gap + 2)
    return FALSE;
  at += g_str_has_prefix (at, "of ") ? strlen ("of ") : 0;

  const char *joint = kl_language_skip_start (at, "de ") != NULL ? " de " : is_prefix_name (first) ? "" : " ";
  at += strlen (joint) > 1 ? strlen ("de ") : 0;

  g_autofree char *second = kl_scanner_dup_word (at);
  g_autofree char *both = g_strjoin (joint, first, second, NULL);
  if (second[0] == '\0' || kl_unit_names_find (both, term) == KL_SPELLING_UNKNOWN)
    return FALSE;
  scanner->at = at + strlen (second);
  return TRUE;
}

/* Such as m.p.h. Of those with two letters only a.u. is one, since m.s is a product. */
static gboolean
take_initials (KlScanner *scanner, KlUnitTerm *term)
{
  const char *at = scanner->at;
  char letters[4] = "";

  for (int n = 0; n < 3 && g_ascii_isalpha (at[0]) && !g_ascii_isalpha (at[1]) && (n == 0 || at[-1] == '.');
       n++)
    {
      letters[n] = g_ascii_tolower (*at++);
      at += *at == '.';
    }
  if ((letters[1] != 'p' && letters[1] != 's' && !g_str_equal (letters, "au"))
      || !kl_catalogue_find_symbol (letters, term) || term->prefix != NULL)
    return FALSE;
  scanner->at = at;
  return TRUE;
}

/* Words that are one unit in English and another in German or Spanish. The first row that applies is used. */
static gboolean
take_false_friend (KlScanner *scanner, const char *word, KlUnitTerm *term)
{
  static const struct
  {
    const char *word, *symbol;
    KlLanguage language; /* KL_LANGUAGE_OTHER for any */
  } friends[] = {
    { "grad", "°", KL_LANGUAGE_GERMAN }, { "grad", "gon", KL_LANGUAGE_OTHER },
    { "qm", "m2", KL_LANGUAGE_GERMAN },  { "hs", "h", KL_LANGUAGE_SPANISH },
    { "pie", "ft", KL_LANGUAGE_OTHER },
  };

  for (guint i = 0; i < G_N_ELEMENTS (friends); i++)
    if (g_str_equal (word, friends[i].word)
        && (friends[i].language == KL_LANGUAGE_OTHER || friends[i].language == kl_language_get ()))
      {
        KlUnit unit = kl_unit_from_symbols (friends[i].symbol);
        g_autofree char *symbol = kl_unit_to_string (&unit);

        kl_scanner_note (scanner, _ ("“%s” is read as %s."), word, symbol);
        *term = unit.terms[0];
        scanner->at += strlen (word);
        return TRUE;
      }
  return FALSE;
}

/* The first part of Newtonmeter or Sekundenquadrat. Not every pair is a product: Sekundenmeter are m/s. */
static gboolean
take_head_of_compound (KlScanner *scanner, const char *word, KlUnitTerm *term)
{
  const char *rest =
      kl_language_skip_start (word, "Newton,Kilonewton,Watt,Pascal,Millipascal,Ampere,Milliampere,Kilogramm");
  KlUnitTerm tail;

  if (rest == NULL || !kl_language_find_unit (rest, &tail))
    {
      rest = kl_language_skip_start (word, "Sekunden,Sekunde,Meter");
      if (rest == NULL || kl_language_skip_phrase (rest, "Quadrat") == NULL)
        return FALSE;
    }

  g_autofree char *head = g_strndup (word, rest - word);
  scanner->at += strlen (head);
  return kl_language_find_unit (head, term);
}

static gboolean
read_plain_term (KlScanner *scanner, KlUnitTerm *term, GError **error)
{
  g_autofree char *word = kl_scanner_dup_word (scanner->at);

  if (word[0] == '\0')
    return kl_scanner_refuse (scanner, error);
  if (kl_scanner_take (scanner, "''"))
    return kl_catalogue_find_symbol ("in", term);
  /* Only here is r a revolution, so that 2 r can be twice a radius. */
  if (g_str_has_prefix (scanner->at, "r/min") && kl_scanner_take (scanner, "r"))
    return kl_catalogue_find_symbol ("rev", term);
  if (kl_language_skip_phrase (scanner->at, "U/min,U/s") != NULL && kl_scanner_take (scanner, "U"))
    return kl_catalogue_find_symbol ("rev", term);
  if (!take_initials (scanner, term) && !take_two_words (scanner, word, term)
      && !take_false_friend (scanner, word, term))
    {
      KlSpelling spelling = kl_unit_names_find (word, term);

      if (spelling == KL_SPELLING_UNKNOWN && take_head_of_compound (scanner, word, term))
        return TRUE;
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

typedef enum
{
  ANY_COUNTRY,
  IMPERIAL,
  AMERICAN
} Country;

static Country
take_country (KlScanner *scanner)
{
  const char *at = scanner->at + strspn (scanner->at, " ");

  /* Each unit comes this way, and a first letter is quicker to compare than a list of phrases. */
  if (strchr ("iIUbB", *at) == NULL)
    return ANY_COUNTRY;
  if (kl_scanner_take_keyword (scanner, "imperial,imp,UK,British"))
    return IMPERIAL;
  return kl_scanner_take_spaced (scanner, "US") || kl_scanner_take_spaced (scanner, "U.S.") ? AMERICAN
                                                                                            : ANY_COUNTRY;
}

/* FALSE where @term is none of the measures that differ between the two. */
static gboolean
move_to_country (KlUnitTerm *term, Country country)
{
  static const char *const measures[][3] = {
    { "gal", "impgal", "gal" },     { "qt", "impqt", "qt" },    { "pt", "imppt", "pt" },
    { "fl oz", "impfloz", "floz" }, { "mpg", "impmpg", "mpg" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (measures) && country != ANY_COUNTRY; i++)
    if (g_str_equal (term->named->symbol, measures[i][0]))
      return kl_catalogue_find_symbol (measures[i][country], term);
  return FALSE;
}

/* The country may come first, as in UK pints, or last, as in mpg (US). */
gboolean
kl_scanner_read_term (KlScanner *scanner, KlUnitTerm *term, GError **error)
{
  KlScanner after = *scanner;
  Country country = take_country (&after);

  kl_scanner_skip_spaces (&after);
  if (country == ANY_COUNTRY || !read_plain_term (&after, term, NULL) || !move_to_country (term, country))
    {
      if (!read_plain_term (scanner, term, error))
        return FALSE;
      after = *scanner;

      gboolean is_bracketed = kl_scanner_take_spaced (&after, "(");
      country = take_country (&after);
      if ((is_bracketed && !kl_scanner_take (&after, ")")) || !move_to_country (term, country))
        return TRUE;
    }
  scanner->at = after.at;
  return TRUE;
}

gboolean
kl_scanner_meet_reading (KlScanner *scanner, KlReading reading)
{
  scanner->readings_met |= reading;
  return (scanner->readings & reading) != 0;
}

void
kl_scanner_choose_meaning (KlScanner *scanner, const char *word, gboolean is_below, KlUnit *unit)
{
  static const struct
  {
    const char *symbol, *first, *second;
    KlReading reading;
    const char *first_note, *second_note;
    gboolean by_name_too; /* "pounds" has two meanings, but "grams" has one */
    gboolean only_below;
    gboolean only_as_mark; /* ′ or ″ */
  } meanings[] = {
    { "lb", "lb", "lbf", KL_READING_POUND_FORCE, N_ ("The pound is read as a mass."),
      N_ ("The pound is read as a force."), TRUE },
    { "oz", "oz", "ozf", KL_READING_POUND_FORCE, NULL, N_ ("The ounce is read as a force."), TRUE },
    { "oz", "oz", "floz", KL_READING_RARE, NULL, N_ ("The ounce is read as a US fluid ounce."), TRUE },
    { "ton", "ton", "tonf", KL_READING_POUND_FORCE, N_ ("The ton is read as 2000 lb; the metric one is t."),
      N_ ("The ton is read as a force of 2000 lbf."), TRUE },
    { "g", "g", "gn", KL_READING_GRAVITY, N_ ("g is read as the gram."),
      N_ ("g is read as standard gravity.") },
    { "C", "C", "°C", KL_READING_DEGREES, NULL, N_ ("C is read as °C.") },
    { "F", "F", "°F", KL_READING_DEGREES, NULL, N_ ("F is read as °F.") },
    { "kn", "kn", "kN", KL_READING_RARE, NULL, N_ ("kn is read as kN, not as knots.") },
    { "fps", "fps", "frame s-1", KL_READING_RARE, N_ ("fps is read as feet per second."),
      N_ ("fps is read as frames per second.") },
    { "H", "h", "H", KL_READING_RARE, N_ ("H is read as hours."), NULL, .only_below = TRUE },
    { "S", "s", "S", KL_READING_RARE, N_ ("S is read as seconds."), NULL, .only_below = TRUE },
    { "ft", "ft", "arcmin", KL_READING_RARE, NULL, N_ ("′ is read as minutes of arc."),
      .only_as_mark = TRUE },
    { "in", "in", "arcsec", KL_READING_RARE, NULL, N_ ("″ is read as seconds of arc."),
      .only_as_mark = TRUE },
    { "Pfund", "Pfund", NULL, 0, N_ ("The Pfund is read as 500 g; the English pound is lb."), NULL, TRUE },
    { "Cal", "Cal", NULL, 0, N_ ("With a capital, the Calorie is the food calorie of 1000 cal."), NULL,
      TRUE },
  };
  g_autofree char *symbol = kl_unit_to_string (unit);

  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    {
      gboolean is_symbol = meanings[i].only_as_mark
                               ? word[0] == '\'' || word[0] == '"'
                               : g_ascii_strcasecmp (word, symbol) == 0 || g_str_equal (word, "gs");

      if (!g_str_equal (symbol, meanings[i].symbol) || !(is_symbol || meanings[i].by_name_too)
          || (meanings[i].only_below && !is_below))
        continue;

      /* Where g is defined, it is the only gravity. */
      if (meanings[i].reading == KL_READING_GRAVITY && kl_scanner_sees_name (scanner, "g"))
        continue;

      gboolean second = kl_scanner_meet_reading (scanner, meanings[i].reading);
      const char *note = second ? meanings[i].second_note : meanings[i].first_note;
      *unit = kl_unit_from_symbols (second ? meanings[i].second : meanings[i].first);
      if (note != NULL)
        kl_scanner_note (scanner, "%s", _ (note));
      if (second)
        return;
    }
}

/* Only symbols that books do run together, in the order they do it, so that a slip is seldom taken for one.
 */
static gboolean
split_from (const char *word, int least_rank, GPtrArray *pieces)
{
  static const struct
  {
    const char *symbol;
    int rank;
  } symbols[] = { { "kN", 0 }, { "N", 0 },   { "kJ", 0 },  { "J", 0 },  { "kW", 0 },  { "MW", 0 },
                  { "W", 0 },  { "Pa", 0 },  { "mA", 0 },  { "A", 0 },  { "rad", 0 }, { "kg", 1 },
                  { "g", 1 },  { "mol", 1 }, { "km", 2 },  { "cm", 2 }, { "mm", 2 },  { "m", 2 },
                  { "ft", 2 }, { "lbf", 3 }, { "lbs", 3 }, { "lb", 3 }, { "hr", 3 },  { "h", 3 },
                  { "s", 4 },  { "K", 4 } };

  for (guint i = 0; i < G_N_ELEMENTS (symbols) && *word != '\0' && pieces->len < MOST_RUN_TOGETHER; i++)
    if (symbols[i].rank >= least_rank && g_str_has_prefix (word, symbols[i].symbol))
      {
        /* The viscosity N s m⁻² has its second first. */
        gboolean may_go_back = symbols[i].rank == 4 && least_rank == 1 && g_str_equal (word, "sm");

        g_ptr_array_add (pieces, g_strdup (symbols[i].symbol));
        if (split_from (word + strlen (symbols[i].symbol), may_go_back ? 2 : symbols[i].rank + 1, pieces))
          return TRUE;
        g_ptr_array_remove_index (pieces, pieces->len - 1);
      }
  return *word == '\0';
}

GStrv
kl_scanner_split_symbols (const char *word)
{
  static const char *const units_too[] = { "ms",  "gm",  "gms", "kmh", "rads", "hs",
                                           "kms", "cms", "mms", "kgs", NULL };
  g_autoptr (GPtrArray) pieces = g_ptr_array_new_with_free_func (g_free);
  KlUnitTerm term;

  if (!split_from (word, 0, pieces) || pieces->len < 2
      || (!g_strv_contains (units_too, word) && kl_unit_names_find (word, &term) == KL_SPELLING_EXACT))
    return NULL;
  g_ptr_array_add (pieces, NULL);
  return (GStrv) g_ptr_array_free (g_steal_pointer (&pieces), FALSE);
}

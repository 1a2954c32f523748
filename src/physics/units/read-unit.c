/* Units as people write them: symbols or words, with powers, products and slashes. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/languages.h"
#include "physics/units/scanner.h"
#include "physics/units/unit-names.h"

#define MAX_POWER 24

/* Where a factor stands in its unit. */
typedef enum
{
  PLACE_FIRST,
  PLACE_LATER,
  PLACE_BELOW
} Place;

static gboolean
sees_word (const char *at)
{
  g_autofree char *word = kl_scanner_dup_word (at);

  return word[0] != '\0';
}

/* The 9 of 5ft9 is inches. The 2 of 5ft2 is too, unless an area is wanted, but that of 200ft2 is a square. */
static gboolean
starts_smaller_part (KlScanner *scanner, const KlUnit *base, const char *digit)
{
  const char *word = digit;

  while (word > scanner->text && !g_ascii_isdigit (word[-1]) && strchr (" /*(", word[-1]) == NULL)
    word--;

  const char *end = word - (word > scanner->text && word[-1] == ' ');
  if (!kl_unit_has_sequel (base) || end == scanner->text || !g_ascii_isdigit (end[-1]))
    return FALSE;
  if (!g_ascii_isalpha (digit[-1]) || (*digit != '2' && *digit != '3'))
    return TRUE;

  gboolean is_height = end == word && (end - 1 == scanner->text || strchr ("0123456789.,", end[-2]) == NULL);
  return digit[1] == '\0' && is_height != kl_scanner_meet_reading (scanner, KL_READING_RARE);
}

/* A digit straight after a unit is its power, as in m/s2, unless it starts more of the same: 5ft2in, 5 m-3 m.
 */
static gboolean
take_flat_power (KlScanner *scanner, const KlUnit *base, int *power)
{
  const char *digit = scanner->at + (*scanner->at == '-');

  if (*digit < '1' || *digit > '9' || g_ascii_isdigit (digit[1]) || digit[1] == '.' || digit[1] == ',')
    return FALSE;
  /* No book has the m⁸ that 1m8 would be. */
  if (digit == scanner->at && (starts_smaller_part (scanner, base, digit) || *digit > '4'))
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

/* Text copied from a PDF has m/s 2 and m s − 1. Where that could be a difference or 5 ft 2 in, the power is
 * only the second meaning. In 5 m − 3 a unit was more likely forgotten. */
static gboolean
take_power_set_apart (KlScanner *scanner, const KlUnit *base, Place place, int *power)
{
  const char *at = scanner->at;
  gsize gap = g_str_has_prefix (at, " - ") ? 3 : g_str_has_prefix (at, " -") ? 2 : *at == ' ';
  const char *digit = at + gap;

  if (gap == 0 || *digit < (gap > 1 ? '1' : '2') || *digit > '4' || g_ascii_isdigit (digit[1])
      || (digit[1] != '\0' && strchr (".,/", digit[1]) != NULL && g_ascii_isdigit (digit[2])))
    return FALSE;

  KlDimension dimension = kl_unit_get_dimension (base);
  gboolean is_time = kl_dimension_is_base (dimension, KL_BASE_TIME);
  gboolean is_likely =
      gap > 1 ? place == PLACE_LATER || (place == PLACE_FIRST && is_time && gap == 2)
              : place != PLACE_FIRST || is_time || kl_dimension_is_base (dimension, KL_BASE_LENGTH);
  const char *next = digit + 1 + strspn (digit + 1, " ");
  g_autofree char *word = kl_scanner_dup_word (next);
  const char *beyond = next + strlen (word) + strspn (next + strlen (word), " ");
  gboolean has_other_reading =
      gap > 1 || word[0] != '\0' || (place != PLACE_BELOW && kl_unit_has_sequel (base));

  /* In 10 m 2 s the 2 has a unit of its own, but in m 2 s −1 it has not. */
  if (!is_likely || kl_dimension_is_number (dimension)
      || (word[0] != '\0' && !g_str_equal (word, "x") && *beyond != '-')
      || (has_other_reading && !kl_scanner_meet_reading (scanner, KL_READING_SET_APART)))
    return FALSE;
  *power = (*digit - '0') * (gap > 1 ? -1 : 1);
  scanner->at = digit + 1;
  kl_scanner_note (scanner, _ ("A number that stands apart after a unit is read as its power."));
  return TRUE;
}

/* German for ^, before a number. */
static gboolean
take_hoch (KlScanner *scanner)
{
  KlScanner after = *scanner;

  if (!kl_scanner_take_keyword (&after, "hoch") || sees_word (after.at + strspn (after.at, " ")))
    return FALSE;
  scanner->at = after.at;
  return TRUE;
}

static gboolean
read_power (KlScanner *scanner, const KlUnit *base, Place place, int *power, GError **error)
{
  *power = 1;
  if (kl_scanner_take_spaced (scanner, "^") || kl_scanner_take_spaced (scanner, "**") || take_hoch (scanner))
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
  else if (kl_scanner_take_keyword (scanner, "squared,Quadrat,zum Quadrat,im Quadrat,hoch zwei,"
                                             "cuadrado,cuadrados,cuadrada,cuadradas,al cuadrado"))
    *power = 2;
  else if (kl_scanner_take_keyword (scanner, "cubed,hoch drei,cúbico,cúbicos,cúbica,cúbicas,al cubo"))
    *power = 3;
  else if (!kl_scanner_take_superscript (scanner, power) && !take_flat_power (scanner, base, power))
    take_power_set_apart (scanner, base, place, power);
  return TRUE;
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
include (KlUnit *unit, const KlUnit *part, int power, GError **error)
{
  if (!kl_unit_multiply (unit, part, power))
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A unit can have at most %d parts."), KL_UNIT_MAX_TERMS);
  for (guint i = 0; i < unit->n_terms; i++)
    if (ABS (unit->terms[i].power) > MAX_POWER)
      return kl_fail (error, KL_ERROR_LIMIT, _ ("The power of a unit can be at most %d."), MAX_POWER);
  return TRUE;
}

/* In kgm² or ms⁻¹ the power belongs to the last symbol. Where the word is a unit too, a negative power speaks
 * for the split, and the other reading is kept for a second try. */
static gboolean
take_run_together (KlScanner *scanner, const char *word, gboolean is_below, KlUnit *product)
{
  g_auto (GStrv) pieces = kl_scanner_split_symbols (word);
  KlScanner after = *scanner;
  KlUnitTerm whole;
  int power;

  if (pieces == NULL)
    return FALSE;

  KlUnit last = kl_unit_from_symbols (pieces[g_strv_length (pieces) - 1]);
  after.at += strlen (word);
  if (!read_power (&after, &last, is_below ? PLACE_BELOW : PLACE_LATER, &power, NULL))
    return FALSE;
  scanner->readings_met |= after.readings_met;

  gboolean splits_first = power < 0 || (is_below && g_str_equal (word, "hs"));
  if (kl_unit_names_find (word, &whole) == KL_SPELLING_EXACT
      && splits_first
             == kl_scanner_meet_reading (scanner, splits_first ? KL_READING_ONE_SYMBOL : KL_READING_RARE))
    return FALSE;

  *product = (KlUnit){ 0 };
  for (char **piece = pieces; *piece != NULL; piece++)
    {
      KlUnit part = kl_unit_from_symbols (*piece);

      kl_scanner_choose_meaning (scanner, *piece, FALSE, &part);
      kl_unit_multiply (product, &part, piece[1] == NULL ? power : 1);
    }

  g_autofree char *typed = g_strndup (scanner->at, after.at - scanner->at);
  g_autofree char *spelt = kl_unit_to_string (product);
  kl_scanner_note (scanner, _ ("“%s” is read as %s."), typed, spelt);
  scanner->at = after.at;
  return TRUE;
}

/* The power in square metres or Kubikmeter; otherwise 1. */
static int
take_leading_power (KlScanner *scanner)
{
  static const char *const words[][2] = { { "sq,square", "Quadrat" }, { "cu,cubic", "Kubik" } };

  for (int i = 0; i < (int) G_N_ELEMENTS (words); i++)
    {
      const char *rest = kl_language_skip_start (scanner->at, words[i][1]);

      if (rest != NULL)
        scanner->at = rest;
      if (rest != NULL || kl_scanner_take_keyword (scanner, words[i][0]))
        return 2 + i;
    }
  return 1;
}

/* The 100 of L/100 km, or the million of per million years; 0 where no count and unit come next. */
static guint
take_count (KlScanner *scanner)
{
  static const char *const words[] = { "hundred,hundert,cien", "thousand,tausend",
                                       "million,Millionen,millón de,millones de",
                                       "billion,Milliarde,Milliarden" };
  static const double sizes[] = { 1e2, 1e3, 1e6, 1e9 };
  KlScanner after = *scanner;
  KlValue count = { 0 };

  if (kl_scanner_sees_number (after.at) && !kl_scanner_read_number (&after, &count, NULL))
    return 0;
  for (guint i = 0; i < G_N_ELEMENTS (words) && count.si == 0 && strspn (after.at, "htmbHTMBc") > 0; i++)
    if (kl_scanner_take_keyword (&after, words[i]))
      count.si = sizes[i];
  kl_scanner_skip_spaces (&after);
  if (count.si < 2 || count.si > G_MAXUINT || count.si != floor (count.si) || !sees_word (after.at))
    return 0;
  scanner->at = after.at;
  return (guint) count.si;
}

/* Elsewhere than in a target, a number after a slash starts a quantity of its own. */
static gboolean
sees_count (const KlScanner *scanner, gboolean follows_per)
{
  KlScanner after = *scanner;

  if (!scanner->is_target && !follows_per)
    return FALSE;
  if (scanner->is_target)
    kl_scanner_take (&after, "(");
  return take_count (&after) > 0;
}

static gboolean
read_factor (KlScanner *scanner, KlUnit *unit, int sign, GError **error)
{
  Place place = sign < 0 ? PLACE_BELOW : unit->n_terms > 0 ? PLACE_LATER : PLACE_FIRST;
  guint count = sign < 0 || scanner->is_target || scanner->depth > 0 ? take_count (scanner) : 0;
  int outer = take_leading_power (scanner);
  KlUnit base = { .n_terms = 1 };
  gboolean found;
  int power = 1;

  kl_scanner_skip_spaces (scanner);
  g_autofree char *word = kl_scanner_dup_word (scanner->at);
  if (kl_scanner_take (scanner, "("))
    {
      if (!kl_scanner_descend (scanner, error) || !kl_scanner_read_unit (scanner, &base, &found, error))
        return FALSE;
      if (!kl_scanner_take_spaced (scanner, ")"))
        return kl_scanner_refuse (scanner, error);
      scanner->depth--;
      if (!read_power (scanner, &base, place, &power, error))
        return FALSE;
    }
  else if (!take_run_together (scanner, word, sign < 0, &base))
    {
      if (!kl_scanner_read_term (scanner, base.terms, error)
          || !read_power (scanner, &base, place, &power, error))
        return FALSE;
      kl_scanner_choose_meaning (scanner, word, sign < 0, &base);
    }
  if (count > 0 && (base.n_terms != 1 || base.terms[0].count > 0 || base.terms[0].power * outer * power != 1))
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("A number within a unit must stand before one plain unit, as in L/100 km."));
  if (count > 0)
    base.terms[0].count = count;
  /* A full stop after a power ends a sentence, or joins as in m².s⁻¹. */
  if (scanner->at[0] == '.' && !g_ascii_isdigit (scanner->at[1]))
    scanner->at++;
  return include (unit, &base, sign * outer * power, error);
}

/* The "per" of miles per hour, or the "an" of miles an hour. */
static gboolean
take_per (KlScanner *scanner, gboolean is_first)
{
  const char *at = scanner->at + strspn (scanner->at, " ");

  if (!is_first && kl_scanner_take_keyword (scanner, "in der,a la,sobre"))
    return TRUE;
  if (!is_first && (g_str_has_prefix (at, "an ") || g_str_has_prefix (at, "a ")))
    {
      g_autofree char *next = kl_scanner_dup_word (strchr (at, ' ') + 1);

      if (strlen (next) < 3)
        return FALSE;
      scanner->at = strchr (at, ' ');
      return TRUE;
    }
  return kl_language_skip_phrase (at, "per cent,por ciento") == NULL
         && kl_scanner_take_keyword (scanner, "per,pro,je,por");
}

/* The units that compounds are usually made with. */
static gboolean
is_usual_in_compound (const char *word)
{
  return g_strv_contains (
      (const char *const[]){ "s", "h", "min", "m", "cm", "mm", "km", "ft", "kg", "L", "K", NULL }, word);
}

/* Whether the word at the scanner, which is defined as a name, is a unit here. The joint began at @joint. */
static gboolean
is_unit_despite_name (KlScanner *scanner, const char *joint, gboolean is_first, gboolean divides)
{
  g_autofree char *name = kl_scanner_dup_name (scanner->at);
  const char *after = scanner->at + strlen (name);
  g_autofree char *below = kl_scanner_dup_word (after + (*after == '/'));
  gboolean starts_compound = *after == '/' && is_usual_in_compound (below);
  KlUnitTerm term;

  if (kl_unit_names_find (name, &term) != KL_SPELLING_EXACT || (is_first && (divides || *joint == '-')))
    return FALSE;
  /* Letters that only spell a product of names are a unit within a compound. */
  if (!is_first && !scanner->scope->defines (name, scanner->scope->data) && strstr (joint, " *") != joint)
    return TRUE;
  if (is_first)
    return starts_compound
           || !kl_doubts_meet (scanner->doubts, scanner->turned,
                               scanner->at == joint ? KL_DOUBT_TOUCHING : KL_DOUBT_AFTER_NUMBER, name,
                               *after == ' ' && kl_scanner_match_name (scanner, after + 1) > 0);
  if (!is_usual_in_compound (name))
    return FALSE;

  gboolean is_inverse = g_str_has_prefix (after, "^-") || g_str_has_prefix (after, "⁻");
  if (divides ? scanner->at == joint + 1 : (starts_compound || is_inverse) && strstr (joint, " *") != joint)
    return !kl_doubts_meet (scanner->doubts, scanner->turned, KL_DOUBT_IN_COMPOUND, name, FALSE);
  return kl_doubts_meet (scanner->doubts, scanner->turned, KL_DOUBT_AFTER_UNIT, name, FALSE);
}

/* Steps over what joins one factor to the next. A number, function or defined name ends the unit. */
static gboolean
take_joint (KlScanner *scanner, const KlUnit *so_far, gboolean is_first, gboolean *divides)
{
  const char *start = scanner->at;
  gboolean hyphen = kl_scanner_take (scanner, "-");

  *divides =
      !hyphen
      && (kl_scanner_take_spaced (scanner, "/") || (is_first && kl_scanner_take_spaced (scanner, "1/")));
  gboolean is_per = !hyphen && !*divides && take_per (scanner, is_first);
  *divides |= is_per;
  if (!hyphen && !*divides && !is_first && !kl_scanner_take_spaced (scanner, "*"))
    kl_scanner_take_spaced (scanner, "×");
  if (!hyphen)
    kl_scanner_skip_spaces (scanner);

  g_autofree char *name = kl_scanner_dup_name (scanner->at);
  gboolean is_defined = kl_scanner_match_name (scanner, scanner->at) > 0;
  gboolean must_be_unit = is_defined && is_unit_despite_name (scanner, start, is_first, *divides);
  /* J/g and cal/g are units, but m/g and kg·g are not. */
  gboolean is_per_mass =
      *divides && scanner->at == start + 1 && kl_unit_get_dimension (so_far).power[KL_BASE_MASS] > 0;
  gboolean may_be_name = !is_first && !is_per_mass && !is_defined;
  g_autofree char *word = kl_scanner_dup_word (scanner->at);
  /* The y of "2 horas y 30 minutos" is no year. */
  gboolean ends_unit =
      g_strv_contains ((const char *const[]){ "x", "and", "und", NULL }, word)
      || (!is_first && !*divides && g_str_has_prefix (scanner->at, "y ") && g_ascii_isdigit (scanner->at[2]));

  ends_unit |= may_be_name && kl_scanner_sees_gravity (scanner, scanner->at);
  if (may_be_name && g_str_equal (name, "t"))
    scanner->lone_letter = scanner->at;
  if (must_be_unit || sees_count (scanner, is_per) || sees_unit_group (scanner, scanner->at)
      || (sees_word (scanner->at) && !ends_unit && !kl_scanner_sees_name (scanner, scanner->at)))
    return TRUE;
  scanner->at = start;
  return FALSE;
}

gboolean
kl_scanner_read_unit (KlScanner *scanner, KlUnit *unit, gboolean *found, GError **error)
{
  gboolean below = FALSE, divides;
  const char *joint;

  *unit = (KlUnit){ 0 };
  for (*found = FALSE; joint = scanner->at, take_joint (scanner, unit, !*found, &divides); *found = TRUE)
    {
      gboolean is_spaced =
          scanner->at >= joint + 2 && scanner->at[-1] == ' ' && strchr ("*/", scanner->at[-2]) != NULL;

      if ((*found || divides)
          && !kl_scanner_check_undefined (scanner, scanner->at,
                                          !is_spaced ? KL_WORD_UNIT
                                          : *found   ? KL_WORD_SPACED_UNIT
                                                     : KL_WORD_LONE_UNIT,
                                          error))
        return FALSE;
      if (below && !divides)
        kl_scanner_note (scanner, _ ("Everything after the slash is read as the denominator."));
      below |= divides;
      if (!read_factor (scanner, unit, below ? -1 : 1, error))
        return FALSE;
    }
  return TRUE;
}

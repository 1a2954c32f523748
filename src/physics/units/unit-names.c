#include "physics/units/unit-names.h"

#include "physics/units/languages.h"

/* Spellings that the rules would miss or mistake. */
static const char *
respell (const char *word)
{
  static const char *const pairs[][2] = {
    { "kilo", "kg" }, { "kilos", "kg" }, { "kgs", "kg" },   { "kms", "km" },    { "cms", "cm" },
    { "mms", "mm" },  { "mgs", "mg" },   { "mls", "mL" },   { "mcg", "µg" },    { "gals", "gal" },
    { "ins", "in" },  { "mils", "mil" }, { "atms", "atm" }, { "btus", "Btu" },  { "kcals", "kcal" },
    { "gs", "g" },    { "g's", "gn" },   { "ozs", "oz" },   { "kilohm", "kΩ" }, { "megohm", "MΩ" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_ascii_strcasecmp (word, pairs[i][0]) == 0 && word[0] != 'M')
      return pairs[i][1];
  return word;
}

KlSpelling
kl_unit_names_find (const char *word, KlUnitTerm *term)
{
  /* Not a gigaradian. */
  if (g_str_equal (word, "Grad") && kl_language_find_unit (word, term))
    return KL_SPELLING_EXACT;
  if (kl_catalogue_find_symbol (word, term) || kl_catalogue_find_in_any_case (word, TRUE, term) > 0
      || kl_catalogue_find_symbol (respell (word), term) || kl_language_find_unit (word, term))
    return KL_SPELLING_EXACT;
  /* Not a knot. */
  if (word[0] == 'K' && g_ascii_strcasecmp (word, "kN") == 0 && kl_catalogue_find_symbol ("kN", term))
    return KL_SPELLING_OTHER_CASE;

  guint count = kl_catalogue_find_in_any_case (word, FALSE, term);
  return count == 0 ? KL_SPELLING_UNKNOWN : count == 1 ? KL_SPELLING_OTHER_CASE : KL_SPELLING_AMBIGUOUS;
}

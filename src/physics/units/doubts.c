#include "physics/units/doubts.h"

#include <glib/gi18n-lib.h>

#include "physics/units/number-format.h"

gboolean
kl_doubts_meet (KlDoubts *doubts, guint turned, KlDoubtPlace place, const char *word, gboolean leads_name)

{
  guint i = 0;

  if (doubts == NULL || strlen (word) >= sizeof doubts->doubts[0].word)
    return FALSE;
  while (i < doubts->n_doubts
         && (doubts->doubts[i].place != place || doubts->doubts[i].leads_name != leads_name
             || !g_str_equal (doubts->doubts[i].word, word)))
    i++;
  if (i == KL_MAX_DOUBTS)
    return FALSE;
  doubts->n_doubts = MAX (doubts->n_doubts, i + 1);
  doubts->doubts[i].place = place;
  doubts->doubts[i].leads_name = leads_name;
  g_strlcpy (doubts->doubts[i].word, word, sizeof doubts->doubts[i].word);
  return (turned >> i & 1) != 0;
}

/* Whether the word of doubt @index is a unit in the reading @turned. */
static gboolean
is_read_as_unit (const KlDoubts *doubts, guint turned, guint index)
{
  KlDoubtPlace place = doubts->doubts[index].place;

  return (place <= KL_DOUBT_IN_COMPOUND) != ((turned >> index & 1) != 0);
}

/* What a formula comes to when one of its names is taken for a unit, as 2s/t² comes to a rate. */
static gboolean
is_uncommon (const KlValue *value)
{
  static const KlKind kinds[] = { KL_KIND_RATE, KL_KIND_MOMENTUM, KL_KIND_MASS_RATE,
                                  KL_KIND_SPECIFIC_ENERGY };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kl_dimension_matches (value->dimension, kl_kind_get_dimension (kinds[i])))
      return !value->is_literal;
  return FALSE;
}

guint
kl_doubts_rate (const KlDoubts *doubts, guint turned, const KlValue *value, gboolean is_expected)
{
  const guint worst_preferences = KL_MAX_DOUBTS + 1;
  gboolean makes_sense = is_expected || kl_dimension_is_familiar (value->dimension);
  guint rating = makes_sense ? 0 : worst_preferences;

  for (guint i = 0; i < doubts->n_doubts; i++)
    {
      const KlDoubt *doubt = &doubts->doubts[i];
      gboolean is_unit = is_read_as_unit (doubts, turned, i);
      /* 500 g is grams, but the 2g of v²/(2g) is not. Nor is 2 d two days, where d is to be found. */
      gboolean prefers_unit =
          doubt->place <= KL_DOUBT_TOUCHING && makes_sense && !doubts->prefers_names
          && ((!g_str_equal (doubt->word, "g") && !doubt->names_unknown) || value->is_literal);

      if (doubt->place == KL_DOUBT_IN_COMPOUND)
        rating += is_unit ? 0 : 2 * worst_preferences;
      else
        rating += is_unit != prefers_unit;
      if (doubt->place == KL_DOUBT_TOUCHING && is_unit && !is_expected && is_uncommon (value))
        rating += 2;
    }
  return rating;
}

static char *
dup_amount (const KlValue *value)
{
  KlUnit unit = kl_unit_for_dimension (value->dimension);
  g_autofree char *number = kl_number_format_short (kl_unit_from_si (&unit, value->si), 4);
  g_autofree char *symbol = kl_unit_to_string (&unit);

  return kl_number_join_unit (number, symbol);
}

char *
kl_doubts_dup_note (const KlDoubts *doubts, guint turned, guint index, const KlValue *taken,
                    const KlValue *other)
{
  if (taken->is_open || other->is_open)
    return g_strdup_printf (is_read_as_unit (doubts, turned, index)
                                ? _ ("“%s” is read as a unit, not as a name.")
                                : _ ("“%s” is read as a name, not as a unit."),
                            doubts->doubts[index].word);

  g_autofree char *result = dup_amount (taken), *rival = dup_amount (other);

  return g_strdup_printf (is_read_as_unit (doubts, turned, index)
                              /* Translators: a word, then two amounts. */
                              ? _ ("“%s” is read as a unit, which gives %s. As a name it would give %s.")
                              : _ ("“%s” is read as a name, which gives %s. As a unit it would give %s."),
                          doubts->doubts[index].word, result, rival);
}

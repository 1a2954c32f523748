#include "workspace/reading/conversions.h"

#include "physics/units/quantity.h"

/* The only quantity in @stretch that can be put in @unit, and is not in it already; or NULL. */
static KlMention *
find_convertible (GArray *mentions, KlStretch stretch, const char *unit, guint *n_others)
{
  KlMention *found = NULL;
  guint n_found = 0;

  *n_others = 0;
  for (guint i = 0; i < mentions->len; i++)
    {
      KlMention *mention = &g_array_index (mentions, KlMention, i);
      KlConversion conversion;

      if (!kl_stretch_holds (stretch, mention->outlined.start) || kl_mention_is_aside (mention)
          || mention->letter != 0)
        continue;
      if (!kl_quantity_convert (mention->text, g_str_equal (unit, KL_SI_UNITS) ? NULL : unit, NULL,
                                &conversion, NULL, NULL)
          || conversion.is_reciprocal)
        ++*n_others;
      else if ((mentions->len == 1 || g_str_equal (unit, KL_SI_UNITS)
                || !G_APPROX_VALUE (conversion.result / mention->number, 1, 1e-12))
               && n_found++ == 0)
        found = mention;
    }
  return n_found == 1 ? found : NULL;
}

/* Where a problem has one quantity, and wants something of that kind in another unit, it is a conversion too.
 */
KlMention *
kl_conversion_find_mention (GArray *mentions, const KlPart *part, const KlAsk *ask, const char *unit)
{
  KlStretch stretches[] = { ask->clause, part->stretch, { 0, part->stretch.end } };
  gboolean is_said = g_strcmp0 (ask->meaning, "@") == 0;

  if (!is_said && g_str_equal (unit, KL_SI_UNITS))
    return NULL;

  for (guint i = is_said ? 0 : 2; unit[0] != '\0' && i < G_N_ELEMENTS (stretches); i++)
    {
      guint n_others;
      KlMention *mention = find_convertible (mentions, stretches[i], unit, &n_others);

      if (mention != NULL && (n_others == 0 || is_said))
        return mention;
      if (ask->is_case && i > 0)
        return NULL;
    }
  return NULL;
}

#include "physics/units/conversion.h"

#include <math.h>

#include "physics/units/number-format.h"

/* Beyond this, a double no longer counts the smallest part. */
#define MOST_SMALLEST_PARTS 1e13

static char *
format_plain (double number, double uncertainty, gboolean is_uncertain, const KlUnit *unit, int figures)
{
  g_autofree char *symbol = kl_unit_to_string (unit);
  g_autofree char *digits = is_uncertain ? kl_number_format_uncertain (number, uncertainty)
                                         : kl_number_format_short (number, figures);

  return kl_number_join_unit (digits, symbol);
}

static void
append_part (GString *text, double number, const KlUnit *unit, int figures)
{
  g_autofree char *symbol = kl_unit_to_string (unit);
  g_autofree char *digits = kl_number_format_short (number, figures);
  const char *mark = g_str_equal (symbol, "arcmin") ? "′" : g_str_equal (symbol, "arcsec") ? "″" : NULL;
  g_autofree char *part =
      mark != NULL ? g_strconcat (digits, mark, NULL) : kl_number_join_unit (digits, symbol);

  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", part);
}

char *
kl_mixed_format (double number, double uncertainty, const KlUnit *parts, int figures)
{
  KlUnit first = kl_unit_from_term (parts->terms[0], 1);
  KlUnit last = kl_unit_from_term (parts->terms[parts->n_terms - 1], 1);
  long double ratio = kl_unit_get_factor (&first) / kl_unit_get_factor (&last), total = fabs (number) * ratio;

  if (!(total < MOST_SMALLEST_PARTS) || total < 1)
    return total < 1 ? format_plain ((double) (number * ratio), (double) (uncertainty * ratio),
                                     uncertainty > 0, &last, figures)
                     : format_plain (number, uncertainty, uncertainty > 0, &first, figures);

  /* Rounded before it is split, so that 59.9999 s carries into the minutes. */
  int decimals = uncertainty > 0 ? 1 - (int) floorl (log10l (uncertainty * ratio))
                                 : figures - 1 - (int) floorl (log10l (total));
  long double grain = powl (10, -CLAMP (decimals, 0, 12 - (int) floorl (log10l (total))));
  long double rest = roundl (total / grain) * grain;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < parts->n_terms; i++)
    {
      KlUnit unit = kl_unit_from_term (parts->terms[i], 1);
      long double size = kl_unit_get_factor (&unit) / kl_unit_get_factor (&last);
      long double count =
          i + 1 < parts->n_terms ? floorl ((rest + grain / 4) / size) : roundl (rest / grain) * grain;

      if (count > 0)
        append_part (text, (double) count, &unit, KL_ALL_FIGURES);
      rest -= count * size;
    }
  if (number < 0)
    g_string_prepend (text, "−");
  if (uncertainty > 0)
    append_part (g_string_append (text, " ±"), (double) (uncertainty * ratio), &last, 2);
  return g_string_free (text, FALSE);
}

char *
kl_conversion_format (const KlConversion *conversion, int figures)
{
  if (kl_conversion_is_mixed (conversion))
    return kl_mixed_format (conversion->result, conversion->uncertainty, &conversion->parts, figures);
  return format_plain (conversion->result, conversion->uncertainty, conversion->value.n_sources > 0,
                       &conversion->target, figures);
}

static gboolean
starts_metric (const KlUnit *unit)
{
  return unit->n_terms > 0 && unit->terms[0].power > 0
         && (unit->terms[0].named->flags & KL_UNIT_TAKES_PREFIX);
}

KlUnit
kl_unit_choose_best (const KlValue *value, const KlUnit *plain)
{
  /* Litres stay litres, and electronvolts electronvolts. */
  KlUnit unit =
      value->is_literal && value->unit.n_terms == 1 && starts_metric (&value->unit) ? value->unit : *plain;
  guint n_prefixes;
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  if (!starts_metric (&unit) || value->si == 0 || value->is_open)
    return unit;

  unit.terms[0].prefix = NULL;
  long double decades = log10l (fabs (value->si) / kl_unit_get_factor (&unit)) + 1e-12L;
  long double exponent = CLAMP (3 * floorl (decades / (3 * unit.terms[0].power)), prefixes[0].exponent,
                                prefixes[n_prefixes - 1].exponent);
  for (guint i = 0; i < n_prefixes; i++)
    if (prefixes[i].exponent == exponent)
      unit.terms[0].prefix = &prefixes[i];
  return unit;
}

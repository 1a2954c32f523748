/* Two units of one quantity differ in size, and temperature scales in their zero too. Measured from a point
 * that both can name, the numbers are proportional: to − to_anchor = (from − from_anchor) · ratio. The anchor
 * is zero for ordinary units, and the ice point for temperatures, which gives the familiar (F − 32) · 5/9. */
#include "physics/units/rewriting.h"

#include <math.h>

static double
get_ratio (const KlUnit *from, const KlUnit *to)
{
  int turns = kl_dimension_count_turns (kl_unit_get_dimension (from), kl_unit_get_dimension (to));

  return (double) (kl_unit_get_factor (from) / kl_unit_get_factor (to)) * pow (2 * G_PI, turns);
}

static KlRewriting
relate (KlAmount from, const KlUnit *to, gboolean is_change)
{
  KlRewriting rewriting = { from, { 0, *to }, .ratio = get_ratio (&from.unit, to) };

  if (!is_change && kl_unit_get_zero (&from.unit) != kl_unit_get_zero (to))
    {
      rewriting.from_anchor = kl_unit_from_si (&from.unit, KL_ICE_POINT);
      rewriting.to_anchor = kl_unit_from_si (to, KL_ICE_POINT);
    }
  return rewriting;
}

gboolean
kl_rewriting_read (KlRewriting *rewriting, const char *text, const char *target, GPtrArray *notes,
                   GError **error)
{
  KlConversion conversion;
  const KlValue *value = &conversion.value;

  if (!kl_quantity_convert (text, target, NULL, &conversion, notes, error))
    return FALSE;

  KlAmount from = { value->number, value->unit };
  if (!value->is_literal)
    {
      from.unit = kl_unit_for_dimension (value->dimension);
      from.number = kl_unit_from_si (&from.unit, value->si);
    }
  *rewriting = relate (from, &conversion.target, value->thermal == KL_THERMAL_DIFFERENCE);
  rewriting->to.number = conversion.result;
  rewriting->uncertainty = conversion.uncertainty;
  rewriting->was_worked_out = !value->is_literal;
  return TRUE;
}

KlRewriting
kl_rewriting_for_temperature (KlAmount from, const KlUnit *to, gboolean is_change)
{
  KlRewriting rewriting = relate (from, to, is_change);

  rewriting.to.number = is_change ? from.number * rewriting.ratio
                                  : kl_unit_from_si (to, kl_unit_to_si (&from.unit, from.number));
  return rewriting;
}

gboolean
kl_rewriting_shifts_zero (const KlRewriting *rewriting)
{
  return rewriting->from_anchor != 0 || rewriting->to_anchor != 0;
}

double
kl_rewriting_apply (const KlRewriting *rewriting, double number)
{
  return (number - rewriting->from_anchor) * rewriting->ratio + rewriting->to_anchor;
}

static KlUnit
spell_out (const KlUnit *unit)
{
  KlUnit whole = { 0 };

  for (const KlUnitTerm *term = unit->terms; term < unit->terms + unit->n_terms; term++)
    {
      gboolean is_abbreviation = (term->named->flags & KL_UNIT_ABBREVIATES) && term->prefix == NULL;
      KlUnit part =
          is_abbreviation ? kl_unit_from_symbols (term->named->definition) : kl_unit_from_term (*term, 1);

      if (!kl_unit_multiply (&whole, &part, term->power))
        return *unit;
    }
  return whole;
}

GArray *
kl_rewriting_new_chain (const KlRewriting *rewriting, KlAmount *start)
{
  KlUnit to = spell_out (&rewriting->to.unit);

  *start = (KlAmount){ rewriting->from.number, spell_out (&rewriting->from.unit) };
  return kl_chain_new (&start->unit, &to);
}

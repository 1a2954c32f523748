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
  KlRewriting rewriting = { from, { 0, *to }, .ratio = get_ratio (&from.unit, to), .typed = from };

  if (!is_change && kl_unit_get_zero (&from.unit) != kl_unit_get_zero (to))
    {
      rewriting.from_anchor = kl_unit_from_si (&from.unit, KL_ICE_POINT);
      rewriting.to_anchor = kl_unit_from_si (to, KL_ICE_POINT);
    }
  return rewriting;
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

KlAmount
kl_amount_drop_counts (const KlAmount *amount)
{
  KlUnit plain = kl_unit_drop_counts (&amount->unit);

  return (KlAmount){
    (double) (amount->number * (kl_unit_get_factor (&amount->unit) / kl_unit_get_factor (&plain))), plain
  };
}

/* 7.5 L/100km is read as a division, but is meant as one number and its unit. */
static gboolean
read_per_hundred (const char *text, const KlValue *value, KlAmount *amount)
{
  g_autofree char *number = g_strndup (text, strspn (text, " 0123456789.,"));
  KlValue size;

  if (!kl_quantity_read (number, KL_KIND_NUMBER, NULL, &size, NULL, NULL)
      || !kl_quantity_read_unit (text + strlen (number), &amount->unit, NULL) || amount->unit.n_terms != 2)
    return FALSE;
  amount->number = size.si;
  return amount->unit.terms[1].count == 100
         && G_APPROX_VALUE (kl_unit_to_si (&amount->unit, size.si), value->si, 1e-12 * fabs (value->si));
}

static KlAmount
turn_over (const KlAmount *amount)
{
  KlUnit spelt = spell_out (&amount->unit);
  KlAmount turned = { 1 / amount->number };

  kl_unit_multiply (&turned.unit, &spelt, -1);
  return turned;
}

gboolean
kl_rewriting_read (KlRewriting *rewriting, const char *text, const char *target, GPtrArray *notes,
                   GError **error)
{
  KlConversion conversion;

  if (!kl_quantity_read_tree (NULL, text, NULL, target, NULL, &conversion, NULL, notes, error))
    return FALSE;

  const KlValue *value = conversion.is_reciprocal ? &conversion.upside_down : &conversion.value;
  KlAmount typed = { value->number, value->unit };
  gboolean was_worked_out = !value->is_literal && !read_per_hundred (text, value, &typed);
  if (was_worked_out)
    {
      typed.unit = kl_unit_for_dimension (value->dimension);
      typed.number = kl_unit_from_si (&typed.unit, value->si);
    }

  KlAmount from = kl_amount_drop_counts (&typed);
  *rewriting = relate (conversion.is_reciprocal ? turn_over (&from) : from, &conversion.target,
                       value->thermal == KL_THERMAL_DIFFERENCE);
  rewriting->to.number = conversion.result;
  rewriting->uncertainty = conversion.uncertainty;
  rewriting->was_worked_out = was_worked_out;
  rewriting->typed = typed;
  rewriting->is_reciprocal = conversion.is_reciprocal;
  rewriting->parts = conversion.parts;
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

GArray *
kl_rewriting_new_chain (const KlRewriting *rewriting, KlAmount *start)
{
  KlUnit plain = kl_unit_drop_counts (&rewriting->to.unit), to = spell_out (&plain);

  *start = (KlAmount){ rewriting->from.number, spell_out (&rewriting->from.unit) };
  return kl_chain_new (&start->unit, &to);
}

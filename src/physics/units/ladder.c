/* A prefix multiplies its unit by 10ⁿ before any power is taken. Going down one rung makes the unit ten times
 * smaller, so the number grows tenfold, or a hundredfold for a squared unit. */
#include "physics/units/ladder.h"

#include <glib/gi18n-lib.h>
#include <math.h>

gboolean
kl_ladder_takes (const KlUnit *unit)
{
  return unit->n_terms == 1 && unit->terms[0].power > 0
         && (unit->terms[0].named->flags & KL_UNIT_TAKES_PREFIX);
}

int
kl_ladder_get_rung (const KlUnit *unit)
{
  return unit->terms[0].prefix != NULL ? unit->terms[0].prefix->exponent : 0;
}

const KlPrefix *
kl_ladder_find_prefix (int rung)
{
  guint n_prefixes;
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  for (guint i = 0; i < n_prefixes; i++)
    if (prefixes[i].exponent == rung)
      return &prefixes[i];
  return NULL;
}

gboolean
kl_ladder_is_named (int rung)
{
  return rung == 0 || kl_ladder_find_prefix (rung) != NULL;
}

KlAmount
kl_ladder_move (const KlAmount *amount, int rung)
{
  KlAmount moved = *amount;
  int places = (kl_ladder_get_rung (&amount->unit) - rung) * amount->unit.terms[0].power;

  moved.unit.terms[0].prefix = kl_ladder_find_prefix (rung);
  moved.number = (double) (amount->number * powl (10, places));
  return moved;
}

const char *
kl_ladder_get_landmark (const KlUnit *unit)
{
  static const struct
  {
    const char *symbol, *thing;
  } landmarks[] = {
    { "fm", N_ ("a proton") },
    { "nm", N_ ("a sugar molecule") },
    { "µm", N_ ("a bacterium") },
    { "mm", N_ ("a grain of sand") },
    { "cm", N_ ("a fingernail") },
    { "dm", N_ ("a hand’s width") },
    { "m", N_ ("a long stride") },
    { "dam", N_ ("a bus") },
    { "hm", N_ ("a football pitch") },
    { "km", N_ ("a twelve-minute walk") },
    { "Mm", N_ ("the length of Italy") },
    { "Gm", N_ ("the Sun’s width") },
    { "Tm", N_ ("from the Sun to Jupiter") },
    { "ng", N_ ("a human cell") },
    { "mg", N_ ("a small ant") },
    { "g", N_ ("a paper clip") },
    { "hg", N_ ("a small apple") },
    { "kg", N_ ("a litre of water") },
    { "Mg", N_ ("a small car") },
    { "ns", N_ ("light goes 30 cm") },
    { "µs", N_ ("light goes 300 m") },
    { "ms", N_ ("a camera flash") },
    { "ds", N_ ("a blink") },
    { "s", N_ ("a heartbeat") },
    { "ks", N_ ("17 minutes") },
    { "Ms", N_ ("12 days") },
    { "Gs", N_ ("32 years") },
  };
  g_autofree char *symbol = kl_unit_to_string (unit);

  for (guint i = 0; i < G_N_ELEMENTS (landmarks); i++)
    if (g_str_equal (symbol, landmarks[i].symbol))
      return _ (landmarks[i].thing);
  return NULL;
}

#include "physics/units/kind.h"

#include <glib/gi18n-lib.h>

#include "physics/units/number-format.h"

static const struct
{
  const char *unit[3]; /* by KlUnitSystem; the last only where it differs from the one before */
  const char *noun;
} kinds[KL_N_KINDS] = {
  /* Translators: this and the phrases after it stand in sentences, always in the nominative. */
  [KL_KIND_NUMBER] = { { "", "" }, N_ ("a plain number") },
  [KL_KIND_LENGTH] = { { "m", "ft" }, N_ ("a length") },
  [KL_KIND_TIME] = { { "s", "s" }, N_ ("a time") },
  [KL_KIND_MASS] = { { "kg", "lb", "slug" }, N_ ("a mass") },
  [KL_KIND_SPEED] = { { "m s-1", "ft s-1" }, N_ ("a speed") },
  [KL_KIND_ACCELERATION] = { { "m s-2", "ft s-2" }, N_ ("an acceleration") },
  [KL_KIND_FORCE] = { { "N", "lbf" }, N_ ("a force") },
  [KL_KIND_ENERGY] = { { "J", "ft lbf" }, N_ ("an energy") },
  [KL_KIND_POWER] = { { "W", "hp", "ft lbf s-1" }, N_ ("a power") },
  [KL_KIND_ANGLE] = { { "°", "°" }, N_ ("an angle") },
  [KL_KIND_AREA] = { { "m2", "ft2" }, N_ ("an area") },
  [KL_KIND_VOLUME] = { { "m3", "ft3" }, N_ ("a volume") },
  [KL_KIND_DENSITY] = { { "kg m-3", "lb ft-3", "slug ft-3" }, N_ ("a density") },
  [KL_KIND_PRESSURE] = { { "Pa", "psi", "lbf ft-2" }, N_ ("a pressure") },
  [KL_KIND_MOMENTUM] = { { "kg m s-1", "lbf s" }, N_ ("a momentum") },
  [KL_KIND_STIFFNESS] = { { "N m-1", "lbf ft-1" }, N_ ("a stiffness") },
  [KL_KIND_MASS_RATE] = { { "kg s-1", "lb s-1", "slug s-1" }, N_ ("a mass per time") },
  [KL_KIND_RATE] = { { "s-1", "s-1" }, N_ ("a rate") },
  [KL_KIND_FREQUENCY] = { { "Hz", "Hz" }, N_ ("a frequency") },
  [KL_KIND_ANGULAR_SPEED] = { { "rad s-1", "rad s-1" }, N_ ("an angular speed") },
  [KL_KIND_TILT_RATE] = { { "° s-1", "° s-1" }, N_ ("an angular speed") },
  [KL_KIND_SPECIFIC_ENERGY] = { { "J kg-1", "ft lbf lb-1", "ft lbf slug-1" }, N_ ("an energy per mass") },
  [KL_KIND_VISCOSITY] = { { "Pa s", "lbf s ft-2" }, N_ ("a viscosity") },
  [KL_KIND_TEMPERATURE] = { { "K", "°R" }, N_ ("a temperature") },
};

KlUnit
kl_kind_get_unit (KlKind kind, KlUnitSystem system)
{
  const char *symbols = kinds[kind].unit[system];

  return kl_unit_from_symbols (symbols != NULL ? symbols : kinds[kind].unit[KL_UNITS_US]);
}

KlDimension
kl_kind_get_dimension (KlKind kind)
{
  KlUnit unit = kl_kind_get_unit (kind, KL_UNITS_SI);

  return kl_unit_get_dimension (&unit);
}

double
kl_kind_get_scale (KlKind kind, KlUnitSystem system)
{
  KlUnit unit = kl_kind_get_unit (kind, system);

  return (double) kl_unit_get_factor (&unit);
}

char *
kl_kind_dup_symbol (KlKind kind, KlUnitSystem system)
{
  KlUnit unit = kl_kind_get_unit (kind, system);

  return kl_unit_to_string (&unit);
}

static char *
format_with (char *(*format) (double, int), KlKind kind, double si, KlNotation notation)
{
  KlUnit unit = kl_kind_get_unit (kind, notation.system);
  g_autofree char *number = format (kl_unit_from_si (&unit, si), notation.figures);
  g_autofree char *symbol = kl_unit_to_string (&unit);

  return kl_number_join_unit (number, symbol);
}

char *
kl_kind_format (KlKind kind, double si, KlNotation notation)
{
  return format_with (kl_number_format, kind, si, notation);
}

char *
kl_kind_format_short (KlKind kind, double si, KlNotation notation)
{
  return format_with (kl_number_format_short, kind, si, notation);
}

char *
kl_dimension_describe (KlDimension dimension)
{
  KlUnit unit = kl_unit_for_dimension (dimension);
  KlDimension shown = kl_unit_get_dimension (&unit);

  if (dimension.halves != 0)
    return g_strdup (_ ("a quantity with a half power of a unit"));
  for (KlKind kind = 0; kind < KL_N_KINDS; kind++)
    if (kl_dimension_equal (kl_kind_get_dimension (kind), shown))
      return g_strdup (_ (kinds[kind].noun));

  g_autofree char *symbol = kl_unit_to_string (&unit);
  return g_strdup_printf (_ ("a quantity in %s"), symbol);
}

gboolean
kl_dimension_is_familiar (KlDimension dimension)
{
  for (KlKind kind = 0; kind < KL_N_KINDS; kind++)
    if (kl_dimension_matches (kl_kind_get_dimension (kind), dimension))
      return TRUE;
  return FALSE;
}

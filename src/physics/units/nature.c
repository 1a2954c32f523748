/* Every unit is a product of powers of the seven base quantities of the SI, of which mechanics needs three.
 * The powers fix the kind of quantity, but not always alone: energy and torque share theirs. */
#include "physics/units/nature.h"

#include <glib/gi18n-lib.h>

#include "physics/units/number-format.h"

static const KlNature natures[] = {
  { "m", N_ ("Length"), N_ ("It is a length.") },
  { "s", N_ ("Time"), N_ ("It is a time.") },
  { "kg", N_ ("Mass"), N_ ("It is a mass.") },
  { "m2", N_ ("Area"), N_ ("It is an area.") },
  { "m3", N_ ("Volume"), N_ ("It is a volume.") },
  { "kg m-3", N_ ("Density"), N_ ("It is a density.") },
  { "m s-1", N_ ("Speed"), N_ ("It is a speed or a velocity.") },
  { "m s-2", N_ ("Acceleration"), N_ ("It is an acceleration.") },
  { "N", N_ ("Force"), N_ ("It is a force.") },
  { "J", N_ ("Energy"), N_ ("It is an energy or a torque.") },
  { "W", N_ ("Power"), N_ ("It is a power.") },
  { "Pa", N_ ("Pressure"), N_ ("It is a pressure or a stress.") },

  { "", N_ ("Number"), N_ ("It is a plain number.") },
  { "rad", N_ ("Angle"), N_ ("It is an angle.") },
  { "sr", N_ ("Solid angle"), N_ ("It is a solid angle.") },
  { "s-1", N_ ("Rate"), N_ ("It is a rate or a frequency.") },
  { "Hz", N_ ("Frequency"), N_ ("It is a frequency.") },
  { "rad s-1", N_ ("Angular speed"), N_ ("It is an angular speed.") },
  { "rad s-2", N_ ("Angular acceleration"), N_ ("It is an angular acceleration.") },
  { "m s-3", N_ ("Jerk"), N_ ("It is a jerk: a change of acceleration in time.") },
  { "kg m s-1", N_ ("Momentum"), N_ ("It is a momentum or an impulse.") },
  { "N m-1", N_ ("Stiffness"), N_ ("It is a stiffness or a surface tension.") },
  { "kg m2", N_ ("Moment of inertia"), N_ ("It is a moment of inertia.") },
  { "J s", N_ ("Angular momentum"), N_ ("It is an angular momentum.") },
  { "kg s-1", N_ ("Mass flow"), N_ ("It is a flow of mass or a drag constant.") },
  { "m3 s-1", N_ ("Volume flow"), N_ ("It is a flow of volume.") },
  { "kg m-1", N_ ("Linear density"), N_ ("It is a mass per length.") },
  { "Pa s", N_ ("Viscosity"), N_ ("It is a viscosity.") },
  { "J kg-1", N_ ("Specific energy"), N_ ("It is an energy per mass, or a speed squared.") },
  { "W m-2", N_ ("Intensity"), N_ ("It is an intensity.") },
  { "K", N_ ("Temperature"), N_ ("It is a temperature.") },
  { "J kg-1 K-1", N_ ("Specific heat"), N_ ("It is a specific heat capacity.") },
  { "mol", N_ ("Amount of substance"), N_ ("It is an amount of substance.") },
  { "cd", N_ ("Luminous intensity"), N_ ("It is a luminous intensity.") },
  { "A", N_ ("Current"), N_ ("It is an electric current.") },
  { "C", N_ ("Charge"), N_ ("It is an electric charge.") },
  { "V", N_ ("Voltage"), N_ ("It is a voltage.") },
  { "Ω", N_ ("Resistance"), N_ ("It is a resistance.") },
  { "F", N_ ("Capacitance"), N_ ("It is a capacitance.") },
  { "V m-1", N_ ("Electric field"), N_ ("It is an electric field.") },
  { "T", N_ ("Magnetic field"), N_ ("It is a magnetic field.") },
};

const KlNature *
kl_nature_get_all (void)
{
  return natures;
}

gboolean
kl_nature_is_on_screen (KlDimension dimension)
{
  return dimension.power[KL_BASE_PIXEL] != 0 || dimension.power[KL_BASE_STEP] != 0;
}

static KlDimension
leave_screen (KlDimension dimension)
{
  dimension.power[KL_BASE_LENGTH] += dimension.power[KL_BASE_PIXEL];
  dimension.power[KL_BASE_TIME] += dimension.power[KL_BASE_STEP];
  dimension.power[KL_BASE_PIXEL] = dimension.power[KL_BASE_STEP] = 0;
  return dimension;
}

const KlNature *
kl_nature_find (KlDimension dimension)
{
  const KlNature *but_for_angles = NULL;

  dimension = leave_screen (dimension);
  for (const KlNature *nature = natures; nature < natures + G_N_ELEMENTS (natures); nature++)
    {
      KlUnit unit = kl_unit_from_symbols (nature->unit);
      KlDimension own = kl_unit_get_dimension (&unit);

      if (kl_dimension_equal (own, dimension))
        return nature;
      if (but_for_angles == NULL && own.power[KL_BASE_ANGLE] == 0 && kl_dimension_matches (own, dimension))
        but_for_angles = nature;
    }
  return but_for_angles;
}

static int
append_side (GString *text, KlDimension dimension, int sign, gboolean in_words)
{
  static const struct
  {
    const char *letter, *word;
  } bases[KL_BASE_PIXEL] = { { "M", N_ ("mass") },
                             { "L", N_ ("length") },
                             { "T", N_ ("time") },
                             { "I", N_ ("current") },
                             { "Θ", N_ ("temperature") },
                             { "N", N_ ("amount") },
                             { "J", N_ ("luminous intensity") } };
  int count = 0;

  for (int base = 0; base < KL_BASE_PIXEL; base++)
    {
      int halves = sign * kl_dimension_count_halves (dimension, (KlBase) base);
      int power = halves % 2 == 0 ? halves / 2 : halves;

      if (power <= 0)
        continue;
      g_string_append_printf (text, "%s%s%s", count++ > 0 ? "·" : "", halves % 2 != 0 ? "√" : "",
                              in_words ? _ (bases[base].word) : bases[base].letter);
      if (power > 1)
        kl_number_append_superscript (text, power);
    }
  return count;
}

char *
kl_nature_dup_formula (KlDimension dimension, gboolean in_words)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) below = g_string_new (NULL);
  int n_below = append_side (below, leave_screen (dimension), -1, in_words);

  if (append_side (text, leave_screen (dimension), 1, in_words) == 0)
    g_string_append (text, "1");
  if (n_below > 0)
    g_string_append_printf (text, n_below > 1 ? "/(%s)" : "/%s", below->str);
  return g_string_free (text, FALSE);
}

/* What people type, and what it must be read as. Values are worked from the definitions of the units. */
#include "physics/units/quantity.h"
#include "support/near.h"

#define FOOT 0.3048
#define MILE 1609.344
#define POUND 0.45359237
#define GEE 9.80665
#define YEAR (365.25 * 86400)

typedef struct
{
  const char *text, *target; /* no target for the base unit */
  double expected;
  const char *note; /* part of a note that must come with it */
} Reading;

static const Reading textbook[] = {
  { "9 yd", "ft", 27 },
  { "24 mi", "m", 38624.256 },
  { "2.56 m", "ft", 8.398950131233596 },
  { "300 km/h", "m/s", 83.33333333333333 },
  { "70 mph", "m/s", 31.2928 },
  { "0.476 km", "cm", 47600 },
  { "135 ft/s", "mph", 92.04545454545456 },
  { "13.7 mph/s", "m/s^2", 6.124447999999999 },
  { "490 N", "lbf", 110.15638211885815 },
  { "3 mm", "m", 0.003 },
  { "3 um", "m", 3e-06 },
  { "2 Tm", "Gm", 2000 },
  { "5 nm", "Mm", 5e-15 },
  { "1 dyn", "N", 1e-05 },
  { "180 deg", "rad", 3.141592653589793 },
  { "9,81 m/s²", "m/s^2", 9.81 },
  { "3.0×10^8 m/s", "m/s", 300000000 },
  { "3.0 x 10^8 m/s", "km/s", 300000 },
  { "3.0×10⁸ m", "m", 300000000 },
  { "4.5×10^−3 m", "mm", 4.5 },
  { "–7.5 m/s", "m/s", -7.5 },
  { "10^-3 kg", "g", 1 },
  { "100. m", "m", 100 },
  { ".5 h", "min", 30 },
  { "1/8 mi", "ft", 660 },
  { "¼ mile", "yd", 440 },
  { "1 1/2 in", "cm", 3.81 },
  { "12 500 N", "kN", 12.5 },
  { "1,207 m", "m", 1207 },
  { "1,234,567.8 m", "m", 1234567.8 },
  { "1.234,5 m", "m", 1234.5 },
  { "70mph", "km/hr", 112.65408000000001 },
  { "63.0-kg", "g", 63000 },
  { "5\u00a0km", "m", 5000 },
  { "9.81 m/s/s", "m/s2", 9.81 },
  { "2 m s^-2", "m·s⁻²", 2 },
  { "2 m/s**2", "cm/s^2", 200 },
  { "3 ms^-1", "km/h", 10.8 },
  { "100 sq ft", "m^2", 9.290304 },
  { "2 cubic meters", "L", 2000 },
  { "5 cm^2", "m^2", 0.0005 },
  { "3 kg/m·s", "Pa s", 3 },
  { "2 N⋅m", "J", 2 },
  { "60 miles per hour", "ft/sec", 88 },
  { "60 MPH", "kph", 96.56064 },
  { "5 Km", "metres", 5000 },
  { "2 Kg", "grams", 2000 },
  { "90 secs", "minutes", 1.5 },
  { "12 in.", "feet", 1 },
  { "30°", "rad", 0.5235987755982988 },
  { "30º", "rad", 0.5235987755982988 },
  { "3000 rpm", "rad/s", 314.1592653589793 },
  { "5 ft 11 in", "cm", 180.34 },
  { "5'11\"", "in", 71 },
  { "2 h 30 min 12 s", "s", 9012 },
  { "3 µm", "nm", 3000 },
  { "3 μm", "nm", 3000 },
  { "2 nmi", "m", 3704 },
  { "2 Mg", "mg", 2000000000.0 },
  { "200 lb", "N", 889.6443230520999 },
  { "1,500lbs", "N", 6672.3324228907495 },
  { "200 lb", "kg", 90.718474 },
  { "50 kg", "lb", 110.23113109243879 },
  { "10 ft lb", "J", 13.558179483314003 },
  { "3 g", "m/s^2", 29.41995 },
  { "20 °C", "°F", 68 },
  { "-40 °F", "K", 233.15 },
  { "2 °C/cm", "K/m", 200 },
  { "12 m / 4 s", "m/s", 3 },
  { "62.5 ft / 0.463 s", "mph", 92.0380914981347 },
  { "sqrt(2 * 15 m / 9.8 m/s^2)", "s", 1.749635530559413 },
  { "10.6 m/s * cos(40°)", "m/s", 8.120071097061167 },
  { "1 furlong/fortnight", "m/s", 0.00016630952380952381 },
  { "1 psi", "Pa", 6894.757293168361 },
  { "256 px/step", "px/step", 256 },
};

static const Reading numbers[] = {
  { "9.81", NULL, 9.81 },
  { "3e8", NULL, 3e8 },
  { "10^0x5", NULL, 5 },
  { "3e0x2", NULL, 6 },
  { "2x10^0x3 m", "m", 6 },
  { "0x10", NULL, 0 },
  { "2^0x5", NULL, 5 },
  { "3E+8", NULL, 3e8 },
  { "3e−8", NULL, 3e-8 },
  { "3.0*10^8", NULL, 3e8 },
  { "3·10**8", NULL, 3e8 },
  { "3x10^(-8)", NULL, 3e-8 },
  { "3 X 10^{8}", NULL, 3e8 },
  { "3✕10⁺⁸", NULL, 3e8 },
  { "3×10⁻⁸", NULL, 3e-8 },
  { "3×10^–8", NULL, 3e-8 },
  { "−5 m", NULL, -5 },
  { "1,500", NULL, 1500, "grouping" },
  { "1.500", NULL, 1.5 },
  { "0,125", NULL, 0.125 },
  { "1.000.000", NULL, 1e6 },
  { "299 792 458 m/s", NULL, 299792458 },
  { "3.141 592 65", NULL, 3.14159265 },
  { "12\u2009500\u00a0N", NULL, 12500 },
  { "5\u200b km\ufeff", NULL, 5000 },
  { "1½ h", "min", 90 },
  { "33⅓ rpm", "Hz", 100 / 180.0 },
  { "93 million miles", NULL, 93e6 * MILE },
  { "1.5 billion years", NULL, 1.5e9 * YEAR },
  { "≈ 5 m", NULL, 5 },
  { "５ ｍ", NULL, 5 },
  { "5 𝑘𝑚", NULL, 5000 },
  { "1 / 2 m", "1/m", 0.5 },
};

static const Reading units[] = {
  { "2 ft^2", NULL, 2 * FOOT *FOOT },
  { "5 sq. ft.", NULL, 5 * FOOT *FOOT },
  { "5 sqft", NULL, 5 * FOOT *FOOT },
  { "5 km squared", NULL, 5e6 },
  { "5 dm3", "L", 5 },
  { "9.8 m/s ²", "m/s^2", 9.8 },
  { "9.8 m s−2", "m/s^2", 9.8 },
  { "9.8 metres per second per second", "m/s^2", 9.8 },
  { "9.8 meters per second squared", "m/s^2", 9.8 },
  { "2 N*m", "J", 2 },
  { "2 N×m", "J", 2 },
  { "2 N.m", "J", 2 },
  { "2 newton-metres", "J", 2 },
  { "3 kg/m·s", "Pa s", 3, "denominator" },
  { "5 m/s * 2 kg", "N s", 10 },
  { "4186 J/(kg·C°)", "J/kg/K", 4186 },
  { "60 miles an hour", "ft/s", 88 },
  { "60 m.p.h.", "ft/s", 88 },
  { "2 hrs", NULL, 7200 },
  { "2 hr.", NULL, 7200 },
  { "5 kilos", NULL, 5 },
  { "5 kms", NULL, 5000 },
  { "5 kilo-newtons", NULL, 5000 },
  { "5 dekameters", NULL, 50 },
  { "2 y", NULL, 2 * YEAR },
  { "2 Myr", NULL, 2e6 * YEAR },
  { "2 lbm", NULL, 2 * POUND },
  { "2 lb_f", NULL, 2 * POUND *GEE },
  { "128 fl oz", "gal", 1 },
  { "1 mm Hg", NULL, 133.322387415 },
  { "1 mm of mercury", NULL, 133.322387415 },
  { "1 a.u.", NULL, 149597870700 },
  { "2 rev", NULL, 720 },
  { "0.5 rad", NULL, 90 / G_PI },
  { "100 grad", NULL, 90 },
  { "60 r/min", "rad/s", 2 * G_PI },
  { "1 min", NULL, 60 },
  { "1 ft", NULL, FOOT },
  { "1 Pa", "N/m^2", 1 },
  { "1 Ms", "ms", 1e9 },
  { "120 px/frame", "px/step", 120 },
  { "5 px * 2 cm/px", NULL, 0.1 },
};

static const Reading run_together[] = {
  { "9.8 ms⁻²", NULL, 9.8, "m/s²" },
  { "3 ms^-1", "1/s", 3000 },
  { "3 ms^-1", "1/ms", 3 },
  { "5 ms", NULL, 0.005 },
  { "36 kmh^-1", "m/s", 10 },
  { "36 kmh", "m/s", 10 },
  { "5 kgm/s", "N s", 5 },
  { "5 kgms-1", "N s", 5 },
  { "2.7 gcm^-3", "kg/m^3", 2700 },
  { "5 Nm^-1", "N/m", 5 },
  { "5 Nm^2/kg^2", "m^3/(kg s^2)", 5 },
  { "5 kNm", "J", 5000 },
  { "5 Jkg^-1K^-1", "J/kgK", 5 },
  { "5 rads^-1", "rad/s", 5 },
  { "5 Nsm^-2", "Pa s", 5 },
  { "36 km/hs", "m/s^2", 10 },
  { "2 kWhr", "MJ", 7.2 },
  { "5 mm^2", NULL, 5e-6 },
};

static const Reading mixed[] = {
  { "5'11", "in", 71, "last number" },
  { "5′ 11″", "in", 71 },
  { "5' 11''", "in", 71 },
  { "5ft2in", "in", 62 },
  { "5 feet and 11 inches", "in", 71 },
  { "5 ft, 11 1/2 in", "in", 71.5 },
  { "11 st 4", "lb", 158 },
  { "5 lb 3 oz", "oz", 83 },
  { "1h30m", "min", 90 },
  { "30° 15′ 36″", NULL, 30.26 },
  { "30 degrees 15 minutes", NULL, 30.25 },
  { "2:03:59", NULL, 7439 },
  { "1:30 h", "min", 90 },
  { "3:45 min", NULL, 225 },
  { "3:43.13", NULL, 223.13 },
};

static const Reading arithmetic[] = {
  { "2 m + 50 cm - 1 mm", NULL, 2.499 },
  { "5 m-3 m", NULL, 2 },
  { "6 m ÷ 2 s", NULL, 3 },
  { "2 m x 3 m", NULL, 6 },
  { "1/2 * 3 kg * (4 m/s)^2", "J", 24 },
  { "-2^2", NULL, -4 },
  { "2^3^2", NULL, 512 },
  { "50% * 3 m", NULL, 1.5 },
  { "abs(-3 m)", NULL, 3 },
  { "ln(exp(2))", NULL, 2 },
  { "log(1000)", NULL, 3, "base 10" },
  { "cbrt(8 m^3)", NULL, 2 },
  { "√2/2", NULL, G_SQRT2 / 2 },
  { "1.5/3/4", NULL, 0.125 },
  { "100 m/10/2", NULL, 5 },
  { "tan 45°", NULL, 1 },
  { "10 cos 60 N", NULL, 5 },
  { "10 sin 30° m", NULL, 5 },
  { "sin²30°", NULL, 0.25 },
  { "asin(0.5)", NULL, 30 },
  { "acos(0.5)", "rad", G_PI / 3 },
  { "atan(1)", NULL, 45 },
  { "arctan(1)", NULL, 45 },
  { "sin⁻¹(0.5)", NULL, 30 },
  { "cos 90°", NULL, 0 },
  { "π/2 rad", NULL, 90 },
  { "2π/3 rad/s", "rpm", 20 },
  { "2π rad/s", "Hz", 1 },
  { "2 * pi * 5 Hz", "rad/s", 10 * G_PI },
  { "2π / 4 s", "rad/s", G_PI / 2 },
  { "uncertainty(12.0 ± 0.3 m)", NULL, 0.3 },
};

static const Reading choices[] = {
  { "200 lb", NULL, 200 * POUND, "as a mass" },
  { "200 lb", "N", 200 * POUND *GEE, "as a force" },
  { "3 g", NULL, 0.003, "gram" },
  { "3 g", "m/s²", 3 * GEE, "gravity" },
  { "3 g's", NULL, 3 * GEE },
  { "sin(30)", NULL, 0.5, "degrees" },
  { "sin(pi/6)", NULL, 0.5, "radians" },
  { "sin(1 m / 2 m)", NULL, 0.479425538604203, "radians" },
  { "1 Hz", "rpm", 60, "one turn" },
  { "1 Hz", "rad/s", 2 * G_PI, "one turn" },
  { "5 1/s", "Hz", 5, "plain numbers" },
  { "5 /s", "rad/s", 5, "plain numbers" },
  { "20 C", "F", 68, "°C" },
  { "30 °C - 20 °C", "°F", 18 },
  { "10 C°", "°F", 18 },
  { "10 °C", "F°", 18 },
  { "36 KM/H", "m/s", 10, "hours" },
  { "5 KN", NULL, 5000, "kN" },
  { "5 kn", "N", 5000, "kN" },
  { "5 Mpa", NULL, 5e6, "MPa" },
  { "5 Calories", NULL, 20920, "food" },
  { "5 calories", NULL, 20.92 },
  { "8 oz", "cup", 1, "fluid" },
  { "60 fps", "frame/s", 60, "frames" },
  { "60 fps", NULL, 60 * FOOT, "feet" },
};

/* Each of these could be multiplied out into a plausible wrong number. */
static const Reading doubtful[] = {
  { "2*pi/(4 rad/s)", "s", G_PI / 2 },
  { "2*pi/(60 rpm)", "s", 1 },
  { "π/2 rad/s", "rad/s", G_PI / 2 },
  { "30° * (pi/180°)", NULL, G_PI / 6 },
  { "6'1", "in", 73 },
  { "6'2", "in", 74 },
  { "5ft9", "in", 69 },
  { "5ft2", NULL, 62 * FOOT / 12 },
  { "5ft2", "m2", 5 * FOOT *FOOT },
  { "200ft2", NULL, 200 * FOOT *FOOT },
  { "2h5", "min", 125 },
  { "3 mi in km", NULL, 3 * 1.609344 },
  { "12 ft to m", NULL, 12 * FOOT },
  { "2 in in cm", NULL, 5.08 },
  { "3 mi in km", "ft", 3 * 5280 },
  { "24 in lbf", "ft lbf", 2 },
  { "24 lbf in", "ft lbf", 2 },
  { "30 °C / 10 min", "K/s", 0.05, "change of temperature" },
  { "-13 °C / (2 km)", "K/km", -6.5 },
  { "2 mm / 18 °F", "mm/K", 0.2 },
  { "2·3·4", NULL, 24 },
  { "0.5·8", NULL, 4 },
  { "3·10⁸", NULL, 3e8 },
  { "0.5(9.8)(3)^2", NULL, 44.1 },
  { "4.9(2)²", NULL, 19.6 },
  { "2(3)", NULL, 6 },
  { "5 kg * g", NULL, 5 * 9.80665, "gravity" },
  { "(20 m/s)^2/(2g)", NULL, 200 / 9.80665, "gravity" },
  { "g/cm^3", "kg/m^3", 1000 },
  { "2 J/g", NULL, 2000 },
};

typedef struct
{
  const Reading *rows;
  gsize n_rows;
} Table;

static void
test_readings (gconstpointer data)
{
  const Table *table = data;

  for (const Reading *row = table->rows; row < table->rows + table->n_rows; row++)
    {
      g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GError) error = NULL;
      KlConversion conversion;

      g_test_message ("%s", row->text);
      kl_quantity_convert (row->text, row->target, NULL, &conversion, notes, &error);
      g_assert_no_error (error);
      kl_assert_within (conversion.result, row->expected, 1e-13, 0);

      g_ptr_array_add (notes, NULL);
      g_autofree char *said = g_strjoinv (" ", (GStrv) notes->pdata);
      if (row->note != NULL)
        kl_assert_says (said, row->note);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text, *target, *cause;
  } rows[] = {
    { "", "m", "Nothing" },
    { "3 m", "s", "a length, but a time" },
    { "3 blorps", "m", "“blorps” at character 3" },
    { "20 celcius", "K", "celsius" },
    { "5 secnds", NULL, "“seconds”" },
    { "5 kilogramms", NULL, "“kilograms”" },
    { "5 nanometrs", NULL, "“nanometres”" },
    { "50 kg", "N", "weight is m·g" },
    { "5 px", "m", "scale" },
    { "5 m + 3 s", "m", "like quantities" },
    { "1 m / 0", "m", "zero" },
    { "1/0", NULL, "zero" },
    { "1e999 m", "m", "too large" },
    { "1e300 * 1e300", NULL, "too large" },
    { "1e-300 qm", "m", "too small" },
    { "nan m", "m", "finite" },
    { "inf", NULL, "finite" },
    { "sqrt(-1) m", "m", "root" },
    { "sqrt(2 m)", NULL, "no usable unit" },
    { "ln(0)", NULL, "positive" },
    { "asin(2)", NULL, "between" },
    { "tan 90°", NULL, "tangent" },
    { "sin(3 m)", NULL, "a length" },
    { "1.2.3 m", "m", "not a number" },
    { "2 3", NULL, "character 3" },
    { "(2 m", NULL, "bracket" },
    { "3×108 m", NULL, "exponent has dropped" },
    { "3 × 10 −8", NULL, "exponent has dropped" },
    { "6.67*10-11", NULL, "exponent has dropped" },
    { "1.6 × 10 − 19", NULL, "exponent has dropped" },
    { "3.0·108 m/s", NULL, "exponent has dropped" },
    { "3·108 m/s", NULL, "raised dot" },
    { "9·81 m/s²", NULL, "raised dot" },
    { "6·67·10⁻¹¹", NULL, "raised dot" },
    { "12.4(1.3) m", NULL, "uncertainty" },
    { "9.81(2)", NULL, "uncertainty" },
    { "125(3) m", NULL, "uncertainty" },
    { "3 mi in kg", NULL, "a length, but a mass" },
    { "1m8", NULL, "character 3" },
    { "3.10^8 m", NULL, "power of ten" },
    { "1.6 ± 0.1 × 10^-19", NULL, "brackets" },
    { "sin pi/6", NULL, "brackets" },
    { "sin 2 pi", NULL, "brackets" },
    { "1 / 2 pi", NULL, "brackets" },
    { "log2(8)", NULL, "base 10" },
    { "1:30", NULL, "hours or minutes" },
    { "5 MM", NULL, "more than one unit" },
    { "5 mpa", NULL, "more than one unit" },
    { "3 grams", "m/s^2", "a mass" },
    { "-300 °C", "K", "absolute zero" },
    { "20 °C + 5 °C", NULL, "cannot be added" },
    { "5 m^1.5", NULL, "whole number" },
    { "\xff m", NULL, "UTF-8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GError) error = NULL;
      KlConversion conversion;

      g_test_message ("refusal %u", i);
      g_assert_false (kl_quantity_convert (rows[i].text, rows[i].target, NULL, &conversion, NULL, &error));
      kl_assert_says (error->message, rows[i].cause);
    }
}

#define ADD_TABLE(rows)                                                                                      \
  g_test_add_data_func ("/spellings/" #rows, &(Table){ rows, G_N_ELEMENTS (rows) }, test_readings)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TABLE (textbook);
  ADD_TABLE (numbers);
  ADD_TABLE (units);
  ADD_TABLE (run_together);
  ADD_TABLE (mixed);
  ADD_TABLE (arithmetic);
  ADD_TABLE (choices);
  ADD_TABLE (doubtful);
  g_test_add_func ("/spellings/refusals", test_refusals);
  return g_test_run ();
}

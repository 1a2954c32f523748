#include "physics/units/catalogue.h"

#define PI 3.14159265358979323846264338327950288L
#define SI KL_UNIT_TAKES_PREFIX
#define LARGE KL_UNIT_TAKES_LARGE_PREFIX

static const KlPrefix prefixes[] = {
  { "q", "quecto", -30 }, { "r", "ronto", -27 }, { "y", "yocto", -24 }, { "z", "zepto", -21 },
  { "a", "atto", -18 },   { "f", "femto", -15 }, { "p", "pico", -12 },  { "n", "nano", -9 },
  { "µ", "micro", -6 },   { "m", "milli", -3 },  { "c", "centi", -2 },  { "d", "deci", -1 },
  { "da", "deca", 1 },    { "h", "hecto", 2 },   { "k", "kilo", 3 },    { "M", "mega", 6 },
  { "G", "giga", 9 },     { "T", "tera", 12 },   { "P", "peta", 15 },   { "E", "exa", 18 },
  { "Z", "zetta", 21 },   { "Y", "yotta", 24 },  { "R", "ronna", 27 },  { "Q", "quetta", 30 },
};

static const KlNamedUnit units[] = {
  /* Base units */
  { "m", "", "metre,meter", 1, NULL, SI, KL_BASE_LENGTH },
  { "g", "gm,gms", "gram,gramme", 1e-3L, NULL, SI | KL_UNIT_DEFAULTS_TO_KILO, KL_BASE_MASS },
  { "s", "sec,secs", "second", 1, NULL, SI, KL_BASE_TIME },
  { "A", "", "ampere,amp", 1, NULL, SI, KL_BASE_CURRENT },
  { "K", "°K", "kelvin,degree kelvin,degrees kelvin", 1, NULL, SI, KL_BASE_TEMPERATURE },
  { "mol", "", "mole", 1, NULL, SI, KL_BASE_AMOUNT },
  { "cd", "", "candela", 1, NULL, SI, KL_BASE_LUMINOSITY },
  { "rad", "rads", "radian", 1, NULL, SI, KL_BASE_ANGLE },
  { "cycle", "", "cycle,beat,oscillation,vibration,heartbeat,breath,swing", 1, NULL, KL_UNIT_PLAIN,
    KL_BASE_CYCLE },
  { "px", "", "pixel", 1, NULL, KL_UNIT_PLAIN, KL_BASE_PIXEL },
  { "step", "", "step", 1, NULL, KL_UNIT_PLAIN, KL_BASE_STEP },
  { "frame", "", "frame", 1, "step" },

  /* Length */
  { "in", "\"", "inch,inches", 2.54L, "cm" },
  { "ft", "'", "foot,feet", 12, "in" },
  { "yd", "yds", "yard", 3, "ft" },
  { "mi", "", "mile", 5280, "ft" },
  { "nmi", "NM", "nautical mile", 1852, "m" },
  { "furlong", "", "furlong", 660, "ft" },
  { "fathom", "", "fathom", 6, "ft" },
  { "mil", "", "thou", 1e-3L, "in" },
  { "micron", "", "micron", 1e-6L, "m" },
  { "fermi", "", "fermi", 1, "fm" },
  { "Å", "", "angstrom,ångström", 1e-10L, "m" },
  { "au", "AU", "astronomical unit", 149597870700.0L, "m" },
  { "ly", "lyr", "light year,lightyear", 9460730472580800.0L, "m", LARGE },
  { "pc", "", "parsec", 648000 / PI, "au", SI },

  /* Area and volume */
  { "ha", "", "hectare", 1e4L, "m2" },
  { "acre", "", "acre", 43560, "ft2" },
  { "sqft", "", "", 1, "ft2", KL_UNIT_ABBREVIATES },
  { "sqm", "", "", 1, "m2", KL_UNIT_ABBREVIATES },
  { "L", "l,ℓ,ltr", "litre,liter", 1e-3L, "m3", SI },
  { "cc", "", "", 1, "cm3", KL_UNIT_ABBREVIATES },
  { "gal", "", "gallon", 231, "in3" },
  { "qt", "", "quart", 0.25L, "gal" },
  { "pt", "", "pint", 0.125L, "gal" },
  { "cup", "", "cup", 0.0625L, "gal" },
  { "fl oz", "floz", "fluid ounce", 1 / 128.0L, "gal" },
  { "tbsp", "", "tablespoon", 1 / 256.0L, "gal" },
  { "tsp", "", "teaspoon", 1 / 768.0L, "gal" },
  { "imp gal", "impgal", "imperial gallon", 4.54609L, "L" },
  { "imp qt", "impqt", "imperial quart", 0.25L, "impgal" },
  { "imp pt", "imppt", "imperial pint", 0.125L, "impgal" },
  { "imp fl oz", "impfloz", "", 1 / 160.0L, "impgal" },
  { "bbl", "", "barrel", 42, "gal" },

  /* Mass */
  { "t", "", "tonne,metric ton,metric tonne", 1000, "kg", LARGE },
  { "lb", "lbs", "pound", 0.45359237L, "kg" },
  { "lbm", "lb_m", "pound mass,pounds mass", 1, "lb" },
  { "Pfund", "Pfd", "", 500, "g" },
  { "oz", "", "ounce", 0.0625L, "lb" },
  { "st", "", "stone", 14, "lb" },
  { "ton", "", "ton,short ton", 2000, "lb" },
  { "long ton", "", "long ton", 2240, "lb" },
  { "slug", "", "slug", 1, "lbf s2 ft-1" },
  { "ct", "", "carat", 0.2L, "g" },
  { "u", "amu,Da", "dalton", 1.66053906892e-27L, "kg" }, /* measured: CODATA 2022 */

  /* Time */
  { "min", "mins", "minute", 60, "s" },
  { "h", "hr,hrs", "hour", 60, "min" },
  { "d", "", "day", 24, "h" },
  { "wk", "wks", "week", 7, "d" },
  { "fortnight", "", "fortnight", 14, "d" },
  { "yr", "y,yrs", "year", 365.25L, "d", LARGE },
  { "month", "mo", "month", 1 / 12.0L, "yr" },
  { "decade", "", "decade", 10, "yr" },
  { "century", "", "century,centuries", 100, "yr" },
  { "millennium", "", "millennium,millennia", 1000, "yr" },

  /* Speed and acceleration */
  { "mph", "", "", 1, "mi h-1", KL_UNIT_ABBREVIATES },
  { "kph", "kmh,kmph", "", 1, "km h-1", KL_UNIT_ABBREVIATES },
  { "fps", "", "", 1, "ft s-1", KL_UNIT_ABBREVIATES },
  { "mps", "", "", 1, "m s-1", KL_UNIT_ABBREVIATES },
  { "kn", "kt,kts", "knot", 1, "nmi h-1" },
  { "c", "", "", 299792458, "m s-1" },
  { "gₙ", "gn,g₀", "gee,standard gravity", 9.80665L, "m s-2" },

  /* Force */
  { "N", "", "newton", 1, "kg m s-2", SI },
  { "dyn", "", "dyne", 1e-5L, "N" },
  { "lbf", "lb_f,lb f", "pound force,pounds force", 1, "lb gn" },
  { "ozf", "", "ounce force", 0.0625L, "lbf" },
  { "tonf", "", "ton force", 2000, "lbf" },
  { "kip", "", "kip", 1000, "lbf" },
  { "kgf", "", "kilogram force", 1, "kg gn" },
  { "pdl", "", "poundal", 1, "lb ft s-2" },

  /* Energy and power */
  { "J", "", "joule", 1, "N m", SI },
  { "erg", "", "erg", 1e-7L, "J" },
  { "cal", "", "calorie", 4.184L, "J", SI },
  { "Cal", "Calorie,Calories", "food calorie", 1, "kcal" },
  { "eV", "", "electronvolt,electron volt", 1.602176634e-19L, "J", SI },
  { "Wh", "", "", 1, "W h", SI },
  { "Btu", "BTU", "", 1055.05585262L, "J" },
  { "W", "", "watt", 1, "J s-1", SI },
  { "hp", "", "horsepower,horse power", 550, "ft lbf s-1" },
  { "PS", "CV", "metric horsepower", 75, "kgf m s-1" },

  /* Pressure */
  { "Pa", "", "pascal", 1, "N m-2", SI },
  { "bar", "", "bar", 1e5L, "Pa", SI },
  { "mb", "", "", 1, "mbar" },
  { "atm", "", "atmosphere", 101325, "Pa" },
  { "Torr", "", "torr", 1 / 760.0L, "atm" },
  { "mmHg", "mm Hg", "mm mercury", 133.322387415L, "Pa" },
  { "cmHg", "cm Hg", "cm mercury", 10, "mmHg" },
  { "inHg", "in Hg", "inch mercury,inches mercury", 25.4L, "mmHg" },
  { "psi", "", "", 1, "lbf in-2", KL_UNIT_ABBREVIATES },
  { "ksi", "", "", 1000, "psi" },

  /* Angle and frequency */
  { "°", "deg,degs", "degree", PI / 180, "rad" },
  { "arcmin", "arcmins,arc min", "arcminute,arc minute,minute arc,minutes arc", 1 / 60.0L, "°" },
  { "arcsec", "arcsecs,arc sec", "arcsecond,arc second,second arc,seconds arc", 1 / 60.0L, "arcmin" },
  { "gon", "grad", "gradian", 0.9L, "°" },
  { "rev", "revs", "revolution,turn,rotation", 2 * PI, "rad" },
  { "rpm", "", "", 1, "rev min-1", KL_UNIT_ABBREVIATES },
  { "rps", "", "", 1, "rev s-1", KL_UNIT_ABBREVIATES },
  { "Hz", "", "hertz", 1, "cycle s-1", SI },
  { "cps", "", "", 1, "cycle s-1", KL_UNIT_ABBREVIATES },
  { "bpm", "", "", 1, "cycle min-1", KL_UNIT_ABBREVIATES },

  /* Temperature */
  { "°C", "℃,oC,degC,° C,deg C,degree C,degrees C", "celsius,centigrade,degree celsius,degrees celsius", 1,
    "K", .zero = 273.15L },
  { "°F", "℉,oF,degF,° F,deg F,degree F,degrees F", "fahrenheit,degree fahrenheit,degrees fahrenheit",
    5 / 9.0L, "K", .zero = 459.67L },
  { "°R", "degR", "rankine,degree rankine,degrees rankine", 5 / 9.0L, "K" },
  { "C°", "", "celsius degree", 1, "K", KL_UNIT_IS_INTERVAL },
  { "F°", "", "fahrenheit degree", 5 / 9.0L, "K", KL_UNIT_IS_INTERVAL },

  /* The remaining derived units of the SI */
  { "C", "", "coulomb", 1, "A s", SI },
  { "V", "", "volt", 1, "W A-1", SI },
  { "Ω", "ohm,ohms", "ohm", 1, "V A-1", SI },
  { "S", "", "siemens", 1, "A V-1", SI },
  { "F", "", "farad", 1, "C V-1", SI },
  { "Wb", "", "weber", 1, "V s", SI },
  { "T", "", "tesla", 1, "Wb m-2", SI },
  { "H", "", "henry,henries", 1, "Wb A-1", SI },
  { "sr", "", "steradian", 1, "rad2" },
  { "lm", "", "lumen", 1, "cd sr", SI },
  { "lx", "", "lux", 1, "lm m-2", SI },
  { "Bq", "", "becquerel", 1, "s-1", SI },
  { "Gy", "", "gray", 1, "J kg-1", SI },
  { "Sv", "", "sievert", 1, "J kg-1", SI },
  { "kat", "", "katal", 1, "mol s-1", SI },

  /* Fuel and flow */
  { "mpg", "", "", 1, "mi gal-1", KL_UNIT_ABBREVIATES },
  { "imp mpg", "impmpg", "", 1, "mi impgal-1", KL_UNIT_ABBREVIATES },
  { "gpm", "", "", 1, "gal min-1", KL_UNIT_ABBREVIATES },
  { "cfm", "", "", 1, "ft3 min-1", KL_UNIT_ABBREVIATES },

  { "count", "", "count", 1, "" },
  { "ppm", "", "", 1e-6L, "" },
  { "%", "", "percent,per cent", 0.01L, "" },
};

const KlNamedUnit *
kl_catalogue_get_units (guint *n_units)
{
  *n_units = G_N_ELEMENTS (units);
  return units;
}

const KlPrefix *
kl_catalogue_get_prefixes (guint *n_prefixes)
{
  *n_prefixes = G_N_ELEMENTS (prefixes);
  return prefixes;
}

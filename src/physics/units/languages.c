#include "physics/units/languages.h"

#include "physics/units/lookup.h"

/* Names are comma-separated. A prefix may go before any whose unit takes one. */
static const struct
{
  const char *symbol;
  const char *names[KL_LANGUAGE_OTHER];
} units[] = {
  { "m", { "Meter,Metern", "metro,metros,mts" } },
  { "km", { "Kilometer", "kilómetro,kilómetros" } },
  { "cm", { "Zentimeter", "centímetro,centímetros" } },
  { "mm", { "Millimeter", "milímetro,milímetros" } },
  { "in", { "Zoll", "pulgada,pulgadas,pulg" } },
  { "ft", { "Fuß,Fuss", "pie,pies" } },
  { "yd", { "", "yarda,yardas" } },
  { "mi", { "Meile,Meilen", "milla,millas" } },
  { "nmi", { "Seemeile,Seemeilen", "milla náutica,millas náuticas,milla marina,millas marinas" } },
  { "micron", { "", "micra,micras" } },
  { "au",
    { "Astronomische Einheit,Astronomische Einheiten,AE", "unidad astronómica,unidades astronómicas,ua" } },
  { "ly", { "Lichtjahr,Lichtjahre,Lichtjahren,Lj", "año luz,años luz" } },
  { "ha", { "Hektar", "hectárea,hectáreas" } },
  { "L", { "Liter,Litern", "litro,litros,lts" } },
  { "cc", { "ccm", "" } },
  { "gal", { "Gallone,Gallonen", "galón,galones" } },

  { "g", { "Gramm", "gramo,gramos" } },
  { "kg", { "Kilogramm", "kilogramo,kilogramos" } },
  { "t", { "Tonne,Tonnen", "tonelada,toneladas,tonelada métrica,toneladas métricas" } },
  { "lb", { "", "libra,libras" } },
  { "oz", { "Unze,Unzen", "onza,onzas" } },
  { "ct", { "Karat", "quilate,quilates" } },

  { "s", { "Sekunde,Sekunden,Sek", "segundo,segundos,seg" } },
  { "min", { "Minute,Minuten", "minuto,minutos" } },
  { "h", { "Stunde,Stunden,Std", "hora,horas" } },
  { "d", { "Tag,Tage,Tagen", "día,días" } },
  { "wk", { "Woche,Wochen", "semana,semanas" } },
  { "month", { "Monat,Monate,Monaten", "mes,meses" } },
  { "yr", { "Jahr,Jahre,Jahren", "año,años" } },
  { "decade", { "Jahrzehnt,Jahrzehnte", "década,décadas" } },
  { "century", { "Jahrhundert,Jahrhunderte", "siglo,siglos" } },
  { "millennium", { "Jahrtausend,Jahrtausende", "milenio,milenios" } },
  { "kph", { "Stundenkilometer,Stundenkilometern", "" } },
  { "kn", { "Knoten", "nudo,nudos" } },

  { "N", { "Newton", "newton,newtons" } },
  { "dyn", { "", "dina,dinas" } },
  { "kgf", { "Kilopond,kp", "kilopondio,kilopondios,kilogramo fuerza,kilogramos fuerza" } },
  { "lbf", { "", "libra fuerza,libras fuerza" } },
  { "J", { "Joule", "julio,julios" } },
  { "erg", { "", "ergio,ergios" } },
  { "cal", { "Kalorie,Kalorien", "caloría,calorías" } },
  { "eV", { "Elektronenvolt,Elektronvolt", "electronvoltio,electronvoltios" } },
  { "Wh", { "Wattstunde,Wattstunden", "" } },
  { "W", { "Watt", "vatio,vatios" } },
  { "PS",
    { "Pferdestärke,Pferdestärken", "caballo de vapor,caballos de vapor,caballo vapor,caballos vapor" } },
  { "hp", { "", "caballo de fuerza,caballos de fuerza" } },
  { "Pa", { "Pascal", "pascal,pascales" } },
  { "bar", { "Bar", "bar,bares" } },
  { "atm", { "Atmosphäre,Atmosphären", "atmósfera,atmósferas" } },
  { "mmHg", { "Millimeter Quecksilbersäule", "milímetro de mercurio,milímetros de mercurio,mm de Hg" } },

  { "°", { "Grad", "grado,grados" } },
  { "rad", { "Radiant", "radián,radianes" } },
  { "arcmin", { "Bogenminute,Bogenminuten,Winkelminute,Winkelminuten", "minuto de arco,minutos de arco" } },
  { "arcsec",
    { "Bogensekunde,Bogensekunden,Winkelsekunde,Winkelsekunden", "segundo de arco,segundos de arco" } },
  { "gon", { "Neugrad", "grado centesimal,grados centesimales" } },
  { "rev", { "Umdrehung,Umdrehungen", "vuelta,vueltas,revolución,revoluciones" } },
  { "rpm", { "Upm", "" } },
  { "cycle",
    { "Schwingung,Schwingungen,Schläge,Herzschläge,Atemzüge",
      "ciclo,ciclos,oscilación,oscilaciones,latidos,pulsaciones,respiraciones" } },
  { "Hz", { "Hertz", "hercio,hercios" } },

  { "K", { "Kelvin,Grad Kelvin", "kelvin,grado Kelvin,grados Kelvin" } },
  { "°C",
    { "Grad Celsius,Grad C", "grado Celsius,grados Celsius,grado centígrado,grados centígrados,grados C" } },
  { "°F", { "Grad Fahrenheit,Grad F", "grado Fahrenheit,grados Fahrenheit,grados F" } },
  { "A", { "Ampere", "amperio,amperios" } },
  { "V", { "Volt", "voltio,voltios" } },
  { "Ω", { "Ohm", "ohmio,ohmios" } },
  { "C", { "Coulomb", "culombio,culombios" } },
  { "F", { "Farad", "faradio,faradios" } },
  { "mol", { "Mol", "" } },

  { "px", { "", "píxel,píxeles" } },
  { "step", { "Schritt,Schritte", "paso,pasos" } },
  { "frame", { "Bild,Bilder", "fotograma,fotogramas" } },
  { "%", { "Prozent", "por ciento" } },
};

KlLanguage
kl_language_get (void)
{
  const char *name = g_get_language_names ()[0];

  return kl_language_skip_phrase (name, "de")   ? KL_LANGUAGE_GERMAN
         : kl_language_skip_phrase (name, "es") ? KL_LANGUAGE_SPANISH
                                                : KL_LANGUAGE_OTHER;
}

static gunichar
fold (const char *at)
{
  gunichar letter = g_utf8_get_char (at), accent;

  if (letter < 128)
    return g_ascii_tolower (*at);
  g_unichar_decompose (g_unichar_tolower (letter), &letter, &accent);
  return letter;
}

/* Moves @list on to its next item. */
static const char *
skip_item (const char *text, const char **list)
{
  const char *item = *list, *end = item + strcspn (item, ",");

  *list = end + (*end == ',');
  for (; item < end; item = g_utf8_next_char (item), text = g_utf8_next_char (text))
    if (fold (item) != fold (text))
      return NULL;
  return text;
}

const char *
kl_language_skip_start (const char *text, const char *starts)
{
  const char *rest = NULL;

  while (rest == NULL && *starts != '\0')
    rest = skip_item (text, &starts);
  return rest;
}

const char *
kl_language_skip_phrase (const char *text, const char *phrases)
{
  g_return_val_if_fail (text != NULL, NULL);
  while (*text != '\0' && *phrases != '\0')
    {
      const char *rest = skip_item (text, &phrases);

      if (rest != NULL && !g_unichar_isalpha (g_utf8_get_char (rest)))
        return rest;
    }
  return NULL;
}

static gboolean
find_name (const char *word, KlUnitTerm *term)
{
  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    for (KlLanguage language = 0; language < KL_LANGUAGE_OTHER; language++)
      for (const char *names = units[i].names[language]; *names != '\0';)
        if (g_strcmp0 (skip_item (word, &names), "") == 0)
          return kl_catalogue_find_symbol (units[i].symbol, term);
  return FALSE;
}

static const char *
skip_prefix (const char *word, const KlPrefix *prefix)
{
  static const char *const respelt[][2] = { { "pico", "piko" },   { "micro", "mikro" }, { "milli", "mili" },
                                            { "centi", "zenti" }, { "deci", "dezi" },   { "deca", "deka" },
                                            { "hecto", "hekto" } };
  const char *rest = kl_language_skip_start (word, prefix->name);

  for (guint i = 0; rest == NULL && i < G_N_ELEMENTS (respelt); i++)
    if (g_str_equal (prefix->name, respelt[i][0]))
      rest = kl_language_skip_start (word, respelt[i][1]);
  return rest;
}

gboolean
kl_language_find_unit (const char *word, KlUnitTerm *term)
{
  guint n_prefixes;
  const KlPrefix *prefixes = kl_catalogue_get_prefixes (&n_prefixes);

  if (find_name (word, term))
    return TRUE;
  for (const KlPrefix *prefix = prefixes; prefix < prefixes + n_prefixes; prefix++)
    {
      const char *rest = skip_prefix (word, prefix);
      KlUnitTerm bare;

      if (rest != NULL && find_name (rest, &bare) && bare.prefix == NULL
          && kl_named_unit_takes_prefix (bare.named, prefix))
        {
          *term = (KlUnitTerm){ bare.named, prefix, 1 };
          return TRUE;
        }
    }
  return FALSE;
}

void
kl_language_list_units (GPtrArray *spellings)
{
  KlLanguage language = kl_language_get ();

  for (guint i = 0; language != KL_LANGUAGE_OTHER && i < G_N_ELEMENTS (units); i++)
    {
      g_auto (GStrv) names = g_strsplit (units[i].names[language], ",", -1);

      for (char **name = names; *name != NULL; name++)
        g_ptr_array_add (spellings, g_strdup (*name));
    }
}

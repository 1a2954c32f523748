/* Units in German and Spanish. Values are worked from the definitions of the units. */
#include "physics/units/completion.h"
#include "physics/units/languages.h"
#include "physics/units/quantity.h"
#include "support/near.h"

typedef struct
{
  const char *text, *target;
  double expected;
} Reading;

static const Reading anywhere[] = {
  { "2 Stunden", "s", 7200 },
  { "2 Std. und 30 Min.", "Sekunden", 9000 },
  { "1:30 Stunden", "min", 90 },
  { "60 Meilen pro Stunde", "ft/s", 88 },
  { "36 km in der Stunde", "m/s", 10 },
  { "36 Stundenkilometer", "Meter je Sekunde", 10 },
  { "3 Quadratmeter", "Quadratzentimeter", 3e4 },
  { "2 Gramm pro Kubikzentimeter", "kg/m^3", 2000 },
  { "9,81 Meter pro Sekundenquadrat", "m/s^2", 9.81 },
  { "2 Meter pro Sekunde zum Quadrat", "m/s^2", 2 },
  { "2 Dezimeter hoch 3", "Liter", 2 },
  { "180 Grad", "rad", G_PI },
  { "30 Grad 15 Minuten", "°", 30.25 },
  { "20 Grad Celsius", "K", 293.15 },
  { "5 Fuß 11 Zoll", "in", 71 },
  { "3 Pfund", "kg", 1.5 },
  { "100 PS", "W", 73549.875 },
  { "2 Pferdestärken", "CV", 2 },
  { "5 Newtonmeter", "J", 5 },
  { "2 Kilowattstunden", "MJ", 7.2 },
  { "60 U/min", "Hz", 1 },
  { "1013 Hektopascal", "Pa", 101300 },
  { "150 Millionen Kilometer", "m", 1.5e11 },
  { "2 Milliarden Jahre", "yr", 2e9 },

  { "2 horas y 30 minutos", "segundos", 9000 },
  { "36 kilómetros por hora", "m/s", 10 },
  { "36 KILOMETROS POR HORA", "metros sobre segundo", 10 },
  { "3 metros cuadrados", "cm^2", 3e4 },
  { "9,8 metros por segundo al cuadrado", "m/s^2", 9.8 },
  { "2 gramos por centímetro cúbico", "kg/m^3", 2000 },
  { "180 grados", "radianes", G_PI },
  { "20 grados centígrados", "K", 293.15 },
  { "12 pulgadas", "pies", 1 },
  { "1 libra", "kg", 0.45359237 },
  { "1 libra", "lbf", 1 },
  { "2 toneladas", "kg", 2000 },
  { "1 caballo de vapor", "vatios", 735.49875 },
  { "1 caballo de fuerza", "hp", 1 },
  { "760 milímetros de mercurio", "mmHg", 760 },
  { "2 años luz", "ly", 2 },
  { "3 días", "h", 72 },
  { "60 revoluciones por minuto", "rpm", 60 },
  { "5 por ciento", "%", 5 },
  { "5 milisegundos", "s", 0.005 },
  { "150 millones de kilómetros", "m", 1.5e11 },
  { "2 mil millones de años", "yr", 2e9 },

  /* Their neighbours keep their meanings. */
  { "5 ps", "s", 5e-12 },
  { "2 y", "d", 730.5 },
  { "3 m/y", "m/yr", 3 },
  { "3 Mrad", "rad", 3e6 },
};

static void
assert_reads (const char *language, Reading reading, const char *note)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  KlConversion conversion;

  g_test_message ("%s: %s", language, reading.text);
  g_setenv ("LANGUAGE", language, TRUE);
  kl_quantity_convert (reading.text, reading.target, NULL, &conversion, notes, &error);
  g_assert_no_error (error);
  kl_assert_within (conversion.result, reading.expected, 1e-13, 0);
  if (note != NULL)
    kl_assert_says (notes->len > 0 ? (const char *) notes->pdata[0] : "", note);
}

static void
test_any_language (void)
{
  static const char *const languages[] = { "en", "de_AT", "es_MX" };

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    for (guint j = 0; j < G_N_ELEMENTS (anywhere); j++)
      assert_reads (languages[i], anywhere[j], NULL);
}

static void
test_false_friends (void)
{
  KlConversion conversion;

  assert_reads ("en", (Reading){ "100 grad", "°", 90 }, "gon");
  assert_reads ("en", (Reading){ "1 Pfund", "kg", 0.5 }, "500 g");
  assert_reads ("en", (Reading){ "2 pie", "in", 24 }, "ft");
  assert_reads ("en", (Reading){ "5 mil", "in", 0.005 }, NULL);
  assert_reads ("en", (Reading){ "2 billion m", "m", 2e9 }, NULL);
  assert_reads ("es", (Reading){ "5 mil km", "km", 5000 }, NULL);
  assert_reads ("es", (Reading){ "2 hs", "min", 120 }, "read as h");
  assert_reads ("de", (Reading){ "100 grad", "°", 100 }, "°");
  assert_reads ("de", (Reading){ "5 qm", "cm^2", 5e4 }, "m²");
  g_assert_false (kl_quantity_convert ("1 Billion m", NULL, NULL, &conversion, NULL, NULL));
  g_assert_false (kl_quantity_convert ("5 Sekundenmeter", NULL, NULL, &conversion, NULL, NULL));
}

/* No name is hidden by an English symbol or cut short by a keyword, and the user's own are offered. */
static void
test_every_name (gconstpointer language)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  gboolean is_german = g_str_equal (language, "de");
  gsize start;

  g_setenv ("LANGUAGE", language, TRUE);
  kl_language_list_units (names);
  g_assert_cmpuint (names->len, >, 50);
  for (guint i = 0; i < names->len; i++)
    {
      KlUnit unit, expected = { .n_terms = 1 };

      g_test_message ("%s", (const char *) names->pdata[i]);
      g_assert_true (kl_language_find_unit (names->pdata[i], expected.terms));
      g_assert_true (kl_quantity_read_unit (names->pdata[i], &unit, NULL));
      g_assert_true (kl_dimension_equal (kl_unit_get_dimension (&unit), kl_unit_get_dimension (&expected)));
      kl_assert_within ((double) kl_unit_get_factor (&unit), (double) kl_unit_get_factor (&expected), 1e-15,
                        0);
    }

  g_auto (GStrv) offers = kl_unit_complete (is_german ? "2 Stu" : "2 hor", NULL, &start);
  g_assert_cmpstr (offers[0], ==, is_german ? "Stunde" : "hora");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/unit-names/any-language", test_any_language);
  g_test_add_func ("/unit-names/false-friends", test_false_friends);
  g_test_add_data_func ("/unit-names/german", "de", test_every_name);
  g_test_add_data_func ("/unit-names/spanish", "es", test_every_name);
  return g_test_run ();
}

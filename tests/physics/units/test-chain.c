/* The factors that are shown must be the conversion that is made. */
#include "physics/units/cancellation.h"
#include "physics/units/rewriting.h"
#include "support/near.h"

static KlCancellation *
new_cancellation (const char *text, const char *target, KlRewriting *rewriting)
{
  KlAmount start;

  g_assert_true (kl_rewriting_read (rewriting, text, target, NULL, NULL));
  g_autoptr (GArray) chain = kl_rewriting_new_chain (rewriting, &start);
  return kl_cancellation_new (start, (const KlChainFactor *) chain->data, chain->len);
}

/* Each fraction is one, their product gives the result, and what is not struck out is the target. */
static void
assert_sound (const char *text, const char *target)
{
  KlRewriting rewriting;

  g_test_message ("%s to %s", text, target);
  g_autoptr (KlCancellation) row = new_cancellation (text, target, &rewriting);
  if (kl_rewriting_shifts_zero (&rewriting))
    {
      kl_assert_within (kl_rewriting_apply (&rewriting, rewriting.from.number), rewriting.to.number, 1e-12,
                        1e-9);
      return;
    }

  for (guint i = 0; i < row->factors->len; i++)
    {
      const KlChainFactor *factor = &g_array_index (row->factors, KlChainFactor, i);
      int turns = kl_dimension_count_turns (kl_unit_get_dimension (&factor->above.unit),
                                            kl_unit_get_dimension (&factor->below.unit));

      kl_assert_within (factor->above.number * (double) kl_unit_get_factor (&factor->above.unit)
                            * pow (2 * G_PI, turns),
                        factor->below.number * (double) kl_unit_get_factor (&factor->below.unit), 1e-13, 0);
    }
  kl_assert_within (row->result.number, rewriting.to.number, 1e-12, 0);

  KlUnit left = { 0 };
  for (guint i = 0; i < row->units->len; i++)
    {
      const KlWrittenUnit *written = &g_array_index (row->units, KlWrittenUnit, i);
      KlUnit unit = kl_unit_from_term (written->term, written->term.power);

      if (written->struck_at == KL_SURVIVES)
        kl_unit_multiply (&left, &unit, written->is_below ? -1 : 1);
    }
  g_assert_true (
      kl_dimension_equal (kl_unit_get_dimension (&left), kl_unit_get_dimension (&rewriting.to.unit)));
  kl_assert_within ((double) kl_unit_get_factor (&left), (double) kl_unit_get_factor (&rewriting.to.unit),
                    1e-13, 0);
}

static void
test_every_pair (void)
{
  guint n_units;
  const KlNamedUnit *units = kl_catalogue_get_units (&n_units);
  g_autofree KlDimension *dimensions = g_new (KlDimension, n_units);

  for (guint i = 0; i < n_units; i++)
    dimensions[i] = kl_unit_get_dimension (&(KlUnit){ { { &units[i], NULL, 1 } }, 1 });
  for (guint i = 0; i < n_units; i++)
    {
      g_autofree char *text = g_strconcat ("7 ", units[i].symbol, NULL);

      assert_sound (text, "");
      /* A percentage is refused as an angle. */
      for (guint j = 0; j < n_units; j++)
        if (kl_dimension_matches (dimensions[i], dimensions[j]) && g_strcmp0 (units[i].definition, "") != 0)
          assert_sound (text, units[j].symbol);
    }
}

static void
test_compounds (void)
{
  static const char *const rows[][2] = {
    { "13.7 mph/s", "m/s^2" },   { "9.8 m/s^2", "mph/s" }, { "2.7 g/cm^3", "lb/gal" },
    { "1 hp", "kg ft^2/min^3" }, { "2 °C/cm", "°F/in" },   { "30 mpg", "km/L" },
    { "1 kWh/d", "Btu/h" },      { "5 ft 11 in", "cm" },   { "3 rev/s^2", "°/min^2" },
    { "30 °C - 20 °C", "°F" },   { "2 acre ft", "L" },     { "62.5 ft / 0.463 s", "mph" },
    { "2 rad/s * 3 m", "mph" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_sound (rows[i][0], rows[i][1]);
}

static void
test_factors_as_taught (void)
{
  KlRewriting rewriting;
  g_autoptr (KlCancellation) row = new_cancellation ("70 mph", "m/s", &rewriting);
  const KlChainFactor *factors = (const KlChainFactor *) row->factors->data;

  g_assert_cmpuint (row->factors->len, ==, 2);
  kl_assert_near (factors[0].above.number, 1609.344);
  kl_assert_near (factors[0].below.number, 1);
  kl_assert_near (factors[1].above.number, 1);
  kl_assert_near (factors[1].below.number, 3600);
}

static void
test_one_dimension_at_a_time (void)
{
  KlRewriting rewriting;
  g_autoptr (KlCancellation) row = new_cancellation ("2 yd^3", "ft^3", &rewriting);
  g_autoptr (GPtrArray) steps = kl_cancellation_new_steps (row->start, row->factors, 6);
  g_autoptr (GPtrArray) at_once = kl_cancellation_new_steps (row->start, row->factors, 2);

  g_assert_cmpuint (steps->len, ==, 3);
  for (guint i = 0; i < steps->len; i++)
    kl_assert_near (((KlCancellation *) steps->pdata[i])->result.number, 2 * pow (3, i + 1));
  g_assert_cmpuint (at_once->len, ==, 1);
  kl_assert_near (((KlCancellation *) at_once->pdata[0])->result.number, 54);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chain/every-pair", test_every_pair);
  g_test_add_func ("/chain/compounds", test_compounds);
  g_test_add_func ("/chain/factors-as-taught", test_factors_as_taught);
  g_test_add_func ("/chain/one-dimension-at-a-time", test_one_dimension_at_a_time);
  return g_test_run ();
}

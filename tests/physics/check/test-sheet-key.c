/* Answers to a result of a sheet. Each wrong number is worked here by hand. */
#include "physics/check/check.h"
#include "physics/check/sheet-key.h"
#include "support/near.h"

#define STOPPING                                                                                             \
  "react: kinematics v0 = 108 km/h; a = 0; t = 0.6 s\nbrake: kinematics v0 = react.v; v = 0; a = -7 m/s^2\n" \
  "total = react.dx + brake.dx\nfeet = total -> ft"
#define TWO_SHOTS "a: projectile v0 = 20; angle = 26\nb: projectile v0 = 12; angle = 33\ngap = a.t - b.t"
#define THROW "up: free-fall v0 = 20; dy = 15"

static const struct
{
  const char *sheet, *name, *answer;
  const char *judged; /* a verdict, or a slip */
} cases[] = {
  { STOPPING, "total", "82.3", "correct" },
  { STOPPING, "feet", "270", "correct" },
  { STOPPING, "feet", "82.3 m", "correct" },
  { STOPPING, "brake.dx", "64.3 m", "correct" },
  { STOPPING, "total", "85", "close" },
  { STOPPING, "total", "120", "wrong" },
  { STOPPING, "feet", "82.3", "unit-not-converted" },
  { STOPPING, "total", "898", "unit-not-converted" }, /* 108·0.6 + 108²/14 */
  { STOPPING, "total", "146.6", "missing-half" },     /* 18 + 900/7 */
  { STOPPING, "total", "-46.3", "sign" },             /* 18 − 900/14 */
  { STOPPING, "total", "-82.3", "sign" },
  { STOPPING, "total", "82.3 km", "power-of-ten" },
  { STOPPING, "total", "82.3 s", "wrong-dimension" },
  { TWO_SHOTS, "gap", "1.615", "sin-cos-swapped" }, /* (40 cos 26° − 24 cos 33°)/9.8 */
  { TWO_SHOTS, "gap", "0.664", "radian-mode" },     /* (40 sin 26 − 24 sin 33)/9.8 */
  { THROW, "up.t", "0.990", "correct" },
  { THROW, "up.t", "3.09", "correct" },
  { THROW "; solution = 2", "up.t", "0.990", "rejected-root" },
  { "lift: incline m = 10; angle = 90; F = 100\nx = lift.a * 2 s", "x", "0.380", "correct" },
  { "v = 70 mph -> m/s", "v", "31.3", "correct" },
  { "v = 70 mph -> m/s", "v", "70", "unit-not-converted" },
  { "v = 90 km/h -> m/s", "v", "324", "conversion-inverted" },
  { "v = 90 km/h -> m/s", "v", "90000", "unit-not-converted" },
  { "A = 5 ft^2 -> m^2", "A", "1.524", "unit-not-converted" },
  { "T = 68 °F -> °C", "T", "20", "correct" },
  { "T = 68 °F -> °C", "T", "22", "wrong" },
  { "v = 72 km/h\nd = v * 3 min", "d", "216", "unit-not-converted" },
  { "v = 72 km/h\nd = v * 3 min", "d", "60", "unit-not-converted" },
  { "v = 72 km/h\nd = v * 3 min", "d", "12960", "unit-not-converted" },
  { "m = 3 kg\nv = 7 m/s\nE = 1/2 * m * v^2", "E", "147", "missing-half" },
  { "h = 7 m\nv = sqrt(2 * 9.8 m/s^2 * h)", "v", "137.2", "missing-square-root" },
  { "h = 7 m\nv = sqrt(2 * 9.8 m/s^2 * h)", "v", "8.28", "missing-half" },
  { "a = 25°\nF = 40 N * cos(a)", "F", "16.9", "sin-cos-swapped" },
  { "a = 25°\nF = 40 N * cos(a)", "F", "39.65", "radian-mode" },
  { "a = atan(3/4)", "a", "0.644", "radian-mode" },
  { "W = 6 kg * 9.8 m/s^2", "W", "6.0", "mass-for-weight" },
  { "d = 3 m\nA = pi * (d/2)^2", "A", "28.3", "diameter-for-radius" },
  { "T = 4 s\nf = 1/T -> Hz", "f", "4", "period-frequency-swapped" },
  { STOPPING, "total", "64.3", "part-omitted" },
  { STOPPING, "total", "11030", "conversion-inverted" }, /* 388.8·0.6 + 388.8²/14 */
  { STOPPING, "total", "20.1", "square-forgotten" },     /* 18 + 30/14 */
  { STOPPING, "feet", "25.1", "conversion-inverted" },   /* 82.3·0.3048 */
  { TWO_SHOTS, "gap", "0.4465", "rounded-g" },           /* (40 sin 26° − 24 sin 33°)/10 */
  { TWO_SHOTS, "gap", "2.75", "component-not-taken" },   /* (40 − 24 sin 33°)/9.8 */
  { "s: pulley m = 3; m2 = 2; mu_k = 0.2", "s.tension", "19.6", "tension-is-weight" },
  { "s: pulley m = 3; m2 = 2; mu_k = 0.2\nv = s.a * 2 s", "v", "7.84", "friction-omitted" },
  { "g = 9.8 m/s^2\nW = 7 kg * g\ns: spring F = W; k = 200", "s.x", "0.350", "rounded-g" },
  { "W = 6 kg * 9.81 m/s^2", "W", "60.0", "rounded-g" },
  { "m = 3 kg\nv = 7 m/s\nE = 1/2 * m * v^2", "E", "10.5", "square-forgotten" },
  { "T = 2*pi*sqrt(2 kg/(50 N/m))", "T", "0.200", "omega-for-frequency" },
  { "n = 6/8", "n", "0.75", "correct" },
};

static void
test_cases (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (KlAnswerKey) key = kl_answer_key_new_for_sheet (cases[i].sheet, cases[i].name, &error);

      g_assert_no_error (error);

      g_autoptr (KlCheck) check = kl_check_new (key, cases[i].answer, KL_USUAL_TOLERANCE, &error);
      g_assert_no_error (error);

      gboolean is_named =
          check->mistakes == 0 && g_str_equal (kl_verdict_get_name (check->verdict), cases[i].judged);
      for (KlSlip slip = 0; slip < KL_N_SLIPS; slip++)
        is_named |= (check->mistakes & KL_SLIP_BIT (slip)) != 0
                    && g_str_equal (kl_slip_get_name (slip), cases[i].judged);
      if (!is_named)
        g_test_fail_printf ("%s = %s should be %s, but is: %s", cases[i].name, cases[i].answer,
                            cases[i].judged, check->title);
    }
}

static gboolean
exposes (const char *sheet, const char *name, KlSlip slip)
{
  g_autoptr (KlAnswerKey) key = kl_answer_key_new_for_sheet (sheet, name, NULL);

  return (kl_answer_key_get_exposed (key, KL_USUAL_TOLERANCE) & KL_SLIP_BIT (slip)) != 0;
}

static void
test_hidden_slips (void)
{
  g_assert_true (exposes ("s: projectile v0 = 20; angle = 30", "s.t", KL_SLIP_SIN_COS_SWAPPED));
  g_assert_false (exposes ("s: projectile v0 = 20; angle = 45", "s.t", KL_SLIP_SIN_COS_SWAPPED));
  g_assert_true (exposes ("s: incline m = 2; angle = 30", "s.N", KL_SLIP_NORMAL_IS_WEIGHT));
  g_assert_false (exposes ("s: incline m = 2; angle = 5", "s.N", KL_SLIP_NORMAL_IS_WEIGHT));
}

/* An exercise's code would otherwise come to stand for other numbers. */
static void
test_slips_that_pick_numbers (void)
{
  g_autoptr (KlAnswerKey) slope =
      kl_answer_key_new_for_sheet ("s: incline m = 2; angle = 30; mu_k = 0.2", "s.a", NULL);
  g_autoptr (KlAnswerKey) run =
      kl_answer_key_new_for_sheet ("s: kinematics v0 = 90; a = 1; t = 4", "s.dx", NULL);
  KlSlipSet further = KL_SLIP_BIT (KL_SLIP_FRICTION_OMITTED) | KL_SLIP_BIT (KL_SLIP_ROUNDED_G)
                      | KL_SLIP_BIT (KL_SLIP_COMPONENT_NOT_TAKEN) | KL_SLIP_BIT (KL_SLIP_WEIGHT_OMITTED);

  g_assert_cmpuint (kl_answer_key_get_exposed (slope, KL_USUAL_TOLERANCE) & further, ==, 0);
  g_assert_false (kl_answer_key_get_exposed (run, KL_USUAL_TOLERANCE)
                  & KL_SLIP_BIT (KL_SLIP_ACCELERATION_IGNORED));
  g_assert_false (exposes ("v = 90 km/h -> m/s", "v", KL_SLIP_CONVERSION_INVERTED));
}

static void
test_no_result (void)
{
  const char *const names[] = { "nothing", "up", "up.mass", "twice" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (kl_answer_key_new_for_sheet (THROW "\ntwice = 2 * up.t", names[i], &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet-key/cases", test_cases);
  g_test_add_func ("/sheet-key/hidden-slips", test_hidden_slips);
  g_test_add_func ("/sheet-key/slips-that-pick-numbers", test_slips_that_pick_numbers);
  g_test_add_func ("/sheet-key/no-result", test_no_result);
  return g_test_run ();
}

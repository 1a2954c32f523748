/* Symbols among the givens of solve and check, from outside. */
#include "support/cli.h"
#include "support/near.h"

#define SLOPE "incline angle mu_k motion=down positive=down"

static void
test_solve (void)
{
  g_autoptr (JsonObject) reply = kl_test_run_json ("solve " SLOPE " --find a", 0);
  g_auto (KlTestRun) run = kl_test_run_cli ("solve kinematics u v=0 d --find a");

  kl_assert_says (json_object_get_string_member (json_object_get_object_member (reply, "formulas"), "a"),
                  "mu_k");
  g_assert_cmpint (run.status, ==, 0);
  kl_assert_says (run.output, "a = −u²/(2 d)");
  kl_test_assert_refused ("solve kinematics v0 --find dx", 3, "dx");
}

static void
test_check (void)
{
  static const struct
  {
    const char *problem, *answer, *verdict, *slip;
  } cases[] = {
    { SLOPE, "a=g(sin θ − μk cos θ)", "correct" },
    { SLOPE, "a=g*sin(angle) - mu_k*g*cos(angle)", "correct" },
    { SLOPE, "a=g cosθ (tanθ - μk)", "correct" },
    { SLOPE, "a=g(cos θ − μk sin θ)", "wrong", "sin-cos-swapped" },
    { SLOPE, "a=g(sin θ + μk cos θ)", "wrong", "friction-reversed" },
    { SLOPE, "a=sin θ − μk cos θ", "wrong", "wrong-dimension" },
    { "projectile v0 angle", "x=2 v0² sin θ cos θ / g", "correct" },
    { "projectile v0 angle", "x=v0^2 sin(2θ)/(2g)", "wrong", "half-flight" },
    { "kinematics v0 v=0 a", "dx=v0^2/(2a)", "correct" },
    { "kinematics v0 v=0 a", "dx=-v0^2/(2a)", "correct" },
    { "pendulum L", "period=2pi sqrt(L/g)", "correct" },
    { "pendulum L", "period=2π (L/g)^0.5 * 1.2", "wrong" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments =
          g_strdup_printf ("check %s --answer '%s'", cases[i].problem, cases[i].answer);
      g_autoptr (JsonObject) reply =
          kl_test_run_json (arguments, g_str_equal (cases[i].verdict, "correct") ? 0 : 1);
      g_autofree char *slips = json_to_string (json_object_get_member (reply, "mistakes"), FALSE);

      g_assert_cmpstr (json_object_get_string_member (reply, "verdict"), ==, cases[i].verdict);
      kl_assert_says (slips, cases[i].slip != NULL ? cases[i].slip : "[]");
    }
  kl_test_assert_refused ("check free-fall v0=0 y0 y=0 --answer 'v=sqrt(2gh)'", 2,
                          "“h” is not one of the givens");
  kl_test_assert_refused ("check " SLOPE " --answer 'a=g sinθ - u g cosθ'", 2, "not one of the givens");
  kl_test_assert_refused ("check " SLOPE " --answer 'a=g sin('", 2, "kinelab-cli: ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symbols/solve", test_solve);
  g_test_add_func ("/symbols/check", test_check);
  return g_test_run ();
}

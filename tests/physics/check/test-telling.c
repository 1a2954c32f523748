/* What a learner is told: which slips, in what order, and where a sign may be left out. */
#include "physics/check/check.h"
#include "physics/models/models.h"
#include "support/near.h"

/* @givens are separated by semicolons. */
static KlCheck *
check_answer (const char *model, const char *givens, const char *asked, const char *answer)
{
  g_auto (GStrv) each = g_strsplit_set (givens, ";=", 0);
  KlProblem problem;

  kl_problem_init (&problem, kl_models_find (model));
  for (char **given = each; *given != NULL; given += 2)
    g_assert_true (kl_problem_read_given (&problem, given[0], given[1], NULL, NULL));

  g_autoptr (KlAnswerKey) key = kl_answer_key_new (&problem, kl_model_find_quantity (problem.model, asked),
                                                   (KlWording){ KL_NOTATION_DEFAULT }, NULL);
  g_assert_cmpint (key->outcome, ==, KL_OUTCOME_SOLVED);
  return kl_check_new (key, answer, KL_USUAL_TOLERANCE, NULL);
}

static void
test_messages (void)
{
  static const struct
  {
    const char *model, *givens, *asked, *answer, *title, *says;
  } cases[] = {
    /* v₀ t, and v/t */
    { "kinematics", "v0=6;a=1.8;t=7", "dx", "42.0", "Acceleration left out", "steady" },
    { "kinematics", "v0=9;v=25;t=5", "a", "5.00", "Start velocity left out", "from rest" },
    /* v₀²/a is also v₀ t, and m₂ g/m is also the net force over one mass. */
    { "kinematics", "v0=24;v=0;a=-5", "dx", "115", "It may be either of two slips",
      "More likely: A half is missing" },
    { "pulley", "m=4;m2=2.5", "a", "6.13", "It may be either of two slips",
      "Or else: Only one mass counted" },
    { "pulley", "m=5;a=1.6;mu_k=0", "m2", "0.816", "It may be either of two slips",
      "More likely: Tension taken" },
    /* v₀ − g t */
    { "projectile", "v0=15;angle=40;t=0.7", "v", "8.14", "Whole and component mixed up", "triangle" },
    /* One slip that has a broader name too. */
    { "incline", "m=15;F=80;F_angle=35", "N", "147", "Normal force taken as the weight", "level floor" },
    /* g sin 28° is 4.601: right to the figures, rounded on the way, and too far off. */
    { "incline", "angle=28;mu_k=0.25", "a", "4.60", "Friction left out", "smooth" },
    { "incline", "angle=28;mu_k=0.25", "a", "4.62", "Friction left out", "smooth" },
    { "incline", "angle=28;mu_k=0.25", "a", "4.645", "Not yet", "none of the usual" },
    { "free-fall", "v0=16", "y_max", "12.8", "Gravity rounded to 10", "10 m/s²" },
    { "free-fall", "v0=16", "y_max", "13.05", "Correct", "follows" },
    { "free-fall", "v0=16;g=3.7", "y_max", "12.8", "Not yet", "none of the usual" },
    { "trip", "v0=20;a1=0;t1=0.8;a2=-6;v2=0", "dx", "33.3", "A part is left out", "stages" },
    { "projectile", "v0=20;angle=45;wall_x=25;wall_height=3", "clearance", "9.69", "Height left out",
      "wall" },
    { "kinematics", "v0=17;v=0;t=4.5", "a", "3.78", "Check the sign", "deceleration" },
    { "kinematics", "v0=17 m/s to the right;v=0;t=4.5", "a", "3.78", "Correct", "to the left" },
    { "spring", "omega=5;amplitude=0.2;t=0.2", "velocity", "0.841", "Correct", "away from the side" },
    { "projectile", "v0=12;angle=0;y0=30", "direction", "63.7", "Check the sign", "below the horizontal" },
    /* The force lifts the block off, and 60 cos 31°/3.1 holds all the same. */
    { "incline", "m=3.1;F=60;F_angle=31;mu_k=0", "a", "16.6", "Correct", "follows" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KlCheck) check =
          check_answer (cases[i].model, cases[i].givens, cases[i].asked, cases[i].answer);

      if (!g_str_equal (check->title, cases[i].title) || strstr (check->message, cases[i].says) == NULL)
        g_test_fail_printf ("%s: %s is told “%s: %s”", cases[i].givens, cases[i].answer, check->title,
                            check->message);
    }
}

/* √(2·32/10) is within 1% of the time with g = 9.81. */
static void
test_rounded_gravity_that_passes (void)
{
  g_autoptr (KlCheck) rounded = check_answer ("free-fall", "y0=32.0;y=0;v0=0", "t", "2.53");
  g_autoptr (KlCheck) exact = check_answer ("free-fall", "y0=32.0;y=0;v0=0", "t", "2.56");

  g_assert_cmpint (rounded->verdict, ==, KL_VERDICT_CORRECT);
  g_assert_cmpuint (rounded->notes->len, ==, 1);
  kl_assert_says (rounded->notes->pdata[0], "10 m/s²");
  g_assert_cmpuint (exact->notes->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/telling/messages", test_messages);
  g_test_add_func ("/telling/rounded-gravity-that-passes", test_rounded_gravity_that_passes);
  return g_test_run ();
}

/* Choices from the checker's slips: all different as they are written, and exactly one of them right. */
#include "lessons/registry.h"
#include "physics/check/check.h"
#include "support/lesson-state.h"
#include "workspace/deck/fixture.h"
#include "workspace/present/slip-choices.h"

static void
test_sliding_crate (void)
{
  g_autoptr (KlDeck) deck =
      new_deck ("[Kinelab Deck]\nVersion=1\n[Slide]\nLesson=incline\nProblem=incline\nGiven.m=5\n"
                "Given.angle=30\nGiven.mu_k=0.2\nGiven.motion=down\nGiven.positive=down\nGiven.a=?\n");
  /* g (sin θ − μ), g (sin θ − μ cos θ), g sin θ and g (sin θ + μ cos θ) */
  static const char *const expected[] = { "2.94", "3.20", "4.90", "6.60" };

  g_assert_true (kl_deck_make_choices (deck, 0, KL_SLIDE_PREFERENCES_DEFAULT, NULL));

  const KlDeckSlide *slide = kl_deck_get_slide (deck, 0);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_true (g_str_has_prefix (slide->choices[i], expected[i]));
  g_assert_cmpint (slide->right, ==, 1);
  g_assert_nonnull (strstr (slide->reason, "C: Friction left out."));
  g_assert_true (kl_deck_undo (deck));
  g_assert_false (kl_deck_has_changes (deck));
}

static void
test_braking_car (void)
{
  g_autoptr (KlDeck) deck =
      new_deck ("[Kinelab Deck]\nVersion=1\n[Slide]\nLesson=kinematics\nProblem=kinematics\n"
                "Given.v0=72 km/h\nGiven.v=0\nGiven.dx=45 m\nGiven.a=?\n");

  g_assert_true (kl_deck_make_choices (deck, 0, KL_SLIDE_PREFERENCES_DEFAULT, NULL));

  /* −72²/2Δx, and −v₀²/Δx */
  const KlDeckSlide *slide = kl_deck_get_slide (deck, 0);
  g_assert_true (g_str_has_prefix (slide->choices[0], "−57.6")
                 && g_str_has_prefix (slide->choices[1], "−8.89"));
  g_assert_true (g_str_has_prefix (slide->reason, "A: Unit not converted.\nB: A half is missing."));
  g_assert_null (strstr (slide->reason, "Acceleration left out"));
}

/* F = k x has no half, root or square to leave out. */
static void
test_only_slips_of_the_working (void)
{
  g_autoptr (KlDeck) deck = new_deck ("[Kinelab Deck]\nVersion=1\n[Slide]\nLesson=rope\nProblem=stretch\n"
                                      "Given.k=50\nGiven.x=0.3\nGiven.F=?\n");

  g_assert_true (kl_deck_make_choices (deck, 0, KL_SLIDE_PREFERENCES_DEFAULT, NULL));
  g_assert_null (strstr (kl_deck_get_slide (deck, 0)->reason, "missing"));
  g_assert_null (strstr (kl_deck_get_slide (deck, 0)->reason, "root"));
}

static void
test_no_problem (void)
{
  g_autoptr (KlDeck) deck = new_deck ("[Kinelab Deck]\nVersion=2\n[Slide]\nChoice1=Mine\n");
  g_autoptr (GError) error = NULL;

  g_assert_false (kl_deck_make_choices (deck, 0, KL_SLIDE_PREFERENCES_DEFAULT, &error));
  g_assert_nonnull (strstr (error->message, "no problem"));
  g_assert_false (kl_deck_has_changes (deck));
}

static void
test_every_set_up (gconstpointer data)
{
  const KlLesson *lesson = data;

  for (int s = 0; s < lesson->n_solvables; s++)
    {
      g_autoptr (KlLessonState) state = kl_lesson_state_new (lesson);
      g_autoptr (KlProblemForm) form = kl_problem_form_new (state, &lesson->solvables[s]);
      g_autoptr (KlDeck) deck = kl_deck_new ();
      g_autoptr (GError) error = NULL;

      kl_problem_form_open_example (form);
      g_test_message ("%s", kl_solvable_get_name (form->solvable));

      g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, form);
      g_autoptr (KlAnswerKey) key =
          kl_answer_key_new (&form->answer->problem, kl_problem_form_choose_unknown (form),
                             kl_problem_form_get_wording (form), NULL);
      kl_deck_add_slide (deck, saved, "", NULL);
      kl_deck_make_choices (deck, 0, KL_SLIDE_PREFERENCES_DEFAULT, &error);
      g_assert_no_error (error);

      const KlDeckSlide *slide = kl_deck_get_slide (deck, 0);
      const KlQuantity *asked = &form->solvable->model->quantities[key->quantity];
      g_test_message ("%s: %s; %s; %s; %s\n%s", asked->name, slide->choices[0], slide->choices[1],
                      slide->choices[2], slide->choices[3], slide->reason);
      g_assert_true (asked->kind != KL_KIND_ACCELERATION
                     || strstr (slide->reason, "Acceleration left out") == NULL);
      g_assert_cmpint (slide->right, !=, KL_NO_SLIDE_CHOICE);
      for (int i = 0; i < KL_MAX_CHOICES && slide->choices[i][0] != '\0'; i++)
        {
          g_autoptr (KlCheck) check = kl_check_new (key, slide->choices[i], KL_USUAL_TOLERANCE, NULL);

          g_assert_cmpint (check->verdict, ==, i == slide->right ? KL_VERDICT_CORRECT : KL_VERDICT_WRONG);
          /* No example's answer can be zero, and no time, speed or size is negative. */
          g_assert_false (g_str_has_prefix (slide->choices[i], "0\u00a0"));
          g_assert_true (kl_range_is_signed (asked->range) || !g_str_has_prefix (slide->choices[i], "−"));
          for (int other = 0; other < i; other++)
            g_assert_cmpstr (slide->choices[other], !=, slide->choices[i]);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/slip-choices/sliding-crate", test_sliding_crate);
  g_test_add_func ("/slip-choices/braking-car", test_braking_car);
  g_test_add_func ("/slip-choices/only-slips-of-the-working", test_only_slips_of_the_working);
  g_test_add_func ("/slip-choices/no-problem", test_no_problem);
  kl_test_add_for_lessons ("every-set-up", test_every_set_up);
  return g_test_run ();
}

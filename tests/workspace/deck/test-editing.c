/* Edits change their own lines and no others, and each can be undone. */
#include "support/lesson-state.h"
#include "workspace/deck/fixture.h"
#include "workspace/deck/slide-text.h"
#include "workspace/practise/exercise.h"

static void
assert_titles (const KlDeck *deck, const char *initials)
{
  g_assert_cmpuint (deck->slides->len, ==, strlen (initials));
  for (int i = 0; initials[i] != '\0'; i++)
    g_assert_cmpint (kl_deck_get_slide (deck, i)->title[0], ==, initials[i]);
}

static void
test_order_and_undo (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("incline", "angle=20");
  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, NULL);
  g_autoptr (KlDeck) deck = kl_deck_new ();

  g_assert_false (kl_deck_has_changes (deck));
  kl_deck_add_slide (deck, saved, "a", NULL);
  kl_deck_add_slide (deck, saved, "c", NULL);
  deck->position = 0;
  kl_deck_add_slide (deck, saved, "b", NULL);
  assert_titles (deck, "abc");
  kl_deck_move_slide (deck, 0, 2);
  assert_titles (deck, "bca");
  kl_deck_move_slide (deck, 2, 1);
  assert_titles (deck, "bac");
  kl_deck_set_words (deck, 2, "Title", "x", NULL);
  kl_deck_set_words (deck, 2, "Title", "yx", NULL);
  kl_deck_delete_slide (deck, 2);
  assert_titles (deck, "ba");
  g_assert_cmpint (deck->position, ==, 1);

  static const char *const earlier[] = { "bay", "bac", "bca", "abc", "ac", "a", "" };
  for (guint i = 0; i < G_N_ELEMENTS (earlier); i++)
    {
      g_assert_true (kl_deck_undo (deck));
      assert_titles (deck, earlier[i]);
    }
  g_assert_false (kl_deck_undo (deck));
  g_assert_false (kl_deck_has_changes (deck));
  g_assert_cmpint (deck->position, ==, KL_NO_SLIDE);
  while (kl_deck_redo (deck))
    continue;
  assert_titles (deck, "ba");
}

static void
test_the_rest_survives (void)
{
  g_autoptr (KlDeck) deck = new_fixture ();
  g_autoptr (GString) expected = g_string_new (deck->text);

  kl_deck_set_words (deck, 2, "Title", "Slipping", NULL);
  g_string_replace (expected, "Title=Holding", "Title=Slipping", 1);
  g_assert_cmpstr (deck->text, ==, expected->str);

  g_auto (Shown) shown = show (kl_deck_get_slide (deck, 0)->saved);
  kl_problem_form_type (shown.form, kl_model_find_quantity (get_model (&shown), "v0"), "30 mph");
  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (shown.lesson_state, shown.form);
  g_assert_true (kl_deck_update_slide (deck, 0, saved, NULL));
  kl_deck_move_slide (deck, 0, 3);

  static const char *const kept[] = { "Room=B12\n",    "# The opening question.\n[Slide 4]\nTitle=<b>",
                                      "Minutes=5\n",   "# 14 m/s\nGiven.v0=30 mph\n",
                                      "[Slide twice]", "[Reading list]\nChapter=4\n" };
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    g_assert_nonnull (strstr (deck->text, kept[i]));
}

static void
test_words_stay_text (void)
{
  static const char *const texts[] = { "<b>&",      "\"it's\"",           "=1+1",         "🚀 👩‍🏫",
                                       "שלום عالم", " a\tb \n[Slide]\n ", "C:\\new\\s\\", "# 1,500; %s {x}",
                                       "" };
  g_autofree char *path = dup_scratch_path ("words.kinelab");
  g_autoptr (KlDeck) deck = new_fixture ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GKeyFile) file = g_key_file_new ();

      g_assert_true (kl_deck_set_words (deck, 0, "Question", texts[i], NULL));
      g_assert_true (kl_deck_save (deck, path, NULL));

      g_autoptr (KlDeck) again = kl_deck_open (path, NULL);
      g_assert_cmpstr (kl_deck_get_slide (again, 0)->question, ==, texts[i]);
      g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
      g_autofree char *by_glib = g_key_file_get_string (file, "Slide 1", "Question", NULL);
      g_assert_cmpstr (by_glib, ==, texts[i]);
    }

  kl_deck_set_words (deck, 0, "Notes", "pasted\u2028with\x01 codes", NULL);
  g_assert_true (kl_deck_save (deck, path, NULL));
  g_autoptr (KlDeck) again = kl_deck_open (path, NULL);
  g_assert_cmpstr (kl_deck_get_slide (again, 0)->notes, ==, "pasted\nwith codes");
}

static void
test_saving (void)
{
  g_autofree char *path = dup_scratch_path ("saved.kinelab"), *nowhere = dup_scratch_path ("no/such.kinelab");
  g_autoptr (KlDeck) deck = new_fixture ();
  g_autoptr (GError) error = NULL;

  g_assert_true (kl_deck_save (deck, path, NULL));
  kl_deck_delete_slide (deck, 0);
  g_assert_false (kl_deck_save (deck, nowhere, &error));
  g_assert_nonnull (strstr (error->message, "such.kinelab"));
  g_assert_cmpstr (deck->path, ==, path);
  g_assert_true (kl_deck_has_changes (deck));
  g_assert_false (kl_deck_is_outdated (deck));
  g_file_set_contents (path, "# another program\n", -1, NULL);
  g_assert_true (kl_deck_is_outdated (deck));
}

static void
test_own_exercise (void)
{
  g_autoptr (KlDeck) deck = new_fixture ();
  g_auto (Shown) shown = show (kl_deck_get_slide (deck, 0)->saved);
  const KlModel *model = get_model (&shown);
  g_autofree char *id = kl_deck_dup_new_exercise_id (deck);
  KlTemplateRecipe recipe = { id,
                              &shown.form->answer->problem,
                              0,
                              kl_model_find_quantity (model, "x"),
                              KL_BIT (kl_model_find_quantity (model, "v0")),
                              "{v0} <b>&\n[far]?" };
  g_autoptr (KlTemplate) template = kl_template_new_from_problem (&recipe, NULL);

  g_assert_true (kl_deck_add_exercise (deck, template, NULL));
  g_assert_false (kl_deck_add_exercise (deck, template, NULL));
  kl_deck_delete_exercise (deck, 0);

  g_autoptr (KlDeck) students = new_deck (deck->text);
  g_assert_cmpuint (students->templates->len, ==, 1);
  for (guint32 seed = 0; seed < 5; seed++)
    {
      g_autoptr (KlExercise) exercise = kl_exercise_new (students->templates->pdata[0], seed, NULL);
      double speed = g_ascii_strtod (exercise->text, NULL) / 3.6;

      g_assert_nonnull (strstr (exercise->text, "km/h <b>&\n[far]?"));
      g_assert_cmpfloat_with_epsilon (kl_exercise_get_part (exercise, 0)->value, speed * speed / 9.8, 1e-9);
    }
}

static void
test_version_is_only_what_is_needed (void)
{
  static const char *const needs[][2] = { { "Choice1", "Up" }, { "Stop", "1 s" }, { "Title", "$v_0$" } };
  g_autoptr (KlDeck) deck = new_fixture ();

  kl_deck_set_words (deck, 1, "Title", "From $5 to $10", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    {
      g_assert_nonnull (strstr (deck->text, "\nVersion=1\n"));
      g_assert_true (kl_deck_set_words (deck, 0, needs[i][0], needs[i][1], NULL));
      g_assert_nonnull (strstr (deck->text, "\nVersion=2\n"));
      g_assert_true (kl_deck_set_words (deck, 0, needs[i][0], "", NULL));
    }
  g_assert_true (kl_deck_add_slide (deck, NULL, "The end", NULL));
  g_assert_nonnull (strstr (deck->text, "\nVersion=2\n"));
  g_assert_null (kl_deck_get_slide (deck, deck->position)->saved);
  kl_deck_delete_slide (deck, deck->position);
  g_assert_nonnull (strstr (deck->text, "\nVersion=1\n"));
}

static void
test_raising_changes_no_meaning (void)
{
  g_autoptr (KlDeck) deck =
      new_deck ("[Kinelab Deck]\nVersion=1\n[Slide]\nLesson=units\nTitle=US$ or A$, \\$\n"
                "Timer=kitchen\n");

  kl_deck_set_words (deck, 0, "Title", "US$ or A$, \\$ $x$", NULL);
  g_assert_true (kl_deck_get_slide (deck, 0)->has_math == FALSE);
  g_assert_true (kl_deck_set_words (deck, 0, "Reason", "$x$", NULL));

  g_autofree char *title = kl_slide_text_style (kl_deck_get_slide (deck, 0)->title, TRUE, NULL);
  g_assert_cmpstr (title, ==, "US$ or A$, \\$ $x$");
  g_assert_nonnull (strstr (deck->text, "\nOld.Timer=kitchen\n"));
}

static void
test_mathematics (void)
{
  static const char *const cases[][2] = {
    { "$v_0^2 - 2*g$", "v0² − 2·g" },
    { "$\\frac{1}{2} m v^{2}$", "½ m v²" },
    { "$\\sqrt{2 g h}$ or $sqrt(x)$", "√(2 g h) or √(x)" },
    { "$\\vec{F}_{net} = m\\vec a$", "F\u20d7net = ma\u20d7" },
    { "$\\vec{\\Delta v} \\cdot \\hat{x}$, $\\bar{v}$, $\\mathbf{r}$", "Δv\u20d7·x\u0302, v\u0304, r" },
    { "$g sin theta$", "g sin θ" },
    { "$5 or $10, <b>\\$x\\$", "$5 or $10, <b>$x$" },
    { "$x^$ $√($ $\\oops{$", "x √() \\oops{" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *shown = kl_slide_text_style (cases[i][0], TRUE, NULL);

      g_assert_cmpstr (shown, ==, cases[i][1]);
    }
}

static void
test_pinned_run (void)
{
  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "v0=9.8|angle=30|y0=0");
  g_autoptr (KlSavedScene) plain = kl_saved_scene_capture (state, NULL);
  g_autoptr (KlDeck) deck = kl_deck_new ();

  kl_lesson_state_pin (state, TRUE);
  kl_test_type (state, "v0=20");

  g_autoptr (KlSavedScene) compared = kl_saved_scene_capture (state, NULL);
  g_assert_true (kl_deck_add_slide (deck, compared, "", NULL) && kl_deck_add_slide (deck, plain, "", NULL));

  g_autoptr (KlDeck) again = new_deck (deck->text);
  g_auto (Shown) shown = show (kl_deck_get_slide (again, 0)->saved);
  /* 2 v sin θ / g */
  g_assert_cmpfloat_with_epsilon (kl_recording_get_end (shown.lesson_state->ghost), 1, 1e-9);
  kl_saved_scene_show (kl_deck_get_slide (again, 1)->saved, shown.lesson_state, NULL, NULL);
  g_assert_null (shown.lesson_state->ghost);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deck/order-and-undo", test_order_and_undo);
  g_test_add_func ("/deck/the-rest-survives", test_the_rest_survives);
  g_test_add_func ("/deck/words-stay-text", test_words_stay_text);
  g_test_add_func ("/deck/saving", test_saving);
  g_test_add_func ("/deck/own-exercise", test_own_exercise);
  g_test_add_func ("/deck/version-is-only-what-is-needed", test_version_is_only_what_is_needed);
  g_test_add_func ("/deck/raising-changes-no-meaning", test_raising_changes_no_meaning);
  g_test_add_func ("/deck/mathematics", test_mathematics);
  g_test_add_func ("/deck/pinned-run", test_pinned_run);
  return run_with_scratch_folder ();
}

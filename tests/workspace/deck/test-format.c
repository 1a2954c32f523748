/* What a deck's text means, however it was saved. Expected numbers are closed forms. */
#include "support/lesson-state.h"
#include "workspace/deck/fixture.h"
#include "workspace/practise/exercise.h"

#define HEADER "[Kinelab Deck]\nVersion=1\n"
#define NEW_SLIDE "[Kinelab Deck]\nVersion=2\n[Slide]\n"
#define SLIDE HEADER "[Slide]\nLesson=projectile\n"

static double
get_found (const Shown *shown, const char *name)
{
  return kl_problem_form_get_solution (shown->form)
      ->values.of[kl_model_find_quantity (get_model (shown), name)]
      .value;
}

static void
assert_is_fixture (const KlDeck *deck)
{
  g_assert_cmpuint (deck->slides->len, ==, 4);

  g_auto (Shown) level = show (kl_deck_get_slide (deck, 0)->saved);
  g_assert_cmpfloat_with_epsilon (kl_test_get_column (level.lesson_state, "x"), 14 * 14 / 9.8, 1e-9);
  g_assert_cmpuint (level.lesson_state->layers, ==, 1 << 0 | 1 << 3);
  g_assert_cmpfloat (level.lesson_state->view.zoom, ==, 1);
  g_assert_cmpfloat (level.lesson_state->view.pan.y, ==, -0.5);
  g_assert_cmpfloat (level.lesson_state->view.tape[1].x, ==, 20);

  g_auto (Shown) twice = show (kl_deck_get_slide (deck, 1)->saved);
  g_assert_cmpfloat_with_epsilon (get_found (&twice, "t"), 3, 1e-9);

  g_auto (Shown) holding = show (kl_deck_get_slide (deck, 2)->saved);
  g_assert_cmpfloat_with_epsilon (get_found (&holding, "mu_s"), tan (G_PI / 6), 1e-9);
  g_assert_cmpfloat (get_found (&holding, "m"), ==, 1.5);

  g_auto (Shown) moon = show (kl_deck_get_slide (deck, 3)->saved);
  g_assert_cmpfloat_with_epsilon (kl_test_get_column (moon.lesson_state, "y"), 8.1 * 8.1 / (2 * 1.62), 0.05);
  g_assert_false (moon.lesson_state->player.is_playing);

  g_assert_cmpuint (deck->templates->len, ==, 1);
  g_autoptr (KlExercise) exercise = kl_exercise_new (deck->templates->pdata[0], 1, NULL);
  g_assert_cmpfloat_with_epsilon (kl_exercise_get_part (exercise, 0)->value,
                                  strstr (exercise->text, "for 4") != NULL ? 20 : 5, 1e-9);
}

static void
test_version_1 (void)
{
  g_autoptr (KlDeck) deck = new_fixture ();
  const KlDeckSlide *first = kl_deck_get_slide (deck, 0);

  assert_is_fixture (deck);
  g_assert_cmpstr (first->title, ==, "<b>&amp; \"level\" ground</b>");
  g_assert_cmpstr (first->question, ==, "How far does it go?\nGuess first.");
  g_assert_cmpstr (first->notes, ==, "=v0^2/g");
  g_assert_cmpstr (first->saved->givens[0].text, ==, "50.4 km/h");
}

static void
test_as_people_save_it (void)
{
  static const struct
  {
    const char *pattern, *replacement, *encoding;
  } ways[] = {
    { "\n", "\r\n", "WINDOWS-1252" },
    { "\n", "\r\n", "UTF-16" },
    { "\n", "\r", "UTF-32" },
    { "\\A", "\ufeff", "UTF-16BE" },
    { "\\A", "\ufeff", "UTF-8" },
    { "\n\\z", "", "UTF-8" },
    { "^([^#=\n]+)", "\\U\\1", "UTF-8" },
    { "^([^#=\n]+)", "\\L\\1", "UTF-8" },
    { "^(Lesson|Problem|Layers|Time|Comma|Scene.world|Given.motion)=([a-zA-Z].*)", "\\1=\\U\\2", "UTF-8" },
    { "^([^#=\n]+)=(.*)", "\t\\1 =\u00a0\\2  ", "UTF-8" },
    { "^\\[(\\w+) (.*)\\]", " [ \\1  \\2 ] # a group", "UTF-8" },
    { "(\\d)\\.(\\d)", "\\1,\\2", "UTF-8" },
    { "^(Version|Lesson|Given.*|Scene.*)=(.*)", "\\1=\"\\2\"  # why", "UTF-8" },
    { "^#", ";", "UTF-8" },
  };
  g_autofree char *text = dup_fixture (), *path = dup_scratch_path ("variant.kinelab");

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (GRegex) pattern = g_regex_new (ways[i].pattern, G_REGEX_MULTILINE, 0, NULL);
      g_autofree char *changed = g_regex_replace (pattern, text, -1, 0, ways[i].replacement, 0, NULL);
      gsize length;
      g_autofree char *bytes = g_convert (changed, -1, ways[i].encoding, "UTF-8", NULL, &length, NULL);
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", ways[i].replacement);
      g_assert_cmpstr (changed, !=, text);
      g_assert_true (g_file_set_contents (path, bytes, (gssize) length, NULL));

      g_autoptr (KlDeck) deck = kl_deck_open (path, &error);
      g_assert_no_error (error);
      g_autofree char *title = kl_deck_dup_title (deck);
      g_assert_cmpstr (title, ==, "Week 3 – café physics");
      assert_is_fixture (deck);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "*not a deck*" },
    { "[Desktop Entry]\nVersion=1\n", "*not a deck*" },
    { "[Kinelab Deck]\nVersion=3\nsomething <new>\n", "*version 3*newer*" },
    { "[Kinelab Deck]\nVersion=one\n", "Line 2: Version*" },
    { "\n[Kinelab Deck]\n", "Line 2: *Version is missing*" },
    { "Version=1\n", "Line 1: *" },
    { HEADER "[Slide\n", "Line 3: *" },
    { HEADER "[Slide]\nTitle=x\n", "Line 3: *Lesson is missing*" },
    { HEADER "[Slide]\nLesson=optics\n", "Line 4: *optics*" },
    { SLIDE "a stray line\n", "Line 5: *" },
    { SLIDE "Scene.speed=3\n", "Line 5: *speed*v0*" },
    { SLIDE "Scene.v0=3 kg\n", "Line 5: *mass*" },
    { SLIDE "Scene.v0=3\nscene.V0=4\n", "Line 6: *line 5*" },
    { SLIDE "Title=a\nTITLE=b\n", "Line 6: *line 5*" },
    { SLIDE "Scene.v0=1,500\n", "Line 5: 1,500 could be 1.500 or 1500*" },
    { SLIDE "Given.v0=3\n", "Line 5: *Problem is missing*" },
    { SLIDE "Problem=spring\n", "Line 5: *best-angle*" },
    { SLIDE "Problem=projectile\nGiven.t=?\nGiven.t=2\n", "Line 7: *twice*" },
    { SLIDE "Layers=Wind\n", "Line 5: *Velocity*" },
    { SLIDE "Zoom=0\n", "Line 5: *" },
    { SLIDE "Pan=1\n", "Line 5: *" },
    { SLIDE "Time=-1 s\n", "Line 5: *" },
    { NEW_SLIDE "Scene.v0=3\n", "Line 3: *Lesson is missing*" },
    { NEW_SLIDE "Right=F\n", "Line 4: *A, B, C*" },
    { NEW_SLIDE "Choice1=a\nChoice6=b\n", "Line 5: *at most 5*" },
    { NEW_SLIDE "Votes=3\n", "Line 4: *0, 1, 2*" },
    { NEW_SLIDE "Timer=2 h\n", "Line 4: *range*" },
    { NEW_SLIDE "Stop=1\nstop=2\n", "Line 5: *line 4*" },
    { NEW_SLIDE "Predict.Scene=3 m\n", "Line 4: *" },
    { NEW_SLIDE "Forces=few\n", "Line 4: *one-by-one*" },
    { NEW_SLIDE "Lesson=projectile\nPinned.speed=3\n", "Line 5: *speed*v0*" },
    { HEADER "[Slide]\nLesson=units\nScene.target=kg\n", "Line 3: *" },
    { HEADER "\n[Exercise a]\nLesson=rope\nText=x\nStep1=y = nothing\nAsk1=y\n", "Line 4: *nothing*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (kl_deck_new_from_text (cases[i][0], &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, cases[i][1]);
    }
}

static void
test_commas (void)
{
  static const struct
  {
    const char *keys;
    double speed;
  } cases[] = {
    { "Scene.v0=9,81\n", 9.81 },
    { "Scene.v0=0,125\n", 0.125 },
    { "Scene.v0=1,500\nComma=decimal\n", 1.5 },
    { "Scene.v0=1,500\nComma=thousands\n", 1500 },
    { "Scene.v0=1,500\nScene.g=9,81\n", 1.5 },
    { "Scene.v0=1,500.5\n", 1500.5 },
    { "Scene.v0=1 500,250\nComma=decimal\n", 1500.25 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (SLIDE, cases[i].keys, NULL);
      g_autoptr (KlDeck) deck = new_deck (text);
      const KlParams *params = kl_deck_get_slide (deck, 0)->saved->params;

      g_assert_cmpfloat (params->value[kl_params_find (params, "v0")], ==, cases[i].speed);
    }

  g_autoptr (KlLessonState) state = kl_test_lesson_state_new ("projectile", "v0=1,500 km/h");
  g_autoptr (KlSavedScene) saved = kl_saved_scene_capture (state, NULL);
  g_autoptr (KlDeck) deck = kl_deck_new ();
  g_assert_true (kl_deck_add_slide (deck, saved, "", NULL));
  g_assert_nonnull (strstr (deck->text, "\nScene.v0=1,500 km/h\n"));
  g_assert_nonnull (strstr (deck->text, "\nComma=thousands\n"));
}

/* Whatever is cut, doubled or overwritten, a deck opens or says why not. */
static void
test_damage (void)
{
  g_autofree char *text = dup_fixture ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (6);

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (GString) bytes = g_string_new (text);
      g_autoptr (GError) error = NULL;

      for (int i = 0; i < 2; i++)
        {
          int at = g_rand_int_range (dice, 0, (int) bytes->len - 8);

          g_string_erase (bytes, at, g_rand_int_range (dice, 0, 8));
          g_string_insert_c (bytes, at, "[]=\n\\#.,;(?-9 "[g_rand_int_range (dice, 0, 14)]);
        }

      g_autofree char *valid = g_utf8_make_valid (bytes->str, -1);
      g_autoptr (KlDeck) deck = kl_deck_new_from_text (valid, &error);
      g_assert_true ((deck == NULL) == (error != NULL));
      if (error != NULL && !g_str_has_prefix (error->message, "It is "))
        g_assert_true (g_str_has_prefix (error->message, "Line "));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deck/version-1", test_version_1);
  g_test_add_func ("/deck/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/deck/refusals", test_refusals);
  g_test_add_func ("/deck/commas", test_commas);
  g_test_add_func ("/deck/damage", test_damage);
  return run_with_scratch_folder ();
}

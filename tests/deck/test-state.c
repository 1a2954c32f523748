/* The recovery copy of a deck, and the state that the window comes back to. */
#include "deck/fixture.h"
#include "workspace/deck/recovery.h"
#include "workspace/deck/window-state.h"

static void
test_recovery (void)
{
  g_autofree char *folder = dup_scratch_path ("recovery"), *path = dup_scratch_path ("my\n deck.kinelab");
  g_autoptr (KlDeck) deck = new_fixture (), found = NULL, later = NULL;
  KlRecovery *running = kl_recovery_new (folder);

  g_assert_true (kl_deck_save (deck, path, NULL));
  kl_deck_delete_slide (deck, 1);
  g_assert_true (kl_recovery_keep (running, deck, NULL));
  g_assert_null (kl_recovery_claim (folder, &found));

  kl_recovery_free (running);
  KlRecovery *left = kl_recovery_claim (folder, &found);
  g_assert_cmpstr (found->text, ==, deck->text);
  g_assert_cmpstr (found->path, ==, path);
  g_assert_true (kl_deck_has_changes (found));
  g_assert_false (kl_deck_is_outdated (found));

  /* An offer that was not answered is made again, and knows that the file has moved on. */
  kl_recovery_free (left);
  g_file_set_contents (path, "# edited since\n", -1, NULL);
  g_autoptr (KlRecovery) again = kl_recovery_claim (folder, &later);
  g_assert_true (kl_deck_is_outdated (later));
  kl_recovery_discard (again);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
test_window_state (void)
{
  g_autofree char *path = dup_scratch_path ("new/window.ini");
  g_autoptr (KlDeck) deck = new_fixture ();
  g_autoptr (KlWindowState) state = kl_window_state_load (path);
  const KlMoment *moment = kl_deck_get_slide (deck, 0)->moment;
  const char *mode;

  g_assert_null (state->lesson);
  state->width = 900;
  state->lesson = moment->lesson;
  state->deck_path = g_strdup ("/not \xff text.kinelab");
  state->slide = 2;
  kl_window_state_set_moment (state, kl_deck_get_slide (deck, 3)->moment, "explore");
  kl_window_state_set_moment (state, moment, "solve");
  g_assert_true (kl_window_state_save (state, path, NULL));

  g_autoptr (KlWindowState) again = kl_window_state_load (path);
  g_autoptr (KlMoment) kept = kl_window_state_new_moment (again, moment->lesson, &mode);
  g_assert_cmpint (again->width, ==, 900);
  g_assert_cmpint (again->slide, ==, 2);
  g_assert_true (again->lesson == moment->lesson);
  g_assert_cmpstr (again->deck_path, ==, state->deck_path);
  g_assert_cmpstr (mode, ==, "solve");
  g_assert_cmpstr (kept->givens[0].text, ==, "50.4 km/h");
  g_assert_null (kl_window_state_new_moment (again, kl_deck_get_slide (deck, 1)->moment->lesson, &mode));
}

static void
test_unusable_state (void)
{
  static const char *const texts[] = { "[Kinelab Window]\nVersion=2\nWidth=900\n", "\x01\x02", "Width=900",
                                       "[Kinelab Window]\nVersion=1\nWidth=900\n[Less",
                                       "[Kinelab Window]\nVersion=1\nWidth=-9\nLesson=optics\nDeck=?" };
  g_autofree char *path = dup_scratch_path ("window.ini");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *after = NULL;

      g_file_set_contents (path, texts[i], -1, NULL);

      g_autoptr (KlWindowState) state = kl_window_state_load (path);
      g_assert_cmpint (state->width, ==, 0);
      g_assert_null (state->lesson);
      g_assert_null (state->deck_path);
      g_assert_true (kl_window_state_save (state, path, NULL));
      g_file_get_contents (path, &after, NULL, NULL);
      g_assert_cmpint (g_str_equal (after, texts[i]), ==, i == 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deck/recovery", test_recovery);
  g_test_add_func ("/deck/window-state", test_window_state);
  g_test_add_func ("/deck/unusable-state", test_unusable_state);
  return run_with_scratch_folder ();
}

/* The recovery copy of a deck, and the state that the window comes back to. */
#include "workspace/deck/fixture.h"
#include "workspace/deck/window-state.h"
#include "workspace/files/recovery.h"
#include "workspace/sheet/document.h"

static KlRecovery *
claim_deck (const char *folder, KlDeck **deck)
{
  g_autoptr (KlDraft) draft = NULL;
  KlRecovery *recovery = kl_recovery_claim (folder, KL_DECK_SUFFIX, kl_deck_check_text, &draft);

  *deck = recovery != NULL ? kl_deck_new_from_draft (draft) : NULL;
  return recovery;
}

static void
test_recovery (void)
{
  g_autofree char *folder = dup_scratch_path ("recovery"), *path = dup_scratch_path ("my\n deck.kinelab");
  g_autoptr (KlDeck) deck = new_fixture (), found = NULL, later = NULL;
  KlRecovery *running = kl_recovery_new (folder, KL_DECK_SUFFIX);

  g_assert_true (kl_deck_save (deck, path, NULL));
  kl_deck_delete_slide (deck, 1);
  g_assert_true (kl_recovery_keep (running, &(KlDraft){ deck->text, deck->path, deck->saved_text }, NULL));
  g_assert_null (claim_deck (folder, &found));

  kl_recovery_free (running);
  KlRecovery *left = claim_deck (folder, &found);
  g_assert (found != NULL);
  g_assert_cmpstr (found->text, ==, deck->text);
  g_assert_cmpstr (found->path, ==, path);
  g_assert_true (kl_deck_has_changes (found));
  g_assert_false (kl_deck_is_outdated (found));

  /* An offer that was not answered is made again, and knows that the file has moved on. */
  kl_recovery_free (left);
  g_file_set_contents (path, "# edited since\n", -1, NULL);
  g_autoptr (KlRecovery) again = claim_deck (folder, &later);
  g_assert_true (kl_deck_is_outdated (later));
  kl_recovery_discard (again);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

/* The first release's copy is found behind a sheet's and a newer one that is no deck. */
static void
test_recovery_among_others (void)
{
  static const char *const files[][2] = {
    { "1700000000000000-0badcafe.kinelab",
      "[Kinelab Deck]\nVersion=1\nTitle=Week 3\n\n[Kinelab Recovery]\nFile=\n"
      "Saved=e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855\n" },
    { "1700000000000001-0badcafe.kinelab", "[Kinelab Deck]\nVersion=99\n\n[Kinelab Recovery]\nFile=\n" },
  };
  g_autofree char *folder = dup_scratch_path ("others");
  KlDraft sheet = { (char *) "x = 1\n[Kinelab Recovery]\nno end of line" };
  KlRecovery *running = kl_recovery_new (folder, KL_SHEET_SUFFIX);
  g_autoptr (KlDraft) draft = NULL;
  g_autoptr (KlDeck) deck = NULL;

  g_assert_true (kl_recovery_keep (running, &sheet, NULL));
  kl_recovery_free (running);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i][0], NULL);

      g_assert_true (g_file_set_contents (path, files[i][1], -1, NULL));
    }

  g_autoptr (KlRecovery) of_deck = claim_deck (folder, &deck);
  g_autoptr (KlRecovery) of_sheet =
      kl_recovery_claim (folder, KL_SHEET_SUFFIX, kl_sheet_text_check_size, &draft);
  g_assert (of_deck != NULL && of_sheet != NULL);
  g_assert_cmpstr (deck->text, ==, "[Kinelab Deck]\nVersion=1\nTitle=Week 3\n");
  g_assert_true (kl_deck_has_changes (deck));
  g_assert_cmpstr (draft->text, ==, sheet.text);
  g_assert_null (draft->path);
}

static void
test_window_state (void)
{
  g_autofree char *path = dup_scratch_path ("new/window.ini");
  g_autoptr (KlDeck) deck = new_fixture ();
  g_autoptr (KlWindowState) state = kl_window_state_load (path);
  const KlSavedScene *saved = kl_deck_get_slide (deck, 0)->saved;
  const char *mode;

  g_assert_null (state->lesson);
  state->width = 900;
  state->lesson = saved->lesson;
  state->deck_path = g_strdup ("/not \xff text.kinelab");
  state->slide = 2;
  kl_window_state_set_saved_scene (state, kl_deck_get_slide (deck, 3)->saved, "explore");
  kl_window_state_set_saved_scene (state, saved, "solve");
  g_assert_true (kl_window_state_save (state, path, NULL));

  g_autoptr (KlWindowState) again = kl_window_state_load (path);
  g_autoptr (KlSavedScene) kept = kl_window_state_new_saved_scene (again, saved->lesson, &mode);
  g_assert_cmpint (again->width, ==, 900);
  g_assert_cmpint (again->slide, ==, 2);
  g_assert_true (again->lesson == saved->lesson);
  g_assert_cmpstr (again->deck_path, ==, state->deck_path);
  g_assert_cmpstr (mode, ==, "solve");
  g_assert_cmpstr (kept->givens[0].text, ==, "50.4 km/h");
  g_assert_null (kl_window_state_new_saved_scene (again, kl_deck_get_slide (deck, 1)->saved->lesson, &mode));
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
  g_test_add_func ("/deck/recovery-among-others", test_recovery_among_others);
  g_test_add_func ("/deck/window-state", test_window_state);
  g_test_add_func ("/deck/unusable-state", test_unusable_state);
  return run_with_scratch_folder ();
}

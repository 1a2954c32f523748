/* Printed codes, progress and cancelling. */
#include <glib/gstdio.h>

#include "lessons/registry.h"
#include "workspace/export/worksheet.h"
#include "workspace/practise/library.h"

typedef struct
{
  KlWorksheet *worksheet;
  GPtrArray *notes;
  char *folder, *path;
  GCancellable *cancellable;
  double share;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) templates = kl_library_load (kl_lessons_find ("kinematics", NULL));

  fixture->worksheet = kl_worksheet_new ("Test", templates, 6);
  fixture->worksheet->n_variants = 3;
  fixture->notes = g_ptr_array_new_with_free_func (g_free);
  fixture->folder = g_dir_make_tmp (NULL, NULL);
  fixture->path = g_build_filename (fixture->folder, "sheets.pdf", NULL);
  fixture->cancellable = g_cancellable_new ();
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (g_unlink (fixture->path));
  g_assert_no_errno (g_rmdir (fixture->folder));
  kl_worksheet_free (fixture->worksheet);
  g_ptr_array_unref (fixture->notes);
  g_free (fixture->folder);
  g_free (fixture->path);
  g_object_unref (fixture->cancellable);
}

static char *
dup_without_spaces (const char *text)
{
  g_auto (GStrv) words = g_regex_split_simple ("[\\s\u00a0]+", text, 0, 0);

  return g_strjoinv ("", words);
}

static char *
dup_printed (const char *path)
{
  const char *command[] = { "pdftotext", "-layout", path, "-", NULL };
  char *text = NULL;

  g_assert_true (
      g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  return text;
}

static void
test_codes_reopen (Fixture *fixture, gconstpointer data)
{
  fixture->worksheet->has_figures = FALSE;
  g_assert_true (kl_worksheet_save (fixture->worksheet, fixture->path, NULL, fixture->notes, NULL, NULL));

  /* Each exercise's words, and then its code. */
  g_autofree char *text = dup_printed (fixture->path);
  g_auto (GStrv) pieces = g_regex_split_simple ("Code (\\w{4}-\\w{4})", text, 0, 0);
  g_assert_cmpuint (g_strv_length (pieces), ==, 2 * 18 + 1);
  for (char **piece = pieces; piece[1] != NULL; piece += 2)
    {
      g_autoptr (KlExercise) exercise = kl_library_open_code (piece[1], NULL, NULL);

      g_assert_nonnull (exercise);

      g_autofree char *printed = dup_without_spaces (piece[0]), *opened = dup_without_spaces (exercise->text);
      g_assert_nonnull (strstr (printed, opened));
    }
}

/* The graph to be read is on both. The true drawings, with their labels, are only in the key. */
static void
test_drawings (Fixture *fixture, gconstpointer data)
{
  static const char *const answers[] = { "Velocity (m/s)", "Rises", " W\n", "Two forces" };
  g_autoptr (GPtrArray) groups = kl_key_text_read (
      "[Exercise a]\nLesson=kinematics\nText=Sketch\nStep1=run: kinematics v0 = 0; a = 2; t = 3\n"
      "ShowGraph=run.x\nSketchGraph=run.v\nExplanation=Rises\n"
      "[Exercise b]\nLesson=incline\nText=Draw\nStep1=box: incline m = 2; angle = 30\n"
      "DrawForces=box\nExplanation=Two forces\n",
      NULL, NULL);
  g_autoptr (GPtrArray) templates = kl_template_array_new ();
  g_autofree char *key_path = g_build_filename (fixture->folder, "key.pdf", NULL);

  g_assert_true (kl_templates_read_all (groups, NULL, templates, NULL));

  g_autoptr (KlWorksheet) worksheet = kl_worksheet_new ("Test", templates, 2);
  worksheet->has_figures = FALSE;
  g_assert_true (kl_worksheet_save (worksheet, fixture->path, key_path, fixture->notes, NULL, NULL));

  g_autofree char *sheet = dup_printed (fixture->path), *key = dup_printed (key_path);
  g_assert_no_errno (g_unlink (key_path));
  g_assert_true (strstr (sheet, "Position (m)") != NULL && strstr (key, "Position (m)") != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_assert_null (strstr (sheet, answers[i]));
      g_assert_nonnull (strstr (key, answers[i]));
    }
}

static void
cancel_at_a_third (double share, gpointer data)
{
  Fixture *fixture = data;

  g_assert_cmpfloat (share, >, fixture->share);
  fixture->share = share;
  if (share > 0.33)
    g_cancellable_cancel (fixture->cancellable);
}

static void
test_cancel (Fixture *fixture, gconstpointer data)
{
  KlJob job = { fixture->cancellable, cancel_at_a_third, fixture };
  g_autofree char *key = g_build_filename (fixture->folder, "key.pdf", NULL), *kept = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (fixture->path, "old", -1, NULL));
  g_assert_false (kl_worksheet_save (fixture->worksheet, fixture->path, key, fixture->notes, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat_with_epsilon (fixture->share, 1.0 / 3, 1e-9);
  g_assert_true (g_file_get_contents (fixture->path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/worksheet/codes-reopen", Fixture, NULL, set_up, test_codes_reopen, tear_down);
  g_test_add ("/worksheet/drawings", Fixture, NULL, set_up, test_drawings, tear_down);
  g_test_add ("/worksheet/cancel", Fixture, NULL, set_up, test_cancel, tear_down);
  return g_test_run ();
}

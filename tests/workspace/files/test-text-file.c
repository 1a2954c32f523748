#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "physics/error.h"
#include "support/folder.h"
#include "support/near.h"
#include "workspace/files/text-file.h"
#include "workspace/sheet/document.h"

#define TEXT "x = 3 ± 1 m/s² – 30°\ny = 2 µm\n"
#define OTHER_USER 4321
#define OTHER_GROUP 8765

typedef struct
{
  char *folder;
} Scratch;

static void
set_up (Scratch *scratch, gconstpointer data)
{
  scratch->folder = g_dir_make_tmp ("kinelab-XXXXXX", NULL);
}

static void
tear_down (Scratch *scratch, gconstpointer data)
{
  kl_test_delete_folder (scratch->folder);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8",    "UTF-16LE", "UTF-16BE",
                                           "UTF-32LE", "UTF-32BE", "WINDOWS-1252" };
  static const char *const ends[] = { "\n", "\r\n", "\r", "\r\r\n" };

  for (guint e = 0; e < G_N_ELEMENTS (encodings); e++)
    for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
      for (int marked = e > 0 && encodings[e][0] == 'U'; marked <= (encodings[e][0] == 'U'); marked++)
        {
          g_autoptr (GString) text = g_string_new (marked ? "\ufeff" TEXT : TEXT);
          gsize length;

          g_string_replace (text, "\n", ends[i], 0);
          g_autofree char *bytes = g_convert (text->str, -1, encodings[e], "UTF-8", NULL, &length, NULL);
          g_autofree char *decoded = kl_text_decode (bytes, length, NULL);
          g_assert_cmpstr (decoded, ==, TEXT);
        }

  /* The last two bytes of this happen to be a character of UTF-8. */
  const char *german = "\x84\x46u\xdf\x93";
  g_autofree char *quoted = kl_text_decode (german, strlen (german), NULL);
  g_autofree char *empty = kl_text_decode ("", 0, NULL);
  g_assert_cmpstr (quoted, ==, "„Fuß“");
  g_assert_cmpstr (empty, ==, "");
}

/* Whatever the editor takes in must be read again once it is saved. */
static void
test_pasted_text (void)
{
  g_autofree char *plain = kl_text_dup_with_plain_line_ends ("a\2b\tc\u2028\fd", -1);
  g_autofree char *decoded = kl_text_decode (plain, strlen (plain), NULL);

  g_assert_cmpstr (decoded, ==, "a\ufffdb\tc\nd");
}

static void
test_not_text (void)
{
#define BYTES(literal)                                                                                       \
  {                                                                                                          \
    literal, sizeof (literal) - 1                                                                            \
  }
  static const struct
  {
    const char *bytes;
    gsize length;
  } files[] = {
    BYTES ("\xff\xfex\0="),               /* cut short */
    BYTES ("PK\3\4\24\0\0\0"),            /* an office document */
    BYTES ("x = 1\0y = 2222222\n"),       /* damaged */
    BYTES ("x\0=\0y\0"),                  /* UTF-16 with no mark */
    BYTES ("\0\0\0x\0\0\0=\0\0\0y"),      /* UTF-32 with no mark */
    BYTES ("a ± 1\nb \xb1 2\n"),          /* two encodings */
    BYTES ("\xef\xbb\xbfx = 1 \xb1 2\n"), /* not what its mark says */
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (kl_text_decode (files[i].bytes, files[i].length, &error));
      kl_assert_says (error->message, "Save it as plain text, in UTF-8.");
    }
}

static void
test_size_limit (Scratch *scratch, gconstpointer data)
{
  g_autofree char *path = g_build_filename (scratch->folder, "big.txt", NULL);
  g_autofree char *big = g_strnfill (KL_TEXT_FILE_MAX_BYTES + 1, '#');
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (path, big, KL_TEXT_FILE_MAX_BYTES, NULL));
  g_autofree char *text = kl_text_file_read (path, NULL);
  g_assert_cmpstr (text, ==, big + 1);
  g_assert_true (g_file_set_contents (path, big, -1, NULL));
  g_assert_null (kl_text_file_read (path, &error));
  g_assert_error (error, KL_ERROR, KL_ERROR_LIMIT);
  kl_assert_says (error->message, "big.txt");
  g_assert_null (kl_text_file_read (scratch->folder, NULL));
}

static void
test_save_through_link (Scratch *scratch, gconstpointer data)
{
  g_autofree char *target = g_build_filename (scratch->folder, "real.sheet", NULL),
                  *link = g_build_filename (scratch->folder, "link.sheet", NULL),
                  *loop = g_build_filename (scratch->folder, "loop", NULL);
  GStatBuf status;

  g_assert_cmpint (symlink ("real.sheet", link), ==, 0);
  g_assert_true (kl_text_file_save (link, "one", NULL));
  g_assert_cmpint (g_chmod (target, 0640), ==, 0);
  g_assert_true (kl_text_file_save (link, "two", NULL));
  assert_holds (target, "two");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpint (g_stat (target, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);

  g_assert_cmpint (symlink ("loop", loop), ==, 0);
  g_assert_false (kl_text_file_save (loop, "three", NULL));
}

static void
test_save_keeps_owner (Scratch *scratch, gconstpointer data)
{
  g_autofree char *path = g_build_filename (scratch->folder, "shared.sheet", NULL);
  GStatBuf status;

  g_assert_true (kl_text_file_save (path, "old", NULL));
  if (chown (path, OTHER_USER, OTHER_GROUP) != 0)
    {
      g_test_skip ("Only root can make a file that belongs to someone else.");
      return;
    }
  g_assert_true (kl_text_file_save (path, "new", NULL));
  assert_holds (path, "new");
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_uid, ==, OTHER_USER);
  g_assert_cmpint (status.st_gid, ==, OTHER_GROUP);
}

static void
test_save_keeps_hard_link (Scratch *scratch, gconstpointer data)
{
  g_autofree char *path = g_build_filename (scratch->folder, "one.sheet", NULL),
                  *other = g_build_filename (scratch->folder, "two.sheet", NULL);

  g_assert_true (kl_text_file_save (path, "old and longer", NULL));
  g_assert_cmpint (link (path, other), ==, 0);
  g_assert_true (kl_text_file_save (path, "new", NULL));
  assert_holds (other, "new");
}

static void
test_save_in_read_only_folder (Scratch *scratch, gconstpointer data)
{
  g_autofree char *open = g_build_filename (scratch->folder, "open.sheet", NULL),
                  *locked = g_build_filename (scratch->folder, "locked.sheet", NULL);
  g_autoptr (GError) error = NULL;
  uid_t user = geteuid ();

  g_assert_true (kl_text_file_save (open, "old and longer", NULL) && kl_text_file_save (locked, "old", NULL));
  g_chmod (open, 0666);
  g_chmod (locked, 0444);
  g_chmod (scratch->folder, 0555);
  /* No permission stops root. */
  g_assert_cmpint (seteuid (user == 0 ? OTHER_USER : user), ==, 0);
  gboolean is_saved = kl_text_file_save (open, "new", NULL);
  kl_text_file_save (locked, "new", &error);
  g_assert_cmpint (seteuid (user), ==, 0);
  g_chmod (scratch->folder, 0700);

  g_assert_true (is_saved);
  assert_holds (open, "new");
  kl_assert_says (error->message, "Permission denied");
  assert_holds (locked, "old");
}

static void
test_save_to_pipe (Scratch *scratch, gconstpointer data)
{
  g_autofree char *path = g_build_filename (scratch->folder, "pipe", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (mkfifo (path, 0600), ==, 0);
  g_assert_false (kl_text_file_save (path, TEXT, &error));
  kl_assert_says (error->message, "not an ordinary file");
}

/* A limit on file size stands in for a disk that fills up half way. */
static void
test_failed_save (Scratch *scratch, gconstpointer data)
{
  static const char *const names[] = { "old.sheet", "link.sheet", "new.sheet" };
  g_autofree char *old = g_build_filename (scratch->folder, names[0], NULL),
                  *link = g_build_filename (scratch->folder, names[1], NULL);
  struct rlimit before;

  g_assert_true (kl_text_file_save (old, "old", NULL));
  g_assert_cmpint (symlink (old, link), ==, 0);
  getrlimit (RLIMIT_FSIZE, &before);
  signal (SIGXFSZ, SIG_IGN);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (scratch->folder, names[i], NULL);
      g_autoptr (GError) error = NULL;

      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 8, before.rlim_max });
      gboolean saved = kl_text_file_save (path, TEXT, &error);
      setrlimit (RLIMIT_FSIZE, &before);

      g_assert_false (saved);
      kl_assert_says (error->message, names[i]);
      assert_holds (old, "old");
    }

  g_assert_cmpint (g_unlink (link), ==, 0);
  g_autoptr (GDir) folder = g_dir_open (scratch->folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "old.sheet");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_document (Scratch *scratch, gconstpointer data)
{
  g_autofree char *path = g_build_filename (scratch->folder, "mine.sheet", NULL),
                  *missing = g_build_filename (scratch->folder, "no/such.sheet", NULL);
  KlSheetDocument document = { 0 };

  g_assert_false (kl_sheet_document_has_changes (&document, " \n"));
  g_assert_true (kl_sheet_document_has_changes (&document, TEXT));
  g_assert_true (kl_sheet_document_save (&document, path, TEXT, NULL));
  g_assert_false (kl_sheet_document_save (&document, missing, "", NULL));
  g_assert_false (kl_sheet_document_open (&document, missing, NULL));
  g_assert_cmpstr (document.path, ==, path);
  g_assert_false (kl_sheet_document_has_changes (&document, TEXT));
  g_assert_true (kl_sheet_document_has_changes (&document, ""));
  g_assert_false (kl_sheet_document_is_outdated (&document));

  g_assert_true (g_file_set_contents (path, "z = 1\r\n", -1, NULL));
  g_assert_true (kl_sheet_document_is_outdated (&document));
  g_assert_true (kl_sheet_document_open (&document, path, NULL));
  g_assert_cmpstr (document.saved_text, ==, "z = 1\n");
  g_assert_false (kl_sheet_document_is_outdated (&document));
  kl_sheet_document_clear (&document);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text-file/encodings", test_encodings);
  g_test_add_func ("/text-file/not-text", test_not_text);
  g_test_add_func ("/text-file/pasted-text", test_pasted_text);
  g_test_add ("/text-file/size-limit", Scratch, NULL, set_up, test_size_limit, tear_down);
  g_test_add ("/text-file/save-through-link", Scratch, NULL, set_up, test_save_through_link, tear_down);
  g_test_add ("/text-file/save-keeps-owner", Scratch, NULL, set_up, test_save_keeps_owner, tear_down);
  g_test_add ("/text-file/save-keeps-hard-link", Scratch, NULL, set_up, test_save_keeps_hard_link, tear_down);
  g_test_add ("/text-file/save-in-read-only-folder", Scratch, NULL, set_up, test_save_in_read_only_folder,
              tear_down);
  g_test_add ("/text-file/save-to-pipe", Scratch, NULL, set_up, test_save_to_pipe, tear_down);
  g_test_add ("/text-file/failed-save", Scratch, NULL, set_up, test_failed_save, tear_down);
  g_test_add ("/text-file/document", Scratch, NULL, set_up, test_document, tear_down);
  return g_test_run ();
}

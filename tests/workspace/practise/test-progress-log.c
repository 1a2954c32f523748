/* The progress file, and what it makes of the next exercise. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lessons/registry.h"
#include "support/folder.h"
#include "support/near.h"
#include "workspace/practise/library.h"
#include "workspace/practise/next.h"

#define N_ROLLS 1000

typedef struct
{
  GPtrArray *templates;
  const KlTemplate *braking;
  KlProgressLog *progress_log;
  char *folder, *path;
} Fixture;

static const KlTemplate *
find (const Fixture *fixture, const char *id)
{
  for (guint i = 0; i < fixture->templates->len; i++)
    if (g_str_equal (((KlTemplate *) fixture->templates->pdata[i])->id, id))
      return fixture->templates->pdata[i];
  g_assert_not_reached ();
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->templates = kl_library_load (kl_lessons_find ("kinematics", NULL));
  fixture->braking = find (fixture, "braking");
  fixture->folder = g_dir_make_tmp ("kinelab-progress-XXXXXX", NULL);
  fixture->progress_log = kl_progress_log_new (fixture->folder);
  fixture->path = g_build_filename (fixture->folder, "progress.ini", NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_ptr_array_unref (fixture->templates);
  kl_progress_log_free (fixture->progress_log);
  kl_test_delete_folder (fixture->folder);
  g_free (fixture->path);
}

static char *
dup_contents (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static KlSkillRecord
read_afresh (const Fixture *fixture)
{
  g_autoptr (KlProgressLog) progress = kl_progress_log_new (fixture->folder);

  g_assert_true (kl_progress_log_sync (progress, NULL));
  g_assert_null (kl_progress_log_get_notice (progress));
  return kl_progress_log_get_skill (progress, fixture->braking);
}

static void
save_one (const Fixture *fixture, KlResult result)
{
  kl_progress_log_record (fixture->progress_log, fixture->braking, result);
  g_assert_true (kl_progress_log_sync (fixture->progress_log, NULL));
}

static void
test_format_1 (Fixture *fixture, gconstpointer data)
{
  g_autofree char *old = dup_contents (g_getenv ("KL_TEST_PROGRESS_1"));

  g_assert_true (g_file_set_contents (fixture->path, old, -1, NULL));
  save_one (fixture, KL_RESULT_RIGHT);

  KlSkillRecord record = read_afresh (fixture);
  g_assert_true (record.n_right == 4 && record.n_helped == 1 && record.n_missed == 2);
  g_assert_false (kl_progress_log_get_template (fixture->progress_log, fixture->braking).needs_retry);
  g_assert_true (kl_progress_log_get_template (fixture->progress_log, find (fixture, "runway")).needs_retry);
  g_assert_true (kl_progress_log_get_template (fixture->progress_log, find (fixture, "sledge")).is_solved);

  kl_progress_log_reset (fixture->progress_log, fixture->braking->lesson);
  save_one (fixture, KL_RESULT_MISSED);
  record = read_afresh (fixture);
  g_assert_true (record.n_right == 0 && record.n_missed == 1);
  g_autofree char *kept = dup_contents (fixture->path);
  kl_assert_says (kept, "week%203");

  kl_progress_log_reset (fixture->progress_log, NULL);
  g_assert_true (kl_progress_log_sync (fixture->progress_log, NULL));
  g_autofree char *emptied = dup_contents (fixture->path);
  g_assert_null (strstr (emptied, "week%203"));
  g_assert_cmpint (read_afresh (fixture).n_missed, ==, 0);
}

/* Two files joined by hand. GLib's reader, which earlier releases use, must agree on what is saved. */
static void
test_edited_by_hand (Fixture *fixture, gconstpointer data)
{
  const char *text = "# Mine\r\n[Kinelab Progress]\r\nVersion = 1\r\nOwner=Ada\r\n"
                     "[kinematics/Equations]\nRight=40\n"
                     "[kinematics/equations]\nRight=1\nMissed=2\nSolved=;sledge\n"
                     "[kinematics/equations]\n# From the laptop\nRight=6\n";
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_file_set_contents (fixture->path, text, -1, NULL));
  save_one (fixture, KL_RESULT_RIGHT);

  KlSkillRecord record = read_afresh (fixture);
  g_assert_true (record.n_right == 7 && record.n_missed == 2);

  g_autofree char *saved = dup_contents (fixture->path);
  kl_assert_says (saved, "# Mine");
  kl_assert_says (saved, "Owner=Ada");
  kl_assert_says (saved, "# From the laptop\nRight=7\n");
  kl_assert_says (saved, "Solved=;sledge;braking;\n");
  g_assert_true (g_key_file_load_from_data (file, saved, -1, G_KEY_FILE_NONE, NULL));
  g_assert_cmpint (g_key_file_get_integer (file, "kinematics/equations", "Right", NULL), ==, 7);
  g_assert_cmpint (g_key_file_get_integer (file, "kinematics/Equations", "Right", NULL), ==, 40);
}

static void
test_processes_at_once (Fixture *fixture, gconstpointer data)
{
  pid_t children[4];

  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    if ((children[i] = fork ()) == 0)
      {
        for (int j = 0; j < 15; j++)
          {
            kl_progress_log_record (fixture->progress_log, fixture->braking, KL_RESULT_RIGHT);
            kl_progress_log_sync (fixture->progress_log, NULL);
          }
        for (int j = 0; j < 200 && kl_progress_log_has_unsaved (fixture->progress_log); j++)
          kl_progress_log_sync (fixture->progress_log, NULL);
        _exit (0);
      }
  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    g_assert_cmpint (waitpid (children[i], NULL, 0), ==, children[i]);
  g_assert_cmpint (read_afresh (fixture).n_right, ==, 60);
}

/* A limit on the size of files makes a write fail partway, as a full disk does. */
static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  save_one (fixture, KL_RESULT_RIGHT);
  kl_progress_log_record (fixture->progress_log, fixture->braking, KL_RESULT_RIGHT);
  getrlimit (RLIMIT_FSIZE, &usual);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, usual.rlim_max });
  kl_progress_log_sync (fixture->progress_log, NULL);
  kl_progress_log_sync (fixture->progress_log, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  kl_assert_says (error->message, "could not be saved");
  g_assert_cmpint (read_afresh (fixture).n_right, ==, 1);
  g_assert_cmpint (kl_progress_log_get_skill (fixture->progress_log, fixture->braking).n_right, ==, 2);
  g_assert_true (kl_progress_log_sync (fixture->progress_log, NULL));
  g_assert_cmpint (read_afresh (fixture).n_right, ==, 2);
}

/* Here the same limit ends the process in the middle of its write, with the lock held. */
static void
test_killed_while_saving (Fixture *fixture, gconstpointer data)
{
  int status;

  save_one (fixture, KL_RESULT_RIGHT);

  pid_t child = fork ();
  if (child == 0)
    {
      signal (SIGXFSZ, SIG_DFL);
      setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, 20 });
      save_one (fixture, KL_RESULT_MISSED);
      _exit (0);
    }
  waitpid (child, &status, 0);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGXFSZ);
  g_assert_cmpint (read_afresh (fixture).n_right, ==, 1);
}

static void
test_set_aside (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "", ".damaged-1" },
    { "\xff\xfe not a key file", ".damaged-2" },
    { "[Kinelab Progress]\nVersion=1\n[kinematics/equations]\nRight=-3\n", ".damaged-3" },
    { "[Kinelab Progress]\nVersion=1\n[kinematics/equations]\nRecent=R?\n", ".damaged-4" },
    { "[Kinelab Progress]\nVersion=1\n[kinematics/equations]\nSolved=a\\q\\\n", ".damaged-5" },
    { "[Kinelab Progress]\nVersion=1.5\n", ".damaged-6" },
    { "[Kinelab Progress]\nVersion=2\n", ".newer-1" },
    { "[Kinelab Progress]\nVersion=3\nin some other syntax\n", ".newer-2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat (fixture->path, cases[i][1], NULL);

      g_assert_true (g_file_set_contents (fixture->path, cases[i][0], -1, NULL));
      save_one (fixture, KL_RESULT_RIGHT);
      kl_assert_says (kl_progress_log_get_notice (fixture->progress_log), path);

      g_autofree char *kept = dup_contents (path);
      g_assert_cmpstr (kept, ==, cases[i][0]);
      g_assert_cmpint (read_afresh (fixture).n_right, ==, 1);
    }
}

/* Over evenly spaced rolls: how often @id comes up or, with NULL, anything above the easiest level. */
static int
count_chosen (const Fixture *fixture, KlCandidates candidates, const char *id)
{
  int count = 0;

  for (int i = 0; i < N_ROLLS; i++)
    {
      const KlTemplate *chosen =
          kl_candidates_choose (&candidates, fixture->progress_log, (i + 0.5) / N_ROLLS);

      g_assert_true (candidates.skill == NULL || g_str_equal (chosen->skill, candidates.skill));
      count += id != NULL ? g_str_equal (chosen->id, id) : chosen->level > 1;
    }
  return count;
}

static void
test_next (Fixture *fixture, gconstpointer data)
{
  KlCandidates all = { fixture->templates };

  g_assert_cmpint (count_chosen (fixture, all, NULL), <, N_ROLLS / 100);
  g_assert_cmpint (count_chosen (fixture, (KlCandidates){ fixture->templates, 1 }, "ferry"), >,
                   N_ROLLS * 0.99);
  for (guint i = 0; i < fixture->templates->len; i++)
    kl_progress_log_record (fixture->progress_log, fixture->templates->pdata[i], KL_RESULT_RIGHT);
  g_assert_cmpint (count_chosen (fixture, all, NULL), >, N_ROLLS / 2);
  g_assert_cmpint (count_chosen (fixture, all, "braking"), <, N_ROLLS / 10);

  kl_progress_log_record (fixture->progress_log, fixture->braking, KL_RESULT_MISSED);
  g_assert_cmpint (count_chosen (fixture, all, "braking"), >, N_ROLLS / 2);
  g_assert_cmpint (2 * count_chosen (fixture, all, "runway"), >, 3 * count_chosen (fixture, all, "diver"));
  g_assert_cmpint (count_chosen (fixture, (KlCandidates){ fixture->templates, .skill = "falling" }, "diver"),
                   >, 0);
  all.last = fixture->braking;
  g_assert_cmpint (count_chosen (fixture, all, "braking"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/progress-log/format-1", Fixture, NULL, set_up, test_format_1, tear_down);
  g_test_add ("/progress-log/edited-by-hand", Fixture, NULL, set_up, test_edited_by_hand, tear_down);
  g_test_add ("/progress-log/processes-at-once", Fixture, NULL, set_up, test_processes_at_once, tear_down);
  g_test_add ("/progress-log/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
  g_test_add ("/progress-log/killed-while-saving", Fixture, NULL, set_up, test_killed_while_saving,
              tear_down);
  g_test_add ("/progress-log/set-aside", Fixture, NULL, set_up, test_set_aside, tear_down);
  g_test_add ("/progress-log/next", Fixture, NULL, set_up, test_next, tear_down);
  return g_test_run ();
}

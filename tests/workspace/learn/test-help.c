/* Every topic of Help loads and can be found, and what it tells the reader to type is accepted. */
#include "support/near.h"
#include "workspace/learn/page.h"

static guint
find_topic (const KlCourse *help, const char *name)
{
  guint index = 0;

  g_assert_true (g_ptr_array_find (help->pages, kl_key_text_find (help->groups, name), &index));
  return index;
}

static const char *
get_example (const KlCourse *help, const char *topic, const char *key)
{
  const char *text = kl_key_text_look_up (help->groups, topic, key);

  g_assert_nonnull (text);
  return text;
}

static void
assert_runs (const char *text)
{
  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, NULL);

  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    g_assert_cmpstr (kl_sheet_get_line (sheet, i)->cause, ==, NULL);
}

static void
test_topics (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlCourse) help = kl_course_load_help (&error);

  g_assert_no_error (error);
  for (guint i = 0; i < help->pages->len; i++)
    {
      g_autoptr (KlPage) page = kl_page_read (help, i, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (page->blocks->len, >, 0);
      g_assert_null (page->task);
    }
}

static void
test_no_scene (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlCourse) help =
      kl_course_parse (NULL, "[Course]\nFormat=1\n[a]\n_Title=A\nScene=v0 = 3\n", NULL);

  g_assert_null (kl_page_read (help, 0, &error));
  kl_assert_says (error->message, "has no scene");
}

static void
test_search (void)
{
  g_autoptr (KlCourse) help = kl_course_load_help (NULL);
  guint forces = find_topic (help, "forces");

  g_assert_cmpint (kl_course_match_page (help, forces, ""), ==, KL_PAGE_MATCH_TITLE);
  g_assert_cmpint (kl_course_match_page (help, forces, "FORCE draw"), ==, KL_PAGE_MATCH_TITLE);
  g_assert_cmpint (kl_course_match_page (help, forces, "friction arrow"), ==, KL_PAGE_MATCH_TEXT);
  g_assert_cmpint (kl_course_match_page (help, forces, "friction slide"), ==, KL_PAGE_MATCH_NONE);
  g_assert_cmpint (kl_course_match_page (help, find_topic (help, "quantities"), "sqrt"), ==,
                   KL_PAGE_MATCH_TEXT);
}

static void
test_quantities (void)
{
  g_autoptr (KlCourse) help = kl_course_load_help (NULL);
  g_autofree char *text =
      g_strjoin ("\n", get_example (help, "quantities", "Code1"), get_example (help, "quantities", "Code2"),
                 get_example (help, "quantities", "Code3"), NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      /* A direction is read only in a problem's givens. */
      g_autofree char *sheet =
          g_strconcat (g_str_has_suffix (*line, "down") ? "q: free-fall t = 1; v0 = " : "q = ", *line, NULL);

      assert_runs (sheet);
    }
}

static void
test_sheets (void)
{
  g_autoptr (KlCourse) help = kl_course_load_help (NULL);

  assert_runs (get_example (help, "sheets", "Code1"));
  assert_runs (get_example (help, "sheets", "Code2"));
}

static void
test_working (void)
{
  g_autoptr (KlCourse) help = kl_course_load_help (NULL);
  g_autofree char *sheet = kl_course_dup_sheet (help, find_topic (help, "working"));
  g_auto (GStrv) lines = g_strsplit (get_example (help, "working", "Code"), "\n", -1);
  g_autoptr (KlTutor) tutor = kl_tutor_new_for_sheet (sheet, (const char *[]){ "crate.a", NULL },
                                                      (KlWording){ KL_NOTATION_DEFAULT, TRUE }, NULL);
  g_autoptr (KlMarkedWorking) marked = kl_tutor_mark (tutor, (const char *const *) lines, NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    g_assert_cmpint (kl_marked_working_get_line (marked, i)->verdict, ==, KL_LINE_CORRECT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/topics", test_topics);
  g_test_add_func ("/no-scene", test_no_scene);
  g_test_add_func ("/search", test_search);
  g_test_add_func ("/quantities", test_quantities);
  g_test_add_func ("/sheets", test_sheets);
  g_test_add_func ("/working", test_working);
  return g_test_run ();
}

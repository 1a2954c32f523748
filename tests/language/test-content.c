/* Courses and exercises come to the same numbers in every language and with either decimal mark. */
#include <libintl.h>
#include <locale.h>

#include "lessons/registry.h"
#include "physics/units/number-format.h"
#include "workspace/learn/page.h"
#include "workspace/practise/library.h"

static void
append_number (GString *numbers, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (numbers, " %s", g_ascii_dtostr (digits, sizeof digits, number));
}

static void
append_scene (GString *numbers, const KlParams *params)
{
  for (int i = 0; params != NULL && i < params->n_params; i++)
    append_number (numbers, params->value[i]);
}

/* The given lines are written with the locale's decimal mark, and must be read back with it. */
static void
assert_finishes (const KlPageFinish *finish)
{
  g_autoptr (KlTutor) tutor = kl_page_finish_new_tutor (finish, NULL);
  g_autofree char *text = g_strjoin ("\n", finish->start, finish->rest, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (KlMarkedWorking) marked = kl_tutor_mark (tutor, (const char *const *) lines, NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    if (kl_marked_working_get_line (marked, i)->verdict != KL_LINE_CORRECT)
      g_test_fail_printf ("%s is not marked right", lines[i]);
  g_assert_true (marked->is_done);
}

static void
add_pages (GPtrArray *lines, const KlLesson *lesson)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KlCourse) course = kl_course_load (lesson, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < course->pages->len; i++)
    {
      g_autoptr (KlPage) page = kl_page_read (course, i, &error);
      GString *numbers = g_string_new (((const KlKeyGroup *) course->pages->pdata[i])->name);

      g_assert_no_error (error);
      for (guint j = 0; j < page->blocks->len; j++)
        {
          const KlPageBlock *block = page->blocks->pdata[j];

          append_scene (numbers, block->params);
          append_number (numbers, block->time);
          if (block->finish != NULL && block->finish->kind == KL_FINISH_LINES)
            assert_finishes (block->finish);
        }
      g_ptr_array_add (lines, g_string_free (numbers, FALSE));
    }
}

static void
add_exercises (GPtrArray *lines, const KlLesson *lesson)
{
  g_autoptr (GPtrArray) templates = kl_library_load (lesson);

  for (guint i = 0; i < templates->len; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (KlExercise) exercise = kl_exercise_new (templates->pdata[i], 1 + i, &error);

      g_assert_no_error (error);

      g_autoptr (KlParams) scene = kl_exercise_new_scene (exercise, &error);
      GString *numbers = g_string_new (exercise->code);
      g_assert_no_error (error);
      append_scene (numbers, scene);
      append_number (numbers, exercise->right_choice);
      for (guint j = 0; j < exercise->parts->len; j++)
        {
          const KlExercisePart *part = kl_exercise_get_part (exercise, j);
          g_autoptr (KlCheck) check = kl_exercise_check (exercise, j, part->answer, &error);

          /* The answer as it is shown can be typed back. */
          g_assert_no_error (error);
          g_assert_cmpint (check->verdict, ==, KL_VERDICT_CORRECT);
          append_number (numbers, part->value);
        }
      g_ptr_array_add (lines, g_string_free (numbers, FALSE));
    }
}

static GPtrArray *
list_numbers (const char *locale)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  g_setenv ("LC_ALL", locale, TRUE);
  g_assert_nonnull (setlocale (LC_ALL, ""));
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      add_pages (lines, *lesson);
      add_exercises (lines, *lesson);
    }
  return lines;
}

static void
test_same_numbers (gconstpointer locale)
{
  g_autoptr (GPtrArray) local = list_numbers (locale);
  g_assert_true (kl_number_locale_uses_comma ());
  g_autoptr (GPtrArray) plain = list_numbers ("C.UTF-8");

  g_assert_cmpuint (plain->len, >, 100);
  g_assert_cmpuint (local->len, ==, plain->len);
  for (guint i = 0; i < plain->len; i++)
    g_assert_cmpstr (local->pdata[i], ==, plain->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("KL_TEST_CATALOGUES"));
  g_test_add_data_func ("/content/german", "de_DE.UTF-8", test_same_numbers);
  g_test_add_data_func ("/content/spanish", "es_ES.UTF-8", test_same_numbers);
  return g_test_run ();
}

/* Seeds are cut from the source tree each time, so they follow the formats as those change. */
#include "parsers.h"

#include "lessons/registry.h"
#include "workspace/learn/course.h"
#include "workspace/practise/library.h"

static void
take_text (GPtrArray *seeds, char *text)
{
  g_ptr_array_add (seeds, g_bytes_new_take (text, strlen (text)));
}

static char *
read_source (const char *relative_path, gsize *length)
{
  g_autofree char *path = g_build_filename (KL_SOURCE_DIR, relative_path, NULL);
  g_autoptr (GError) error = NULL;
  char *text;

  g_file_get_contents (path, &text, length, &error);
  g_assert_no_error (error);
  return text;
}

/* Each string of a test's source, and each pair of strings side by side: a quantity and its target. */
static void
add_literals (GPtrArray *seeds, const char *path)
{
  g_autofree char *source = read_source (path, NULL);
  g_autoptr (GRegex) regex = g_regex_new ("\"((?:[^\"\\\\\n]|\\\\.)+)\"(?:, \"([^\"\n]+)\")?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, source, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);

      take_text (seeds, g_strcompress (parts[1]));
      if (parts[2] != NULL)
        take_text (seeds, g_strjoin ("\n", parts[1], parts[2], NULL));
    }
}

/* Each group of each lesson's key file, after the shared groups that it needs. Small seeds fuzz faster. */
static void
add_groups (GPtrArray *seeds, const char *folder, const char *suffix, const char *shared_pattern)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      g_autofree char *path = g_strconcat (folder, (*lesson)->id, suffix, NULL);
      g_autofree char *text = read_source (path, NULL);
      g_auto (GStrv) groups = g_regex_split_simple ("\n(?=\\[)", text, 0, 0);
      g_autoptr (GString) shared = g_string_new (NULL);

      g_string_printf (shared, "#%s\n", (*lesson)->id);
      for (char **group = groups; *group != NULL; group++)
        if (g_regex_match_simple (shared_pattern, *group, G_REGEX_ANCHORED, 0))
          g_string_append_printf (shared, "%s\n", *group);
        else if (**group == '[')
          take_text (seeds, g_strconcat (shared->str, *group, NULL));
    }
}

/* One a line, as "quantity" or "quantity -> target". */
static void
add_extremes (GPtrArray *seeds)
{
  g_autofree char *text = read_source ("tests/fuzz/extremes.txt", NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) halves = g_strsplit (*line, " -> ", 2);

      take_text (seeds, g_strjoinv ("\n", halves));
    }
}

static void
add_problems (GPtrArray *seeds)
{
  g_autofree char *text = read_source ("tests/workspace/reading/seen.jsonl", NULL);
  g_auto (GStrv) texts =
      g_regex_split_simple ("(?:\", \"answers\".*\n)?.*?\"text\": \"|\", \"answers\".*\n", text, 0, 0);

  for (char **problem = texts; *problem != NULL; problem++)
    take_text (seeds, g_strcompress (*problem));
}

static void
add_course_sheets (GPtrArray *seeds)
{
  for (const KlLesson *const *lesson = kl_lessons_get_all (); *lesson != NULL; lesson++)
    {
      g_autoptr (KlCourse) course = kl_course_load (*lesson, NULL);

      for (guint page = 0; page < course->pages->len; page++)
        take_text (seeds, kl_course_dup_sheet (course, page));
    }
}

/* A fuzzer would never hit on a code by itself. */
static void
add_answer_files (GPtrArray *seeds)
{
  static const char *const layouts[] = {
    "code,answer\n%s,%s\n",
    "Week 3\n\nName;Code;Part;Answer;Unit\n=Ada;%s;1;v = %s;m\n;;;;\n",
    "sep=\t\nYour code\tYour answer\tverdict\tmistakes\texpected\n%s\t\"t = 1,500\n%s\"\n",
    "\"code\",answer,part\nCode %s,3,25,b,%s\n",
  };
  g_autoptr (GPtrArray) library = kl_library_load (NULL);

  for (guint i = 0; i < library->len; i += 5)
    {
      g_autoptr (KlExercise) exercise = kl_exercise_new (library->pdata[i], i, NULL);

      take_text (seeds, g_strdup_printf (layouts[i % G_N_ELEMENTS (layouts)], exercise->code,
                                         exercise->parts->len > 0 ? kl_exercise_get_part (exercise, 0)->answer
                                                                  : "(B)"));
    }
}

GPtrArray *
kl_parser_load_seeds (const KlParser *parser)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  if (g_str_equal (parser->name, "quantity"))
    {
      add_literals (seeds, "tests/physics/units/test-spellings.c");
      add_literals (seeds, "tests/physics/units/test-quantities.c");
      add_extremes (seeds);
    }
  else if (g_str_equal (parser->name, "formula"))
    {
      add_literals (seeds, "tests/physics/expr/test-formula.c");
      add_literals (seeds, "tests/physics/units/test-quantities.c");
      add_extremes (seeds);
    }
  else if (g_str_equal (parser->name, "sheet"))
    {
      take_text (seeds, read_source ("tests/support/fixtures/format-1.sheet", NULL));
      add_literals (seeds, "tests/physics/sheet/test-sheet.c");
      add_literals (seeds, "tests/physics/sheet/test-systems.c");
      add_course_sheets (seeds);
    }
  else if (g_str_equal (parser->name, "working"))
    add_literals (seeds, "tests/physics/tutor/test-lines.c");
  else if (g_str_equal (parser->name, "problem"))
    add_problems (seeds);
  else if (g_str_equal (parser->name, "answers"))
    add_answer_files (seeds);
  else if (g_str_equal (parser->name, "deck"))
    {
      take_text (seeds, read_source ("tests/support/fixtures/format-1.kinelab", NULL));
      take_text (
          seeds,
          g_strdup (
              "[Kinelab Deck]\nVersion=2\n[Slide]\nLesson=rope\nQuestion=$\\\\frac{v_0^2}{\\\\sqrt{g}}$ \\$\n"
              "Predict.Zoom=2\nPredict.Pan=1 m; 0 m\nPinned.m=2\nPinned.Presets=off\n"));
      add_groups (seeds, "data/decks/", ".kinelab", "\\[Kinelab Deck]");
    }
  else if (g_str_equal (parser->name, "progress"))
    take_text (seeds, read_source ("tests/support/fixtures/progress-1.ini", NULL));
  else if (g_str_equal (parser->name, "course"))
    add_groups (seeds, "data/courses/", ".course", "\\[(Course|Symbols)]");
  else
    add_groups (seeds, "data/exercises/", ".ini", "\\[Skills]");
  return seeds;
}

GPtrArray *
kl_parser_load_kept (const KlParser *parser)
{
  GPtrArray *kept = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree char *path = g_build_filename (KL_SOURCE_DIR, "tests/fuzz/kept", parser->name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *file = g_build_filename ("tests/fuzz/kept", parser->name, name, NULL);
      gsize length;
      char *bytes = read_source (file, &length);

      g_ptr_array_add (kept, g_bytes_new_take (bytes, length));
    }
  return kept;
}

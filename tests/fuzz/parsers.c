#include "parsers.h"

#include <glib/gstdio.h>
#include <math.h>
#include <pango/pango.h>

#include "answers.h"
#include "formula.h"
#include "lessons/registry.h"
#include "physics/solve/working.h"
#include "physics/units/chain.h"
#include "physics/units/completion.h"
#include "physics/units/number-format.h"
#include "problem.h"
#include "working.h"
#include "workspace/deck/deck.h"
#include "workspace/deck/slide-text.h"
#include "workspace/files/text-file.h"
#include "workspace/learn/page-text.h"
#include "workspace/learn/page.h"
#include "workspace/practise/library.h"
#include "workspace/practise/progress-log.h"
#include "workspace/sheet/completion.h"
#include "workspace/sheet/summary.h"

/* GTK takes only UTF-8. Frees @text, which may be NULL. */
static void
show (char *text)
{
  g_assert_true (text == NULL || g_utf8_validate (text, -1, NULL));
  g_free (text);
}

/* A failure must say why, and a success must not. Clears @error, and returns @succeeded. */
static gboolean
settle (gboolean succeeded, GError **error)
{
  g_assert_true (succeeded == (*error == NULL));
  if (!succeeded)
    {
      g_assert_cmpstr ((*error)->message, !=, "");
      show (g_strdup ((*error)->message));
    }
  g_clear_error (error);
  return succeeded;
}

static char *
decode (const char *bytes, gsize length)
{
  GError *error = NULL;
  char *text = kl_text_decode (bytes, length, &error);

  settle (text != NULL, &error);
  return text;
}

static void
show_conversion (const KlConversion *conversion)
{
  g_assert_true (isfinite (conversion->value.si));
  g_assert_true (isfinite (conversion->result));
  g_assert_true (isfinite (conversion->uncertainty));
  show (kl_number_format (conversion->result, 3));
  if (conversion->uncertainty > 0)
    show (kl_number_format_uncertain (conversion->result, conversion->uncertainty));
  show (kl_unit_to_string (&conversion->target));
  show (kl_unit_to_ascii (&conversion->target));
  if (conversion->value.is_literal)
    g_array_unref (kl_chain_new (&conversion->value.unit, &conversion->target));
}

/* A quantity and, on a second line, the unit to convert it to. Arguments need not be UTF-8. */
static gboolean
read_quantity (const char *bytes, gsize length)
{
  g_autofree char *text = g_strndup (bytes, length);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func ((GDestroyNotify) show);
  char *target = strchr (text, '\n');
  KlKind kind = length % KL_N_KINDS;
  KlConversion conversion;
  GError *error = NULL;
  KlValue value;
  gsize word_start;

  if (target != NULL)
    *target++ = '\0';
  if (settle (kl_quantity_read (text, kind, NULL, &value, notes, &error), &error))
    {
      g_assert_true (isfinite (value.si) && isfinite (kl_value_get_uncertainty (&value)));
      show (kl_kind_format (kind, value.si, (KlNotation){ KL_UNITS_US, 3 }));
    }
  settle (kl_quantity_read_temperature_change (text, &value, &error), &error);
  if (length % 8 == 0 && g_utf8_validate (text, -1, NULL))
    g_strfreev (kl_unit_complete (text, &kind, &word_start));
  if (!settle (kl_quantity_convert (text, target, NULL, &conversion, notes, &error), &error))
    return FALSE;
  show_conversion (&conversion);
  return TRUE;
}

static gboolean
read_sheet (const char *bytes, gsize length)
{
  g_autofree char *text = decode (bytes, length);
  GError *error = NULL;
  gboolean is_sound = TRUE;
  guint word_length;

  if (text == NULL)
    return FALSE;

  g_autoptr (KlSheet) sheet = kl_sheet_run (text, NULL, &error);
  if (!settle (sheet != NULL, &error))
    return FALSE;
  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetLine *line = kl_sheet_get_line (sheet, i);

      is_sound &= line->cause == NULL;
      if (line->kind == KL_SHEET_VALUE)
        show_conversion (line->conversion);
      if (line->offers_working)
        {
          show (kl_working_to_text (line->working));
          show (kl_working_to_latex (line->working));
        }
      show (kl_sheet_line_dup_summary (line, KL_NOTATION_DEFAULT));
      show (kl_sheet_line_dup_assumptions (line, KL_NOTATION_DEFAULT));
      show (kl_sheet_line_dup_details (line, KL_NOTATION_DEFAULT));
    }

  const char *last_break = strrchr (text, '\n');
  g_array_unref (kl_sheet_suggest (sheet, kl_sheet_get_n_lines (sheet),
                                   last_break != NULL ? last_break + 1 : text, KL_NOTATION_DEFAULT,
                                   &word_length));
  return is_sound;
}

static gboolean
read_deck (const char *bytes, gsize length)
{
  g_autofree char *text = decode (bytes, length);
  GError *error = NULL;

  if (text == NULL)
    return FALSE;

  g_autoptr (KlDeck) deck = kl_deck_new_from_text (text, &error);
  if (!settle (deck != NULL, &error))
    return FALSE;
  show (kl_deck_dup_title (deck));

  /* Whatever was read can be written again. */
  const KlDeckSlide *slide = kl_deck_get_slide (deck, 0);
  if (slide != NULL)
    {
      show (kl_slide_text_style (slide->question, TRUE, NULL));
      show (kl_slide_text_style (slide->reason, TRUE, NULL));
      settle (kl_deck_set_words (deck, 0, "Choice2", "$x$", &error), &error);
      slide = kl_deck_get_slide (deck, 0);
    }
  if (slide != NULL && slide->saved != NULL
      && settle (kl_deck_update_slide (deck, 0, slide->saved, &error), &error))
    kl_deck_move_slide (deck, 0, (int) deck->slides->len - 1);
  while (kl_deck_undo (deck))
    continue;
  return TRUE;
}

static gboolean
read_progress (const char *bytes, gsize length)
{
  g_autofree char *folder = g_dir_make_tmp ("kinelab-fuzz-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "progress.ini", NULL);
  g_autoptr (KlProgressLog) progress_log = kl_progress_log_new (folder), next = kl_progress_log_new (folder);
  const KlTemplate template = { .id = (char *) "ferry",
                                .skill = (char *) "describing",
                                .lesson = kl_lessons_find ("kinematics", NULL) };
  GError *error = NULL;

  g_assert_true (
      g_file_set_contents_full (path, bytes, (gssize) length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  kl_progress_log_record (progress_log, &template, KL_RESULT_HELPED);
  kl_progress_log_sync (progress_log, &error);
  g_assert_no_error (error);

  /* Whatever was there, the new result is not lost. */
  kl_progress_log_sync (next, &error);
  g_assert_no_error (error);
  g_assert_null (kl_progress_log_get_notice (next));
  g_assert_cmpint (kl_progress_log_get_skill (next, &template).n_helped, >, 0);
  g_assert_true (kl_progress_log_get_template (next, &template).is_solved);

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  for (const char *name = g_dir_read_name (files); name != NULL; name = g_dir_read_name (files))
    {
      g_autofree char *file = g_build_filename (folder, name, NULL);

      g_remove (file);
    }
  g_rmdir (folder);
  return kl_progress_log_get_notice (progress_log) == NULL;
}

/* Courses and exercise files are named for their lesson. Here a first line such as "#rope" names it. */
static const KlLesson *
pick_lesson (const char *text)
{
  const KlLesson *const *lessons = kl_lessons_get_all ();

  for (const KlLesson *const *lesson = lessons; *lesson != NULL && text[0] == '#'; lesson++)
    if (g_str_has_prefix (text + 1, (*lesson)->id))
      return *lesson;
  return lessons[0];
}

static gboolean
read_page (const KlCourse *course, guint index)
{
  GError *error = NULL;
  g_autoptr (KlPage) page = kl_page_read (course, index, &error);

  show (kl_course_dup_title (course, index));
  if (!settle (page != NULL, &error))
    return FALSE;
  for (guint i = 0; i < page->blocks->len; i++)
    {
      const KlPageBlock *block = page->blocks->pdata[i];
      g_autofree char *markup = kl_page_mark_up (block->text != NULL ? block->text : "");

      pango_parse_markup (markup, -1, 0, NULL, NULL, NULL, &error);
      g_assert_no_error (error);
    }
  return TRUE;
}

static gboolean
read_course (const char *bytes, gsize length)
{
  g_autofree char *text = decode (bytes, length);
  GError *error = NULL;

  if (text == NULL)
    return FALSE;

  g_autoptr (KlCourse) course = kl_course_parse (pick_lesson (text), text, &error);
  gboolean is_sound = settle (course != NULL, &error);
  for (guint i = 0; is_sound && i < course->pages->len; i++)
    is_sound = read_page (course, i);
  return is_sound;
}

static gboolean
set_exercise (KlTemplate *template, guint32 seed)
{
  GError *error = NULL;
  g_autoptr (KlExercise) exercise = kl_exercise_new (template, seed, &error);

  if (!settle (exercise != NULL, &error))
    return FALSE;
  show (g_strdup (exercise->text));
  for (guint i = 0; i < exercise->parts->len; i++)
    g_assert_true (isfinite (kl_exercise_get_part (exercise, i)->value));
  g_ptr_array_unref (kl_exercise_new_working (exercise));

  g_autoptr (KlParams) scene = kl_exercise_new_scene (exercise, &error);
  return settle (scene != NULL || error == NULL, &error);
}

static gboolean
load_templates (const char *bytes, gsize length, GPtrArray *templates)
{
  g_autofree char *text = decode (bytes, length);
  g_autoptr (GPtrArray) groups = text != NULL ? kl_key_text_read (text, NULL, NULL) : NULL;
  GError *error = NULL;

  return groups != NULL
         && settle (kl_templates_read_all (groups, pick_lesson (text), templates, &error), &error);
}

/* Setting an exercise takes far longer than reading it, so the reading is also fuzzed by itself. */
static gboolean
read_templates (const char *bytes, gsize length)
{
  g_autoptr (GPtrArray) templates = kl_template_array_new ();

  return load_templates (bytes, length, templates);
}

static gboolean
read_exercises (const char *bytes, gsize length)
{
  g_autoptr (GPtrArray) templates = kl_template_array_new ();
  gboolean is_sound = load_templates (bytes, length, templates);

  for (guint i = 0; is_sound && i < templates->len; i++)
    is_sound = set_exercise (templates->pdata[i], length % KL_N_SEEDS);
  return is_sound;
}

const KlParser kl_parsers[] = {
  { "quantity", read_quantity },  { "sheet", read_sheet },        { "deck", read_deck },
  { "progress", read_progress },  { "course", read_course },      { "template", read_templates },
  { "exercise", read_exercises }, { "formula", kl_fuzz_formula }, { "working", kl_fuzz_working },
  { "problem", kl_fuzz_problem }, { "answers", kl_fuzz_answers }, { NULL },
};

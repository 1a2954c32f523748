#include "workspace/export/worksheet.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/export/exercise-figure.h"
#include "workspace/export/exercise-set.h"
#include "workspace/export/key-table.h"
#include "workspace/export/moodle.h"
#include "workspace/export/printed-exercise.h"
#include "workspace/export/qti.h"
#include "workspace/files/text-file.h"
#include "workspace/practise/library.h"

#define TITLE_SIZE 24
#define VARIANT_ROOM 130

static const struct
{
  const char *suffix;
  const KlQuizWriter *writer;
} formats[KL_N_WORKSHEET_FORMATS] = {
  [KL_WORKSHEET_PDF] = { "pdf" },
  [KL_WORKSHEET_MOODLE] = { "xml", &kl_moodle_writer },
  [KL_WORKSHEET_QTI] = { "zip", &kl_qti_writer },
};

/* Where the exercises go as they are drawn. Those that are not wanted are NULL. */
typedef struct
{
  KlPrintout *sheets, *key;
  KlQuiz *quiz;
  GString *key_table;
} Outputs;

static void
outputs_clear (Outputs *outputs)
{
  g_clear_pointer (&outputs->sheets, kl_printout_free);
  g_clear_pointer (&outputs->key, kl_printout_free);
  g_clear_pointer (&outputs->quiz, kl_quiz_free);
  if (outputs->key_table != NULL)
    g_string_free (outputs->key_table, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outputs, outputs_clear)

const char *
kl_worksheet_format_get_suffix (KlWorksheetFormat format)
{
  return formats[format].suffix;
}

KlWorksheetFormat
kl_worksheet_format_from_path (const char *path)
{
  const char *dot = strrchr (path, '.');
  KlWorksheetFormat format = 0;

  while (format < KL_N_WORKSHEET_FORMATS
         && (dot == NULL || g_ascii_strcasecmp (dot + 1, formats[format].suffix) != 0))
    format++;
  return format;
}

KlWorksheet *
kl_worksheet_new (const char *title, GPtrArray *templates, int count)
{
  KlWorksheet worksheet = {
    g_utf8_make_valid (title, -1), g_ptr_array_ref (templates), count, 1, 1, kl_paper_get_usual (), TRUE
  };

  return g_memdup2 (&worksheet, sizeof worksheet);
}

KlWorksheet *
kl_worksheet_new_for_deck (const KlDeck *deck, GError **error)
{
  g_autoptr (GPtrArray) templates = kl_template_array_new ();
  g_autofree char *title = kl_deck_dup_title (deck);

  for (guint i = 0; i < deck->templates->len; i++)
    g_ptr_array_add (templates, kl_template_ref (deck->templates->pdata[i]));
  if (templates->len > 0)
    return kl_worksheet_new (title, templates, (int) templates->len);
  return kl_fail_null (error, KL_ERROR_RANGE,
                       _ ("This deck has no exercises of its own. Name a lesson instead."));
}

void
kl_worksheet_free (KlWorksheet *worksheet)
{
  g_free (worksheet->title);
  g_ptr_array_unref (worksheet->templates);
  g_free (worksheet);
}

static KlTemplate *
find_named (const GPtrArray *templates, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  KlTemplate *in_other_case = NULL;

  for (guint i = 0; i < templates->len; i++)
    {
      KlTemplate *template = templates->pdata[i];

      if (g_str_equal (template->id, name))
        return template;
      if (g_ascii_strcasecmp (template->id, name) == 0)
        in_other_case = template;
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", template->id);
    }
  if (in_other_case != NULL)
    return in_other_case;
  return kl_fail_null (error, KL_ERROR_UNKNOWN_NAME, _ ("No exercise here is called “%s”. There are: %s."),
                       name, names->str);
}

gboolean
kl_worksheet_keep_only (KlWorksheet *worksheet, const char *const *names, GError **error)
{
  g_autoptr (GPtrArray) kept = kl_template_array_new ();

  for (const char *const *name = names; *name != NULL; name++)
    {
      KlTemplate *template = find_named (worksheet->templates, *name, error);

      if (template == NULL)
        return FALSE;
      g_ptr_array_add (kept, kl_template_ref (template));
    }
  if (kept->len == 0 || kept->len > KL_WORKSHEET_MAX_COUNT)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("Name from 1 to %d exercises."), KL_WORKSHEET_MAX_COUNT);
  g_ptr_array_unref (worksheet->templates);
  worksheet->count = (int) kept->len;
  worksheet->templates = g_steal_pointer (&kept);
  return TRUE;
}

static gboolean
can_set (const KlWorksheet *worksheet, const KlTemplate *template)
{
  return worksheet->format == KL_WORKSHEET_PDF || !kl_template_is_drawn (template);
}

static gboolean
sets_each_once (const KlWorksheet *worksheet)
{
  return (guint) worksheet->count == worksheet->templates->len;
}

char *
kl_worksheet_dup_omission (const KlWorksheet *worksheet)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < worksheet->templates->len; i++)
    if (!can_set (worksheet, worksheet->templates->pdata[i]))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              ((KlTemplate *) worksheet->templates->pdata[i])->id);
  if (names->len == 0)
    return NULL;
  if (sets_each_once (worksheet))
    return g_strdup_printf (
        _ ("A quiz cannot mark a drawing or a sketch, so these exercises are left out: %s."), names->str);
  return g_strdup (
      _ ("A quiz cannot mark a drawing or a sketch, so its exercises are picked from the others."));
}

static KlExerciseSet *
new_set (const KlWorksheet *worksheet, GError **error)
{
  g_autoptr (GPtrArray) templates = g_ptr_array_new ();
  g_autofree char *omission = kl_worksheet_dup_omission (worksheet);

  for (guint i = 0; i < worksheet->templates->len; i++)
    if (can_set (worksheet, worksheet->templates->pdata[i]))
      g_ptr_array_add (templates, worksheet->templates->pdata[i]);
  if (templates->len > 0)
    return kl_exercise_set_new (
        templates, sets_each_once (worksheet) ? templates->len : (guint) worksheet->count, worksheet->seed);
  if (omission != NULL)
    return kl_fail_null (error, KL_ERROR_RANGE,
                         _ ("A quiz cannot mark a drawing or a sketch, and there is no other exercise here. "
                            "Print these as a PDF."));
  return kl_fail_null (error, KL_ERROR_RANGE, _ ("There are no exercises to make a worksheet from."));
}

static void
begin_variant (const KlWorksheet *worksheet, KlPrintout *printout, int number, gboolean is_key)
{
  KlRect body = printout->body;
  g_autofree char *variant = g_strdup_printf (_ ("Variant %d"), number);
  g_autofree char *purpose = is_key ? g_strdup_printf (_ ("Answer key, seed %u"), worksheet->seed) : NULL;
  g_autoptr (GString) footer = g_string_new (NULL);
  g_autoptr (PangoLayout) title = kl_printout_new_text (printout, worksheet->title, KL_FONT_STRONG,
                                                        TITLE_SIZE, body.right - body.left - VARIANT_ROOM);

  if (worksheet->n_variants > 1)
    g_string_append_printf (footer, "%s · ", variant);
  g_string_append (footer,
                   is_key ? purpose : _ ("To try an exercise in Kinelab, type its code in Practise."));
  kl_printout_begin_section (printout, footer->str);

  printout->y += 9;
  if (worksheet->n_variants > 1)
    kl_printout_put (printout, variant, KL_FONT_STRONG, KL_INK_TEXT, body.right, 1);
  printout->y -= 9;
  kl_printout_write (printout, title, body.left, KL_INK_TEXT);
  printout->y += is_key ? 4 : 18;
  if (is_key)
    kl_printout_put (printout, _ ("Answer key"), KL_FONT_STRONG, KL_INK_POSITION, body.left, 0);
  else
    {
      double date = body.right - 200;
      double name_end =
          body.left + kl_printout_put (printout, _ ("Name"), KL_FONT_PLAIN, KL_INK_MUTED, body.left, 0);
      double date_end = date + kl_printout_put (printout, _ ("Date"), KL_FONT_PLAIN, KL_INK_MUTED, date, 0);

      kl_printout_rule (printout, name_end + 8, date - 24, 17, KL_INK_MUTED);
      kl_printout_rule (printout, date_end + 8, body.right, 17, KL_INK_MUTED);
    }
  printout->y += 46;
}

static gboolean
put_exercise (const Outputs *outputs, int variant, int number, KlExercise *exercise,
              const KlLessonState *figure, const KlJob *job, GError **error)
{
  if (outputs->sheets != NULL)
    kl_printout_add_question (outputs->sheets, number, exercise, figure);
  if (outputs->key != NULL)
    kl_printout_add_solution (outputs->key, number, exercise);
  if (outputs->key_table != NULL)
    kl_key_table_add (outputs->key_table, variant, number, exercise);
  if (outputs->quiz == NULL)
    return TRUE;

  gboolean has_picture = figure != NULL || kl_exercise_shows_graph (exercise);
  g_autoptr (GBytes) picture = has_picture ? kl_exercise_new_png (exercise, figure, job, error) : NULL;
  if (has_picture && picture == NULL)
    return FALSE;
  outputs->quiz->writer->add (outputs->quiz, &(KlQuizQuestion){ exercise, number, variant, picture });
  return TRUE;
}

static gboolean
fill (const Outputs *outputs, const KlWorksheet *worksheet, KlExerciseSet *set, const KlJob *job,
      GError **error)
{
  g_autoptr (GHashTable) states = kl_figure_states_new ();
  gboolean is_preview = outputs->sheets != NULL && outputs->sheets->output->format == KL_FORMAT_PNG;
  int count = (int) set->chosen->len, n_variants = is_preview ? 1 : worksheet->n_variants;

  for (int variant = 1; variant <= n_variants; variant++)
    {
      if (outputs->sheets != NULL)
        begin_variant (worksheet, outputs->sheets, variant, FALSE);
      if (outputs->key != NULL)
        begin_variant (worksheet, outputs->key, variant, TRUE);
      for (int i = 0; i < count && !(is_preview && outputs->sheets->page > 1); i++)
        {
          g_autoptr (KlExercise) exercise =
              kl_job_goes_on (job, error) ? kl_exercise_set_draw (set, i, error) : NULL;

          if (exercise == NULL
              || !put_exercise (outputs, variant, i + 1, exercise,
                                worksheet->has_figures ? kl_figure_states_pose (states, exercise) : NULL, job,
                                error))
            return FALSE;
          kl_job_report (job, (variant - 1 + (i + 1.0) / count) / n_variants);
        }
    }
  return TRUE;
}

GBytes *
kl_worksheet_new_preview (const KlWorksheet *worksheet, const KlJob *job, GError **error)
{
  g_autoptr (KlExerciseSet) set = new_set (worksheet, error);
  g_autoptr (KlPrintout) page =
      set != NULL ? kl_printout_new (KL_FORMAT_PNG, worksheet->paper, "", job, error) : NULL;

  return page != NULL && fill (&(Outputs){ page }, worksheet, set, job, error)
             ? kl_output_finish (page->output, error)
             : NULL;
}

static gboolean
check_order (const KlWorksheet *worksheet, const char *path, const char *key_path, GError **error)
{
  int n_in_all = worksheet->count * worksheet->n_variants;

  if (worksheet->format != KL_WORKSHEET_PDF && n_in_all > KL_QUIZ_MAX_QUESTIONS)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("One quiz can hold at most 2,000 questions. Make the rest with another seed."));
  if (n_in_all > KL_WORKSHEET_MAX_IN_ALL)
    return kl_fail (error, KL_ERROR_LIMIT,
                    _ ("One file can hold at most 10,000 exercises. Make the rest with another seed."));
  if (key_path != NULL && kl_file_is_same (path, key_path))
    return kl_fail (error, KL_ERROR_RANGE, _ ("The key needs a file of its own."));
  return kl_file_check_place (path, error) && (key_path == NULL || kl_file_check_place (key_path, error));
}

static gboolean
open_outputs (Outputs *outputs, const KlWorksheet *worksheet, const char *key_path, const KlJob *job,
              GError **error)
{
  g_autofree char *key_title = g_strdup_printf (_ ("%s: answer key"), worksheet->title);

  if (worksheet->format != KL_WORKSHEET_PDF)
    outputs->quiz = kl_quiz_new (formats[worksheet->format].writer, worksheet->title);
  else if ((outputs->sheets = kl_printout_new (KL_FORMAT_PDF, worksheet->paper, worksheet->title, job, error))
           == NULL)
    return FALSE;
  if (key_path == NULL)
    return TRUE;
  if (kl_format_from_path (key_path) == KL_FORMAT_CSV)
    outputs->key_table = kl_key_table_new ();
  else
    outputs->key = kl_printout_new (KL_FORMAT_PDF, worksheet->paper, key_title, job, error);
  return outputs->key_table != NULL || outputs->key != NULL;
}

static gboolean
save_outputs (const Outputs *outputs, const char *path, const char *key_path, GError **error)
{
  g_autoptr (GBytes) sheets = outputs->sheets != NULL ? kl_output_finish (outputs->sheets->output, error)
                                                      : outputs->quiz->writer->finish (outputs->quiz, error);

  if (sheets == NULL || key_path == NULL)
    return sheets != NULL && kl_output_save (path, sheets, error);

  g_autoptr (GBytes) key = outputs->key != NULL
                               ? kl_output_finish (outputs->key->output, error)
                               : g_bytes_new (outputs->key_table->str, outputs->key_table->len);
  if (key == NULL || !kl_output_save (path, sheets, error))
    return FALSE;
  if (kl_output_save (key_path, key, error))
    return TRUE;
  g_prefix_error (error, "%s ", _ ("The sheets were saved, but not their key."));
  return FALSE;
}

gboolean
kl_worksheet_save (const KlWorksheet *worksheet, const char *path, const char *key_path, GPtrArray *notes,
                   const KlJob *job, GError **error)
{
  g_autoptr (KlExerciseSet) set =
      check_order (worksheet, path, key_path, error) ? new_set (worksheet, error) : NULL;
  g_auto (Outputs) outputs = { NULL };

  if (set == NULL || !open_outputs (&outputs, worksheet, key_path, job, error)
      || !fill (&outputs, worksheet, set, job, error))
    return FALSE;
  if (set->repeats)
    g_ptr_array_add (
        notes,
        g_strdup (_ ("An exercise has too few sets of numbers, so some of them come more than once.")));
  return save_outputs (&outputs, path, key_path, error);
}

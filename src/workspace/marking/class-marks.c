#include "workspace/marking/class-marks.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/files/text-file.h"
#include "workspace/marking/marked-file.h"
#include "workspace/marking/rounds.h"
#include "workspace/marking/typed-cells.h"
#include "workspace/practise/library.h"

#define MOST_DOUBTS 3

static gboolean
find_exercise (KlMark *mark, const char *cell, const GPtrArray *own, const GPtrArray *library, GError **error)
{
  KlCode code;

  if (!kl_cell_read_code (cell, &code, error))
    return FALSE;
  mark->template = kl_templates_find_tag (own, code.tag) ?: kl_templates_find_tag (library, code.tag);
  mark->seed = code.seed;
  return mark->template != NULL
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                     _ ("No exercise here has this code. If it comes from a deck, mark with that deck."));
}

static GArray *
list_marks (const KlAnswersFile *file, const GPtrArray *own, const GPtrArray *library)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (KlMark));

  g_array_set_clear_func (marks, (GDestroyNotify) kl_mark_clear);
  for (guint row = 0; row < file->rows->len; row++)
    {
      KlMark mark = { row };
      GError *error = NULL;

      if (!kl_answers_file_is_answer (file, row))
        continue;
      if (!find_exercise (&mark, kl_answers_file_get (file, row, KL_COLUMN_CODE), own, library, &error))
        kl_mark_refuse (&mark, error);
      g_array_append_val (marks, mark);
    }
  return marks;
}

static void
add_notes (GPtrArray *notes, const KlAnswersFile *file, const GArray *marks)
{
  guint n_doubtful = 0;

  for (guint i = 0; i < marks->len; i++)
    {
      const KlMark *mark = &g_array_index (marks, KlMark, i);

      if (mark->reading != NULL && n_doubtful++ < MOST_DOUBTS)
        g_ptr_array_add (
            notes,
            g_strdup_printf (
                _ ("Row %u: “%s” can be read with a decimal mark or as thousands. It was taken as “%s”."),
                mark->row + 1, kl_answers_file_get (file, mark->row, KL_COLUMN_ANSWER), mark->reading));
    }
  if (n_doubtful > MOST_DOUBTS)
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("Answers that can be read in two ways, in all: %u."), n_doubtful));
  if (file->n_joined > 0)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            g_dngettext (GETTEXT_PACKAGE,
                         "%u answer was cut in two at its decimal comma, and has been joined again.",
                         "%u answers were cut in two at their decimal commas, and have been joined again.",
                         file->n_joined),
            file->n_joined));
}

KlClassMarks *
kl_class_marks_new (const char *text, const GPtrArray *own, const KlJob *job, GError **error)
{
  g_autoptr (KlAnswersFile) file = kl_answers_file_read (text, error);

  if (file == NULL)
    return NULL;

  g_autoptr (GPtrArray) library = kl_library_load (NULL);
  g_autoptr (GArray) marks = list_marks (file, own, library);
  if (!kl_marks_judge_all (marks, file, job, error))
    return NULL;

  KlClassMarks *self = g_new (KlClassMarks, 1);
  *self = (KlClassMarks){ kl_marked_file_new (file, marks), .tallies = kl_tallies_new (marks),
                          .faults = g_ptr_array_new_with_free_func (g_free),
                          .notes = g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; i < marks->len; i++)
    {
      const KlMark *mark = &g_array_index (marks, KlMark, i);

      if (self->counts[mark->verdict]++ < KL_MARKS_MAX_FAULTS && mark->verdict == KL_MARK_UNREADABLE)
        g_ptr_array_add (self->faults, g_strdup_printf (_ ("Row %u: %s"), mark->row + 1, mark->mistakes));
    }
  if (marks->len == 0)
    g_ptr_array_add (self->notes, g_strdup (_ ("There are no answers under the headings.")));
  add_notes (self->notes, file, marks);
  return self;
}

KlClassMarks *
kl_class_marks_open (const char *path, const GPtrArray *own, const KlJob *job, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  gboolean is_plain_utf8;

  if (g_regex_match_simple ("\\.(xlsx?|ods|numbers)$", name, G_REGEX_CASELESS, 0))
    return kl_fail_null (error, KL_ERROR_SYNTAX,
                         _ ("“%s” is a spreadsheet’s own file. Save it as CSV, and mark that."), name);

  g_autofree char *text = kl_text_file_read_full (path, &is_plain_utf8, error);
  KlClassMarks *self = text != NULL ? kl_class_marks_new (text, own, job, error) : NULL;
  if (text != NULL && self == NULL)
    /* Translators: the reason follows, as a sentence. */
    g_prefix_error (error, _ ("“%s” could not be marked. "), name);
  /* Such a file comes from Excel, which takes UTF-8 for something else unless it has this mark. */
  if (self != NULL && !is_plain_utf8)
    g_string_prepend (self->csv, "\ufeff");
  return self;
}

void
kl_class_marks_free (KlClassMarks *marks)
{
  g_string_free (marks->csv, TRUE);
  g_ptr_array_unref (marks->tallies);
  g_ptr_array_unref (marks->faults);
  g_ptr_array_unref (marks->notes);
  g_free (marks);
}

gboolean
kl_class_marks_check_place (const char *path, const char *answers_path, GError **error)
{
  if (kl_file_is_same (path, answers_path))
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("The marks need a file of their own, so that the answers are kept."));
  return kl_file_check_place (path, error);
}

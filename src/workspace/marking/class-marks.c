/* There are two passes. The first sets each code's exercise once, and settles the right answers. The second
 * works out the slips, once for each set of numbers that has a wrong answer, since many codes share theirs.
 */
#include "workspace/marking/class-marks.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/files/text-file.h"
#include "workspace/marking/marked-file.h"
#include "workspace/marking/typed-cells.h"
#include "workspace/practise/library.h"

#define MOST_THREADS 8
#define GROUPS_PER_THREAD 20
#define FIRST_PASS_SHARE 0.3

/* Marks that one exercise can judge. */
typedef struct
{
  GPtrArray *marks; /* KlMark, borrowed */
  char *numbers; /* all that the slips depend on; set by the first pass, where it leaves a mark unsettled */
} Group;

typedef struct Pass
{
  const KlAnswersFile *file;
  void (*judge) (const struct Pass *pass, Group *group, KlExercise *exercise);
  const KlJob *job;
  double start, share; /* of the job */
  GPtrArray *groups;
  GHashTable *by_name;
  int n_marks;
  int next_group, n_done; /* atomic */
  GThread *reporter;
} Pass;

static void
free_group (gpointer data)
{
  g_ptr_array_unref (((Group *) data)->marks);
  g_free (((Group *) data)->numbers);
  g_free (data);
}

static void
pass_clear (Pass *pass)
{
  g_ptr_array_unref (pass->groups);
  g_hash_table_unref (pass->by_name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pass, pass_clear)

static Pass
make_pass (Pass pass)
{
  pass.groups = g_ptr_array_new_with_free_func (free_group);
  pass.by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  pass.reporter = g_thread_self ();
  return pass;
}

static void
add_to_group (Pass *pass, const char *name, KlMark *mark)
{
  Group *group = g_hash_table_lookup (pass->by_name, name);

  if (group == NULL)
    {
      group = g_memdup2 (&(Group){ g_ptr_array_new () }, sizeof (Group));
      g_hash_table_insert (pass->by_name, g_strdup (name), group);
      g_ptr_array_add (pass->groups, group);
    }
  g_ptr_array_add (group->marks, mark);
  pass->n_marks++;
}

static void
begin_group (const Pass *pass, Group *group, KlExercise *exercise)
{
  g_autofree char *lines = g_strjoinv ("\n", exercise->lines);

  for (guint i = 0; i < group->marks->len && kl_job_goes_on (pass->job, NULL); i++)
    {
      KlMark *mark = group->marks->pdata[i];

      kl_mark_begin (mark, pass->file, exercise);
      if (mark->unsettled != NULL && group->numbers == NULL)
        group->numbers = g_strdup_printf ("%u\n%s", exercise->template->tag, lines);
    }
}

static void
finish_group (const Pass *pass, Group *group, KlExercise *exercise)
{
  g_autoptr (KlTutor) tutor = NULL;

  for (guint i = 0; i < group->marks->len && kl_job_goes_on (pass->job, NULL); i++)
    kl_mark_finish (group->marks->pdata[i], pass->file, exercise, &tutor);
}

static gpointer
take_groups (gpointer data)
{
  Pass *pass = data;
  guint index;

  while ((index = g_atomic_int_add (&pass->next_group, 1)) < pass->groups->len
         && kl_job_goes_on (pass->job, NULL))
    {
      Group *group = pass->groups->pdata[index];
      const KlMark *first = group->marks->pdata[0];
      g_autoptr (GError) error = NULL;
      g_autoptr (KlExercise) exercise = kl_exercise_new (first->template, first->seed, &error);

      if (exercise != NULL)
        pass->judge (pass, group, exercise);
      for (guint i = 0; exercise == NULL && i < group->marks->len; i++)
        kl_mark_refuse (group->marks->pdata[i], g_error_copy (error));
      g_atomic_int_add (&pass->n_done, (int) group->marks->len);
      if (g_thread_self () == pass->reporter)
        kl_job_report (pass->job,
                       pass->start + pass->share * g_atomic_int_get (&pass->n_done) / pass->n_marks);
    }
  return NULL;
}

/* This thread works too, so the pass ends even where no other can be started. */
static gboolean
run_pass (Pass *pass, GError **error)
{
  guint n_threads = MIN (MIN (g_get_num_processors (), MOST_THREADS), pass->groups->len / GROUPS_PER_THREAD);
  GThread *threads[MOST_THREADS] = { NULL };

  for (guint i = 1; i < n_threads; i++)
    threads[i] = g_thread_try_new ("marking", take_groups, pass, NULL);
  take_groups (pass);
  for (guint i = 1; i < n_threads; i++)
    if (threads[i] != NULL)
      g_thread_join (threads[i]);
  return kl_job_goes_on (pass->job, error);
}

static gboolean
judge_all (GArray *marks, const KlAnswersFile *file, const KlJob *job, GError **error)
{
  g_auto (Pass) first = make_pass ((Pass){ file, begin_group, job, 0, FIRST_PASS_SHARE });
  g_auto (Pass) second =
      make_pass ((Pass){ file, finish_group, job, FIRST_PASS_SHARE, 1 - FIRST_PASS_SHARE });

  for (guint i = 0; i < marks->len; i++)
    {
      KlMark *mark = &g_array_index (marks, KlMark, i);
      g_autofree char *code =
          mark->template != NULL ? kl_code_to_string ((KlCode){ mark->template->tag, mark->seed }) : NULL;

      if (code != NULL)
        add_to_group (&first, code, mark);
    }
  if (!run_pass (&first, error))
    return FALSE;
  for (guint i = 0; i < first.groups->len; i++)
    {
      const Group *group = first.groups->pdata[i];

      for (guint j = 0; j < group->marks->len; j++)
        if (((KlMark *) group->marks->pdata[j])->unsettled != NULL)
          add_to_group (&second, group->numbers, group->marks->pdata[j]);
    }
  return run_pass (&second, error);
}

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
  guint n_unusual = 0, first_row = 0;

  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, KlMark, i).is_read_unusually && n_unusual++ == 0)
      first_row = g_array_index (marks, KlMark, i).row;
  if (n_unusual > 0)
    g_ptr_array_add (
        notes, g_strdup_printf (_ ("A number such as “%s”, in row %u, can be read with a decimal mark "
                                   "or as thousands. Each was taken the way that is nearer to the "
                                   "right value."),
                                kl_answers_file_get (file, first_row, KL_COLUMN_ANSWER), first_row + 1));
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
  if (!judge_all (marks, file, job, error))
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

/* Marking a file against Practise itself, and as a long job. tests/cli/test_mark.py has the file's forms. */
#include "workspace/files/csv-row.h"
#include "workspace/marking/class-marks.h"
#include "workspace/practise/library.h"

static void
add_row (GString *csv, GArray *wanted, KlExercise *exercise, KlTutor *tutor, const char *answer,
         const char *value)
{
  g_autoptr (KlMarkedWorking) working = kl_tutor_mark (tutor, (const char *[]){ answer, NULL }, NULL);
  g_autoptr (KlCheck) check = kl_exercise_check (exercise, 0, value, NULL);
  gboolean is_right = working->is_done || check->verdict == KL_VERDICT_CORRECT;

  kl_csv_append_row (csv, (const char *[]){ exercise->code, answer, NULL }, '\t');
  g_array_append_val (wanted, is_right);
}

static void
test_agrees_with_practise (void)
{
  static const double factors[] = { 1, 1.008, 1.02, -1, 2 };
  g_autoptr (GPtrArray) library = kl_library_load (NULL);
  g_autoptr (GString) csv = g_string_new ("code\tanswer\n");
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (gboolean));

  for (guint i = 0; i < library->len; i++)
    {
      g_autoptr (KlExercise) exercise = kl_exercise_new (library->pdata[i], i, NULL);

      if (exercise->parts->len != 1)
        continue;

      g_autoptr (KlTutor) tutor = kl_exercise_new_tutor (exercise, NULL);
      const KlExercisePart *part = kl_exercise_get_part (exercise, 0);
      g_autofree char *symbol = kl_math_flatten_symbol (part->symbol);
      g_autofree char *named = g_strdup_printf ("%s = %s", symbol, part->answer);
      add_row (csv, wanted, exercise, tutor, named, part->answer);
      for (guint j = 0; j < G_N_ELEMENTS (factors); j++)
        {
          g_autofree char *number =
              kl_csv_dup_number (factors[j] * kl_unit_from_si (&part->unit, part->value));

          add_row (csv, wanted, exercise, tutor, number, number);
        }
    }

  g_autoptr (KlClassMarks) marks = kl_class_marks_new (csv->str, NULL, NULL, NULL);
  g_auto (GStrv) rows = g_strsplit (marks->csv->str, "\n", -1);
  g_assert_cmpuint (marks->counts[KL_MARK_UNREADABLE], ==, 0);
  g_assert_cmpuint (marks->counts[KL_MARK_CORRECT], >=, wanted->len / 2);
  g_assert_cmpuint (marks->counts[KL_MARK_WRONG], >, wanted->len / 4);
  for (guint i = 0; i < wanted->len; i++)
    if ((strstr (rows[i + 1], "\tcorrect\t") != NULL) != g_array_index (wanted, gboolean, i))
      g_test_fail_printf ("%s", rows[i + 1]);
}

/* 4π²·0.91/4² = 2.245 m/s². Only the Earth's g is too well known to be rounded. */
static void
test_gravity_elsewhere_may_be_rounded (void)
{
  g_autoptr (KlTutor) tutor =
      kl_tutor_new_for_sheet ("bob: pendulum L = 0.91; period = 4; find = g",
                              (const char *[]){ "bob.g", NULL }, (KlWording){ KL_NOTATION_DEFAULT }, NULL);
  g_autoptr (KlMarkedWorking) working = kl_tutor_mark (tutor, (const char *[]){ "2.2", NULL }, NULL);

  g_assert_true (working->is_done);
}

typedef struct
{
  double share, stop_at;
  GCancellable *cancellable;
} Watch;

static void
watch_progress (double share, gpointer data)
{
  Watch *watch = data;

  g_assert_true (share >= watch->share && share <= 1);
  watch->share = share;
  if (share >= watch->stop_at)
    g_cancellable_cancel (watch->cancellable);
}

static void
test_progress_and_cancelling (void)
{
  g_autoptr (GPtrArray) library = kl_library_load (NULL);
  g_autoptr (GString) csv = g_string_new ("code,answer\n");

  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autofree char *code = kl_code_to_string ((KlCode){ ((KlTemplate *) library->pdata[0])->tag, seed });

      g_string_append_printf (csv, "%s,-1\n", code);
    }
  for (int stops = FALSE; stops <= TRUE; stops++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Watch watch = { 0, stops ? 0.4 : 2, cancellable };
      g_autoptr (GError) error = NULL;
      g_autoptr (KlClassMarks) marks =
          kl_class_marks_new (csv->str, NULL, &(KlJob){ cancellable, watch_progress, &watch }, &error);

      g_assert_cmpint (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED), ==, stops);
      g_assert_cmpint (marks == NULL, ==, stops);
      g_assert_cmpint (watch.share < 0.99, ==, stops);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class-marks/agrees-with-practise", test_agrees_with_practise);
  g_test_add_func ("/class-marks/gravity-elsewhere-may-be-rounded", test_gravity_elsewhere_may_be_rounded);
  g_test_add_func ("/class-marks/progress-and-cancelling", test_progress_and_cancelling);
  return g_test_run ();
}

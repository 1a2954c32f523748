/* Marks 10,000 rows of several makes. Prints the seconds on the clock for each, and those of all processors.
 */
#include <time.h>

#include "workspace/files/csv-row.h"
#include "workspace/marking/class-marks.h"
#include "workspace/practise/library.h"

#define N_ROWS 10000

typedef struct
{
  const char *name;
  guint n_templates; /* spread over the library; 0 for all that have a number to find */
  guint n_codes;
  guint wrong_in_three;
} Class;

static GPtrArray *
load_calculations (void)
{
  GPtrArray *library = kl_library_load (NULL);

  for (guint i = library->len; i-- > 0;)
    if (((KlTemplate *) library->pdata[i])->task != KL_TASK_CALCULATE)
      g_ptr_array_remove_index (library, i);
  return library;
}

static GString *
new_answers (const Class *class, const GPtrArray *library)
{
  guint n_templates = class->n_templates ?: library->len;
  GString *csv = g_string_new ("name,code,part,answer\n");

  for (guint row = 0; row < N_ROWS; row++)
    {
      guint code = row % class->n_codes;
      g_autoptr (KlExercise) exercise = kl_exercise_new (
          library->pdata[code % n_templates * library->len / n_templates], code / n_templates, NULL);
      const KlExercisePart *part = kl_exercise_get_part (exercise, 0);
      gboolean is_wrong = row / n_templates % 3 < class->wrong_in_three;
      g_autofree char *number =
          kl_csv_dup_number (kl_unit_from_si (&part->unit, part->value) * (is_wrong ? 2 : 1));
      g_autofree char *unit = kl_unit_to_ascii (&part->unit);

      g_string_append_printf (csv, "Student %u,%s,1,%s %s\n", row, exercise->code, number, unit);
    }
  return csv;
}

int
main (void)
{
  static const Class classes[] = {
    { "300 codes, a third wrong", 10, 300, 1 },
    { "every code different, of ten exercises, a third wrong", 10, N_ROWS, 1 },
    { "every code different, of all exercises, a third wrong", 0, N_ROWS, 1 },
    { "every code different, of all exercises, all wrong", 0, N_ROWS, 3 },
  };
  g_autoptr (GPtrArray) library = load_calculations ();

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    {
      g_autoptr (GString) answers = new_answers (&classes[i], library);
      gint64 started = g_get_monotonic_time ();
      clock_t used = clock ();
      g_autoptr (KlClassMarks) marks = kl_class_marks_new (answers->str, NULL, NULL, NULL);

      if (marks == NULL || marks->counts[KL_MARK_UNREADABLE] > 0)
        g_error ("%s: not every row was marked", classes[i].name);
      g_print ("%s\t%g\t%g\n", classes[i].name, (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC,
               (double) (clock () - used) / CLOCKS_PER_SEC);
    }
  return 0;
}

/* Prints the median and the longest processor time that it takes to mark a line as it is entered: in right
 * and wrong workings for every model, and for a wrong answer to every exercise. The first line of a working
 * includes the time to prepare its problem. */
#include <math.h>

#include "cpu-time.h"
#include "support/drawn-working.h"
#include "support/tutoring.h"
#include "workspace/practise/exercise.h"
#include "workspace/practise/library.h"

#define N_TRIES 3

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (const char *name, GArray *times)
{
  g_array_sort (times, compare_times);
  g_print ("%s\t%g\t%g\n", name, g_array_index (times, double, times->len / 2),
           g_array_index (times, double, times->len - 1));
}

/* Takes @tutor. Keeps the least time for each line in @least. */
static void
time_lines (KlTutor *tutor, const char *text, GArray *least)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GPtrArray) entered = g_ptr_array_new_null_terminated (8, NULL, TRUE);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      double started = kl_get_cpu_time ();

      g_ptr_array_add (entered, lines[i]);
      kl_marked_working_free (kl_tutor_mark (tutor, (const char *const *) entered->pdata, NULL));

      double taken = kl_get_cpu_time () - started;
      if (i == least->len)
        g_array_append_val (least, taken);
      g_array_index (least, double, i) = fmin (g_array_index (least, double, i), taken);
    }
  kl_tutor_free (tutor);
}

static void
time_routes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (const KlTestRoute *route = kl_test_routes; route->problem != NULL; route++)
    {
      g_auto (KlTestWorking) drawn = kl_test_working_draw (route, random);

      for (int place = -1; place < drawn.n_places; place++)
        {
          guint line;
          g_autofree char *text = kl_test_working_dup_wrong (&drawn, place, random, &line);
          g_autoptr (GArray) least = g_array_new (FALSE, FALSE, sizeof (double));

          for (int i = 0; i < N_TRIES; i++)
            time_lines (kl_test_new_tutor (drawn.problem, route->asked), text, least);
          g_array_append_vals (times, least->data, least->len);
        }
    }
  report ("a line in Solve", times);
}

static void
time_exercises (void)
{
  g_autoptr (GPtrArray) templates = kl_library_load (NULL);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < templates->len; i++)
    {
      KlTemplate *template = templates->pdata[i];
      g_autoptr (KlExercise) exercise =
          template->task == KL_TASK_CALCULATE ? kl_exercise_new (template, 1, NULL) : NULL;
      g_autoptr (GArray) least = g_array_new (FALSE, FALSE, sizeof (double));

      for (int try = 0; exercise != NULL && try < N_TRIES; try++)
        time_lines (kl_exercise_new_tutor (exercise, NULL), "7.77\nd = 7.77*2/3 = 5.18", least);
      g_array_append_vals (times, least->data, least->len);
    }
  report ("a wrong line in Practise", times);
}

int
main (void)
{
  time_routes ();
  time_exercises ();
  return 0;
}

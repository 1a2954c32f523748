/* Setting an exercise and finding its slips is slow, but drawing its numbers is not. So the marks are grouped
 * by the numbers that their codes draw first. Where those fail the template's requirements, the group's marks
 * go on to another round, with the numbers that they draw next. */
#include "workspace/marking/rounds.h"

#define MOST_THREADS 8
#define GROUPS_PER_THREAD 10

typedef struct
{
  GPtrArray *marks; /* KlMark, borrowed */
  gboolean is_judged;
} Group;

typedef struct
{
  const KlAnswersFile *file;
  const KlJob *job;
  GThread *reporter;
  guint n_marks;
  int n_judged; /* atomic */

  /* Of this round: */
  guint draw;
  GArray *groups;
  int next_group; /* atomic */
} Rounds;

static void
clear_group (gpointer data)
{
  g_ptr_array_unref (((Group *) data)->marks);
}

static GArray *
new_groups (const GPtrArray *marks, guint draw)
{
  g_autoptr (GHashTable) by_numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (Group));

  g_array_set_clear_func (groups, clear_group);
  for (guint i = 0; i < marks->len; i++)
    {
      KlMark *mark = marks->pdata[i];
      g_autofree char *numbers = kl_template_dup_draw (mark->template, mark->seed, draw);
      g_autofree char *name =
          g_strdup_printf ("%u %u %s", mark->template->tag,
                           kl_template_is_conceptual (mark->template) ? mark->seed : 0, numbers);
      GPtrArray *members = g_hash_table_lookup (by_numbers, name);

      if (members == NULL)
        {
          members = g_ptr_array_new ();
          g_hash_table_insert (by_numbers, g_steal_pointer (&name), members);
          g_array_append_vals (groups, &(Group){ members }, 1);
        }
      g_ptr_array_add (members, mark);
    }
  return groups;
}

static void
judge_group (Rounds *rounds, Group *group)
{
  const KlMark *first = group->marks->pdata[0];
  g_autoptr (GError) error = NULL;
  g_autoptr (KlExercise) exercise =
      kl_exercise_new_for_draw (first->template, first->seed, rounds->draw, &error);
  g_autoptr (KlTutor) tutor = NULL;

  group->is_judged = exercise != NULL || rounds->draw + 1 == KL_MOST_DRAWS;
  for (guint i = 0; group->is_judged && i < group->marks->len && kl_job_goes_on (rounds->job, NULL); i++)
    {
      if (exercise != NULL)
        kl_mark_judge (group->marks->pdata[i], rounds->file, exercise, &tutor);
      else
        kl_mark_refuse (group->marks->pdata[i], g_error_copy (error));

      int n_before = g_atomic_int_add (&rounds->n_judged, 1);
      if (g_thread_self () == rounds->reporter)
        kl_job_report (rounds->job, (n_before + 1.0) / rounds->n_marks);
    }
}

static gpointer
take_groups (gpointer data)
{
  Rounds *rounds = data;

  for (;;)
    {
      guint index = g_atomic_int_add (&rounds->next_group, 1);

      if (index >= rounds->groups->len || !kl_job_goes_on (rounds->job, NULL))
        return NULL;
      judge_group (rounds, &g_array_index (rounds->groups, Group, index));
    }
}

/* This thread works too, so the round ends even where no other can be started. */
static void
run_round (Rounds *rounds)
{
  guint n_processors = g_get_num_processors (), n_useful = rounds->groups->len / GROUPS_PER_THREAD;
  GThread *threads[MOST_THREADS] = { NULL };

  rounds->next_group = 0;
  for (guint i = 1; i < MOST_THREADS && i < n_processors && i < n_useful; i++)
    threads[i] = g_thread_try_new ("marking", take_groups, rounds, NULL);
  take_groups (rounds);
  for (guint i = 1; i < MOST_THREADS; i++)
    if (threads[i] != NULL)
      g_thread_join (threads[i]);
}

gboolean
kl_marks_judge_all (GArray *marks, const KlAnswersFile *file, const KlJob *job, GError **error)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, KlMark, i).template != NULL)
      g_ptr_array_add (waiting, &g_array_index (marks, KlMark, i));
  for (Rounds rounds = { file, job, g_thread_self (), waiting->len }; waiting->len > 0; rounds.draw++)
    {
      g_autoptr (GArray) groups = rounds.groups = new_groups (waiting, rounds.draw);

      run_round (&rounds);
      if (!kl_job_goes_on (job, error))
        return FALSE;
      g_ptr_array_set_size (waiting, 0);
      for (guint i = 0; i < groups->len; i++)
        if (!g_array_index (groups, Group, i).is_judged)
          g_ptr_array_extend (waiting, g_array_index (groups, Group, i).marks, NULL, NULL);
    }
  return TRUE;
}

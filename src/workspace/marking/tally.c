#include "workspace/marking/tally.h"

#include <glib/gi18n-lib.h>

static void
clear_slip_count (gpointer data)
{
  g_free (((KlSlipCount *) data)->words);
}

static void
free_tally (gpointer data)
{
  KlTally *tally = data;

  g_free (tally->name);
  g_free (tally->question);
  g_array_unref (tally->slips);
  g_free (tally);
}

static KlTally *
new_tally (const KlMark *first)
{
  g_autoptr (KlExercise) exercise = kl_exercise_new (first->template, first->seed, NULL);
  KlTally *tally = g_new0 (KlTally, 1);

  tally->name = g_strdup (first->template->id);
  tally->question = g_strdup (exercise != NULL ? exercise->text : first->template->text);
  tally->slips = g_array_new (FALSE, FALSE, sizeof (KlSlipCount));
  g_array_set_clear_func (tally->slips, clear_slip_count);
  return tally;
}

/* A trap's advice may quote numbers, which differ from row to row. */
static void
count_slip (GArray *slips, const KlMark *mark)
{
  KlSlipCount first = { .trap = mark->trap, .count = 1 };

  for (guint i = 0; i < slips->len; i++)
    {
      KlSlipCount *slip = &g_array_index (slips, KlSlipCount, i);

      if (slip->trap == mark->trap && (mark->trap > 0 || g_str_equal (slip->words, mark->slip)))
        {
          slip->count++;
          return;
        }
    }
  first.words = g_strdup (mark->slip);
  g_array_append_val (slips, first);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const KlSlipCount *) b)->count - (int) ((const KlSlipCount *) a)->count;
}

GPtrArray *
kl_tallies_new (const GArray *marks)
{
  g_autoptr (GHashTable) by_template = g_hash_table_new (NULL, NULL);
  GPtrArray *tallies = g_ptr_array_new_with_free_func (free_tally);

  for (guint i = 0; i < marks->len; i++)
    {
      const KlMark *mark = &g_array_index (marks, KlMark, i);
      KlTally *tally = g_hash_table_lookup (by_template, mark->template);

      if (mark->template == NULL)
        continue;
      if (tally == NULL)
        {
          tally = new_tally (mark);
          g_hash_table_insert (by_template, mark->template, tally);
          g_ptr_array_add (tallies, tally);
        }
      tally->counts[mark->verdict]++;
      if (mark->slip != NULL)
        count_slip (tally->slips, mark);
    }
  for (guint i = 0; i < tallies->len; i++)
    g_array_sort (((KlTally *) tallies->pdata[i])->slips, compare_counts);
  return tallies;
}

static const char *
get_count_format (KlMarkVerdict verdict, guint count)
{
  switch (verdict)
    {
    case KL_MARK_CORRECT:
      /* Translators: this and the next three count answers. */
      return g_dngettext (GETTEXT_PACKAGE, "%u correct", "%u correct", count);
    case KL_MARK_CLOSE:
      return g_dngettext (GETTEXT_PACKAGE, "%u close", "%u close", count);
    case KL_MARK_WRONG:
      return g_dngettext (GETTEXT_PACKAGE, "%u wrong", "%u wrong", count);
    default:
      return g_dngettext (GETTEXT_PACKAGE, "%u unreadable", "%u unreadable", count);
    }
}

char *
kl_verdict_counts_to_string (const guint counts[KL_N_MARK_VERDICTS])
{
  GString *text = g_string_new (NULL);

  for (KlMarkVerdict verdict = 0; verdict < KL_N_MARK_VERDICTS; verdict++)
    if (counts[verdict] > 0)
      {
        g_string_append (text, text->len > 0 ? ", " : "");
        g_string_append_printf (text, get_count_format (verdict, counts[verdict]), counts[verdict]);
      }
  return g_string_free (text, FALSE);
}

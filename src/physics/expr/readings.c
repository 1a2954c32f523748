#include "physics/expr/readings.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"

/* More than any preference between a name and a unit counts for. */
#define CLOSED_EQUATION_RATING 1000

/* One reading of the doubtful words. */
typedef struct
{
  KlValue *value; /* at the start of the result */
  GPtrArray *notes;
  GError *error; /* NULL where it was read */
  guint next_source, rating;
} Trial;

gboolean
kl_scanner_check_lone_letter (const KlScanner *scanner, const KlValue *value, GError **error)
{
  /* Nobody multiplies by one tonne, one hour or one day. */
  if (scanner->scope != NULL && scanner->lone_letter != NULL
      && (strchr ("thd", *scanner->lone_letter) != NULL || value == NULL
          || !kl_dimension_is_familiar (value->dimension)))
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME,
                    _ ("“%c” is not defined above, and makes no sense here as a unit."),
                    *scanner->lone_letter);
  return TRUE;
}

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  g_ptr_array_unref (trial->notes);
  g_clear_error (&trial->error);
  g_free (trial->value);
  g_free (trial);
}

static gboolean
makes_sense (const KlReader *reader, const Trial *trial)
{
  return trial->error == NULL && (reader->is_expected || kl_dimension_is_familiar (trial->value->dimension));
}

/* Tries the first meanings of lb, g and the like, then each mix of second meanings. The first error stands.
 */
static Trial *
new_trial (const KlReader *reader, KlDoubts *doubts, guint turned, KlReading least)
{
  const guint *next_source = reader->scope != NULL ? reader->scope->next_source : NULL;
  Trial *trial = g_new0 (Trial, 1);
  KlReading met = least;

  trial->notes = g_ptr_array_new_with_free_func (g_free);
  trial->value = g_malloc0 (reader->result_size);
  for (KlReading readings = least; readings <= KL_READING_ALL; readings++)
    {
      if ((readings & ~met) != 0)
        continue;

      KlScanner scanner = { .scope = reader->scope,
                            .readings = readings,
                            .doubts = doubts,
                            .turned = turned,
                            .notes = trial->notes,
                            .next_source = next_source != NULL ? *next_source : 0 };

      g_ptr_array_set_size (trial->notes, 0);
      if (reader->read (&scanner, reader->request, trial->value, readings == least ? &trial->error : NULL))
        {
          g_clear_error (&trial->error);
          trial->next_source = scanner.next_source;
          break;
        }
      met |= scanner.readings_met;
    }
  return trial;
}

/* In v²/(2g), with no dimension expected, only gravity gives a known kind of quantity. */
static Trial *
new_likely_trial (const KlReader *reader, KlDoubts *doubts, guint turned)
{
  Trial *first = new_trial (reader, doubts, turned, 0);

  if (first->error != NULL || first->value->is_literal || makes_sense (reader, first))
    return first;

  Trial *second = new_trial (reader, doubts, turned, KL_READING_GRAVITY);
  gboolean is_better = makes_sense (reader, second);
  free_trial (is_better ? first : second);
  return is_better ? second : first;
}

/* The reading whose fault is told if all fail. After a number, an unknown is a name, as any word of algebra
 * is. */
static guint
get_named (const KlDoubts *doubts)
{
  guint turned = 0;

  for (guint i = 0; i < doubts->n_doubts; i++)
    turned |= (doubts->doubts[i].place <= KL_DOUBT_TOUCHING
               && (doubts->prefers_names || doubts->doubts[i].names_unknown))
              << i;
  return turned;
}

/* Which of @trials to take, which may be a failure. */
static guint
choose_trial (const KlReader *reader, const KlDoubts *doubts, const GPtrArray *trials)
{
  guint best = get_named (doubts);

  for (guint i = 0; i < trials->len; i++)
    {
      Trial *trial = trials->pdata[i];

      trial->rating = trial->error != NULL || trials->len == 1
                          ? G_MAXUINT
                          : kl_doubts_rate (doubts, i, trial->value, reader->is_expected)
                                + (reader->prefers_open && !trial->value->is_open) * CLOSED_EQUATION_RATING;
    }
  for (guint i = 0; i < trials->len; i++)
    best = ((Trial *) trials->pdata[i])->rating < ((Trial *) trials->pdata[best])->rating ? i : best;
  /* A unit that makes no sense must not stand in for a name that has a fault. */
  for (guint i = 0; i < doubts->n_doubts && !makes_sense (reader, trials->pdata[best]); i++)
    {
      const Trial *named = trials->pdata[best | 1U << i];

      if (doubts->doubts[i].place <= KL_DOUBT_TOUCHING && named->error != NULL
          && named->error->code != KL_ERROR_DIMENSION && ((Trial *) trials->pdata[best])->error == NULL)
        return best | 1U << i;
    }
  return best;
}

gboolean
kl_reader_choose (const KlReader *reader, gpointer result, GPtrArray *notes, GError **error)
{
  g_autoptr (GPtrArray) trials = g_ptr_array_new_with_free_func (free_trial);
  KlDoubts doubts = { .prefers_names = reader->scope != NULL && reader->scope->is_algebra };

  do
    g_ptr_array_add (trials, new_likely_trial (reader, &doubts, trials->len));
  while (trials->len < 1U << doubts.n_doubts);

  for (guint i = 0; i < doubts.n_doubts && reader->scope != NULL && reader->scope->is_unknown != NULL; i++)
    doubts.doubts[i].names_unknown = reader->scope->is_unknown (doubts.doubts[i].word, reader->scope->data);

  guint best = choose_trial (reader, &doubts, trials);
  Trial *taken = trials->pdata[best];
  if (taken->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&taken->error));
      return FALSE;
    }
  for (guint i = 0; i < doubts.n_doubts && !doubts.prefers_names; i++)
    {
      const Trial *other = trials->pdata[best ^ 1U << i];

      if (doubts.doubts[i].place != KL_DOUBT_LONE_G && makes_sense (reader, other))
        g_ptr_array_add (taken->notes, kl_doubts_dup_note (&doubts, best, i, taken->value, other->value));
    }
  for (guint i = 0; reader->others != NULL && i < trials->len; i++)
    if (i != best && ((Trial *) trials->pdata[i])->error == NULL)
      g_array_append_vals (reader->others, ((Trial *) trials->pdata[i])->value, 1);
  for (guint i = 0; notes != NULL && i < taken->notes->len; i++)
    g_ptr_array_add (notes, g_strdup (taken->notes->pdata[i]));
  if (reader->scope != NULL && reader->scope->next_source != NULL)
    *reader->scope->next_source = taken->next_source;
  memcpy (result, taken->value, reader->result_size);
  return TRUE;
}

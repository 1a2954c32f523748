#include "physics/tutor/tutor.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/solve/symbols-working.h"
#include "physics/tutor/hint-writer.h"
#include "physics/tutor/line.h"
#include "physics/tutor/problem-facts.h"
#include "physics/tutor/sheet-facts.h"

#define MOST_SYMBOLS 14
#define MOST_CORRECTIONS 8

/* A line as it was last marked, with the state that it left. */
typedef struct
{
  char *text;
  KlPool *pool;
  KlMarkedLine marked;
  KlLearnerState state;
  const char *subject;
} Record;

typedef struct
{
  KlRereading rereading; /* its name is owned */
  guint cause;           /* the line that called for it */
} Correction;

struct KlTutor
{
  KlProblem *problem; /* or NULL */
  int asked;
  char *sheet;
  KlFacts *facts; /* of a problem, made when first needed, since a form makes a tutor at every keystroke */
  KlLearner learner;
  KlLearnerState start;
  KlSlipValues slip_values;
  GArray *records;
  GArray *corrections;
  KlRewording reword; /* or NULL */
  GArray *reword_data;
};

static void
clear_record (gpointer data)
{
  Record *record = data;

  g_free (record->text);
  kl_pool_free (record->pool);
  kl_marked_line_clear (&record->marked);
}

static void
clear_correction (gpointer data)
{
  g_free ((char *) ((Correction *) data)->rereading.name);
}

static KlTutor *
new_tutor (KlWording wording)
{
  KlTutor *tutor = g_new0 (KlTutor, 1);

  tutor->slip_values.wording = wording;
  tutor->records = g_array_new (FALSE, FALSE, sizeof (Record));
  tutor->corrections = g_array_new (FALSE, FALSE, sizeof (Correction));
  g_array_set_clear_func (tutor->records, clear_record);
  g_array_set_clear_func (tutor->corrections, clear_correction);
  return tutor;
}

static void
take_facts (KlTutor *tutor, KlFacts *facts)
{
  tutor->facts = facts;
  tutor->slip_values = (KlSlipValues){ facts, tutor->problem, tutor->sheet, tutor->slip_values.wording };
  kl_learner_init (&tutor->learner, facts);
  tutor->start = tutor->learner.state;
}

static const KlFacts *
get_facts (KlTutor *tutor)
{
  if (tutor->facts == NULL)
    take_facts (tutor, kl_facts_new_for_problem (tutor->problem, tutor->asked));
  return tutor->facts;
}

/* NULL where there is a solution to work towards. */
static char *
dup_obstacle (const KlProblem *problem, KlWording wording)
{
  g_autoptr (KlSymbolicAnswer) symbolic = problem->symbols.mask != 0 ? kl_solve_in_symbols (problem) : NULL;
  g_autoptr (KlAnswer) answer = symbolic == NULL ? kl_solve (problem) : NULL;

  if (symbolic != NULL ? symbolic->outcome == KL_OUTCOME_SOLVED : answer->outcome == KL_OUTCOME_SOLVED)
    return NULL;
  return symbolic != NULL ? kl_symbolic_answer_dup_message (symbolic, wording)
                          : kl_answer_dup_message (answer, wording);
}

KlTutor *
kl_tutor_new (const KlProblem *problem, int asked, KlWording wording, GError **error)
{
  g_autofree KlProblem *own = g_memdup2 (problem, sizeof *problem);

  if (asked != KL_NO_QUANTITY
      && (asked >= problem->model->n_quantities
          || kl_mask_has (kl_problem_get_given (problem) | problem->symbols.mask, asked)))
    asked = KL_NO_QUANTITY;
  own->wanted |= asked != KL_NO_QUANTITY ? KL_BIT (asked) : 0;

  g_autofree char *obstacle = dup_obstacle (own, wording);
  if (obstacle != NULL)
    return kl_fail_null (error, KL_ERROR_IMPOSSIBLE, "%s", obstacle);

  KlTutor *tutor = new_tutor (wording);
  tutor->problem = g_steal_pointer (&own);
  tutor->asked = asked;
  return tutor;
}

void
kl_tutor_word_question (KlTutor *tutor, gboolean is_size, KlRopeEnd rope_end, const KlUnit *unit)
{
  const GArray *asked = get_facts (tutor)->asked;

  if (asked->len == 0 || g_array_index (asked, int, 0) == KL_NO_FACT)
    return;

  KlFact *fact = &tutor->facts->of[g_array_index (asked, int, 0)];
  fact->is_axis_free |= is_size;
  if (rope_end != KL_ROPE_EITHER && fact->turns)
    fact->ways.up = rope_end == KL_ROPE_NEAR ? fact->up : -fact->up;
  if (unit->n_terms > 0 && !kl_unit_is_si (unit) && !kl_dimension_is_base (fact->dimension, KL_BASE_ANGLE))
    fact->unit = *unit;
}

KlTutor *
kl_tutor_new_for_sheet (const char *text, const char *const *asked, KlWording wording, GError **error)
{
  KlFacts *facts = kl_facts_new_for_sheet (text, asked, error);
  KlTutor *tutor = facts != NULL ? new_tutor (wording) : NULL;

  if (tutor == NULL)
    return NULL;
  tutor->sheet = g_strdup (text);
  take_facts (tutor, facts);
  return tutor;
}

void
kl_tutor_set_ways (KlTutor *tutor, guint part, KlWays ways)
{
  int fact = g_array_index (get_facts (tutor)->asked, int, part);

  tutor->facts->of[fact].ways = ways;
}

void
kl_tutor_set_rewording (KlTutor *tutor, KlRewording reword, GArray *data)
{
  tutor->reword = reword;
  tutor->reword_data = g_array_ref (data);
}

void
kl_tutor_free (KlTutor *tutor)
{
  g_clear_pointer (&tutor->reword_data, g_array_unref);
  g_array_unref (tutor->records);
  g_array_unref (tutor->corrections);
  kl_learner_clear (&tutor->learner);
  kl_slip_values_clear (&tutor->slip_values);
  g_clear_pointer (&tutor->facts, kl_facts_free);
  g_free (tutor->problem);
  g_free (tutor->sheet);
  g_free (tutor);
}

static void
go_back (KlTutor *tutor, guint n_kept)
{
  kl_learner_restore (&tutor->learner,
                      n_kept > 0 ? &g_array_index (tutor->records, Record, n_kept - 1).state : &tutor->start);
  g_array_set_size (tutor->records, n_kept);
}

static void
mark_next (KlTutor *tutor, const char *text)
{
  KlLearner *learner = &tutor->learner;
  guint n_marked = tutor->records->len;
  Record record = { g_strdup (text), kl_pool_new (),
                    .subject =
                        n_marked > 0 ? g_array_index (tutor->records, Record, n_marked - 1).subject : NULL };

  learner->pool = record.pool;
  learner->line = n_marked + 1;
  learner->rereading.line = 0;
  for (guint i = 0; i < tutor->corrections->len; i++)
    {
      const KlRereading *rereading = &g_array_index (tutor->corrections, Correction, i).rereading;

      if (rereading->line == learner->line)
        kl_learner_add_name (learner, rereading->name,
                             kl_learner_get_sense (learner, rereading->fact, rereading->kind), G_MAXUINT - i);
    }

  g_autoptr (GError) error = NULL;
  g_autofree char *plain =
      tutor->reword != NULL ? tutor->reword (text, tutor->reword_data, &error) : g_strdup (text);
  record.marked = error == NULL ? kl_line_mark (plain, learner, &tutor->slip_values, &record.subject)
                                : (KlMarkedLine){ KL_LINE_UNREADABLE, .message = g_strdup (error->message) };
  record.state = learner->state;
  g_array_append_val (tutor->records, record);
}

/* Each line is read again at most once, and only so many are, which bounds the work. */
static gboolean
may_reread (const KlTutor *tutor, guint line)
{
  for (guint i = 0; i < tutor->corrections->len; i++)
    if (g_array_index (tutor->corrections, Correction, i).rereading.line == line)
      return FALSE;
  return line != 0 && tutor->corrections->len < MOST_CORRECTIONS;
}

static void
mark_changed (KlTutor *tutor, const char *const *lines)
{
  guint same = 0;

  while (same < tutor->records->len
         && g_strcmp0 (lines[same], g_array_index (tutor->records, Record, same).text) == 0)
    same++;
  for (guint i = tutor->corrections->len;
       i-- > 0 && g_array_index (tutor->corrections, Correction, i).cause > same;)
    {
      same = MIN (same, g_array_index (tutor->corrections, Correction, i).rereading.line - 1);
      g_array_remove_index (tutor->corrections, i);
    }
  go_back (tutor, same);
  while (lines[tutor->records->len] != NULL)
    {
      mark_next (tutor, lines[tutor->records->len]);

      Correction correction = { tutor->learner.rereading, tutor->records->len };
      if (!may_reread (tutor, correction.rereading.line))
        continue;
      correction.rereading.name = g_strdup (correction.rereading.name);
      g_array_append_val (tutor->corrections, correction);
      go_back (tutor, correction.rereading.line - 1);
    }
}

/* A remark on what is still to do goes once the learner has gone on. */
static KlMarkedLine
copy_line (const KlMarkedLine *line, gboolean is_last)
{
  KlMarkedLine copy = *line;

  copy.math = line->math != NULL ? kl_math_copy (line->math) : NULL;
  copy.title = g_strdup (line->title);
  copy.message = is_last || !line->is_unfinished ? g_strdup (line->message) : NULL;
  return copy;
}

KlMarkedWorking *
kl_tutor_mark (KlTutor *tutor, const char *const *lines, GError **error)
{
  guint n_lines = g_strv_length ((char **) lines);

  if (n_lines > KL_WORKING_MAX_LINES)
    return kl_fail_null (error, KL_ERROR_LIMIT, _ ("A working can have at most %d lines."),
                         KL_WORKING_MAX_LINES);

  KlMarkedWorking *working = kl_marked_working_new ();
  if (n_lines == 0 && tutor->facts == NULL)
    {
      g_array_append_vals (working->results, &(KlReachedResult){ .value = NAN },
                           tutor->asked != KL_NO_QUANTITY);
      return working;
    }

  const KlFacts *facts = get_facts (tutor);
  mark_changed (tutor, lines);
  for (guint i = 0; i < n_lines; i++)
    {
      KlMarkedLine line = copy_line (&g_array_index (tutor->records, Record, i).marked, i + 1 == n_lines);

      working->first_wrong = working->first_wrong ?: line.verdict == KL_LINE_WRONG ? i + 1 : 0;
      g_array_append_val (working->lines, line);
    }
  working->is_done = facts->asked->len > 0;
  for (guint i = 0; i < facts->asked->len; i++)
    {
      KlReachedResult result = kl_learner_find_result (&tutor->learner, g_array_index (facts->asked, int, i));

      working->is_done &= result.is_right;
      g_array_append_val (working->results, result);
    }
  return working;
}

/* What is zero, or a right angle, is not part of the story. An acceleration is, so as not to give that away.
 */
static gboolean
is_worth_listing (const KlFacts *facts, int index)
{
  const KlFact *fact = &facts->of[index];
  double value = kl_facts_get_value (facts, index);

  if (fact->source == KL_FACT_USUAL || fact->stage < 0
      || (fact->source == KL_FACT_FREE && !kl_dimension_is_base (fact->dimension, KL_BASE_MASS)))
    return FALSE;
  if (kl_dimension_is_base (fact->dimension, KL_BASE_ANGLE))
    return value != 0 && fabs (value - G_PI_2) > 1e-12;
  return value != 0 || kl_dimension_equal (fact->dimension, kl_kind_get_dimension (KL_KIND_ACCELERATION));
}

char *
kl_tutor_dup_symbols (KlTutor *tutor)
{
  const KlFacts *facts = get_facts (tutor);
  g_autoptr (GPtrArray) symbols = g_ptr_array_new_null_terminated (MOST_SYMBOLS, g_free, TRUE);

  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < facts->n_facts && symbols->len < MOST_SYMBOLS; i++)
      {
        const KlFact *fact = &facts->of[i];
        /* An exercise does not show the names of its sheet, and its stages all answer to the usual ones. */
        const char *symbol = fact->stage >= 0 && facts->is_sheet
                                 ? kl_facts_get_stage (facts, fact->stage)
                                       ->answer->problem.model->quantities[fact->quantity]
                                       .symbol
                                 : fact->symbol;
        g_autofree char *flat = kl_math_flatten_symbol (symbol);

        if ((pass == 0 ? kl_facts_find_asked (facts, i) >= 0 : is_worth_listing (facts, i))
            && !g_ptr_array_find_with_equal_func (symbols, flat, g_str_equal, NULL))
          g_ptr_array_add (symbols, g_steal_pointer (&flat));
      }
  return symbols->len > 0 ? g_strjoinv (", ", (char **) symbols->pdata) : g_strdup ("");
}

KlHint *
kl_tutor_new_hint (KlTutor *tutor, const KlMarkedWorking *working, KlHintLevel level)
{
  const KlFacts *facts = get_facts (tutor);
  g_autoptr (KlPool) pool = kl_pool_new ();
  g_auto (KlHeadway) headway;

  kl_headway_init (&headway, &tutor->learner, pool);
  return working->is_done ? NULL : kl_hint_new (facts, &headway, level, tutor->slip_values.wording.notation);
}

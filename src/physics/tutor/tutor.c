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

/* A line as it was last marked, with the state that it left. */
typedef struct
{
  char *text;
  KlPool *pool;
  KlMarkedLine marked;
  KlLearnerState state;
  const char *subject;
} Record;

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
};

static void
clear_record (gpointer data)
{
  Record *record = data;

  g_free (record->text);
  kl_pool_free (record->pool);
  kl_marked_line_clear (&record->marked);
}

static KlTutor *
new_tutor (KlWording wording)
{
  KlTutor *tutor = g_new0 (KlTutor, 1);

  tutor->slip_values.wording = wording;
  tutor->records = g_array_new (FALSE, FALSE, sizeof (Record));
  g_array_set_clear_func (tutor->records, clear_record);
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
kl_tutor_free (KlTutor *tutor)
{
  g_array_unref (tutor->records);
  kl_learner_clear (&tutor->learner);
  kl_slip_values_clear (&tutor->slip_values);
  g_clear_pointer (&tutor->facts, kl_facts_free);
  g_free (tutor->problem);
  g_free (tutor->sheet);
  g_free (tutor);
}

static void
mark_changed (KlTutor *tutor, const char *const *lines)
{
  GArray *records = tutor->records;
  guint same = 0;

  while (same < records->len && g_strcmp0 (lines[same], g_array_index (records, Record, same).text) == 0)
    same++;
  kl_learner_restore (&tutor->learner,
                      same > 0 ? &g_array_index (records, Record, same - 1).state : &tutor->start);
  g_array_set_size (records, same);
  for (guint i = same; lines[i] != NULL; i++)
    {
      Record record = { g_strdup (lines[i]), kl_pool_new (),
                        .subject = i > 0 ? g_array_index (records, Record, i - 1).subject : NULL };

      tutor->learner.pool = record.pool;
      tutor->learner.line = i + 1;
      record.marked = kl_line_mark (lines[i], &tutor->learner, &tutor->slip_values, &record.subject);
      record.state = tutor->learner.state;
      g_array_append_val (records, record);
    }
}

static void
unflag (KlMath *math)
{
  math->flags &= ~KL_MATH_FAULTY;
  for (guint i = 0; math->parts != NULL && i < math->parts->len; i++)
    unflag (math->parts->pdata[i]);
}

static KlMarkedLine
copy_line (const KlTutor *tutor, guint index)
{
  KlMarkedLine line = g_array_index (tutor->records, Record, index).marked;

  line.math = line.math != NULL ? kl_math_copy (line.math) : NULL;
  if (line.math != NULL
      && kl_learner_is_vindicated (&tutor->learner, line.verdict == KL_LINE_WRONG ? index + 1 : line.follows))
    {
      unflag (line.math);
      return (KlMarkedLine){ KL_LINE_CORRECT, line.math, .place = -1 };
    }
  line.title = g_strdup (line.title);
  line.message = g_strdup (line.message);
  return line;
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
      KlMarkedLine line = copy_line (tutor, i);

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

char *
kl_tutor_dup_symbols (KlTutor *tutor)
{
  const KlFacts *facts = get_facts (tutor);
  g_autoptr (GPtrArray) symbols = g_ptr_array_new_null_terminated (MOST_SYMBOLS, g_free, TRUE);
  KlMask useful = 0;

  for (guint i = 0; i < facts->asked->len; i++)
    useful |= KL_BIT (g_array_index (facts->asked, int, i))
              | facts->of[g_array_index (facts->asked, int, i)].ancestors;
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < facts->n_facts && symbols->len < MOST_SYMBOLS; i++)
      {
        const KlFact *fact = &facts->of[i];
        gboolean is_asked = kl_facts_find_asked (facts, i) >= 0;
        gboolean is_idle = fact->source != KL_FACT_GIVEN && kl_facts_get_value (facts, i) == 0;
        /* An exercise does not show the names of its sheet, and its stages all answer to the usual ones. */
        const char *symbol = fact->stage >= 0 && facts->is_sheet
                                 ? kl_facts_get_stage (facts, fact->stage)
                                       ->answer->problem.model->quantities[fact->quantity]
                                       .symbol
                                 : fact->symbol;
        g_autofree char *flat = kl_math_flatten_symbol (symbol);

        if ((pass == 0 ? is_asked
                       : !is_idle && (fact->stage >= 0 || facts->stages->len == 0)
                             && (useful == 0 || fact->source == KL_FACT_GIVEN || kl_mask_has (useful, i)))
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

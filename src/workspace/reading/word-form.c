#include "workspace/reading/word-form.h"

#include <glib/gi18n-lib.h>

static KlMask
list_unnamed (const KlWordProblem *problem)
{
  KlMask unnamed = 0;

  for (guint i = 0; i < problem->phrases->len; i++)
    if (kl_word_problem_get_phrase (problem, i)->state == KL_PHRASE_UNNAMED)
      unnamed |= kl_word_problem_get_phrase (problem, i)->quantities;
  return unnamed;
}

/* NULL for a blank field. An unwritten zero gets its unit. */
static char *
dup_field (const KlWordProblem *problem, int quantity)
{
  const KlQuantity *about = &problem->solvable->model->quantities[quantity];
  const KlProposed *given = kl_givens_find (&problem->step->givens, about->name);

  if (kl_mask_has (list_unnamed (problem), quantity))
    return NULL;
  if (given == NULL)
    return quantity == problem->step->asked ? g_strdup ("?") : NULL;

  g_autofree char *zero = kl_kind_format_short (about->kind, 0, KL_NOTATION_DEFAULT);
  GString *text = g_string_new (g_str_equal (given->value, "0") ? zero : given->value);
  g_string_replace (text, "\u00a0", " ", 0);
  return g_string_free (text, FALSE);
}

static void
fill_fields (const KlWordProblem *problem, KlProblemForm *form)
{
  const KlModel *model = form->solvable->model;
  KlProblem stated;

  kl_word_problem_state (problem, &stated);
  for (int q = 0; q < model->n_quantities; q++)
    if (!kl_mask_has (form->fixed, q))
      {
        form->texts[q] = dup_field (problem, q);
        form->typed_at[q] = form->n_typed++;
      }
  if (!form->fixes_choice)
    form->choice = stated.choice;
  form->positive = stated.positive;
  form->solution = problem->step->solution;
  if (problem->reading->body != KL_N_BODY_FIGURES && form->body != KL_BODY_LIFT)
    form->body = problem->reading->body;
}

void
kl_word_problem_describe_ask (const KlWordProblem *problem, KlFormWords *words)
{
  const KlReadStep *step = problem->step;

  words->asked = step->asked != KL_NO_QUANTITY ? KL_BIT (step->asked) : 0;
  words->is_size = step->is_size;
  words->rope_end = step->rope_end;
  words->unit = step->is_solved && step->unit[0] != '\0' ? step->answer.target : (KlUnit){ .n_terms = 0 };
}

static gboolean
is_on_same_step (const KlFormWords *before, const KlWordProblem *problem)
{
  g_autoptr (GHashTable) told = kl_told_read (before->told);

  return g_str_equal (kl_told_get (told, KL_TOLD_STEP, 0) ?: "0",
                      kl_told_get (problem->reading->told, KL_TOLD_STEP, 0) ?: "0");
}

void
kl_word_problem_fill (const KlWordProblem *problem, const KlFormWords *words, KlFormAttempt *attempt)
{
  KlProblemForm *form = attempt->form;
  const char *lines = kl_told_get (problem->reading->told, KL_TOLD_LINES, (int) problem->in_hand) ?: "";
  g_autofree char *written = kl_learner_working_dup_text (attempt->working);
  gboolean is_new = g_strcmp0 (form->words.text, words->text) != 0;
  gboolean changes_step = !is_new && !is_on_same_step (&form->words, problem);

  if (is_new || !g_str_equal (lines, written))
    {
      kl_learner_working_clear (attempt->working);
      kl_learner_working_append (attempt->working, lines, NULL);
    }
  if (is_new)
    {
      g_string_truncate (attempt->diagram, 0);
      g_string_truncate (attempt->sketch, 0);
    }
  kl_problem_form_empty (form);
  /* Undoing into another step would put this one's lines under its givens. */
  if (changes_step)
    kl_history_clear (&form->history);
  if (problem->solvable != NULL)
    fill_fields (problem, form);
  kl_form_words_set (&form->words, words);
  form->words.waits =
      problem->step->question.kind != KL_QUESTION_NONE || kl_word_problem_find_unnamed (problem) != NULL;
  kl_word_problem_describe_ask (problem, &form->words);
}

KlMask
kl_word_problem_find_edits (const KlWordProblem *problem, const KlProblemForm *form)
{
  KlMask edits = 0;

  for (int q = 0; form->solvable == problem->solvable && q < form->solvable->model->n_quantities; q++)
    {
      g_autofree char *text = dup_field (problem, q);

      edits |= !kl_mask_has (form->fixed, q) && g_strcmp0 (text, form->texts[q]) != 0 ? KL_BIT (q) : 0;
    }
  return edits;
}

void
kl_problem_form_reread_for_gravity (KlProblemForm *form)
{
  KlFormWords *words = &form->words;
  g_autoptr (GHashTable) told = kl_told_read (words->told);
  double gravity = form->lesson_state->gravity;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (words->text == NULL || kl_told_get_gravity (told) == gravity)
    return;

  g_autoptr (KlWordProblem) before = kl_word_problem_new (words, FALSE, NULL);
  g_autofree char *entries = words->told;
  g_autofree char *entry =
      kl_told_dup_entry (KL_TOLD_GRAVITY, 0, g_ascii_dtostr (number, sizeof number, gravity));
  words->told = g_strconcat (entries != NULL ? entries : "", entry, NULL);

  g_autoptr (KlWordProblem) after = kl_word_problem_new (words, FALSE, NULL);
  if (before == NULL || before->solvable != form->solvable || after->solvable != form->solvable)
    return;

  KlMask kept = kl_word_problem_find_edits (before, form) | form->fixed;
  for (int q = 0; q < form->solvable->model->n_quantities; q++)
    if (!kl_mask_has (kept, q))
      {
        g_free (form->texts[q]);
        form->texts[q] = dup_field (after, q);
      }
  /* Givens that agree under one g may clash under the other. */
  if (after->step->question.kind != before->step->question.kind)
    words->waits = after->step->question.kind != KL_QUESTION_NONE;
  kl_word_problem_describe_ask (after, words);
}

char *
kl_word_problem_dup_answer (const KlWordProblem *problem, const KlProblemForm *form)
{
  const KlReadStep *step = problem->step;
  const KlSolution *solution = kl_problem_form_get_solution (form);
  KlNotation notation = form->lesson_state->notation;

  if (solution == NULL || step->is_interim || step->asked == KL_NO_QUANTITY
      || !kl_problem_form_is_asked (form, step->asked) || !kl_values_know (&solution->values, step->asked)
      || (!step->is_solved && kl_problem_form_count_solutions (form) > 1))
    return NULL;

  double value = solution->values.of[step->asked].value;
  KlConversion answer = step->answer;
  answer.value.si = step->is_size ? fabs (value) : value;
  answer.result = kl_unit_from_si (&answer.target, answer.value.si);

  g_autofree char *amount =
      step->is_solved && step->unit[0] != '\0'
          ? kl_conversion_format (&answer, notation.figures)
          : kl_kind_format (form->solvable->model->quantities[step->asked].kind, answer.value.si, notation);
  /* Translators: %s is a quantity, such as 3.2 m/s. */
  return g_strdup_printf (_ ("Answer: %s"), amount);
}

/* Takes @entry. */
static void
append (GString *entries, char *entry)
{
  g_string_append (entries, entry);
  g_free (entry);
}

static void
append_fields (const KlWordProblem *problem, const KlProblemForm *form, GString *entries)
{
  const KlModel *model = form->solvable->model;
  int number = problem->step->number;
  KlProblem stated;

  for (KlMask rest = kl_word_problem_find_edits (problem, form) & ~list_unnamed (problem); rest != 0;
       rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      gboolean is_asked = kl_problem_form_is_asked (form, q);

      if (is_asked)
        append (entries, kl_told_dup_entry (KL_TOLD_ASK, number, model->quantities[q].name));
      if (is_asked || form->texts[q] == NULL
              ? kl_givens_find (&problem->step->givens, model->quantities[q].name) != NULL
              : form->fields[q].error == NULL)
        append (entries, kl_told_dup_given (number, model->quantities[q].name, is_asked ? "" : form->texts[q] ?: ""));
    }
  kl_word_problem_state (problem, &stated);
  if (!form->fixes_choice && form->choice != stated.choice)
    append (entries,
            kl_told_dup_given (number, model->choice_name,
                               form->choice != KL_NO_CHOICE ? model->regimes[form->choice].choice : ""));
  if (form->positive != stated.positive && form->positive != KL_AXIS_UNSTATED)
    append (entries, kl_told_dup_given (number, KL_AXIS_SETTING, kl_axis_get_name (form->positive)));
}

char *
kl_word_problem_dup_edits (const KlWordProblem *problem, const KlFormAttempt *attempt)
{
  GString *entries = g_string_new (NULL);
  g_autofree char *lines = kl_learner_working_dup_text (attempt->working);

  if (attempt->form->solvable == problem->solvable && !problem->step->is_interim)
    append_fields (problem, attempt->form, entries);
  if (!g_str_equal (lines, kl_told_get (problem->reading->told, KL_TOLD_LINES, (int) problem->in_hand) ?: ""))
    append (entries, kl_told_dup_entry (KL_TOLD_LINES, (int) problem->in_hand, lines));
  return g_string_free (entries, FALSE);
}

char *
kl_word_problem_take_later_lines (const KlWordProblem *problem, KlFormAttempt *attempt)
{
  KlLearnerWorking *working = attempt->working;
  int next = (int) problem->in_hand + 1;

  if (!kl_learner_working_is_done (working) || working->draft[0] != '\0' || working->edit.text != NULL
      || next >= (int) problem->reading->steps->len
      || (kl_told_get (problem->reading->told, KL_TOLD_LINES, next) ?: "")[0] != '\0')
    return NULL;

  guint first = kl_marked_working_get_result (working->marked, 0)->line, last = working->lines->len - 1;
  KlLineVerdict verdict = kl_learner_working_get_mark (working, last)->verdict;
  if (last < first || (verdict != KL_LINE_WRONG && verdict != KL_LINE_FOLLOWS))
    return NULL;

  g_autofree char *later = g_strjoinv ("\n", (char **) working->lines->pdata + first);
  g_autofree char *number = g_strdup_printf ("%d", next);
  GString *entries = g_string_new (NULL);
  kl_learner_working_splice (working, first, last + 1 - first, "", NULL);
  append (entries, kl_told_dup_entry (KL_TOLD_LINES, next, later));
  append (entries, kl_told_dup_entry (KL_TOLD_STEP, 0, number));
  return g_string_free (entries, FALSE);
}

/* Most of it is still there, around one change. */
static gboolean
is_edit (const char *text, const char *edited)
{
  gsize length = strlen (text), other = strlen (edited), head = 0, tail = 0;

  while (head < MIN (length, other) && text[head] == edited[head])
    head++;
  while (head + tail < MIN (length, other) && text[length - 1 - tail] == edited[other - 1 - tail])
    tail++;
  return 4 * (head + tail) >= 3 * length;
}

static void
keep (GString *entries, KlTold *told, KlTopic topic, int number)
{
  if (kl_told_get (told, topic, number) != NULL)
    append (entries, kl_told_dup_entry (topic, number, kl_told_get (told, topic, number)));
}

char *
kl_word_problem_dup_kept (const KlWordProblem *problem, const KlFormAttempt *attempt, const char *edited)
{
  if (!is_edit (problem->reading->text, edited))
    return NULL;

  GString *entries = g_string_new (NULL);
  g_autofree char *lines = kl_learner_working_dup_text (attempt->working);
  keep (entries, problem->reading->told, KL_TOLD_SET_UP, 0);
  keep (entries, problem->reading->told, KL_TOLD_STEP, 0);
  for (guint i = 0; i < problem->reading->steps->len; i++)
    keep (entries, problem->reading->told, KL_TOLD_LINES, (int) i);
  append (entries, kl_told_dup_entry (KL_TOLD_LINES, (int) problem->in_hand, lines));
  return g_string_free (entries, FALSE);
}

#include "workspace/reading/wording.h"

#include <glib/gi18n-lib.h>

#include "physics/pattern.h"
#include "workspace/reading/word-form.h"

typedef struct
{
  const KlWordProblem *problem;
  const KlProblemForm *form;
  KlQuotedProblem *quoted; /* NULL for a slide */
  KlMask edits;
  KlMask unsaid; /* edits that the wording does not show yet */
  GString *text;
} Writer;

static void
append_words (Writer *writer, int start, int end)
{
  g_autofree char *written = kl_passage_dup ((KlPassage){ start, end }, writer->problem->reading->text);
  g_autoptr (GString) words = g_string_new (written);

  if (writer->quoted != NULL)
    g_string_replace (words, "{", "{{", 0);
  g_string_append (writer->text, words->str);
}

static const KlProposed *
get_given (const Writer *writer, int quantity)
{
  return kl_givens_find (&writer->problem->step->givens,
                         writer->form->solvable->model->quantities[quantity].name);
}

/* A number must stay as it is where the text says it twice, or where an earlier step found something from it.
 */
static gboolean
can_change (const Writer *writer, const KlPhrase *phrase)
{
  const KlWordProblem *problem = writer->problem;
  const KlMention *next = phrase->mention + 1;

  return phrase->quantities != 0 && problem->step->is_solved
         && (phrase->quantities & kl_model_get_gravity (problem->reading->model)) == 0
         && !(next < kl_problem_reading_get_mention (problem->reading, 0) + problem->reading->mentions->len
              && next->restates)
         && (problem->step->carried == 0 || kl_passage_holds (problem->step->part, phrase->passage.start));
}

/* What the field holds now, as the text would write it; NULL where that is more than a change of sign. */
static const char *
find_retyped (const Writer *writer, const KlPhrase *phrase)
{
  int quantity = kl_mask_first (phrase->quantities);
  const char *typed = writer->form->texts[quantity], *pattern = get_given (writer, quantity)->pattern;
  gboolean is_negative = typed != NULL && (typed[0] == '-' || g_str_has_prefix (typed, "−"));

  if (typed == NULL || kl_problem_form_is_asked (writer->form, quantity)
      || kl_mask_count (phrase->quantities) > 1 || !g_str_equal (pattern, is_negative ? "-@" : "@"))
    return NULL;
  return is_negative ? g_utf8_next_char (typed) : typed;
}

static void
quote (Writer *writer, const KlPhrase *phrase)
{
  const KlModel *model = writer->form->solvable->model;
  int variable = kl_mask_first (phrase->quantities);

  for (KlMask rest = phrase->quantities; rest != 0; rest &= rest - 1)
    {
      GString *formula = g_string_new (get_given (writer, kl_mask_first (rest))->pattern);

      g_string_replace (formula, "@", model->quantities[variable].name, 0);
      writer->quoted->givens[kl_mask_first (rest)] =
          (KlQuotedGiven){ variable, g_string_free (formula, FALSE), phrase->mention->number,
                           phrase->mention->unit };
    }
  g_string_append_printf (writer->text, "{%s}", model->quantities[variable].name);
}

static void
append_passage (Writer *writer, KlPassage passage)
{
  for (guint i = 0; i < writer->problem->phrases->len; i++)
    {
      const KlPhrase *phrase = kl_word_problem_get_phrase (writer->problem, i);
      if (phrase->mention == NULL || !kl_passage_holds (passage, phrase->passage.start)
          || !can_change (writer, phrase))
        continue;

      gboolean is_edited = (phrase->quantities & writer->edits) != 0;
      const char *retyped = is_edited ? find_retyped (writer, phrase) : NULL;
      if (is_edited ? retyped == NULL : writer->quoted == NULL || !phrase->mention->is_literal)
        continue;
      append_words (writer, passage.start, phrase->passage.start);
      passage.start = phrase->passage.end;
      writer->unsaid &= ~phrase->quantities;
      if (is_edited)
        g_string_append (writer->text, retyped);
      else
        quote (writer, phrase);
    }
  append_words (writer, passage.start, passage.end);
  g_string_append_c (writer->text, ' ');
}

/* Whether a given is missing from the opening and the step's own part. What the opening alone leads to is
 * left to be found, and so are heights that have only been counted from the start. */
static gboolean
is_from_elsewhere (const KlWordProblem *problem, const KlProposed *given, int quantity)
{
  const KlReadStep *step = problem->step;
  KlPassage source = given->mention != NULL ? given->mention->passage : given->phrase;

  if (kl_mask_has (step->carried, quantity))
    return step->number > 0
           && !(step->counts_from_start
                && problem->reading->model->quantities[quantity].kind == KL_KIND_LENGTH);
  if (given->pattern == NULL)
    return TRUE;
  return source.end > 0 && source.start >= problem->reading->opening.end
         && !kl_passage_holds (step->part, source.start);
}

static gboolean
is_only_ask (const KlWordProblem *problem)
{
  for (guint i = 0; i < problem->reading->steps->len; i++)
    {
      const KlReadStep *other = kl_problem_reading_get_step (problem->reading, i);

      if (other->part.start == problem->step->part.start && other->number != problem->step->number)
        return FALSE;
    }
  return !problem->step->is_interim;
}

/* The opening and the step's own part. */
static void
append_parts (Writer *writer)
{
  const KlWordProblem *problem = writer->problem;
  const KlReadStep *step = problem->step;
  g_autoptr (GRegex) loose_end = g_regex_new ("(?:[,;]|,? and)? *$", 0, 0, NULL);

  append_passage (writer, problem->reading->opening);
  append_passage (writer, (KlPassage){ MAX (step->part.start, step->letter.end), step->part.end });

  g_autofree char *unbroken = kl_text_dup_unbroken (writer->text->str);
  g_autofree char *trimmed = g_regex_replace_literal (loose_end, unbroken, -1, 0, "", 0, NULL);
  g_string_assign (writer->text, trimmed);
  if (trimmed[0] != '\0' && strchr (".?!)]", trimmed[strlen (trimmed) - 1]) == NULL)
    g_string_append_c (writer->text, '.');
}

static void
append_field (Writer *writer, int quantity)
{
  gboolean replaces = kl_mask_has (writer->edits, quantity) && get_given (writer, quantity) != NULL;

  g_string_append_c (writer->text, ' ');
  /* Translators: a label such as "Mass", and its value. */
  g_string_append_printf (writer->text, replaces ? _ ("Take this instead: %s = %s.") : "%s = %s.",
                          kl_problem_form_get_label (writer->form, quantity), writer->form->texts[quantity]);
}

/* An exercise marks the sign of its answer, so it must say which way is positive. */
static gboolean
needs_axis (const KlProblemForm *form, int asked)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);

  return !(form->words.is_size && kl_mask_has (form->words.asked, asked)) && solution != NULL
         && (kl_mask_has (form->solvable->model->directions.along, asked)
             || solution->values.of[asked].value < 0);
}

static char *
dup_text (const KlWordProblem *problem, const KlProblemForm *form, KlQuotedProblem *quoted)
{
  KlMask edits = kl_word_problem_find_edits (problem, form);
  Writer writer = { problem, form, quoted, edits, edits, g_string_new (NULL) };
  const KlGivens *givens = &problem->step->givens;
  int asked = kl_problem_form_choose_unknown (form);

  append_parts (&writer);
  for (const KlProposed *given = givens->of; given < givens->of + givens->count; given++)
    {
      int q = kl_model_find_quantity (form->solvable->model, given->name);

      if (q != KL_NO_QUANTITY && is_from_elsewhere (problem, given, q))
        writer.unsaid |= KL_BIT (q);
    }
  for (int q = 0; q < form->solvable->model->n_quantities; q++)
    if (kl_mask_has (writer.unsaid, q) && form->texts[q] != NULL && !kl_problem_form_is_asked (form, q))
      append_field (&writer, q);
  if (quoted != NULL && asked != KL_NO_QUANTITY && needs_axis (form, asked))
    g_string_append_printf (
        writer.text, " %s",
        form->lesson_state->problem.signs
            ?: kl_model_get_signs (form->solvable->model, kl_problem_form_get_axis (form)));
  if (asked != KL_NO_QUANTITY && (asked != problem->step->asked || !is_only_ask (problem)))
    {
      g_string_append_c (writer.text, ' ');
      g_string_append_printf (writer.text, _ ("Find: %s"), kl_problem_form_get_label (form, asked));
    }
  return g_string_free (writer.text, FALSE);
}

static KlWordProblem *
new_problem (const KlProblemForm *form)
{
  g_autoptr (KlWordProblem) problem =
      form->words.text != NULL && !form->words.waits ? kl_word_problem_new (&form->words, FALSE, NULL) : NULL;

  return problem != NULL && problem->solvable == form->solvable ? g_steal_pointer (&problem) : NULL;
}

char *
kl_problem_form_dup_wording (const KlProblemForm *form)
{
  g_autoptr (KlWordProblem) problem = new_problem (form);

  return problem != NULL ? dup_text (problem, form, NULL) : NULL;
}

static char *
dup_letters (const char *text)
{
  static KlPattern others = { "\\PL+" };

  return kl_pattern_dup_replaced (&others, text, "");
}

gboolean
kl_problem_form_shares_wording (const KlProblemForm *form, const char *question)
{
  g_autoptr (KlWordProblem) problem = new_problem (form);
  if (problem == NULL)
    return FALSE;

  g_autofree char *opening = kl_passage_dup (problem->reading->opening, problem->reading->text);
  g_autofree char *start = dup_letters (opening), *letters = dup_letters (question);
  return start[0] != '\0' && g_str_has_prefix (letters, start);
}

KlQuotedProblem *
kl_quoted_problem_new (const KlProblemForm *form)
{
  g_autoptr (KlWordProblem) problem = new_problem (form);
  if (problem == NULL)
    return NULL;

  KlQuotedProblem *quoted = g_new0 (KlQuotedProblem, 1);
  quoted->text = dup_text (problem, form, quoted);
  quoted->asked = kl_problem_form_choose_unknown (form);
  quoted->is_size = quoted->asked == problem->step->asked && problem->step->is_size;
  quoted->unit = g_strdup (quoted->asked == problem->step->asked ? problem->step->unit : "");
  return quoted;
}

char *
kl_quoted_problem_dup_text (const KlQuotedProblem *quoted, const KlModel *model, int asked)
{
  g_autofree char *other = g_strdup_printf (_ ("Find this instead: %s"), _ (model->quantities[asked].label));

  return g_strjoin ("\n", quoted->text, asked != quoted->asked ? other : NULL, NULL);
}

void
kl_quoted_problem_free (KlQuotedProblem *quoted)
{
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    g_free (quoted->givens[q].formula);
  g_free (quoted->text);
  g_free (quoted->unit);
  g_free (quoted);
}

#include "workspace/reading/reading.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "workspace/reading/conversions.h"
#include "workspace/reading/question.h"
#include "workspace/reading/rope-end.h"
#include "workspace/reading/set-up.h"
#include "workspace/reading/settle.h"
#include "workspace/reading/target.h"

#define MOST_ASKS 12
#define MOST_MENTIONS 60

typedef struct
{
  KlProblemReading *reading;
  KlProposer proposer;
  const GArray *parts;
  KlStretch opening;
  KlSolvedParts solved;
  int n_asks;
  gboolean has_gap; /* a step so far is not solved, or not sure */
} Reader;

/* The latest that was typed for @name, in the steps numbered from @first to @last. */
static void
add_typed (KlProposer *proposer, const char *name, int first, int last)
{
  const char *text = NULL;

  for (int number = last; text == NULL && number >= first; number--)
    text = kl_told_get_given (proposer->told, number, name);
  if (text != NULL)
    kl_givens_add (&proposer->typed, (KlProposed){ name, text });
}

/* What was typed for an earlier step holds here too, unless it describes a moment of that step's own. */
static void
gather_typed (Reader *reader, const KlPart *part, int number)
{
  KlProposer *proposer = &reader->proposer;
  const KlModel *model = proposer->model;
  KlMention *unplaced = NULL;

  proposer->typed.count = 0;
  if (model == NULL || g_hash_table_size (proposer->told) == 0)
    return;

  KlGivens opening = kl_proposer_draft (proposer, reader->opening, &unplaced),
           own = kl_proposer_draft (proposer, part->stretch, &unplaced);
  add_typed (proposer, KL_AXIS_SETTING, 0, number);
  if (model->choice_name != NULL)
    add_typed (proposer, model->choice_name, 0, number);
  for (int q = 0; q < model->n_quantities; q++)
    {
      const char *name = model->quantities[q].name;
      gboolean lasts =
          proposer->set_up == NULL || kl_proposer_is_lasting (proposer, name)
          || (kl_mask_has (kl_model_get_gravity (model), q) && kl_givens_find (&own, name) == NULL)
          || kl_givens_find (&opening, name) != NULL;

      add_typed (proposer, name, lasts ? 0 : number, number);
    }
}

/* The sheet with the answer added; or NULL where it gives none, as in a unit of another kind. */
static KlSheet *
run_with_answer (Reader *reader, KlReadStep *step, const char *formula)
{
  GString *text = reader->solved.sheet;
  gsize length = text->len;
  g_autofree char *name = g_strdup_printf ("answer%d", step->number + 1);

  g_string_append_printf (text, "%s = %s%s%s\n", name, formula, step->unit[0] != '\0' ? " -> " : "",
                          step->unit);

  g_autoptr (KlSheet) sheet = kl_trial_run_sheet (&reader->proposer, text->str);
  const KlSheetLine *line = sheet != NULL ? kl_sheet_find_line (sheet, name) : NULL;
  if (line == NULL || line->kind != KL_SHEET_VALUE || line->conversion->is_reciprocal)
    {
      g_string_truncate (text, length);
      return NULL;
    }
  step->answer = *line->conversion;
  return g_steal_pointer (&sheet);
}

static void
add_interim (Reader *reader, const KlReadStep *step, const KlTrial *trial, const KlSheet *sheet)
{
  KlProblemReading *reading = reader->reading;
  KlReadStep interim = { step->number,
                         TRUE,
                         step->part,
                         step->letter,
                         .unit = "",
                         .asked = KL_NO_QUANTITY,
                         .stage = step->stage - 1 };
  g_autofree char *prefix = g_strdup_printf ("step%d.", interim.stage);

  kl_read_step_take_givens (&interim, reading, &trial->interim);
  kl_read_step_take_solution (&interim, sheet);
  for (const KlProposed *given = trial->givens.of; given < trial->givens.of + trial->givens.count; given++)
    if (interim.asked == KL_NO_QUANTITY && g_str_has_prefix (given->value, prefix)
        && kl_givens_find (&interim.givens, given->name) == NULL)
      kl_read_step_aim (&interim, reading->model, given->name);
  g_array_append_val (reading->steps, interim);
}

static gboolean
settle (Reader *reader, KlReadStep *step, const KlTrial *trial)
{
  KlProblemReading *reading = reader->reading;
  g_autoptr (KlSheet) sheet = run_with_answer (reader, step, trial->formula);

  if (sheet == NULL)
    return FALSE;
  step->stage = reader->solved.n_stages;
  if (trial->has_interim)
    add_interim (reader, step, trial, sheet);
  kl_read_step_aim (step, reading->model, trial->target);
  kl_read_step_take_givens (step, reading, &trial->givens);
  kl_read_step_take_solution (step, sheet);
  return TRUE;
}

/* What is known of a step that did not solve. Its own part goes before the opening. */
static KlMention *
draft (Reader *reader, KlReadStep *step, const KlPart *part, const KlAsk *ask)
{
  const KlProposer *proposer = &reader->proposer;
  KlMention *unplaced = NULL;
  KlGivens opening = kl_proposer_draft (proposer, reader->opening, &unplaced),
           givens = kl_proposer_draft (proposer, part->stretch, &unplaced);

  if (ask->meaning != NULL)
    {
      g_autofree char *first = g_strndup (ask->meaning, strcspn (ask->meaning, "|"));

      kl_read_step_aim (step, proposer->model, kl_proposer_number (proposer, first, 0));
      kl_proposer_apply (proposer, first, (KlProposed){ 0 }, 0, &givens);
    }
  kl_givens_drop_overruled (proposer, &givens, &opening);
  kl_givens_fill_in (&givens, &opening);
  kl_proposer_complete (proposer, &givens);
  if (step->asked != KL_NO_QUANTITY)
    {
      const char *name = proposer->model->quantities[step->asked].name;
      const KlProposed *given = kl_givens_find (&givens, name);

      if (unplaced == NULL && given != NULL && given->mention != NULL && !given->mention->is_told)
        unplaced = given->mention;
      kl_givens_remove (&givens, name);
    }
  kl_read_step_take_givens (step, reader->reading, &givens);
  return unplaced;
}

/* "Find T" asks for whatever the T of "T seconds" stands for; NULL where that is not known. */
static const char *
find_lettered (const Reader *reader, const KlPart *part, const KlAsk *ask)
{
  gunichar letter = g_utf8_get_char (reader->proposer.outline->text->str + ask->words.start);
  KlMention *unplaced = NULL;
  KlGivens givens = kl_proposer_draft (&reader->proposer, reader->opening, &unplaced),
           own = kl_proposer_draft (&reader->proposer, part->stretch, &unplaced);

  kl_givens_fill_in (&givens, &own);
  for (const KlProposed *given = givens.of; given < givens.of + givens.count; given++)
    if (given->mention != NULL && given->mention->letter == letter
        && (g_str_equal (given->pattern, "@") || g_str_equal (given->pattern, "-@")))
      return kl_pool_adopt (reader->reading->pool, g_strconcat ("abs(", given->name, ")", NULL));
  return NULL;
}

/* No book asks for the same thing twice, so the difference between the two must have been missed. */
static gboolean
repeats_answer (const Reader *reader, const KlReadStep *step)
{
  for (guint i = 0; i < reader->reading->steps->len; i++)
    {
      const KlReadStep *earlier = kl_problem_reading_get_step (reader->reading, i);

      if (earlier->is_solved && !earlier->is_interim && earlier->asked == step->asked
          && earlier->is_size == step->is_size && earlier->answer.result == step->answer.result)
        return TRUE;
    }
  return FALSE;
}

static void
read_with_model (Reader *reader, KlReadStep *step, const KlPart *part, KlAsk ask)
{
  gboolean is_whole = kl_told_get (reader->reading->told, KL_TOLD_WHOLE, step->number) != NULL;
  KlTrial trial = { KL_TRIAL_UNSOLVED };
  KlReaderQuestion phrase = step->question;

  if (g_strcmp0 (ask.meaning, "@") == 0)
    ask.meaning = NULL;
  else if (g_strcmp0 (ask.meaning, "=") == 0)
    ask.meaning = find_lettered (reader, part, &ask);
  if (reader->proposer.model != NULL && ask.meaning != NULL && phrase.kind == KL_QUESTION_NONE)
    trial = kl_trial_run (&reader->proposer, reader->opening, part, &ask, &reader->solved);
  if (trial.outcome == KL_TRIAL_SURE)
    {
      if (settle (reader, step, &trial))
        {
          if (!is_whole && (reader->has_gap || repeats_answer (reader, step)))
            step->question = kl_question_of_rest (reader->has_gap);
          step->counts_from_start =
              kl_target_read (reader->proposer.model, trial.target).origin != KL_NO_QUANTITY;
          return;
        }
      ask.meaning = NULL;
    }

  const KlMention *unplaced = reader->proposer.model != NULL ? draft (reader, step, part, &ask) : NULL;
  step->question = phrase.kind != KL_QUESTION_NONE
                       ? phrase
                       : kl_question_choose (reader->reading, step, &ask, &trial, unplaced);
  if (is_whole && (step->question.kind == KL_QUESTION_MISSING || step->question.kind == KL_QUESTION_SPLIT))
    step->question = (KlReaderQuestion){ KL_QUESTION_NONE };
}

/* A problem that can only be a conversion may name its unit before it asks. */
static const char *
find_unit (const Reader *reader, const KlPart *part, const KlAsk *ask)
{
  const char *outline = reader->proposer.outline->text->str;
  KlStretch unit = ask->unit;

  if (unit.end == 0 && reader->proposer.model == NULL && reader->parts->len == 2)
    kl_word_find ("WANTED_UNIT", outline, (KlStretch){ 0, part->stretch.end }, &unit);
  return kl_pool_adopt (reader->reading->pool, kl_stretch_dup (unit, outline));
}

static gboolean
read_conversion (Reader *reader, KlReadStep *step, const KlPart *part, const KlAsk *ask)
{
  KlProblemReading *reading = reader->reading;
  KlMention *mention = kl_conversion_find_mention (reading->mentions, part, ask, step->unit);

  if (g_str_equal (step->unit, KL_SI_UNITS))
    {
      KlUnit unit = kl_unit_for_dimension (mention != NULL ? mention->dimension : (KlDimension){ 0 });

      step->unit = kl_pool_adopt (reading->pool, kl_unit_to_string (&unit));
    }
  if (g_strcmp0 (kl_told_get (reading->told, KL_TOLD_SET_UP, 0), KL_CONVERSION) == 0)
    for (guint i = 0; mention == NULL && i < reading->mentions->len; i++)
      if (!kl_mention_is_aside (kl_problem_reading_get_mention (reading, i)))
        mention = kl_problem_reading_get_mention (reading, i);

  g_autoptr (KlSheet) sheet = mention != NULL ? run_with_answer (reader, step, mention->text) : NULL;
  if (sheet == NULL)
    return FALSE;
  mention->role = mention->role ?: g_strdup ("value");
  step->converted = mention;
  step->is_solved = TRUE;
  return TRUE;
}

static void
add_step (Reader *reader, const KlPart *part, KlAsk ask)
{
  KlProblemReading *reading = reader->reading;
  const KlCleanText *outline = reader->proposer.outline;
  const char *told = kl_told_get (reading->told, KL_TOLD_ASK, reader->n_asks);
  KlReadStep step = { reader->n_asks++,
                      .part = kl_clean_text_find_passage (outline, part->stretch),
                      .letter = kl_clean_text_find_passage (outline, part->letter),
                      .asking = kl_clean_text_find_phrase (outline, ask.words),
                      .unit = find_unit (reader, part, &ask),
                      .asked = KL_NO_QUANTITY,
                      .question = kl_question_find_phrase (reading, &reader->proposer, reader->opening) };

  if (step.question.kind == KL_QUESTION_NONE)
    step.question = kl_question_find_phrase (reading, &reader->proposer, part->stretch);
  ask.meaning = told != NULL ? told : ask.meaning;
  gather_typed (reader, part, step.number);
  if (step.number == MOST_ASKS)
    step.question = kl_question_of_too_much ();
  else if (told != NULL || step.question.kind != KL_QUESTION_NONE
           || !read_conversion (reader, &step, part, &ask))
    read_with_model (reader, &step, part, ask);
  step.rope_end = kl_rope_end_find (reading, &step, outline->text->str, ask.clause);
  g_array_append_val (reading->steps, step);
}

/* What is not understood in one half of a question may bear on the other, so a part is answered whole or not
 * at all. */
static void
read_part (Reader *reader, const KlPart *part)
{
  KlProblemReading *reading = reader->reading;
  g_autoptr (GArray) asks = kl_asks_find (reader->proposer.outline->text->str, reader->opening, part,
                                          reader->proposer.set_up, reading->pool);
  guint first = reading->steps->len;

  for (guint i = 0; i < asks->len && reader->n_asks <= MOST_ASKS; i++)
    add_step (reader, part, g_array_index (asks, KlAsk, i));
  for (guint i = first; i < reading->steps->len; i++)
    {
      const KlReadStep *step = kl_problem_reading_get_step (reading, i);

      if (reading->question == NULL || step->question.kind == KL_QUESTION_TOO_MUCH)
        reading->question = step->question.text;
      reader->has_gap |= !step->is_solved || step->question.kind != KL_QUESTION_NONE;
    }
  if (reader->has_gap)
    return;
  g_string_assign (reading->sheet, reader->solved.sheet->str);
  for (guint i = first; i < reading->steps->len; i++)
    if (!kl_problem_reading_get_step (reading, i)->is_interim)
      g_array_append_vals (reading->answers, &kl_problem_reading_get_step (reading, i)->answer, 1);
}

static void
read_parts (Reader *reader)
{
  KlProblemReading *reading = reader->reading;
  int end = (int) reader->proposer.outline->text->len;

  for (guint i = 0; i < reader->parts->len; i++)
    {
      const KlPart *part = &g_array_index (reader->parts, KlPart, i);

      reading->n_passed_over += part->kind == KL_PART_VERBAL;
      if (part->kind == KL_PART_NUMERIC)
        read_part (reader, part);
    }
  if (reading->steps->len == 0)
    read_part (reader, &(KlPart){ KL_PART_NUMERIC, { end, end } });
  /* Last, since later steps carry over the heights as the sheet has them. */
  for (guint i = 0; i < reading->steps->len; i++)
    if (kl_problem_reading_get_step (reading, i)->counts_from_start)
      kl_read_step_count_from_start (&g_array_index (reading->steps, KlReadStep, i), reading);
}

KlProblemReading *
kl_problem_reading_new (const char *text, const char *told, GError **error)
{
  if (strlen (text) > KL_READING_MAX_BYTES)
    return kl_fail_null (error, KL_ERROR_LIMIT, _ ("This is longer than %d KiB. Give one problem at a time."),
                         KL_READING_MAX_BYTES / 1024);
  if (text[strspn (text, " \t\r\n")] == '\0')
    return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("There is no text to read."));

  KlProblemReading *reading = g_new (KlProblemReading, 1);
  g_auto (KlCleanText) outline;
  *reading = (KlProblemReading){ g_strdup (text),
                                 kl_told_read (told),
                                 kl_pool_new (),
                                 kl_mentions_find (text, &outline),
                                 .body = KL_N_BODY_FIGURES,
                                 .steps = g_array_new (FALSE, FALSE, sizeof (KlReadStep)),
                                 .sheet = g_string_new (NULL),
                                 .answers = g_array_new (FALSE, FALSE, sizeof (KlConversion)) };
  if (reading->mentions->len > MOST_MENTIONS)
    {
      KlReadStep step = { .unit = "", .asked = KL_NO_QUANTITY, .question = kl_question_of_too_much () };

      g_array_append_val (reading->steps, step);
      reading->question = step.question.text;
      return reading;
    }

  g_autoptr (GString) sheet = g_string_new (NULL);
  g_autoptr (GArray) parts = kl_parts_find (outline.text->str);
  Reader reader = { reading,
                    { &outline, reading->mentions, reading->told, reading->pool },
                    parts,
                    g_array_index (parts, KlPart, 0).stretch,
                    { sheet } };
  g_autoptr (GArray) stages = g_array_new (FALSE, FALSE, sizeof (KlStretch));

  reading->opening = kl_clean_text_find_passage (&outline, reader.opening);
  kl_reading_choose_set_up (reading, parts, stages, &reader.proposer);
  read_parts (&reader);
  return reading;
}

void
kl_problem_reading_free (KlProblemReading *reading)
{
  g_free (reading->text);
  g_hash_table_unref (reading->told);
  kl_pool_free (reading->pool);
  g_array_unref (reading->mentions);
  g_array_unref (reading->steps);
  g_string_free (reading->sheet, TRUE);
  g_array_unref (reading->answers);
  g_free (reading);
}

guint
kl_problem_reading_find_in_hand (const KlProblemReading *reading)
{
  const char *told = kl_told_get (reading->told, KL_TOLD_STEP, 0);
  int first_part = kl_problem_reading_get_step (reading, 0)->part.start;

  if (told != NULL)
    return (guint) MIN (g_ascii_strtoull (told, NULL, 10), reading->steps->len - 1);
  for (guint i = 0;
       i < reading->steps->len && kl_problem_reading_get_step (reading, i)->part.start == first_part; i++)
    if (kl_problem_reading_get_step (reading, i)->question.kind != KL_QUESTION_NONE)
      return i;
  return 0;
}

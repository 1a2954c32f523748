#include "workspace/reading/word-problem.h"

#include <glib/gi18n-lib.h>

#include "lessons/registry.h"

void
kl_word_problem_state (const KlWordProblem *problem, KlProblem *stated)
{
  const KlReadStep *step = problem->step;

  kl_problem_init (stated, problem->reading->model);
  stated->gravity = kl_told_get_gravity (problem->reading->told);
  for (const KlProposed *given = step->givens.of; given < step->givens.of + step->givens.count; given++)
    kl_problem_read_given (stated, given->name, given->value, NULL, NULL);
  if (step->asked != KL_NO_QUANTITY)
    stated->wanted = KL_BIT (step->asked) & ~kl_problem_get_given (stated);
}

static void
choose_lesson (KlWordProblem *self)
{
  const KlModel *model = self->reading->model;
  KlProblem problem;

  if (self->step->converted != NULL)
    self->lesson = kl_lessons_find (KL_CONVERSION, NULL);
  if (self->step->converted != NULL || model == NULL)
    return;
  self->lesson = kl_lessons_find_for_model (model, &self->solvable);
  kl_word_problem_state (self, &problem);
  self->solvable = self->reading->solvable ?: kl_lesson_match_solvable (self->lesson, &problem);
}

static KlMask
get_bit (const KlWordProblem *self, const char *name)
{
  int quantity = kl_model_find_quantity (self->reading->model, name);

  return quantity != KL_NO_QUANTITY ? KL_BIT (quantity) : 0;
}

/* Several givens may come from one phrase. */
static void
add_phrase (KlWordProblem *self, KlPhrase phrase)
{
  for (guint i = 0; i < self->phrases->len; i++)
    {
      KlPhrase *same = &g_array_index (self->phrases, KlPhrase, i);

      if (same->passage.start == phrase.passage.start && same->kind == phrase.kind)
        {
          same->quantities |= phrase.quantities;
          same->state = MIN (same->state, phrase.state);
          same->step = phrase.step == self->in_hand ? phrase.step : same->step;
          return;
        }
    }
  if (phrase.passage.end > 0)
    g_array_append_val (self->phrases, phrase);
}

static void
add_mentions (KlWordProblem *self)
{
  for (guint i = 0; i < self->reading->mentions->len; i++)
    {
      const KlMention *mention = kl_problem_reading_get_mention (self->reading, i);
      gboolean is_open = !self->step->is_solved && mention->role == NULL && !kl_mention_is_aside (mention)
                         && (kl_passage_holds (self->reading->opening, mention->passage.start)
                             || kl_passage_holds (self->step->part, mention->passage.start));

      add_phrase (self, (KlPhrase){ KL_PHRASE_QUANTITY,
                                    self->step->converted != NULL && mention == self->step->converted
                                        ? KL_PHRASE_IN_USE
                                    : is_open ? KL_PHRASE_IN_DOUBT
                                              : KL_PHRASE_IDLE,
                                    mention->passage, 0, mention, self->in_hand });
    }
}

static void
add_givens (KlWordProblem *self)
{
  const KlGivens *givens = &self->step->givens;

  for (const KlProposed *given = givens->of; given < givens->of + givens->count; given++)
    add_phrase (self, (KlPhrase){ given->mention != NULL ? KL_PHRASE_QUANTITY : KL_PHRASE_IMPLYING,
                                  KL_PHRASE_IN_USE,
                                  given->mention != NULL ? given->mention->passage : given->phrase,
                                  get_bit (self, given->name), given->mention, self->in_hand });
}

static void
add_asks (KlWordProblem *self)
{
  const KlReaderQuestion *question = &self->step->question;

  for (guint i = 0; i < self->reading->steps->len; i++)
    {
      const KlReadStep *step = kl_problem_reading_get_step (self->reading, i);
      gboolean is_in_hand = i == self->in_hand;

      add_phrase (self,
                  (KlPhrase){ KL_PHRASE_ASKING, is_in_hand ? KL_PHRASE_IN_USE : KL_PHRASE_IDLE, step->asking,
                              is_in_hand && step->asked != KL_NO_QUANTITY ? KL_BIT (step->asked) : 0,
                              .step = i });
    }
  if (question->kind == KL_QUESTION_PHRASE)
    add_phrase (self, (KlPhrase){ KL_PHRASE_UNCOVERED, KL_PHRASE_IN_DOUBT, question->passage,
                                  .step = self->in_hand });
}

/* A quantity that plays no part is to be named too, since seeing that is half of the skill. */
static gboolean
is_to_be_named (const KlWordProblem *self, const KlPhrase *phrase)
{
  const KlMention *mention = phrase->mention;
  gboolean is_spare = mention != NULL && kl_mention_is_aside (mention) && !mention->restates
                      && mention->unit.n_terms > 0
                      && kl_passage_holds (self->reading->opening, phrase->passage.start);

  return (is_spare || (phrase->quantities & ~kl_solvable_get_fixed (self->solvable)) != 0)
         && kl_told_get (self->reading->told, KL_TOLD_NAMED, phrase->passage.start) == NULL;
}

static int
compare_phrases (gconstpointer first, gconstpointer second)
{
  return ((const KlPhrase *) first)->passage.start - ((const KlPhrase *) second)->passage.start;
}

KlWordProblem *
kl_word_problem_new (const KlFormWords *words, gboolean assigns_roles, GError **error)
{
  KlProblemReading *reading = kl_problem_reading_new (words->text, words->told, error);
  if (reading == NULL)
    return NULL;

  KlWordProblem *self = g_new (KlWordProblem, 1);
  *self = (KlWordProblem){ reading, kl_problem_reading_find_in_hand (reading),
                           .phrases = g_array_new (FALSE, FALSE, sizeof (KlPhrase)) };
  self->step = kl_problem_reading_get_step (reading, self->in_hand);
  choose_lesson (self);
  add_mentions (self);
  add_givens (self);
  add_asks (self);
  g_array_sort (self->phrases, compare_phrases);

  const KlReaderQuestion *question = &self->step->question;
  assigns_roles &= self->solvable != NULL && self->step->is_solved && question->kind == KL_QUESTION_NONE;
  for (guint i = 0; i < self->phrases->len; i++)
    {
      KlPhrase *phrase = &g_array_index (self->phrases, KlPhrase, i);

      if (assigns_roles && is_to_be_named (self, phrase))
        phrase->state = KL_PHRASE_UNNAMED;
      else if (question->passage.end > 0 && question->passage.start == phrase->passage.start)
        phrase->state = KL_PHRASE_IN_DOUBT;
    }
  return self;
}

void
kl_word_problem_free (KlWordProblem *problem)
{
  kl_problem_reading_free (problem->reading);
  g_array_unref (problem->phrases);
  g_free (problem);
}

const KlPhrase *
kl_word_problem_find_phrase (const KlWordProblem *problem, int place)
{
  const KlPhrase *found = NULL;

  for (guint i = 0; i < problem->phrases->len; i++)
    {
      const KlPhrase *phrase = kl_word_problem_get_phrase (problem, i);

      if (kl_passage_holds (phrase->passage, place)
          && (found == NULL
              || phrase->passage.end - phrase->passage.start < found->passage.end - found->passage.start))
        found = phrase;
    }
  return found;
}

const KlPhrase *
kl_word_problem_find_unnamed (const KlWordProblem *problem)
{
  for (guint i = 0; i < problem->phrases->len; i++)
    if (kl_word_problem_get_phrase (problem, i)->state == KL_PHRASE_UNNAMED)
      return kl_word_problem_get_phrase (problem, i);
  return NULL;
}

char *
kl_word_problem_dup_question (const KlWordProblem *problem)
{
  const KlPhrase *unnamed = kl_word_problem_find_unnamed (problem);

  if (unnamed == NULL)
    return g_strdup (problem->step->question.text);

  g_autofree char *words = kl_passage_dup (unnamed->passage, problem->reading->text);
  return g_strdup_printf (unnamed->kind == KL_PHRASE_QUANTITY   ? _ ("What does %s stand for?")
                          : unnamed->kind == KL_PHRASE_IMPLYING ? _ ("What does “%s” tell you?")
                                                                : _ ("Which quantity is meant by “%s”?"),
                          words);
}

char *
kl_word_problem_dup_step_name (const KlWordProblem *problem, guint index)
{
  const KlProblemReading *reading = problem->reading;
  KlPassage letter = kl_problem_reading_get_step (reading, index)->letter;
  g_autofree char *written = kl_passage_dup (letter, reading->text);
  guint n_alike = 0, place = 0;

  for (guint i = 0; i < reading->steps->len; i++)
    if (kl_problem_reading_get_step (reading, i)->letter.end == letter.end)
      {
        n_alike++;
        place += i <= index;
      }
  return n_alike == 1 && letter.end > 0 ? g_steal_pointer (&written)
                                        : g_strchug (g_strdup_printf ("%s %u", written, place));
}

char *
kl_word_problem_dup_notes (const KlWordProblem *problem)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (problem->step->question.kind == KL_QUESTION_PHRASE)
    g_strv_builder_add (builder, _ ("If those words change a given, type its right value in its field."));
  if (problem->step->is_interim)
    g_strv_builder_add (builder, _ ("This step finds what the next one needs."));
  if (problem->step->counts_from_start)
    g_strv_builder_add (builder, _ ("Heights count from the start here."));
  if (problem->reading->n_passed_over > 0)
    g_strv_builder_add (builder, _ ("What asks for no number is passed over."));

  g_auto (GStrv) notes = g_strv_builder_end (builder);
  return notes[0] != NULL ? g_strjoinv (" ", notes) : NULL;
}

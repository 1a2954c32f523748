/* A problem in words as the window has it: its reading, the step in hand, and the phrases that are marked. */
#pragma once

#include "workspace/reading/reading.h"
#include "workspace/solve/form-words.h"

typedef enum
{
  KL_PHRASE_QUANTITY,
  KL_PHRASE_IMPLYING, /* words that stand for a value, such as "from rest" */
  KL_PHRASE_ASKING,
  KL_PHRASE_UNCOVERED, /* words that the models do not cover */
} KlPhraseKind;

typedef enum
{
  KL_PHRASE_IN_USE,
  KL_PHRASE_IDLE,     /* it is set aside, or is for another step */
  KL_PHRASE_IN_DOUBT, /* the reader asks about it, or will */
  KL_PHRASE_UNNAMED,  /* the learner has yet to give it its role */
} KlPhraseState;

typedef struct
{
  KlPhraseKind kind;
  KlPhraseState state;
  KlPassage passage;
  KlMask quantities; /* that it gives or asks for, in the step in hand */
  const KlMention *mention;
  guint step; /* that it asks for; otherwise the one in hand */
} KlPhrase;

typedef struct
{
  KlProblemReading *reading;
  guint in_hand;
  const KlReadStep *step;
  const KlLesson *lesson;     /* NULL where the kind of problem is not known */
  const KlSolvable *solvable; /* the same, and for a conversion */
  GArray *phrases;            /* KlPhrase, in the order of the text */
} KlWordProblem;

/* With @assigns_roles, the phrases of a step that is sure start unnamed. */
KlWordProblem *kl_word_problem_new (const KlFormWords *words, gboolean assigns_roles, GError **error);
void kl_word_problem_free (KlWordProblem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlWordProblem, kl_word_problem_free)

/* The givens of the step in hand that can be read, with what is asked. The reading must have a model. */
void kl_word_problem_state (const KlWordProblem *problem, KlProblem *stated);
/* The shortest that holds the character; or NULL. */
const KlPhrase *kl_word_problem_find_phrase (const KlWordProblem *problem, int place);
/* The first that the learner has yet to name; or NULL. */
const KlPhrase *kl_word_problem_find_unnamed (const KlWordProblem *problem);
/* For the reader's doubt, or else for that phrase; NULL where there is neither. */
char *kl_word_problem_dup_question (const KlWordProblem *problem);
/* "(b)", "(b) 2" or "2". */
char *kl_word_problem_dup_step_name (const KlWordProblem *problem, guint index);
/* Sentences on how the text was taken; NULL where there are none. */
char *kl_word_problem_dup_notes (const KlWordProblem *problem);

static inline const KlPhrase *
kl_word_problem_get_phrase (const KlWordProblem *problem, guint index)
{
  return &g_array_index (problem->phrases, KlPhrase, index);
}

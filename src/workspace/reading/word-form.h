/* A problem in words and the Solve form that holds its step in hand. */
#pragma once

#include "workspace/reading/word-problem.h"
#include "workspace/solve/form-attempt.h"

/* Types the step into the attempt's form, as one edit, and gives it @words. Nothing is solved yet. The form
 * is of the problem's set-up, if it has one. */
void kl_word_problem_fill (const KlWordProblem *problem, const KlFormWords *words, KlFormAttempt *attempt);
/* Fills in what @words say of what is asked. */
void kl_word_problem_describe_ask (const KlWordProblem *problem, KlFormWords *words);
/* The quantities whose fields no longer hold what the text gave them. */
KlMask kl_word_problem_find_edits (const KlWordProblem *problem, const KlProblemForm *form);
/* Where @form was filled in from a text with another g than it now assumes, this reads that again. Fields
 * that were typed by hand stay as they are. Nothing is solved yet. */
void kl_problem_form_reread_for_gravity (KlProblemForm *form);
/* "Answer: 83.4 km/h": the form's result, as the text asks for it; NULL where it has none. */
char *kl_word_problem_dup_answer (const KlWordProblem *problem, const KlProblemForm *form);
/* What is still of use once the text has become @edited: the set-up, the step and the lines. NULL where that
 * is another problem. */
char *kl_word_problem_dup_kept (const KlWordProblem *problem, const KlFormAttempt *attempt,
                                const char *edited);
/* A learner who writes on after solving a step has gone on to the next. Where the last line does not hold in
 * this one, takes away those after its answer, and returns entries that go on with them; otherwise NULL. */
char *kl_word_problem_take_later_lines (const KlWordProblem *problem, KlFormAttempt *attempt);
/* Entries that tell the reader what was typed into the form by hand, and keep the learner's lines. */
char *kl_word_problem_dup_edits (const KlWordProblem *problem, const KlFormAttempt *attempt);

/* Marks a learner's own working on one problem, line by line, and hints at what to do next. */
#pragma once

#include "physics/solve/direction.h"
#include "physics/solve/problem.h"
#include "physics/tutor/hint.h"
#include "physics/tutor/marked-working.h"

typedef struct KlTutor KlTutor;

/* In numbers or in symbols. @asked is KL_NO_QUANTITY where nothing is. NULL, with the reason, where the
 * problem has no solution to work towards. */
KlTutor *kl_tutor_new (const KlProblem *problem, int asked, KlWording wording, GError **error);
/* Before any line is marked. With @is_size the question is "how fast?" or the like, so that no sign is
 * needed. A @unit that has terms is the one in which the answer is wanted. */
void kl_tutor_word_question (KlTutor *tutor, gboolean is_size, KlRopeEnd rope_end, const KlUnit *unit);
/* For an exercise. @asked holds names such as "total" or "brake.dx -> ft", and ends with NULL. The comment
 * that ends a line of arithmetic is its principle in a hint. */
KlTutor *kl_tutor_new_for_sheet (const char *text, const char *const *asked, KlWording wording,
                                 GError **error);
/* Before any line is marked. A line that points against what is asked in @part is about something else. */
void kl_tutor_set_ways (KlTutor *tutor, guint part, KlWays ways);
/* Gives the text that is marked in place of @line, or NULL where that is unreadable. */
typedef char *(*KlRewording) (const char *line, const GArray *data, GError **error);
/* Before any line is marked. Keeps a reference to @data. */
void kl_tutor_set_rewording (KlTutor *tutor, KlRewording reword, GArray *data);
void kl_tutor_free (KlTutor *tutor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlTutor, kl_tutor_free)

/* Where one thing is asked, a line with no equals sign is a final answer to it. Lines that are unchanged
 * since the last call are not marked again. Fails only past KL_WORKING_MAX_LINES. */
KlMarkedWorking *kl_tutor_mark (KlTutor *tutor, const char *const *lines, GError **error);
/* "m, θ, μk, v": the symbols that the learner can use without defining them. */
char *kl_tutor_dup_symbols (KlTutor *tutor);

/* What to do after @working, which is the last that was marked. NULL where it is done. */
KlHint *kl_tutor_new_hint (KlTutor *tutor, const KlMarkedWorking *working, KlHintLevel level);

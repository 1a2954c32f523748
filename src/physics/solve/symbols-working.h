/* An answer in symbols, as it is shown. None of this holds a sample's number. */
#pragma once

#include "physics/solve/symbols.h"

/* Why it was not solved; NULL where it was. */
char *kl_symbolic_answer_dup_message (const KlSymbolicAnswer *answer, KlWording wording);
/* "Assumed: no friction." NULL where nothing was. */
char *kl_symbolic_answer_dup_assumptions (const KlSymbolicAnswer *answer, KlWording wording);
/* Appends when the formulas hold. */
void kl_symbolic_answer_add_notes (const KlSymbolicAnswer *answer, KlWording wording, GPtrArray *notes);
/* The formula of a quantity that has one. */
KlMath *kl_symbolic_answer_write (const KlSymbolicAnswer *answer, guint solution, int quantity);
char *kl_symbolic_answer_dup_plain_text (const KlSymbolicAnswer *answer, guint solution, int quantity);
/* An array of KlWorkingStep that leads to @wanted, or with 0 to all, and checks its units. */
GPtrArray *kl_symbolic_working_new (const KlSymbolicAnswer *answer, guint solution, KlMask wanted,
                                    KlWording wording);

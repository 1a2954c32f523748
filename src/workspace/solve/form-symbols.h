/* Symbols that are typed into a form: which texts they are, and what stands for them in the scene. */
#pragma once

#include "physics/solve/symbols-working.h"

/* Whether @text, in the field of @quantity, is a symbol: one of the quantity's own names, or a letter that is
 * no value. The g of gravity is a value as well, and this takes it as one. */
gboolean kl_text_is_symbol (const KlModel *model, int quantity, const char *text);

/* The value of @quantity, where that is the same whatever the symbols are. */
gboolean kl_symbolic_answer_get_constant (const KlSymbolicAnswer *answer, guint solution, int quantity,
                                          double *value);

/* The problem solved with round values for its symbols, at which it moves as its formulas say. */
KlAnswer *kl_symbolic_answer_new_example (const KlSymbolicAnswer *answer, KlUnitSystem system);
/* "30°": what @example has for the symbol of @quantity. */
char *kl_example_dup_amount (const KlAnswer *example, int quantity, KlUnitSystem system);

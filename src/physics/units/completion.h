/* Help with the name of a unit that is still being typed. */
#pragma once

#include "physics/units/kind.h"

#define KL_MAX_COMPLETIONS 8

/* Names that could finish the last word of @text, which runs up to the cursor; possibly none. Each replaces
 * the text from the byte @word_start on. Those that make @text a quantity of @kind, unless that is NULL, come
 * first. */
GStrv kl_unit_complete (const char *text, const KlKind *kind, gsize *word_start);

/* From one word, as it may be spelt, to a unit of the catalogue. */
#pragma once

#include "physics/units/unit.h"

typedef enum
{
  KL_SPELLING_UNKNOWN,
  KL_SPELLING_EXACT,
  KL_SPELLING_OTHER_CASE, /* the only unit with these letters, such as Kg */
  KL_SPELLING_AMBIGUOUS,  /* MM could be mm or Mm */
} KlSpelling;

/* A symbol in its exact case, with or without a prefix. */
gboolean kl_unit_names_find_symbol (const char *word, KlUnitTerm *term);
/* Any symbol or name. */
KlSpelling kl_unit_names_find (const char *word, KlUnitTerm *term);
gboolean kl_unit_names_takes_prefix (const KlNamedUnit *unit, const KlPrefix *prefix);
/* The known spelling nearest to a misspelt word, or NULL. */
char *kl_unit_names_suggest (const char *word);

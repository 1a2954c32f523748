/* From one word, as it may be spelt, to a unit of the catalogue. */
#pragma once

#include "physics/units/lookup.h"

typedef enum
{
  KL_SPELLING_UNKNOWN,
  KL_SPELLING_EXACT,
  KL_SPELLING_OTHER_CASE, /* the only unit with these letters, such as Kg */
  KL_SPELLING_AMBIGUOUS,  /* MM could be mm or Mm */
} KlSpelling;

/* Any symbol or name. */
KlSpelling kl_unit_names_find (const char *word, KlUnitTerm *term);

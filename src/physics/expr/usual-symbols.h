/* What the letters of a first physics course usually stand for. */
#pragma once

#include "physics/units/dimension.h"

#define KL_MAX_MEANINGS 4

typedef struct
{
  const char *name; /* translated; NULL where only the dimension is known */
  KlDimension dimension;
} KlMeaning;

/* "v_0" for v0, v₀ or v_0, and "θ" for theta. NULL where @name is not one symbol, as mg and v0t are not. */
char *kl_symbol_dup_spelling (const char *name);
/* Of a symbol as spelt above, with the likeliest first. Returns how many there are, which may be none. */
guint kl_symbol_list_meanings (const char *symbol, KlMeaning meanings[KL_MAX_MEANINGS]);
/* By a word such as "tension", in English or the user's language. */
gboolean kl_meaning_find (const char *word, KlMeaning *meaning);

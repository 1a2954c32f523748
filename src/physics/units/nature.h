/* What kind of quantity a unit measures, judged by its dimension alone. */
#pragma once

#include "physics/units/unit.h"

/* The first of the natures are those of mechanics. */
#define KL_N_EVERYDAY_NATURES 12

typedef struct
{
  const char *unit;    /* coherent SI, as for kl_unit_from_symbols () */
  const char *name;    /* untranslated */
  const char *verdict; /* an untranslated sentence */
} KlNature;

const KlNature *kl_nature_get_all (void);
/* NULL where the dimension has no common name. */
const KlNature *kl_nature_find (KlDimension dimension);
/* Whether it holds pixels or steps, which are counted here as lengths and times. */
gboolean kl_nature_is_on_screen (KlDimension dimension);
/* "L/T²", or with @in_words the translated "length/time²". */
char *kl_nature_dup_formula (KlDimension dimension, gboolean in_words);

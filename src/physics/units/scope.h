/* The names that typed text may use. */
#pragma once

#include "physics/units/value.h"

/* How a word that is not defined was about to be read. */
typedef enum
{
  KL_WORD_LONE_UNIT,    /* as a unit with no number, or as gravity */
  KL_WORD_LONE_UNKNOWN, /* in the same place, but it is no unit */
  KL_WORD_SPACED_UNIT,  /* as a unit after a spaced * or /, where a name could stand too */
  KL_WORD_UNIT,         /* as any other part of a unit */
  KL_WORD_UNKNOWN,      /* within a unit, but it is none */
} KlWordUse;

typedef struct
{
  gboolean (*defines) (const char *name, gpointer data);
  gboolean (*look_up) (const char *name, KlValue *value, gpointer data, GError **error);
  gpointer data;
  guint *next_source; /* counts uncertain values, so that each is told from those of other expressions */
  /* Optional. Refuses a word that was more likely meant as a name. */
  gboolean (*check_undefined) (const char *name, KlWordUse use, gpointer data, GError **error);
  /* The text is algebra: a name comes before a unit, and the 2g of v²/2g is all below the line. */
  gboolean is_algebra;
  /* Optional. Whether @name was declared as an unknown, even if it has its value by now. */
  gboolean (*is_unknown) (const char *name, gpointer data);
} KlScope;

/* Words that spell both a unit and a name. Each reading is tried, and the one that makes sense is taken.
 * Private to units/ and expr/. */
#pragma once

#include "physics/units/kind.h"
#include "physics/units/scope.h"

/* Beyond this many in one text, a word keeps its first meaning. */
#define KL_MAX_DOUBTS 5

/* Where the word stands, which decides its first meaning. */
typedef enum
{
  KL_DOUBT_AFTER_NUMBER, /* 2 t: the unit, or else the name */
  KL_DOUBT_TOUCHING,     /* 2t: the same, but the name where only that gives a common kind */
  KL_DOUBT_IN_COMPOUND,  /* 72 km/h: the unit, unless that cannot be read */
  KL_DOUBT_AFTER_UNIT,   /* 5 N * m: the name, or else the unit */
  KL_DOUBT_LONE_G,       /* 5 kg * g, where there are no names: gravity, or else the gram */
} KlDoubtPlace;

typedef struct
{
  KlDoubtPlace place;
  char word[8];
  gboolean leads_name; /* as the m of ½ m v² does, and that of 4.5 m does not */
  gboolean names_unknown;
} KlDoubt;

/* Those met so far, in any reading of one text. A set of them has one bit for each. */
typedef struct
{
  KlDoubt doubts[KL_MAX_DOUBTS];
  guint n_doubts;
  gboolean prefers_names; /* as algebra does */
} KlDoubts;

/* Records the doubt, and says whether @turned gives it its second meaning. */
gboolean kl_doubts_meet (KlDoubts *doubts, guint turned, KlDoubtPlace place, const char *word,
                         gboolean leads_name);
/* How unlikely a reading is that gave @value; the lowest is taken. @is_expected: a dimension was asked for.
 */
guint kl_doubts_rate (const KlDoubts *doubts, guint turned, const KlValue *value, gboolean is_expected);
/* A note that shows both readings of doubt @index. */
char *kl_doubts_dup_note (const KlDoubts *doubts, guint turned, guint index, const KlValue *taken,
                          const KlValue *other);

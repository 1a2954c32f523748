/* Words after a value that give its sign, as in "3 m/s² down the slope". */
#pragma once

#include "physics/solve/model.h"
#include "physics/units/quantity.h"

typedef enum
{
  KL_REFERENCE_NONE,
  KL_REFERENCE_VERTICAL,   /* up, downward */
  KL_REFERENCE_SLOPE,      /* down the slope */
  KL_REFERENCE_SIDEWAYS,   /* to the right, backward, east */
  KL_REFERENCE_NORTH,      /* or south, which is across those */
  KL_REFERENCE_HORIZONTAL, /* an angle above the horizontal */
  KL_REFERENCE_SURFACE,    /* an angle above the surface */
} KlReference;

typedef struct
{
  KlReference reference;
  int sign; /* 1 for up, right and above; 0 where no word was typed */
} KlDirection;

/* The signs that a question gives to those ways; 0 where it gives none. */
typedef struct
{
  int up, forward;
} KlWays;

/* Which of two bodies over a pulley is meant. Their motions have one size, and opposite directions. */
typedef enum
{
  KL_ROPE_EITHER,
  KL_ROPE_NEAR, /* the one that the model's signs are for */
  KL_ROPE_FAR,
} KlRopeEnd;

/* @text without the direction that ends it, if any. A word that @scope defines is a name. */
char *kl_direction_split (const char *text, const KlScope *scope, KlDirection *direction);
/* Gives @size its sign, with up as positive. Fails where the quantity cannot point that way. */
gboolean kl_direction_apply (KlDirection direction, const KlModel *model, int quantity, KlValue *size,
                             GError **error);
/* Whether two words cannot both be said of one motion along a line, as "east" and "north" cannot. */
gboolean kl_directions_cross (KlDirection a, KlDirection b);
/* Translated words that kl_direction_split () reads back. */
char *kl_direction_dup_words (KlDirection direction);

/* What to do next, at one of three levels. */
#pragma once

#include "physics/expr/written-math.h"

typedef enum
{
  KL_HINT_PRINCIPLE,
  KL_HINT_EQUATION,
  KL_HINT_STEP,
} KlHintLevel;

typedef struct
{
  char *topic;  /* not shown; it stays the same for as long as the next thing to do does */
  char *text;   /* translated and plain */
  KlMath *math; /* or NULL */
  char *line;   /* of a step: as it would be typed, to add to the working; else NULL */
} KlHint;

void kl_hint_free (KlHint *hint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KlHint, kl_hint_free)

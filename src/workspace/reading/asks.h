/* What a part of a problem asks for. Private to reading/. */
#pragma once

#include "physics/expr/expr.h"
#include "workspace/reading/parts.h"

typedef struct
{
  KlStretch clause;
  const char *meaning; /* of its cue; NULL where none fits */
  KlStretch words;     /* that its cue matches, or else the first few */
  KlStretch unit;      /* that the answer is wanted in; it may be empty */
  gboolean is_case;    /* the words are those that lead into its part */
} KlAsk;

/* An array of KlAsk, with at least one. @set_up may be NULL. */
GArray *kl_asks_find (const char *outline, KlStretch opening, const KlPart *part, const KlCue *set_up,
                      KlPool *pool);

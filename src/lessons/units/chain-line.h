/* A row of fractions whose units are struck out in pairs. */
#pragma once

#include "lessons/units/layout.h"
#include "physics/units/cancellation.h"

typedef struct
{
  KlRect box;            /* on the layout; the row wraps and shrinks to fit it */
  double size;           /* of the text, at most */
  int first_step;        /* the first factor appears during this step, and each of the others in its own */
  const char *result;    /* written after the last factor has cancelled */
  gboolean has_captions; /* under each factor, the equality that makes it one */
} KlChainLine;

void kl_chain_line_draw (KlUnitsLayout *layout, const KlCancellation *cancellation, KlChainLine line);

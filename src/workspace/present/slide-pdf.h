/* A deck as a PDF, with a page for each beat of each slide. */
#pragma once

#include "workspace/deck/deck.h"
#include "workspace/export/output.h"

typedef enum
{
  KL_SLIDES_WIDE,   /* 16:9 */
  KL_SLIDES_NARROW, /* 4:3 */
} KlSlideShape;

/* As a PNG, it is only the first page. */
GBytes *kl_deck_render (const KlDeck *deck, KlFormat format, KlSlideShape shape,
                        KlSlidePreferences preferences, const KlJob *job, GError **error);

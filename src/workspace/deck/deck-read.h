/* What a deck's text means. */
#pragma once

#include "workspace/deck/deck-version.h"
#include "workspace/deck/slide.h"
#include "workspace/practise/template.h"

#define KL_DECK_MAX_SLIDES 500
#define KL_DECK_MAX_EXERCISES 200

/* Fills @slides and @templates, and returns the groups that they point into. @tries also runs every scene and
 * exercise. */
GPtrArray *kl_deck_read (const char *text, gboolean tries, GPtrArray *slides, GPtrArray *templates,
                         GError **error);

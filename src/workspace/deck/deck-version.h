/* A deck is of version 2 only while it uses something that an older Kinelab would show wrongly. These take
 * its groups. */
#pragma once

#include "workspace/files/key-text.h"

#define KL_SLIDE_KIND "Slide"
#define KL_DECK_GROUP "Kinelab Deck"
#define KL_DECK_VERSION 2 /* the newest */

guint kl_deck_version_get (const GPtrArray *groups);
/* Call before adding anything new. Texts and unknown keys that would gain a meaning are rewritten so that
 * they do not. */
void kl_deck_version_raise (GPtrArray *groups);
/* Back to version 1, if nothing new is left. */
void kl_deck_version_lower (GPtrArray *groups);

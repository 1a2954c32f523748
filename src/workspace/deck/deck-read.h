/* What a deck's text means. */
#pragma once

#include "workspace/deck/saved-scene.h"
#include "workspace/practise/template.h"

#define KL_SLIDE_KIND "Slide"
#define KL_DECK_GROUP "Kinelab Deck"
#define KL_DECK_VERSION 1
#define KL_DECK_MAX_SLIDES 500
#define KL_DECK_MAX_EXERCISES 200
#define KL_DECK_MAX_TEXT 4000 /* characters of a title, a question or notes */

/* Plain text, never NULL. */
typedef struct
{
  char *title, *question, *notes;
  KlSavedScene *saved;
  KlKeyGroup *group; /* the deck's */
} KlDeckSlide;

/* Fills @slides and @templates, and returns the groups that they point into. @tries also runs every scene and
 * exercise. */
GPtrArray *kl_deck_read (const char *text, gboolean tries, GPtrArray *slides, GPtrArray *templates,
                         GError **error);
void kl_deck_slide_free (gpointer data);

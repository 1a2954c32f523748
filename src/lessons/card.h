/* A card that shares the canvas with a scene, for a diagram and a few words on it. */
#pragma once

#include "draw/labels.h"

typedef enum
{
  KL_CARD_NONE,
  KL_CARD_BESIDE,
  KL_CARD_WIDE, /* beside, with room for two diagrams */
  KL_CARD_ABOVE /* for a scene that is long and low */
} KlCardPlace;

/* Whether a panel's card over the scene is so large that the lesson's own gives way to it. */
gboolean kl_card_gives_way (KlRect panel_card);
/* @padding, with room made for the card. One that would be too small to read is left out. */
KlRect kl_card_pad (KlCardPlace place, KlRect area, KlRect padding);
/* Places the scene's labels beside the card, draws the card and gives the @field that is left for the
 * diagram. FALSE where it is left out. @title and @caption are translated, and @caption may be NULL. */
gboolean kl_card_begin (KlCanvas *canvas, KlCardPlace place, const char *title, const char *caption,
                        KlRect *field);
/* Places the diagram's labels on the card. */
void kl_card_end (KlCanvas *canvas, KlCardPlace place);

#include "lessons/card.h"

#define EDGE 9
#define MARGIN 14
#define TITLE_ROW 31
/* The window has its tools in the top right corner. */
#define TOOL_BAR 47

/* FALSE where there is no card. */
static gboolean
get_card (KlCardPlace place, KlRect area, KlRect *card)
{
  double width = area.right - area.left, height = area.bottom - area.top;

  if (place == KL_CARD_ABOVE)
    *card = (KlRect){ area.left + EDGE, area.top + 6, area.right - EDGE, round (area.top + 0.58 * height) };
  else
    *card = (KlRect){ round (area.left + (place == KL_CARD_WIDE ? 0.52 : 0.615) * width), area.top + TOOL_BAR,
                      area.right - EDGE, area.bottom - EDGE };
  return place != KL_CARD_NONE && card->right - card->left >= 150
         && card->bottom - card->top >= (place == KL_CARD_ABOVE ? 150 : 190);
}

gboolean
kl_card_gives_way (KlRect panel_card)
{
  return panel_card.bottom - panel_card.top > 1.5 * TOOL_BAR;
}

KlRect
kl_card_pad (KlCardPlace place, KlRect area, KlRect padding)
{
  KlRect card;

  if (!get_card (place, area, &card))
    return padding;
  if (place == KL_CARD_ABOVE)
    padding.top += card.bottom - area.top;
  else
    padding.right += area.right - card.left;
  return padding;
}

static void
place_labels_within (KlCanvas *canvas, KlRect room)
{
  KlRect area = canvas->camera.area;

  canvas->camera.area = room;
  kl_canvas_place_labels (canvas);
  canvas->camera.area = area;
}

/* It is fixed, or the diagram would jump whenever the sentence took another line. On a projector or a small
 * card the arrows need that room, and the presenter or the panel has the sentence. */
static double
get_caption_room (const KlCanvas *canvas, KlRect card)
{
  double width = card.right - card.left - 2 * MARGIN;

  if (canvas->least_text > 0 || width <= 190 || card.bottom - card.top < 250)
    return 0;
  return width > 900 ? 18 : width > 560 ? 34 : width > 300 ? 50 : 66;
}

gboolean
kl_card_begin (KlCanvas *canvas, KlCardPlace place, const char *title, const char *caption, KlRect *field)
{
  KlRect card, rest = canvas->camera.area;

  if (canvas->is_wordless || kl_card_gives_way (canvas->panel_card) || !get_card (place, rest, &card))
    return FALSE;
  if (place == KL_CARD_ABOVE)
    rest.top = card.bottom;
  else
    rest.right = card.left;
  place_labels_within (canvas, rest);

  double caption_room = caption != NULL ? get_caption_room (canvas, card) : 0;
  *field = (KlRect){ card.left + MARGIN, card.top + TITLE_ROW + fmax (caption_room - 10, 0),
                     card.right - MARGIN, card.bottom - 6 };

  double right = place == KL_CARD_ABOVE ? kl_canvas_get_top_right (canvas, field->right) : field->right;
  double left = MAX (field->left, canvas->panel_card.right + EDGE);
  kl_draw_card (canvas, card, 12);
  kl_draw_paragraph (canvas, (KlRect){ left, card.top + 10, right, card.top + 30 }, title, KL_FONT_STRONG,
                     KL_INK_TEXT, 0);
  if (caption_room > 0)
    kl_draw_paragraph (canvas,
                       (KlRect){ left, card.top + TITLE_ROW, right, card.top + TITLE_ROW + caption_room },
                       caption, KL_FONT_SMALL, KL_INK_MUTED, 0);
  return TRUE;
}

void
kl_card_end (KlCanvas *canvas, KlCardPlace place)
{
  KlRect card;

  if (get_card (place, canvas->camera.area, &card))
    place_labels_within (canvas, card);
}

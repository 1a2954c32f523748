/* Text is styled with attributes and never with markup, so whatever was typed stays text. */
#pragma once

#include "draw/canvas.h"

/* Of the small fonts, in pixels. */
#define KL_SMALL_TEXT 12.5

typedef enum
{
  KL_FONT_PLAIN,
  KL_FONT_STRONG,
  KL_FONT_SMALL,
  KL_FONT_SMALL_STRONG,
  KL_FONT_MATH,
  KL_FONT_CODE
} KlFont;

/* Lets kl_text_ref_layout () keep what it has typeset. The layouts hold @pango, so it then lasts for good. */
void kl_text_keep_layouts (PangoContext *pango);

/* With U+FFFD for what Cairo refuses: bad UTF-8, and the noncharacters that GLib lets through. */
char *kl_text_dup_drawable (const char *text);
/* @symbol, as for KL_MATH_SYMBOL, and then @text; either may be NULL. A @size of 0 is the font's own, in
 * pixels. */
PangoLayout *kl_text_new_layout (PangoContext *pango, const char *symbol, const char *text, KlFont font,
                                 double size);
/* The same, for a caller that will not change the layout. */
PangoLayout *kl_text_ref_layout (PangoContext *pango, const char *symbol, const char *text, KlFont font,
                                 double size);
/* The text and attributes of a symbol alone, for a toolkit's label. */
char *kl_text_style_symbol (const char *symbol, PangoAttrList *attributes);
/* New attributes for @text, without which Pango would end a line inside "g = 9.8 m/s²". */
PangoAttrList *kl_text_keep_quantities_whole (const char *text);
/* New attributes that set the symbols in a sentence, such as x_max and v0, with subscripts. The text itself
 * stays as it would be typed. */
PangoAttrList *kl_text_lower_subscripts (const char *text);
/* Whether the canvas must leave @text out, since it hides numbers. */
gboolean kl_canvas_conceals (const KlCanvas *canvas, const char *text);
KlPoint kl_text_get_size (PangoLayout *layout);
/* With its top left corner at @corner. */
void kl_draw_layout (KlCanvas *canvas, PangoLayout *layout, KlPoint corner, KlInk ink);
/* Wraps @text within @box, and returns the height it took. @align runs from 0 (left) to 1 (right). */
double kl_draw_paragraph (KlCanvas *canvas, KlRect box, const char *text, KlFont font, KlInk ink,
                          double align);

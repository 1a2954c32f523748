/* Labels are placed after everything else is drawn: in the order they were added, each as near its point as
 * it can be without touching another or leaving the area. One with no room is left out. */
#pragma once

#include "draw/text.h"

#define KL_ABOVE ((KlPoint){ 0, -1 })
#define KL_BELOW ((KlPoint){ 0, 1 })
#define KL_LEFT ((KlPoint){ -1, 0 })
#define KL_RIGHT ((KlPoint){ 1, 0 })

typedef struct
{
  KlPoint at;
  KlPoint side; /* the direction it prefers from @at; zero to be centred on it */
  const char *symbol;
  const char *text;
  KlInk ink;
  KlFont font;
  gboolean is_minor;  /* a tick or the like: it goes last, and only in its own place */
  gboolean is_boxed;  /* on a patch of paper, for a read-out over other drawing */
  gboolean is_backed; /* on plain paper, so that a faint line under it does not strike it through */
} KlLabel;

typedef struct
{
  KlLabel label; /* without its strings */
  PangoLayout *layout;
} KlPendingLabel;

void kl_draw_label (KlCanvas *canvas, KlLabel label);
/* The label's text, if any, followed by a value in the canvas's notation. */
void kl_draw_value (KlCanvas *canvas, KlLabel label, KlKind kind, double value);
/* Asks labels to keep off a body or a line. */
void kl_canvas_avoid (KlCanvas *canvas, KlRect rect);
void kl_canvas_avoid_line (KlCanvas *canvas, KlPoint from, KlPoint to);
void kl_canvas_place_labels (KlCanvas *canvas);

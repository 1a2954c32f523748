/* Labels are placed after everything else is drawn: in the order they were added, each as near its point as
 * it can be without touching another or an arrow, or leaving the area. One that has to go far gets a leader,
 * and one over a line gets paper behind it. A problem's givens go first, and a label is left out only where
 * the whole area has no room for it. */
#pragma once

#include "draw/shapes.h"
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
  gboolean is_given;  /* the problem states it, so it shows even where numbers are hidden */
  gboolean is_lit;    /* it stands out on a coloured patch */
} KlLabel;

void kl_draw_label (KlCanvas *canvas, KlLabel label);
/* Small, faint and minor, as the numbers along an axis are. */
void kl_draw_tick_label (KlCanvas *canvas, KlPoint at, KlPoint side, const char *text);
/* Small and bold, to name a line or a point in its own ink. */
void kl_draw_caption (KlCanvas *canvas, KlPoint at, KlPoint side, const char *text, KlInk ink);
/* The label's text, if any, followed by a value in the canvas's notation. */
void kl_draw_value (KlCanvas *canvas, KlLabel label, KlKind kind, double value);
/* Draws the labels that are waiting. */
void kl_canvas_place_labels (KlCanvas *canvas);
/* The same, and ends the clip of kl_canvas_begin (). */
void kl_canvas_end (KlCanvas *canvas);

/* A short arrow marked +. @direction is a unit vector on the canvas. */
void kl_draw_positive_direction (KlCanvas *canvas, KlPoint centre, KlPoint direction);
/* An arrow of @pixels (y up) with its symbol and value at the tip. */
void kl_draw_vector (KlCanvas *canvas, KlPoint from, KlPoint pixels, KlPen pen, const char *symbol,
                     KlKind kind, double value);
/* A double arrow with a length written beside its middle, or with no side in a gap there. */
void kl_draw_dimension (KlCanvas *canvas, KlPoint from, KlPoint to, KlLabel label, double length);
/* An arc from the direction @start through @sweep, anticlockwise, with the size of @sweep written outside it.
 */
void kl_draw_angle (KlCanvas *canvas, KlPoint vertex, double radius, double start, double sweep);

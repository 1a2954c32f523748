/* The scenes are laid out in a rectangle of a fixed size, y down, which is stretched over the canvas. Text
 * and other things that must keep their shape have one scale. */
#pragma once

#include "draw/formula.h"
#include "lessons/lesson.h"

#define KL_UNITS_LAYOUT_WIDTH 1000.0
#define KL_UNITS_LAYOUT_HEIGHT 660.0

/* The amount as it was given, and as it is wanted. */
#define KL_INK_GIVEN KL_INK_SERIES_1
#define KL_INK_WANTED KL_INK_SERIES_2

typedef struct
{
  KlCanvas *canvas;
  KlPoint stretch;
  double scale;
  double progress; /* steps shown so far */
} KlUnitsLayout;

typedef struct
{
  double size;
  KlFont font;
  KlInk ink;
  double align;      /* from 0, starting at its point, to 1, ending there */
  double width;      /* it shrinks to fit this; 0 for no limit */
  gboolean is_minor; /* left out where it would touch other text */
  gboolean may_wrap; /* where it may not shrink enough; only for text that starts at its point */
} KlLettering;

KlUnitsLayout kl_units_layout_new (KlCanvas *canvas, double progress);
/* In pixels. */
KlPoint kl_units_at (const KlUnitsLayout *layout, double x, double y);
/* In pixels, for lettering of @size. */
double kl_units_get_em (const KlUnitsLayout *layout, double size);
KlRect kl_units_get_rect (const KlUnitsLayout *layout, KlRect rect);

/* Framings whose camera puts @low at the layout's @from and @high at its @to, along x or along y. The other
 * axis of that camera is the layout's own, with y negated. A camera holds still in a drag, and so does a
 * scale that is drawn through it. */
KlBounds kl_units_frame_across (double low, double high, double from, double to);
KlBounds kl_units_frame_upward (double low, double high, double from, double to);
/* Where that camera puts a value on the layout, and back. */
double kl_units_find_x (const KlUnitsLayout *layout, double value);
double kl_units_find_y (const KlUnitsLayout *layout, double value);
double kl_units_read_x (const KlCamera *camera, double x);
double kl_units_read_y (const KlCamera *camera, double y);

/* Eases from 0 to 1 while the progress runs from @start to @start + @length. */
double kl_units_ease (const KlUnitsLayout *layout, double start, double length);
/* What is drawn between these two has @opacity. */
void kl_units_begin_fade (KlUnitsLayout *layout, double opacity);
void kl_units_end_fade (KlUnitsLayout *layout, double opacity);

/* One line, with its middle at the height @y. Returns its width on the layout. */
double kl_units_write (KlUnitsLayout *layout, double x, double y, const char *text, KlLettering lettering);
/* Wrapped and centred in @box. */
void kl_units_explain (KlUnitsLayout *layout, KlRect box, const char *text, KlInk ink);
/* Centred in @box, and shrunk to fit it. */
void kl_units_typeset (KlUnitsLayout *layout, KlRect box, const KlMath *math, double size);
void kl_units_draw_title (KlUnitsLayout *layout, const char *title, const char *subtitle);
void kl_units_draw_card (KlUnitsLayout *layout, KlRect rect);
void kl_units_fill (KlUnitsLayout *layout, KlRect rect, double radius, KlInk ink, double alpha);
void kl_units_draw_line (KlUnitsLayout *layout, KlPoint from, KlPoint to, KlPen pen);

/* The scenes are laid out on a board of a fixed size, y down, which is stretched over the canvas. Text and
 * other things that must keep their shape have one scale. */
#pragma once

#include "draw/formula.h"
#include "lessons/lesson.h"

#define KL_BOARD_WIDTH 1000.0
#define KL_BOARD_HEIGHT 660.0

/* The amount as it was given, and as it is wanted. */
#define KL_INK_GIVEN KL_INK_SERIES_1
#define KL_INK_WANTED KL_INK_SERIES_2

typedef struct
{
  KlCanvas *canvas;
  KlPoint stretch;
  double scale;
  double progress; /* steps shown so far */
} KlBoard;

typedef struct
{
  double size;
  KlFont font;
  KlInk ink;
  double align;      /* from 0, starting at its point, to 1, ending there */
  double width;      /* it shrinks to fit this; 0 for no limit */
  gboolean is_minor; /* left out where it would touch other text */
} KlLettering;

KlBoard kl_board_new (KlCanvas *canvas, double progress);
/* In pixels. */
KlPoint kl_board_at (const KlBoard *board, double x, double y);
/* In pixels, for lettering of @size. */
double kl_board_get_em (const KlBoard *board, double size);
KlRect kl_board_get_rect (const KlBoard *board, KlRect rect);

/* Framings whose camera puts @low at the board's @from and @high at its @to, along x or along y. The other
 * axis of that camera is the board's own, with y negated. A camera holds still in a drag, and so does a scale
 * that is drawn through it. */
KlBounds kl_board_frame_across (double low, double high, double from, double to);
KlBounds kl_board_frame_upward (double low, double high, double from, double to);
/* Where that camera puts a value on the board, and back. */
double kl_board_find_x (const KlBoard *board, double value);
double kl_board_find_y (const KlBoard *board, double value);
double kl_board_read_x (const KlCamera *camera, double x);
double kl_board_read_y (const KlCamera *camera, double y);

/* Eases from 0 to 1 while the progress runs from @start to @start + @length. */
double kl_board_ease (const KlBoard *board, double start, double length);
/* What is drawn between these two has @opacity. */
void kl_board_begin_fade (KlBoard *board, double opacity);
void kl_board_end_fade (KlBoard *board, double opacity);

/* One line, with its middle at the height @y. Returns its width on the board. */
double kl_board_write (KlBoard *board, double x, double y, const char *text, KlLettering lettering);
/* Wrapped and centred in @box. */
void kl_board_explain (KlBoard *board, KlRect box, const char *text, KlInk ink);
/* Centred in @box, and shrunk to fit it. */
void kl_board_typeset (KlBoard *board, KlRect box, const KlMath *math, double size);
void kl_board_draw_title (KlBoard *board, const char *title, const char *subtitle);
void kl_board_draw_card (KlBoard *board, KlRect rect);
void kl_board_fill (KlBoard *board, KlRect rect, double radius, KlInk ink, double alpha);
void kl_board_draw_line (KlBoard *board, KlPoint from, KlPoint to, KlPen pen);

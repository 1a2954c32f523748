/* What the lesson's scenes share. Everything is in pixels. */
#pragma once

#include "draw/coil.h"
#include "lessons/rope/settings.h"

/* Of a spring that is a rope of links. */
#define KL_COIL_RADIUS 11

/* Level or upright. */
void kl_draw_coil (KlCanvas *canvas, KlPoint from, KlPoint to, int n_coils, double radius);
/* A light rope that is taut. */
void kl_draw_cord (KlCanvas *canvas, KlPoint from, KlPoint to);
/* A piece of ceiling, wall or floor, @reach to each side of @at, which is hatched on the side @behind. */
void kl_draw_support (KlCanvas *canvas, KlPoint at, KlPoint behind, double reach);
/* A dashed line that marks a place. */
void kl_draw_guide (KlCanvas *canvas, KlPoint from, KlPoint to);

/* The frame's body, of about the area of a square of @side, or a little less. */
typedef struct
{
  KlBodyFigure figure;
  KlPoint size;
} KlRopeLoad;

KlRopeLoad kl_rope_load_new (const KlFrame *frame, double side);
/* With the middle of its outline at @middle. */
void kl_draw_load (KlCanvas *canvas, KlRopeLoad load, KlPoint middle, double fade);

/* The middle of a load on a rope between two anchors: someone stands on @node, and anything else hangs from
 * it. */
KlPoint kl_rope_place_slung_load (KlRopeLoad load, KlPoint node);

/* Cuts a timed plot down to the last @span of the run, so that a quick oscillation does not run together. Its
 * other axis still covers the whole. */
void kl_rope_narrow_plot (const KlFrame *frame, KlPlot *plot, double span);

/* Lines and figures. Any coordinates are safe: what lies beyond Cairo's range is clipped here first. */
#pragma once

#include "draw/canvas.h"

typedef enum
{
  KL_DASH_SOLID,
  KL_DASH_LONG,
  KL_DASH_DOTTED,
  KL_DASH_DOT_DASH,
  KL_DASH_SHORT,
  KL_DASH_DOT_DOT_DASH
} KlDash;

typedef struct
{
  KlInk ink;
  double width;
  KlDash dash;
  double fade;         /* 0 is opaque */
  gboolean is_to_come; /* in place of @fade: as faint as it can be with a contrast of 3:1 */
} KlPen;

/* For the part of a trace that lies in the future. The past should be at least 2.4 wide, to stand out. */
#define KL_PEN_TO_COME(ink, dash) ((KlPen){ (ink), 1.3, (dash), .is_to_come = TRUE })

/* Points in the world, which may be two columns of a table. */
typedef struct
{
  const double *x, *y;
  int stride; /* in doubles */
  int n_points;
} KlPath;

void kl_canvas_set_pen (KlCanvas *canvas, KlPen pen);
/* As kl_paint_stroke (), and labels know of the line. */
void kl_canvas_stroke (KlCanvas *canvas);

void kl_draw_line (KlCanvas *canvas, KlPoint from, KlPoint to, KlPen pen);
/* The same, and labels keep off it. */
void kl_draw_clear_line (KlCanvas *canvas, KlPoint from, KlPoint to, KlPen pen);
/* Through the camera, thinned to a fraction of a pixel. A point that is not finite leaves a gap. */
void kl_draw_path (KlCanvas *canvas, KlPath path, KlPen pen);
void kl_canvas_avoid_path (KlCanvas *canvas, KlPath path);
void kl_draw_polygon (KlCanvas *canvas, const KlPoint *corners, int n_corners, KlInk ink, double alpha);
void kl_draw_box (KlCanvas *canvas, KlRect rect, double radius, KlInk ink, double alpha);
/* A box of paper with a faint outline. */
void kl_draw_card (KlCanvas *canvas, KlRect rect, double radius);
/* A disc with a rim of paper. */
void kl_draw_dot (KlCanvas *canvas, KlPoint centre, double radius, KlInk ink);
/* A disc of paper with a rim of ink. */
void kl_draw_ring (KlCanvas *canvas, KlPoint centre, double radius, KlInk ink);
/* From the direction @start through @sweep, anticlockwise. */
void kl_draw_arc (KlCanvas *canvas, KlPoint centre, double radius, double start, double sweep, KlPen pen);
void kl_draw_arrow (KlCanvas *canvas, KlPoint from, KlPoint to, KlPen pen);

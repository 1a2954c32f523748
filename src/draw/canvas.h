/* What a scene or a plot draws on. All positions are in pixels; kl_at () gives them for the world. */
#pragma once

#include <pango/pangocairo.h>

#include "draw/camera.h"
#include "draw/palette.h"
#include "physics/units/kind.h"

typedef struct
{
  cairo_t *cr;
  KlTheme theme;
  KlNotation notation;
  KlCamera camera;
  KlLandscape landscape;
  gboolean is_ghost;    /* a pinned run is being drawn, faintly and with no labels */
  gboolean is_wordless; /* too small for any text */

  gboolean hides_numbers; /* the picture without anything that could give an answer away */
  double least_text;      /* a size that text fitted to its room must not shrink below; 0 for none */

  guint64 stated; /* the quantities of a problem's figure that have a label so far */

  KlRect covered;    /* by the window's own controls; empty for none */
  KlRect panel_card; /* the same, by a panel's card in the top left corner */

  PangoContext *pango;
  GPtrArray *labels; /* waiting for a place */
  GArray *obstacles; /* KlRect that labels avoid where they can */
  GArray *written;   /* KlRect of every label so far, which no other may touch */
  GArray *arrows;    /* KlSegment for the shaft and the head of each, which no label may touch */
  GArray *lines; /* KlSegment of all that was stroked: a label keeps off them, or else has paper behind it */
  cairo_matrix_t from_device; /* to the canvas's pixels, whatever a lesson has done to Cairo's matrix */
  int n_lost_givens;          /* for which the area had no room at all */
} KlCanvas;

PangoContext *kl_canvas_new_pango_context (void);
void kl_canvas_init (KlCanvas *canvas, cairo_t *cr, KlTheme theme, KlNotation notation);
/* As kl_canvas_init (), with text set in @pango, which comes from kl_canvas_new_pango_context (). */
void kl_canvas_init_sharing (KlCanvas *canvas, cairo_t *cr, KlTheme theme, KlNotation notation,
                             PangoContext *pango);
void kl_canvas_clear (KlCanvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlCanvas, kl_canvas_clear)

/* Clips to the camera's area until kl_canvas_end (), which is with the labels. */
void kl_canvas_begin (KlCanvas *canvas, const KlCamera *camera);
/* Asks labels to keep off a body or a line. */
void kl_canvas_avoid (KlCanvas *canvas, KlRect rect);
void kl_canvas_avoid_line (KlCanvas *canvas, KlPoint from, KlPoint to);
/* Forbids labels to touch a line. kl_draw_arrow () does this itself. */
void kl_canvas_record_arrow (KlCanvas *canvas, KlPoint from, KlPoint to);
/* A flattened path that is about to be stroked. kl_canvas_stroke () does this itself. */
void kl_canvas_record_lines (KlCanvas *canvas, const cairo_path_t *path);
/* Leaves the parts of each KlSegment that lie outside @rect. */
void kl_segments_cut_out (GArray *segments, KlRect rect);
/* Forgets what has been drawn within @rect, which is being painted over. */
void kl_canvas_forget (KlCanvas *canvas, KlRect rect);

/* Gives the inks of sky and ground the colours of the world that has @g, until the next kl_canvas_begin ().
 * Call it before kl_draw_sky (). */
void kl_canvas_set_gravity (KlCanvas *canvas, double g);
void kl_canvas_set_ink (KlCanvas *canvas, KlInk ink, double alpha);

/* Where a line of text along the top of the area must end: at @right, or short of the window's controls. */
static inline double
kl_canvas_get_top_right (const KlCanvas *canvas, double right)
{
  KlRect area = canvas->camera.area;

  return canvas->covered.right > (area.left + area.right) / 2 ? MIN (right, canvas->covered.left - 6) : right;
}

static inline KlPoint
kl_at (const KlCanvas *canvas, double x, double y)
{
  return kl_camera_project (&canvas->camera, x, y);
}

/* The area, and as far beyond it as a shape may still be drawn. */
static inline KlRect
kl_canvas_get_reach (const KlCanvas *canvas)
{
  return kl_rect_grow (canvas->camera.area, 40);
}

static inline KlPoint
kl_at_point (const KlCanvas *canvas, KlPoint world)
{
  return kl_at (canvas, world.x, world.y);
}

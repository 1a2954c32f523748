/* A picture as the steps that paint it, in the pixels of its image. draw/paint.h fills it in. */
#pragma once

#include <pango/pangocairo.h>

#include "draw/camera.h"
#include "draw/palette.h"

typedef enum
{
  KL_STEP_FILL,  /* the inside of its segments, which form closed outlines */
  KL_STEP_LINES, /* the points within @radius of its segments; dashes are cut already */
  KL_STEP_TEXT,
  KL_STEP_CLIP, /* confines the steps before @end to the inside of its segments */
  KL_STEP_FADE  /* gives the steps before @end one @opacity, as a whole */
} KlPaintKind;

typedef struct
{
  KlPaintKind kind;
  KlRect bounds; /* of the pixels that it may change */
  KlColour colour;
  double opacity, radius;
  guint first_segment, n_segments;
  cairo_fill_rule_t fill_rule;
  guint end;
  PangoLayout *layout;
  cairo_matrix_t placing; /* of @layout's corner and units */
} KlPaintStep;

typedef struct
{
  KlPoint size;
  GArray *steps;    /* KlPaintStep */
  GArray *segments; /* KlSegment */
  GArray *open;     /* the index of each clip and fade that has yet to end */
} KlDisplayList;

KlDisplayList *kl_display_list_new (int width, int height);
void kl_display_list_free (KlDisplayList *list);

/* A context that holds paths, pens and matrices as any does, and whose painting goes into @list. */
cairo_t *kl_display_list_new_context (KlDisplayList *list);
/* NULL for a context that paints at once. */
KlDisplayList *kl_display_list_from_context (cairo_t *cr);

/* Each takes its path, colour and the rest from @cr, and leaves them as they are. */
void kl_display_list_add_fill (KlDisplayList *list, cairo_t *cr);
void kl_display_list_add_stroke (KlDisplayList *list, cairo_t *cr);
void kl_display_list_add_disc (KlDisplayList *list, cairo_t *cr, KlPoint centre, double radius);
void kl_display_list_add_text (KlDisplayList *list, cairo_t *cr, PangoLayout *layout, KlPoint corner);
void kl_display_list_begin_clip (KlDisplayList *list, cairo_t *cr);
void kl_display_list_begin_fade (KlDisplayList *list);
/* Ends the last clip or fade. */
void kl_display_list_end (KlDisplayList *list, double opacity);

static inline const KlPaintStep *
kl_display_list_get_step (const KlDisplayList *list, guint index)
{
  return &g_array_index (list->steps, KlPaintStep, index);
}

static inline const KlSegment *
kl_display_list_get_segments (const KlDisplayList *list, const KlPaintStep *step)
{
  return &g_array_index (list->segments, KlSegment, step->first_segment);
}

static inline KlRect
kl_segment_get_box (KlSegment segment)
{
  return (KlRect){ MIN (segment.from.x, segment.to.x), MIN (segment.from.y, segment.to.y),
                   MAX (segment.from.x, segment.to.x), MAX (segment.from.y, segment.to.y) };
}

/* Inside out where they do not overlap. */
static inline KlRect
kl_rect_intersect (KlRect a, KlRect b)
{
  return (KlRect){ MAX (a.left, b.left), MAX (a.top, b.top), MIN (a.right, b.right),
                   MIN (a.bottom, b.bottom) };
}

static inline gboolean
kl_rect_is_empty (KlRect rect)
{
  return !(rect.left < rect.right && rect.top < rect.bottom);
}

/* Points, boxes, and the map from the world (SI, y up) to the canvas (pixels, y down). */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} KlPoint;
typedef struct
{
  double left, top, right, bottom;
} KlRect;
typedef struct
{
  KlPoint from, to;
} KlSegment;
typedef struct
{
  double min_x, min_y, max_x, max_y;
} KlBounds;

#define KL_BOUNDS_EMPTY ((KlBounds){ INFINITY, INFINITY, -INFINITY, -INFINITY })

typedef struct
{
  KlRect area;
  KlPoint scale;       /* pixels to the unit, both positive */
  KlPoint centre;      /* the world point in the middle of @area */
  gboolean is_flipped; /* the world's y is shown with the other sign, for a graph with down as positive */
} KlCamera;

/* A value of the world's y as the camera shows it, or back. */
static inline double
kl_camera_orient (const KlCamera *camera, double y)
{
  return camera->is_flipped ? 0 - y : y;
}

static inline KlPoint
kl_point (double x, double y)
{
  return (KlPoint){ x, y };
}
/* @point + @amount · @direction */
static inline KlPoint
kl_point_move (KlPoint point, KlPoint direction, double amount)
{
  return (KlPoint){ point.x + amount * direction.x, point.y + amount * direction.y };
}
static inline KlPoint
kl_point_mix (KlPoint from, KlPoint to, double amount)
{
  return kl_point_move (from, kl_point_move (to, from, -1), amount);
}
static inline double
kl_point_distance (KlPoint a, KlPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}
/* The unit vector from one point to another; zero where they coincide. */
KlPoint kl_point_towards (KlPoint from, KlPoint to);

gboolean kl_rect_contains (KlRect rect, KlPoint point);

static inline gboolean
kl_rect_overlaps (KlRect a, KlRect b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* The point of @rect that is nearest to @point. */
static inline KlPoint
kl_rect_clamp (KlRect rect, KlPoint point)
{
  return (KlPoint){ fmin (fmax (point.x, rect.left), rect.right),
                    fmin (fmax (point.y, rect.top), rect.bottom) };
}

/* By @margin on every side. */
static inline KlRect
kl_rect_grow (KlRect rect, double margin)
{
  return (KlRect){ rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin };
}

KlRect kl_rect_around (KlPoint centre, double half_width, double half_height);
/* Moves both ends into @rect. FALSE where no part of the segment is there. */
gboolean kl_clip_segment (KlRect rect, KlPoint *from, KlPoint *to);
/* Values that are not finite are left out. */
void kl_bounds_include (KlBounds *bounds, double x, double y);

/* Fits @bounds into @area less @padding. Unless it may @stretch, both axes have one scale, and spare height
 * goes above. */
KlCamera kl_camera_fit (KlRect area, KlRect padding, KlBounds bounds, gboolean stretch);
KlPoint kl_camera_project (const KlCamera *camera, double x, double y);
KlPoint kl_camera_unproject (const KlCamera *camera, KlPoint pixel);
KlBounds kl_camera_get_visible (const KlCamera *camera);

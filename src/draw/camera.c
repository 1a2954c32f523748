#include "draw/camera.h"

/* Cairo holds coordinates in 24.8 fixed point. */
#define FAR 1e6

KlPoint
kl_point_towards (KlPoint from, KlPoint to)
{
  double length = kl_point_distance (from, to);

  return length > 0 ? kl_point ((to.x - from.x) / length, (to.y - from.y) / length) : kl_point (0, 0);
}

gboolean
kl_rect_contains (KlRect rect, KlPoint point)
{
  return point.x >= rect.left && point.x <= rect.right && point.y >= rect.top && point.y <= rect.bottom;
}

KlRect
kl_rect_around (KlPoint centre, double half_width, double half_height)
{
  return (KlRect){ centre.x - half_width, centre.y - half_height, centre.x + half_width,
                   centre.y + half_height };
}

void
kl_bounds_include (KlBounds *bounds, double x, double y)
{
  if (isfinite (x) && isfinite (y))
    *bounds = (KlBounds){ MIN (bounds->min_x, x), MIN (bounds->min_y, y), MAX (bounds->max_x, x),
                          MAX (bounds->max_y, y) };
}

/* Zero where the span is too thin to draw. */
static double
get_span (double low, double high)
{
  return high - low > MAX (1e-11 * fabs (high), 1e-200) ? high - low : 0;
}

KlCamera
kl_camera_fit (KlRect area, KlRect padding, KlBounds bounds, gboolean stretch)
{
  if (!(bounds.min_x <= bounds.max_x && bounds.min_y <= bounds.max_y))
    bounds = (KlBounds){ 0 };

  double width = MAX (area.right - area.left - padding.left - padding.right, 8),
         height = MAX (area.bottom - area.top - padding.top - padding.bottom, 8);
  double span_x = get_span (bounds.min_x, bounds.max_x), span_y = get_span (bounds.min_y, bounds.max_y);
  KlPoint scale = { width / (span_x > 0 ? span_x : MAX (1, fabs (bounds.max_x))),
                    height / (span_y > 0 ? span_y : MAX (1, fabs (bounds.max_y))) };
  double middle_y = (bounds.min_y + bounds.max_y) / 2;

  if (!stretch)
    {
      scale.x = scale.y = (span_x > 0) == (span_y > 0) ? MIN (scale.x, scale.y)
                          : span_x > 0                 ? scale.x
                                                       : scale.y;
      middle_y = bounds.min_y + height / 2 / scale.y;
    }
  return (KlCamera){ area,
                     scale,
                     { (bounds.min_x + bounds.max_x) / 2 + (padding.right - padding.left) / 2 / scale.x,
                       middle_y + (padding.top - padding.bottom) / 2 / scale.y } };
}

KlPoint
kl_camera_project (const KlCamera *camera, double x, double y)
{
  const KlRect *area = &camera->area;

  return kl_point ((area->left + area->right) / 2 + (x - camera->centre.x) * camera->scale.x,
                   (area->top + area->bottom) / 2
                       - (kl_camera_orient (camera, y) - camera->centre.y) * camera->scale.y);
}

KlPoint
kl_camera_unproject (const KlCamera *camera, KlPoint pixel)
{
  const KlRect *area = &camera->area;

  return kl_point (
      camera->centre.x + (pixel.x - (area->left + area->right) / 2) / camera->scale.x,
      kl_camera_orient (camera,
                        camera->centre.y - (pixel.y - (area->top + area->bottom) / 2) / camera->scale.y));
}

KlBounds
kl_camera_get_visible (const KlCamera *camera)
{
  KlPoint low = kl_camera_unproject (camera, kl_point (camera->area.left, camera->area.bottom));
  KlPoint high = kl_camera_unproject (camera, kl_point (camera->area.right, camera->area.top));

  return (KlBounds){ low.x, MIN (low.y, high.y), high.x, MAX (low.y, high.y) };
}

gboolean
kl_clip_segment (KlRect rect, KlPoint *from, KlPoint *to)
{
  KlPoint start = *from, run = kl_point_move (*to, start, -1);
  const double outward[] = { -run.x, run.x, -run.y, run.y };
  const double room[] = { start.x - rect.left, rect.right - start.x, start.y - rect.top,
                          rect.bottom - start.y };
  double enter = 0, leave = 1;

  if (!isfinite (run.x + run.y))
    return FALSE;
  for (int side = 0; side < 4; side++)
    {
      if (outward[side] == 0 && room[side] < 0)
        return FALSE;
      if (outward[side] < 0)
        enter = MAX (enter, room[side] / outward[side]);
      if (outward[side] > 0)
        leave = MIN (leave, room[side] / outward[side]);
    }
  *from = kl_point_move (start, run, enter);
  *to = kl_point_move (start, run, leave);
  return enter <= leave && fabs (from->x) + fabs (from->y) + fabs (to->x) + fabs (to->y) < FAR;
}

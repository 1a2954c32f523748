#include "draw/coil.h"

int
kl_trace_coil (KlPoint from, KlPoint to, int n_coils, double radius, KlPoint points[2 * KL_MAX_COILS + 4])
{
  KlPoint along = kl_point_towards (from, to), across = { -along.y, along.x };
  double lead = fmin (18, kl_point_distance (from, to) / 8);
  KlPoint first = kl_point_move (from, along, lead), last = kl_point_move (to, along, -lead);
  int n_points = 0;

  points[n_points++] = from;
  points[n_points++] = first;
  for (int i = 0; i < 2 * n_coils; i++)
    points[n_points++] = kl_point_move (kl_point_mix (first, last, (i + 0.5) / (2 * n_coils)), across,
                                        i % 2 ? radius : -radius);
  points[n_points++] = last;
  points[n_points++] = to;
  return n_points;
}

void
kl_draw_zigzag (KlCanvas *canvas, KlPoint from, KlPoint to, int n_coils, double radius, KlPen pen)
{
  KlPoint points[2 * KL_MAX_COILS + 4];
  int n_points = kl_trace_coil (from, to, n_coils, radius, points);

  for (int i = 1; i < n_points; i++)
    kl_draw_line (canvas, points[i - 1], points[i], pen);
}

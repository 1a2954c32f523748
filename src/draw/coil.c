#include "draw/coil.h"

void
kl_draw_zigzag (KlCanvas *canvas, KlPoint from, KlPoint to, int n_coils, double radius, KlPen pen)
{
  KlPoint along = kl_point_towards (from, to), across = { -along.y, along.x };
  double lead = fmin (14, kl_point_distance (from, to) / 8);
  KlPoint first = kl_point_move (from, along, lead), last = kl_point_move (to, along, -lead), corner = first;

  kl_draw_line (canvas, from, first, pen);
  for (int i = 0; i < 2 * n_coils; i++)
    {
      KlPoint next = kl_point_move (kl_point_mix (first, last, (i + 0.5) / (2 * n_coils)), across,
                                    i % 2 ? radius : -radius);

      kl_draw_line (canvas, corner, next, pen);
      corner = next;
    }
  kl_draw_line (canvas, corner, last, pen);
  kl_draw_line (canvas, last, to, pen);
}

#include "physics/sketch/graph-line.h"

#include <math.h>

int
kl_graph_line_find_part (const KlGraphLine *line, double t)
{
  int part = 0;

  while (part + 1 < line->n_parts && t >= line->times[part + 1])
    part++;
  return part;
}

double
kl_graph_line_get_value (const KlGraphLine *line, double t)
{
  int part = kl_graph_line_find_part (line, t);

  return kl_graph_piece_get_value (line->pieces[part],
                                   (t - line->times[part]) / kl_graph_line_get_span (line, part));
}

double
kl_graph_line_get_peak (const KlGraphLine *line)
{
  double peak = 0;

  for (int part = 0; part < line->n_parts; part++)
    for (int half = 0; half <= 2; half++)
      peak = fmax (peak, fabs (kl_graph_piece_get_value (line->pieces[part], half / 2.0)));
  return peak;
}

KlGraphLine
kl_graph_line_scale (const KlGraphLine *line, double factor, double offset)
{
  KlGraphLine scaled = *line;

  for (KlGraphPiece *piece = scaled.pieces; piece < scaled.pieces + scaled.n_parts; piece++)
    *piece =
        (KlGraphPiece){ factor * piece->start + offset, factor * piece->end + offset, factor * piece->bow };
  return scaled;
}

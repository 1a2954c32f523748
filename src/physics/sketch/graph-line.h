/* The line of a motion graph, true or sketched: one parabola or straight piece in each part of the time. A
 * plain value. */
#pragma once

#include <glib.h>

/* Each of six stages may turn round once. */
#define KL_MAX_PARTS 12

typedef struct
{
  double start, end;
  double bow; /* how far its middle lies above the straight line between those */
} KlGraphPiece;

typedef struct
{
  int n_parts;
  double times[KL_MAX_PARTS + 1]; /* from 0 */
  KlGraphPiece pieces[KL_MAX_PARTS];
} KlGraphLine;

static inline double
kl_graph_piece_get_rise (KlGraphPiece piece)
{
  return piece.end - piece.start;
}

/* @share runs from 0 at its start to 1 at its end. */
static inline double
kl_graph_piece_get_value (KlGraphPiece piece, double share)
{
  return piece.start + share * (kl_graph_piece_get_rise (piece) + 4 * piece.bow * (1 - share));
}

/* For each whole part, not for each second. */
static inline double
kl_graph_piece_get_slope (KlGraphPiece piece, double share)
{
  return kl_graph_piece_get_rise (piece) + 4 * piece.bow * (1 - 2 * share);
}

static inline double
kl_graph_line_get_span (const KlGraphLine *line, int part)
{
  return line->times[part + 1] - line->times[part];
}

static inline double
kl_graph_line_get_duration (const KlGraphLine *line)
{
  return line->times[line->n_parts];
}

/* What a part is called, on the graph and in messages. */
static inline char
kl_graph_part_get_letter (int part)
{
  return (char) ('A' + part);
}

/* The later one at a time where two meet, and the nearest outside them all. */
int kl_graph_line_find_part (const KlGraphLine *line, double t);
double kl_graph_line_get_value (const KlGraphLine *line, double t);
/* The largest size at the start, middle or end of any piece. */
double kl_graph_line_get_peak (const KlGraphLine *line);
/* With every value times @factor, and then raised by @offset. */
KlGraphLine kl_graph_line_scale (const KlGraphLine *line, double factor, double offset);

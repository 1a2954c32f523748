/* Each feature is a number with a sign: a height, a rise, a bow, or the difference of two of those. The true
 * one is first brought to the sketch's own size. The sketch is at fault only where it clearly has another
 * sign, so there is a band in which a line passes both as level and as sloping. Sizes are in the sketch's
 * heights. */
#include "physics/sketch/features.h"

#include <math.h>

/* How far an unsteady hand may be out in a height or a rise, and in a bow. */
#define WOBBLE 0.08
#define BOW_WOBBLE 0.055
/* How early or late it may be, as a share of the whole time. */
#define LATENESS 0.02
/* Of a sketch's peak: what still counts as zero in a large one. */
#define ZERO_SHARE 0.14
/* A height or rise of this size is always taken as meant. */
#define CLEAR 0.09
/* A sketch is held to the features that would show at this size. */
#define LEAST_SIZE 0.3
/* The bow of a true piece, as a share of its rise; from rest it is 1/4. Below the first it may be drawn with
 * a ruler, and from the second on its curve must be plain to see. */
#define SLIGHT_BOW 0.03
#define PLAIN_BOW 0.1
/* Two sizes are ranked only where one is this many times the other. */
#define CLEAR_RATIO 1.4
/* Of the larger: how far apart two sizes may be drawn that should be equal. */
#define EQUAL_SHARE 0.4

typedef struct
{
  const KlGraphLine *sketch, *truth;
  KlGraphKind kind;
  gboolean has_origin;
  double height_scale, rise_scale; /* from the truth to the sketch */
} Comparison;

gboolean
kl_sketch_takes_as_zero (const KlGraphLine *sketch, double drawn)
{
  return fabs (drawn) <= fmax (WOBBLE, ZERO_SHARE * kl_graph_line_get_peak (sketch));
}

static gboolean
agrees (const Comparison *self, double drawn, double wanted)
{
  if (wanted == 0)
    return kl_sketch_takes_as_zero (self->sketch, drawn);
  return copysign (1, wanted) * drawn >= fmin (fabs (wanted) - WOBBLE, fmin (fabs (wanted) / 3, CLEAR));
}

static gboolean
height_agrees (const Comparison *self, int part, double share)
{
  KlGraphPiece drawn = self->sketch->pieces[part], wanted = self->truth->pieces[part];

  return agrees (self, kl_graph_piece_get_value (drawn, share),
                 self->height_scale * kl_graph_piece_get_value (wanted, share));
}

static KlSketchFault
check_start (const Comparison *self, int part)
{
  const KlGraphPiece *drawn = &self->sketch->pieces[part], *wanted = &self->truth->pieces[part];

  if (part == 0)
    return self->kind == KL_GRAPH_A || !self->has_origin || height_agrees (self, 0, 0) ? KL_SKETCH_RIGHT
                                                                                       : KL_SKETCH_START;

  gboolean is_joined = fabs (wanted->start - wanted[-1].end) * self->height_scale < 1e-6;
  return self->kind != KL_GRAPH_A && is_joined && !agrees (self, drawn->start - drawn[-1].end, 0)
             ? KL_SKETCH_JUMP
             : KL_SKETCH_RIGHT;
}

static KlSketchFault
check_side (const Comparison *self, int part)
{
  if (self->kind == KL_GRAPH_X || height_agrees (self, part, 0.5))
    return KL_SKETCH_RIGHT;
  if (kl_graph_piece_get_value (self->truth->pieces[part], 0.5) == 0)
    return KL_SKETCH_OFF_AXIS;
  return fabs (kl_graph_piece_get_value (self->sketch->pieces[part], 0.5)) < CLEAR ? KL_SKETCH_ON_AXIS
                                                                                   : KL_SKETCH_WRONG_SIDE;
}

static KlSketchFault
check_rise (const Comparison *self, int part)
{
  double drawn = kl_graph_piece_get_rise (self->sketch->pieces[part]);
  double wanted = self->rise_scale * kl_graph_piece_get_rise (self->truth->pieces[part]);

  /* No hand draws a line that is exactly level, except by the axis: that one was left level on purpose. */
  if (drawn == 0 && wanted != 0 && self->sketch->pieces[part].start != 0)
    return KL_SKETCH_LEVEL;
  /* A step that comes a little early or late tilts the level line beside it. */
  if (agrees (self, self->kind == KL_GRAPH_A ? drawn / 1.5 : drawn, wanted))
    return KL_SKETCH_RIGHT;
  if (wanted == 0)
    return KL_SKETCH_SLOPED;
  return fabs (drawn) < CLEAR ? KL_SKETCH_LEVEL : KL_SKETCH_WRONG_WAY;
}

/* How far a piece goes beyond its nearer end before it comes back. */
static double
get_overshoot (KlGraphPiece piece)
{
  double excess = 4 * fabs (piece.bow) - fabs (kl_graph_piece_get_rise (piece));

  return excess > 0 ? excess * excess / (16 * fabs (piece.bow)) : 0;
}

static KlSketchFault
check_bow (const Comparison *self, int part)
{
  KlGraphPiece drawn = self->sketch->pieces[part], wanted = self->truth->pieces[part];
  double rise = fabs (kl_graph_piece_get_rise (drawn)), bow = copysign (1, wanted.bow) * drawn.bow;

  if (wanted.bow == 0)
    return fabs (bow) <= fmax (BOW_WOBBLE, 0.12 * rise) ? KL_SKETCH_RIGHT : KL_SKETCH_CURVED;

  double share = fabs (wanted.bow / kl_graph_piece_get_rise (wanted)), faithful = share * rise;
  if (bow < -CLEAR / 2)
    return KL_SKETCH_WRONG_BEND;
  /* No hand draws a line with no bow at all: that one was left straight on purpose. */
  if ((bow == 0 && rise > 0 && share >= SLIGHT_BOW)
      || (share >= PLAIN_BOW && bow < fmin (faithful - BOW_WOBBLE / 2, faithful / 4.5)))
    return KL_SKETCH_STRAIGHT;
  return agrees (self, get_overshoot (drawn), 0) ? KL_SKETCH_RIGHT : KL_SKETCH_TURNS;
}

static KlSketchFault
check_end (const Comparison *self, int part)
{
  KlGraphPiece drawn = self->sketch->pieces[part];
  double slip = LATENESS * kl_graph_line_get_duration (self->truth) * fabs (kl_graph_piece_get_rise (drawn))
                / kl_graph_line_get_span (self->truth, part);

  if (self->kind != KL_GRAPH_V || height_agrees (self, part, 1))
    return KL_SKETCH_RIGHT;
  /* A steep line that meets the axis a little early or late is far from it at the border. */
  return self->truth->pieces[part].end == 0 && fabs (drawn.end) <= WOBBLE + slip ? KL_SKETCH_RIGHT
                                                                                 : KL_SKETCH_END;
}

static double
get_range (const KlGraphLine *line)
{
  double low = INFINITY, high = -INFINITY;

  for (const KlGraphPiece *piece = line->pieces; piece < line->pieces + line->n_parts; piece++)
    {
      low = fmin (low, fmin (piece->start, piece->end));
      high = fmax (high, fmax (piece->start, piece->end));
    }
  return high - low;
}

/* Positions rest on areas, which are hard to judge by eye. So one is only held to be near the mark, or on one
 * side of it, where that is plain. */
static gboolean
lies_as_it_should (const Comparison *self, double drawn, double wanted)
{
  double share = wanted / get_range (self->truth), range = get_range (self->sketch);

  if (fabs (share) < 1e-6)
    return fabs (drawn) <= fmax (1.5 * WOBBLE, 0.25 * range);
  return !(fabs (share) >= 0.3) || agrees (self, drawn, share * range);
}

static gboolean
ends_in_place (const Comparison *self, int part)
{
  const KlGraphPiece *drawn = self->sketch->pieces, *wanted = self->truth->pieces;

  return lies_as_it_should (self, drawn[part].end - drawn->start, wanted[part].end - wanted->start)
         && (!self->has_origin || lies_as_it_should (self, drawn[part].end, wanted[part].end));
}

/* Each pair holds two sizes, and the true ones are on the sketch's scale. */
static gboolean
ranks_alike (const Comparison *self, const double drawn[2], const double wanted[2])
{
  double larger = fmax (wanted[0], wanted[1]), smaller = fmin (wanted[0], wanted[1]);

  if (smaller == 0)
    return TRUE;
  if (larger - smaller < 1e-6 * larger)
    return fabs (drawn[0] - drawn[1]) <= WOBBLE + EQUAL_SHARE * fmax (drawn[0], drawn[1]);
  return larger < CLEAR_RATIO * smaller || agrees (self, drawn[0] - drawn[1], (wanted[0] - wanted[1]) / 2);
}

static KlSketchFault
check_pair (const Comparison *self, const int parts[2])
{
  double heights[2][2], rises[2][2];
  double shorter =
      fmin (kl_graph_line_get_span (self->truth, parts[0]), kl_graph_line_get_span (self->truth, parts[1]));

  for (int i = 0; i < 2; i++)
    {
      KlGraphPiece drawn = self->sketch->pieces[parts[i]], wanted = self->truth->pieces[parts[i]];
      double share = shorter / kl_graph_line_get_span (self->truth, parts[i]);

      heights[0][i] = fmax (fabs (drawn.start), fabs (drawn.end));
      heights[1][i] = self->height_scale * fmax (fabs (wanted.start), fabs (wanted.end));
      /* Over the same time. A curve has no one slope to compare. */
      rises[0][i] = share * fabs (kl_graph_piece_get_rise (drawn));
      rises[1][i] = wanted.bow == 0 ? share * self->rise_scale * fabs (kl_graph_piece_get_rise (wanted)) : 0;
    }
  if (self->kind != KL_GRAPH_X && !ranks_alike (self, heights[0], heights[1]))
    return KL_SKETCH_HEIGHTS;
  return ranks_alike (self, rises[0], rises[1]) ? KL_SKETCH_RIGHT : KL_SKETCH_STEEPNESS;
}

static double
get_scale (double drawn, double wanted)
{
  return wanted > 0 ? fmax (drawn, LEAST_SIZE) / wanted : 0;
}

KlSketchVerdict
kl_sketch_compare (const KlGraphLine *sketch, const KlGraphLine *truth, KlGraphKind kind, gboolean has_origin)
{
  static KlSketchFault (*const checks[]) (const Comparison *, int) = { check_start, check_side, check_rise,
                                                                       check_bow, check_end };
  Comparison self = { sketch,
                      truth,
                      kind,
                      has_origin || kind != KL_GRAPH_X,
                      get_scale (kl_graph_line_get_peak (sketch), kl_graph_line_get_peak (truth)),
                      get_scale (get_range (sketch), get_range (truth)) };
  KlSketchFault fault;

  /* From 20 m/s to 21 m/s, a line that is drawn to scale hardly rises. */
  if (self.has_origin)
    self.rise_scale = fmin (self.rise_scale, self.height_scale);
  for (int part = 0; part < truth->n_parts; part++)
    for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
      if ((fault = checks[i](&self, part)) != KL_SKETCH_RIGHT)
        return (KlSketchVerdict){ fault, part, KL_NO_PART };

  for (int part = 0; part < truth->n_parts; part++)
    {
      if (kind == KL_GRAPH_X && get_range (truth) > 0 && !ends_in_place (&self, part))
        return (KlSketchVerdict){ KL_SKETCH_END, part, KL_NO_PART };
      for (int earlier = 0; earlier < part; earlier++)
        if ((fault = check_pair (&self, (int[]){ earlier, part })) != KL_SKETCH_RIGHT)
          return (KlSketchVerdict){ fault, part, earlier };
    }
  return (KlSketchVerdict){ KL_SKETCH_RIGHT, KL_NO_PART, KL_NO_PART };
}

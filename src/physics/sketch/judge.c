/* A usual mistake is found by drawing the graph that it would give, and comparing the sketch with that. */
#include "physics/sketch/judge.h"

#include <math.h>

#include "physics/sketch/features.h"

/* Below this the wobble of a hand is as large as the sketch. */
#define SMALLEST_SKETCH 0.15
/* Of the steepest part: a larger change of slope is a corner. */
#define SHARP_CORNER 0.6

/* 1, −1, or 0 at rest. */
static double
get_heading (const KlGraphTask *task, int part)
{
  double v = kl_graph_piece_get_value (task->lines[KL_GRAPH_V].pieces[part], 0.5);

  return (v > 0) - (v < 0);
}

/* The graph of someone who makes @mistake, which does not apply where that is the true one. */
static KlGraphLine
draw_mistaken (const KlGraphTask *task, KlSketchFault mistake)
{
  KlGraphLine line = task->lines[task->sketched];

  for (int part = 0; part < line.n_parts; part++)
    {
      KlGraphPiece *piece = &line.pieces[part];
      double factor = mistake == KL_SKETCH_UPSIDE_DOWN ? -1 : get_heading (task, part);

      if (mistake == KL_SKETCH_SIGN_OF_VELOCITY)
        factor *= copysign (1, piece->start);
      *piece = (KlGraphPiece){ factor * piece->start, factor * piece->end, factor * piece->bow };
      if (mistake != KL_SKETCH_DISTANCE)
        continue;

      double so_far = part > 0 ? piece[-1].end : 0;
      *piece = (KlGraphPiece){ so_far, so_far + kl_graph_piece_get_rise (*piece), piece->bow };
    }
  return line;
}

static gboolean
looks_like (const KlGraphLine *sketch, const KlGraphLine *line, KlGraphKind kind, gboolean has_origin)
{
  return kl_graph_line_get_peak (line) > 0
         && kl_sketch_compare (sketch, line, kind, has_origin).fault == KL_SKETCH_RIGHT;
}

static gboolean
turns_round (const KlGraphTask *task)
{
  double least = 0, most = 0;

  for (int part = 0; part < task->lines[KL_GRAPH_V].n_parts; part++)
    {
      least = fmin (least, get_heading (task, part));
      most = fmax (most, get_heading (task, part));
    }
  return least < 0 && most > 0;
}

/* Up and down again, as an arch or with a ruler. */
static gboolean
looks_like_path (const KlGraphTask *task, const KlGraphLine *sketch)
{
  KlGraphLine arch = kl_graph_line_scale (&task->lines[KL_GRAPH_X], task->is_down ? -1 : 1, 0), ruled = arch;

  for (int part = 0; part < ruled.n_parts; part++)
    ruled.pieces[part].bow = 0;
  return looks_like (sketch, &arch, KL_GRAPH_X, FALSE)
         || (turns_round (task) && sketch->pieces[0].end > 0
             && !kl_sketch_takes_as_zero (sketch, sketch->pieces[0].end)
             && looks_like (sketch, &ruled, KL_GRAPH_X, FALSE));
}

static KlSketchVerdict
find_whole_mistake (const KlGraphTask *task, const KlGraphLine *sketch)
{
  static const struct
  {
    KlSketchFault mistake;
    KlGraphKind kind;
    gboolean needs_turn; /* without one it cannot be told from a simpler mistake */
  } mistakes[] = {
    { KL_SKETCH_SPEED, KL_GRAPH_V },
    { KL_SKETCH_DISTANCE, KL_GRAPH_X, TRUE },
    { KL_SKETCH_SIGN_OF_SLOWING, KL_GRAPH_A, TRUE },
    { KL_SKETCH_UPSIDE_DOWN },
    { KL_SKETCH_SIGN_OF_VELOCITY, KL_GRAPH_A },
  };

  if (task->is_upright && task->sketched != KL_GRAPH_X && task->shown != KL_GRAPH_X
      && looks_like_path (task, sketch))
    return (KlSketchVerdict){ KL_SKETCH_PATH, KL_NO_PART, KL_NO_PART };
  /* From a story, people draw the quantity that they can see: the position, or else the velocity. */
  for (KlGraphKind kind = KL_GRAPH_X; kind < KL_N_GRAPH_KINDS; kind++)
    if (kind != task->sketched && (kind == task->shown || kind < task->sketched)
        && looks_like (sketch, &task->lines[kind], kind, FALSE))
      return (KlSketchVerdict){ KL_SKETCH_COPY, KL_NO_PART, KL_NO_PART, kind };
  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      if ((mistakes[i].kind != KL_GRAPH_NONE && mistakes[i].kind != task->sketched)
          || (mistakes[i].needs_turn && !turns_round (task)))
        continue;

      KlGraphLine mistaken = draw_mistaken (task, mistakes[i].mistake);
      if (looks_like (sketch, &mistaken, task->sketched,
                      task->has_origin && mistakes[i].mistake != KL_SKETCH_DISTANCE))
        return (KlSketchVerdict){ mistakes[i].mistake, KL_NO_PART, KL_NO_PART };
    }
  return (KlSketchVerdict){ KL_SKETCH_RIGHT };
}

/* Whether the body turns round at the end of @part, and the sketch of its acceleration dips to zero there. */
static gboolean
is_zero_at_turn (const KlGraphTask *task, const KlGraphLine *sketch, int part)
{
  const KlGraphPiece *drawn = &sketch->pieces[part], *wanted = &task->lines[KL_GRAPH_A].pieces[part];

  return task->sketched == KL_GRAPH_A && part >= 0 && part + 1 < sketch->n_parts && wanted[0].end != 0
         && get_heading (task, part) * get_heading (task, part + 1) < 0
         && ((fabs (drawn[0].end) < fabs (drawn[0].start) / 2
              && !kl_sketch_takes_as_zero (sketch, drawn[0].start))
             || (fabs (drawn[1].start) < fabs (drawn[1].end) / 2
                 && !kl_sketch_takes_as_zero (sketch, drawn[1].end)));
}

/* Whether the body stops by the end of @part, away from zero, and the sketch of its position goes back there.
 */
static gboolean
returns_to_zero (const KlGraphTask *task, const KlGraphLine *sketch, int part)
{
  const KlGraphPiece *wanted = task->lines[KL_GRAPH_X].pieces;

  return task->sketched == KL_GRAPH_X && part > 0 && task->lines[KL_GRAPH_V].pieces[part].end == 0
         && wanted[part].end != 0 && kl_sketch_takes_as_zero (sketch, sketch->pieces[part].end)
         && !kl_sketch_takes_as_zero (sketch, sketch->pieces[part - 1].end);
}

static double
get_slope (const KlGraphLine *line, int part, double share)
{
  return kl_graph_piece_get_slope (line->pieces[part], share) / kl_graph_line_get_span (line, part);
}

/* Slopes are hard to match by hand, so a corner earns only a remark. */
static int
find_corner (const KlGraphTask *task, const KlGraphLine *sketch)
{
  const KlGraphPiece *v = task->lines[KL_GRAPH_V].pieces;
  double steepest = 0;

  for (int part = 0; part < sketch->n_parts; part++)
    steepest = fmax (steepest, fabs (get_slope (sketch, part, 0.5)));
  for (int part = 1; task->sketched == KL_GRAPH_X && part < sketch->n_parts; part++)
    if (fabs (v[part].start - v[part - 1].end) <= 1e-6 * fabs (v[part].start)
        && fabs (get_slope (sketch, part, 0) - get_slope (sketch, part - 1, 1)) > SHARP_CORNER * steepest)
      return part;
  return KL_NO_PART;
}

KlSketchVerdict
kl_sketch_judge (const KlGraphTask *task, const KlGraphLine *sketch)
{
  const KlGraphLine *truth = &task->lines[task->sketched];

  if (kl_graph_line_get_peak (sketch) < SMALLEST_SKETCH && kl_graph_line_get_peak (truth) > 0)
    return (KlSketchVerdict){ KL_SKETCH_BLANK, KL_NO_PART, KL_NO_PART };

  KlSketchVerdict verdict = kl_sketch_compare (sketch, truth, task->sketched, task->has_origin);
  if (verdict.fault == KL_SKETCH_RIGHT)
    {
      verdict.part = find_corner (task, sketch);
      return verdict;
    }

  KlSketchVerdict whole = find_whole_mistake (task, sketch);
  if (whole.fault != KL_SKETCH_RIGHT)
    return whole;
  for (int before = verdict.part - 1; before <= verdict.part; before++)
    if (is_zero_at_turn (task, sketch, before))
      return (KlSketchVerdict){ KL_SKETCH_ZERO_AT_TURN, before + 1, before };
  if (returns_to_zero (task, sketch, verdict.part))
    return (KlSketchVerdict){ KL_SKETCH_RETURNS_TO_ZERO, verdict.part, KL_NO_PART };
  return verdict;
}

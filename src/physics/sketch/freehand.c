/* Each part gets the parabola that fits the stroke best. A hand turns its corners a little early or late, so
 * the ends of a part are left out of the fit where they belong to its neighbour. */
#include "physics/sketch/freehand.h"

#include <gsl/gsl_linalg.h>
#include <math.h>

#define N_SAMPLES 40
#define FEWEST_SAMPLES 24
/* In samples, at each end of a part. */
#define TRIM_STEP 2
#define MOST_TRIMMED 10
/* In the sketch's heights: what leaving out one sample must take off the worst misfit. */
#define TRIM_COST 0.004
/* Less than this was meant as nothing; ends that are closer than the next were meant to meet; and a spike on
 * the border of two parts that is taller than the last was meant too. */
#define SLIGHT 0.03
#define NARROW_GAP 0.08
#define TALL_SPIKE 0.25
/* Of a part: how far from its end a corner may be. */
#define CORNER_REACH 0.25
/* How many times further that is, at most, in the longer of two parts. */
#define LONGER_REACH 2
/* Of the whole time. */
#define LONGEST_STEP_BACK 0.15

typedef struct
{
  const KlFreehandPoint *points;
  int n_points;
} Stroke;

gboolean
kl_freehand_doubles_back (const KlFreehandPoint *points, int n_points, double duration)
{
  double earliest = INFINITY, latest = -INFINITY, forward = 0, back = 0;

  for (int i = 0; i < n_points; i++)
    {
      earliest = fmin (earliest, points[i].t);
      latest = fmax (latest, points[i].t);
      forward = fmax (forward, points[i].t - earliest);
      back = fmax (back, latest - points[i].t);
    }
  return fmin (forward, back) > LONGEST_STEP_BACK * duration;
}

/* Where the stroke last passed @t, or NaN. */
static double
read_height (Stroke stroke, double t)
{
  for (int i = stroke.n_points - 1; i > 0; i--)
    {
      KlFreehandPoint from = stroke.points[i - 1], to = stroke.points[i];

      if (from.t != to.t && (from.t - t) * (to.t - t) <= 0)
        return from.height + (to.height - from.height) * (t - from.t) / (to.t - from.t);
    }
  return NAN;
}

static double
get_share (int sample)
{
  return (sample + 0.5) / N_SAMPLES;
}

/* By least squares, through the samples from @first to before @last. Returns the worst misfit. */
static double
fit_samples (const double *heights, int first, int last, KlGraphPiece *piece)
{
  double products[3][3] = { 0 }, sums[3] = { 0 }, worst = 0;
  gsl_matrix_view matrix = gsl_matrix_view_array (products[0], 3, 3);
  gsl_vector_view vector = gsl_vector_view_array (sums, 3);

  for (int i = first; i < last; i++)
    {
      double share = get_share (i), weights[] = { 1 - share, share, 4 * share * (1 - share) };

      for (int row = 0; row < 3; row++)
        {
          sums[row] += weights[row] * heights[i];
          for (int column = 0; column < 3; column++)
            products[row][column] += weights[row] * weights[column];
        }
    }
  gsl_linalg_cholesky_decomp1 (&matrix.matrix);
  gsl_linalg_cholesky_svx (&matrix.matrix, &vector.vector);
  *piece = (KlGraphPiece){ sums[0], sums[1], sums[2] };
  for (int i = first; i < last; i++)
    worst = fmax (worst, fabs (heights[i] - kl_graph_piece_get_value (*piece, get_share (i))));
  return worst;
}

static gboolean
fit_part (Stroke stroke, KlGraphLine *sketch, int part)
{
  double heights[N_SAMPLES], best = INFINITY;
  int first = N_SAMPLES, last = 0;

  for (int i = 0; i < N_SAMPLES; i++)
    {
      heights[i] =
          read_height (stroke, sketch->times[part] + get_share (i) * kl_graph_line_get_span (sketch, part));
      if (isnan (heights[i]))
        continue;
      first = MIN (first, i);
      last = i + 1;
    }
  if (last - first < FEWEST_SAMPLES)
    return FALSE;

  for (int from = first; from <= MAX (first, MOST_TRIMMED); from += TRIM_STEP)
    for (int to = last; to >= MIN (last, N_SAMPLES - MOST_TRIMMED); to -= TRIM_STEP)
      {
        KlGraphPiece piece;
        double cost = fit_samples (heights, from, to, &piece) + TRIM_COST * (from - first + last - to);

        if (cost >= best)
          continue;
        best = cost;
        sketch->pieces[part] = piece;
      }
  return TRUE;
}

/* The height at which the pieces on either side of the start of @part cross when they are carried on
 * straight, or NaN where that is not near. */
static double
find_corner (const KlGraphLine *sketch, int part)
{
  KlGraphPiece before = sketch->pieces[part - 1], after = sketch->pieces[part];
  double earlier = kl_graph_line_get_span (sketch, part - 1), later = kl_graph_line_get_span (sketch, part);
  double slope = kl_graph_piece_get_slope (before, 1) / earlier;
  double delay = (after.start - before.end) / (slope - kl_graph_piece_get_slope (after, 0) / later);
  /* A hand that turns early turns in the earlier part, which may be the longer one. */
  double span = fmin (delay < 0 ? earlier : later, LONGER_REACH * fmin (earlier, later));

  return fabs (delay) <= CORNER_REACH * span ? before.end + slope * delay : NAN;
}

/* The point of the stroke near the start of @part that is furthest from @height, if it is a spike. */
static double
find_spike (Stroke stroke, const KlGraphLine *sketch, int part, double height)
{
  double reach = CORNER_REACH / 2
                 * fmin (kl_graph_line_get_span (sketch, part - 1), kl_graph_line_get_span (sketch, part));
  double tip = height, tallest = TALL_SPIKE;

  for (const KlFreehandPoint *point = stroke.points; point < stroke.points + stroke.n_points; point++)
    {
      double size = fabs (point->height - kl_graph_line_get_value (sketch, point->t));

      if (fabs (point->t - sketch->times[part]) > reach || size <= tallest)
        continue;
      tallest = size;
      tip = point->height;
    }
  return tip;
}

static void
join (Stroke stroke, KlGraphLine *sketch, int part, const gboolean *is_new)
{
  double *end = &sketch->pieces[part - 1].end, *start = &sketch->pieces[part].start;
  gboolean is_narrow = fabs (*start - *end) <= NARROW_GAP;

  if (!is_new[part - 1] || !is_new[part])
    {
      if (is_narrow && is_new[part - 1] != is_new[part])
        *start = *end = is_new[part] ? *end : *start;
      return;
    }

  double corner =
      is_narrow ? find_spike (stroke, sketch, part, (*start + *end) / 2) : find_corner (sketch, part);
  if (!isnan (corner))
    *start = *end = corner;
}

static double
tidy_height (double height)
{
  return fabs (height) < SLIGHT ? 0 : CLAMP (height, -1, 1);
}

gboolean
kl_freehand_apply (const KlFreehandPoint *points, int n_points, KlGraphLine *sketch)
{
  Stroke stroke = { points, n_points };
  gboolean is_new[KL_MAX_PARTS] = { 0 }, has_changed = FALSE;

  for (int part = 0; part < sketch->n_parts; part++)
    {
      is_new[part] = fit_part (stroke, sketch, part);
      has_changed |= is_new[part];
    }
  for (int part = 1; part < sketch->n_parts; part++)
    join (stroke, sketch, part, is_new);
  for (int part = 0; part < sketch->n_parts; part++)
    {
      KlGraphPiece *piece = &sketch->pieces[part];

      if (!is_new[part])
        continue;
      *piece =
          (KlGraphPiece){ tidy_height (piece->start), tidy_height (piece->end), CLAMP (piece->bow, -1, 1) };
      if (piece->start == 0 && piece->end == 0 && fabs (piece->bow) < SLIGHT)
        piece->bow = 0;
    }
  return has_changed;
}

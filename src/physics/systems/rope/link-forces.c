/* The unknowns are the links' forces f, so a tension is never the small difference of two long lengths, and
 * steel is no harder than rubber. With l and k for one link, its vector is
 *
 *   d = l w + f / k,   where w = f / |f| if it is taut, and |w| < 1 with f = 0 if it is slack.
 *
 * Both cases are w √(f² + μ²) = f as μ → 0. Newton's method is applied to that with w as an unknown of its
 * own, the primal-dual method for a sum of norms, and gives d = offset + C f for each link. C is 1/k along a
 * taut link and length/tension across it. The nodes make d linear in the forces of a link and its two
 * neighbours, so each iteration is one block-tridiagonal solve.
 *
 * From the last step's forces a taut rope takes about two iterations. A slack one that is pulled would take
 * one for every link that comes taut, so there μ starts large, which lets all links feel the pull at once,
 * and is then brought down. */
#include "physics/systems/rope/link-forces.h"

#define QUICK_ITERATIONS 5
#define SPRING_ITERATIONS 12
#define MAX_ITERATIONS 60
#define SHARPENING 0.25
/* The angle between a link and its force. The error in its length is about the square of this. */
#define TOLERANCE 1e-4

typedef struct
{
  KlVector offset;
  KlSymmetric compliance;
} Linear;

static inline KlVector
apply (KlSymmetric m, KlVector v)
{
  return (KlVector){ m.xx * v[0] + m.xy * v[1], m.xy * v[0] + m.yy * v[1] };
}

static inline Linear
linearise_rope (const KlRope *rope, const KlLinkRow *row, double blur)
{
  KlVector f = row->force, w = row->reach;
  double per_size = 1 / sqrt (kl_vector_dot (f, f) + blur * blur), squared = kl_vector_dot (w, w);
  double across = rope->link_length * per_size, along = 1 / rope->link_stiffness;
  KlVector u = f * per_size;

  /* With |w| ≤ 1 the compliance is positive, so the solve needs no pivoting. */
  if (squared > 1)
    w /= sqrt (squared);

  KlSymmetric give = { across * (1 - w[0] * u[0]), -across * (w[0] * u[1] + w[1] * u[0]) / 2,
                       across * (1 - w[1] * u[1]) };
  return (Linear){ rope->link_length * u - apply (give, f), { give.xx + along, give.xy, give.yy + along } };
}

/* Across a squeezed link the true compliance is negative. Its size keeps the system solvable. */
static inline Linear
linearise_spring (const KlRope *rope, const KlLinkRow *row)
{
  KlVector link = rope->link_length * row->reach + row->force / rope->link_stiffness;
  double length = kl_vector_length (link), along = 1 / rope->link_stiffness;
  KlVector u = length > 0 ? link / length : (KlVector){ 0, -1 };
  double across = length / (fabs (kl_vector_dot (row->force, u)) + rope->faint_force);

  return (Linear){ rope->link_length * u,
                   { along + across * u[1] * u[1], -across * u[0] * u[1], along + across * u[0] * u[0] } };
}

static void
eliminate (const KlRope *rope, KlLinkRow *rows, gboolean pushes, double blur)
{
  KlSymmetric inverse = { 0 };
  KlVector carried = { 0, 0 };

  for (KlLinkRow *row = rows; row < rows + rope->n_links; row++)
    {
      Linear link = pushes ? linearise_spring (rope, row) : linearise_rope (rope, row, blur);
      double shared = row->mobility * row->mobility, own = row->mobility + row[1].mobility;
      KlSymmetric pivot = { link.compliance.xx + own - shared * inverse.xx,
                            link.compliance.xy - shared * inverse.xy,
                            link.compliance.yy + own - shared * inverse.yy };
      double scale = row->is_cut ? 0 : 1 / (pivot.xx * pivot.yy - pivot.xy * pivot.xy);

      inverse = (KlSymmetric){ pivot.yy * scale, -pivot.xy * scale, pivot.xx * scale };
      carried = apply (inverse, row[1].coasting - row->coasting - link.offset + row->mobility * carried);
      row->inverse = inverse;
      row->carried = carried;
    }
}

static void
substitute (const KlRope *rope, KlLinkRow *rows)
{
  for (KlLinkRow *row = rows + rope->n_links; row-- > rows;)
    row->force = row->carried + row[1].mobility * apply (row->inverse, row[1].force);
}

static inline gboolean
obeys_rope (KlVector f, KlVector w, double blur)
{
  double size = sqrt (kl_vector_dot (f, f) + blur * blur), allowed = TOLERANCE * size + 4 * blur;
  KlVector miss = size * w - f;

  return kl_vector_dot (miss, miss) <= allowed * allowed && kl_vector_dot (w, w) <= 1 + TOLERANCE / 50;
}

static inline gboolean
obeys_spring (KlVector f, KlVector w, double blur)
{
  return fabs (f[0] * w[1] - f[1] * w[0]) <= TOLERANCE * kl_vector_length (f) + 4 * blur
         && fabs (kl_vector_dot (w, w) - 1) <= TOLERANCE / 50;
}

/* One iteration. TRUE if every link then obeys its law. */
static gboolean
iterate (const KlRope *rope, KlLinkRow *rows, gboolean pushes, double blur, int *effort)
{
  double per_length = 1 / rope->link_length, compliance = 1 / rope->link_stiffness;
  gboolean is_solved = TRUE;

  eliminate (rope, rows, pushes, blur);
  substitute (rope, rows);
  (*effort)++;

  KlVector from = rows->coasting + rows->mobility * rows->force;
  for (KlLinkRow *row = rows; row < rows + rope->n_links; row++)
    {
      KlVector to = row[1].coasting + row[1].mobility * (row[1].force - row->force);

      row->reach = (to - from - row->force * compliance) * per_length;
      is_solved =
          is_solved && (row->is_cut || (pushes ? obeys_spring : obeys_rope) (row->force, row->reach, blur));
      from = to;
    }
  return is_solved;
}

/* A force that is large for the rope itself: enough to draw all of it as far as its links are overdrawn. */
static double
get_first_blur (const KlRope *rope, const KlLinkRow *rows)
{
  double mobility = 0, overdrawn = 0;

  for (const KlLinkRow *row = rows; row < rows + rope->n_links; row++)
    {
      mobility = fmax (mobility, row[1].mobility);
      if (!row->is_cut)
        overdrawn += fmax (kl_vector_length (row[1].coasting - row->coasting) - rope->link_length, 0);
    }
  return mobility > 0 ? overdrawn / mobility : 0;
}

gboolean
kl_rope_solve_forces (const KlRope *rope, KlLinkRow *rows, int *effort)
{
  for (int i = 0; i < (rope->def.pushes ? SPRING_ITERATIONS : QUICK_ITERATIONS); i++)
    if (iterate (rope, rows, rope->def.pushes, rope->faint_force, effort))
      return TRUE;

  /* A spring of many links that gets here is buckling, and gives way as a rope does. */
  double blur = get_first_blur (rope, rows);
  for (int i = 0; i < rope->n_links; i++)
    rows[i].force = rows[i].reach = (KlVector){ 0, 0 };
  for (int i = 0; i < MAX_ITERATIONS; i++, blur *= SHARPENING)
    if (iterate (rope, rows, FALSE, fmax (blur, rope->faint_force), effort) && blur <= rope->faint_force)
      return TRUE;
  return FALSE;
}

/* At rest each link carries, upright, the weight of all that hangs below it; between two anchors that is the
 * weight from there to the middle. The sideways part H of the tension is the same in every link, and each
 * link lies along its force. H is 0 under one anchor; between two, it is what makes the rope reach across.
 *
 * The periods are Rayleigh's: assume a shape for the motion, and equate its greatest kinetic and potential
 * energies. That is exact for one mass, and a little short for several. */
#include "physics/systems/rope/statics.h"

#include <gsl/gsl_sf_ellint.h>

#include "physics/numerics.h"

typedef struct
{
  const KlRope *rope;
  KlRopeNode *nodes;
} Shape;

/* Returns by how much the far end overshoots the span. */
static double
lay_out (double log_sideways, gpointer data)
{
  const Shape *shape = data;
  const KlRope *rope = shape->rope;
  KlRopeNode *nodes = shape->nodes;

  for (int i = 0; i < rope->n_links; i++)
    {
      nodes[i].force[0] = exp (log_sideways);

      double tension = hypot (nodes[i].force[0], nodes[i].force[1]);
      KlVector along = tension > 0 ? nodes[i].force / tension : (KlVector){ 0, -1 };
      nodes[i + 1].x = nodes[i].x + along * (rope->link_length + tension / rope->link_stiffness);
    }
  return nodes[rope->n_links].x[0] - rope->def.span;
}

KlRopeNode *
kl_rope_new_rest_shape (const KlRope *rope)
{
  Shape shape = { rope, g_new0 (KlRopeNode, rope->n_links + 1) };
  gboolean is_slung = rope->def.span > 0;
  double weight = is_slung ? -kl_rope_get_mass (rope, rope->bob) * rope->def.g / 2 : 0;

  for (int i = rope->bob - 1; i >= 0; i--)
    {
      weight += kl_rope_get_mass (rope, i + 1) * rope->def.g;
      shape.nodes[i].force[1] = -weight;
      if (is_slung)
        shape.nodes[rope->n_links - 1 - i].force[1] = weight;
    }
  lay_out (is_slung ? kl_find_zero (lay_out, &shape, -400, 300) : -INFINITY, &shape);
  if (is_slung)
    shape.nodes[rope->n_links].x = (KlVector){ rope->def.span, 0 };
  return shape.nodes;
}

/* 2π √(Σ m s² / (g Σ m s)). That is a rigid swing where s is each node's depth, and a bounce where s is how
 * far its weight has drawn it down. */
static double
get_period (const KlRope *rope, double g, double unstretched_link)
{
  double below = rope->total_mass, s = 0, first_moment = 0, second_moment = 0;

  for (int i = 1; i <= rope->n_links; i++)
    {
      below -= kl_rope_get_mass (rope, i - 1);
      s += unstretched_link + below * g / rope->link_stiffness;
      first_moment += kl_rope_get_mass (rope, i) * s;
      second_moment += kl_rope_get_mass (rope, i) * s * s;
    }
  return 2 * G_PI * sqrt (second_moment / first_moment / g);
}

double
kl_rope_get_swing_period (const KlRope *rope)
{
  return rope->def.g > 0 ? get_period (rope, rope->def.g, rope->link_length) : 0;
}

double
kl_rope_get_bounce_period (const KlRope *rope)
{
  /* Gravity cancels, so any will do. */
  return get_period (rope, 1, 0);
}

double
kl_pendulum_get_lengthening (double amplitude)
{
  return gsl_sf_ellint_Kcomp (sin (amplitude / 2), GSL_PREC_DOUBLE) / G_PI_2;
}

/* A sketch is not to scale, so only the sign of the net force along each axis is judged. The arrows give a
 * range of net forces: the shortest arrow stands for anything down to zero, and the part of a slanting one is
 * hard to judge by eye. The lengths are wrong only where nothing in that range fits the motion. */
#include "physics/diagram/diagram-sizes.h"

/* As shares: of a slanting arrow's length, and of the sum of the sizes along an axis. */
#define SLANT_SLACK 0.15
#define CLEARLY_UNEQUAL 0.15
#define VISIBLY_UNEQUAL 0.02
#define WORTH_SHOWING 0.05

typedef struct
{
  double least, most, gross;
  gboolean is_meant; /* the learner has sized what matters along this axis */
} DrawnNet;

static DrawnNet
add_arrows (const KlArrows *arrows, double axis)
{
  DrawnNet net = { 0 };
  gboolean are_all_sized = TRUE;

  for (const KlArrow *arrow = arrows->of; arrow < arrows->of + arrows->count; arrow++)
    {
      double share = cos (arrow->direction - axis), part = share * arrow->length;
      double slack = fabs (share) < 0.999 && fabs (share) > 0.001 ? SLANT_SLACK * arrow->length : 0;
      gboolean is_shortest = arrow->length < KL_ARROW_SHORTEST + 1e-6;

      net.least += (is_shortest ? fmin (part, 0) : part) - slack;
      net.most += (is_shortest ? fmax (part, 0) : part) + slack;
      net.gross += fabs (part);
      net.is_meant |= kl_arrow_is_sized (arrow) && fabs (share) > 0.999;
      are_all_sized &= kl_arrow_is_sized (arrow) || fabs (share) < 0.001;
    }
  net.is_meant |= are_all_sized && net.gross > 0.01;
  return net;
}

/* The true net force along @axis, as a share of the sum of the sizes along it. */
static double
get_imbalance (const KlBodyForces *list, double axis)
{
  double net = 0, gross = 0, all = 0;

  for (const KlBodyForce *force = list->forces; force < list->forces + list->n_forces; force++)
    {
      net += force->size * cos (force->direction - axis);
      gross += fabs (force->size * cos (force->direction - axis));
      all += force->size;
    }
  return fabs (net) > 1e-6 * all ? net / gross : 0;
}

static KlDiagramFault
judge_axis (const KlDiagramBody *body, const KlArrows *arrows, gboolean is_across)
{
  double axis = kl_diagram_body_get_line (body) + is_across * G_PI_2;
  double imbalance = get_imbalance (&body->forces, axis);
  DrawnNet net = add_arrows (arrows, axis);
  double best = imbalance > 0 ? net.most : -net.least;

  if (!net.is_meant)
    return KL_FAULT_NONE;
  if (imbalance == 0)
    return fmax (net.least, -net.most) <= CLEARLY_UNEQUAL * net.gross ? KL_FAULT_NONE
           : is_across && body->forces.lies_on_surface                ? KL_FAULT_LEAVES_SURFACE
                                                                      : KL_FAULT_UNBALANCED;
  if (best < -VISIBLY_UNEQUAL * net.gross)
    return KL_FAULT_NET_WAY;
  return fabs (imbalance) > WORTH_SHOWING && fmax (net.most, -net.least) < VISIBLY_UNEQUAL * net.gross
             ? KL_FAULT_BALANCED
             : KL_FAULT_NONE;
}

KlDiagramFault
kl_diagram_judge_sizes (const KlDiagramBody *body, const KlArrows *arrows)
{
  if (!body->has_sizes)
    return KL_FAULT_NONE;
  return judge_axis (body, arrows, FALSE) ?: judge_axis (body, arrows, TRUE);
}

gboolean
kl_diagram_lacks_sizes (const KlDiagramBody *body, const KlArrows *arrows)
{
  for (int i = 0; i < 2 && body->has_sizes && body->needs_sizes; i++)
    {
      double axis = kl_diagram_body_get_line (body) + i * G_PI_2;

      if (fabs (get_imbalance (&body->forces, axis)) > WORTH_SHOWING && !add_arrows (arrows, axis).is_meant)
        return TRUE;
    }
  return FALSE;
}

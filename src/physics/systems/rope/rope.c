#include "physics/systems/rope/rope.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/numerics.h"

/* Beyond this ratio of masses, rounding in the pull on a ball swamps the forces on the rope beside it. */
#define LIGHTEST_ROPE 1e-9

static gboolean
check (const KlRope *rope, GError **error)
{
  const KlRopeDef *def = &rope->def;

  if (rope->ball_spacing > 1 && def->rope_mass == 0)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("A rope of several links needs a mass of its own (rope_mass)."));
  if (rope->ball_spacing > 1 && def->rope_mass < LIGHTEST_ROPE * def->ball_mass)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("A rope this light beside its load cannot be divided. Use one link."));
  if (def->ball_mass == 0 && def->rope_mass == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The ball or the rope must have a mass."));
  if (def->stretch <= -def->length)
    return kl_fail (error, KL_ERROR_RANGE, _ ("The stretch cannot shorten the rope by its whole length."));
  if (def->span > 0 && def->g == 0)
    return kl_fail (error, KL_ERROR_RANGE, _ ("A rope sags only where there is gravity."));
  if (def->cut_share > 1)
    return kl_fail (error, KL_ERROR_RANGE,
                    _ ("The place of the cut runs from 0 at the anchor to 1 at the far end."));
  return TRUE;
}

/* At rest each link carries, upright, the weight of all that hangs below it; between two anchors that is the
 * weight from there to the middle. The sideways part H of the tension is the same in every link, and each
 * link lies along its force. H is 0 under one anchor; between two, it is what makes the rope reach across. */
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

gboolean
kl_rope_init (KlRope *rope, const KlRopeDef *def, GError **error)
{
  int n_balls = def->span > 0 ? 1 : def->n_balls, n_parts = def->span > 0 ? 2 : n_balls;
  int spacing = MIN ((def->n_links + n_parts - 1) / n_parts, KL_ROPE_MAX_LINKS / n_parts),
      n = spacing * n_parts;

  *rope = (KlRope){ .def = *def,
                    .n_links = n,
                    .ball_spacing = spacing,
                    .bob = spacing * n_balls,
                    .link_length = def->length / n,
                    .link_stiffness = def->stiffness * n,
                    .link_mass = def->rope_mass / n,
                    .total_mass = def->rope_mass + n_balls * def->ball_mass };
  rope->def.n_balls = n_balls;
  if (!check (rope, error))
    return FALSE;

  g_autofree KlRopeNode *nodes = kl_rope_new_rest_shape (rope);
  rope->rest_length = -nodes[rope->bob].x[1];

  double size = fmax (rope->rest_length, def->length);
  rope->rate = fmax (sqrt (def->g / size), 0.5);
  rope->faint_force = fmin (1e-3 * kl_rope_get_mass (rope, 1), 1e-6 * rope->total_mass)
                      * (def->g > 0 ? def->g : size * rope->rate * rope->rate);
  return TRUE;
}

gsize
kl_rope_get_state_size (const KlRope *rope)
{
  return sizeof (KlRopeState) + (rope->n_links + 1) * sizeof (KlRopeNode);
}

void
kl_rope_start (const KlRope *rope, KlRopeState *state)
{
  const KlRopeDef *def = &rope->def;

  if (def->span > 0)
    {
      g_autofree KlRopeNode *rest = kl_rope_new_rest_shape (rope);

      memcpy (state->nodes, rest, (rope->n_links + 1) * sizeof *rest);
    }
  else
    {
      KlVector along = { sin (def->angle), -cos (def->angle) };
      double below = rope->total_mass, distance = 0;

      for (int i = 0; i < rope->n_links; i++)
        {
          below -= kl_rope_get_mass (rope, i);

          double tension =
              def->is_loaded ? fmax (-below * def->g * along[1], 0) : def->stiffness * def->stretch;
          distance += rope->link_length + tension / rope->link_stiffness;
          state->nodes[i].force = along * (def->pushes ? tension : fmax (tension, 0));
          state->nodes[i + 1].x = along * distance;
        }
    }
  state->hand.node = KL_ROPE_NO_NODE;
  state->first_energy = kl_rope_get_total_energy (rope, state->nodes);
}

void
kl_rope_apply_hooke (const KlRope *rope, KlRopeNode *nodes)
{
  for (int i = 0; i < rope->n_links; i++)
    {
      KlVector link = nodes[i + 1].x - nodes[i].x;
      double length = kl_vector_length (link), stretch = length - rope->link_length;
      gboolean acts = !nodes[i].is_cut && length > 0 && (stretch > 0 || rope->def.pushes);

      nodes[i].force = link * (acts ? rope->link_stiffness * stretch / length : 0);
    }
}

double
kl_rope_get_tension (const KlRope *rope, const KlRopeNode *nodes, int link)
{
  KlVector along = nodes[link + 1].x - nodes[link].x;
  double size = kl_vector_length (nodes[link].force);

  if (rope->def.pushes)
    return kl_vector_dot (nodes[link].force, along) < 0 ? -size : size;
  /* The implicit step leaves a trace of force in a slack link. */
  return size < 50 * rope->faint_force && kl_vector_length (along) <= rope->link_length ? 0 : size;
}

double
kl_rope_get_anchor_tension (const KlRope *rope, const KlRopeNode *nodes)
{
  double tension = kl_rope_get_tension (rope, nodes, 0);

  /* The anchor also carries the half link whose mass was put on it. */
  return tension == 0 ? 0 : tension - rope->link_mass / 2 * rope->def.g * nodes[0].force[1] / tension;
}

KlRopeEnergy
kl_rope_get_energy (const KlRope *rope, const KlRopeNode *nodes)
{
  double twice_kinetic = 0, moment = 0, squared_forces = 0;

  for (int i = 0; i <= rope->n_links; i++)
    {
      double mass = kl_rope_get_mass (rope, i);

      twice_kinetic += mass * kl_vector_dot (nodes[i].v, nodes[i].v);
      moment += mass * nodes[i].x[1];
      squared_forces += kl_vector_dot (nodes[i].force, nodes[i].force);
    }
  return (KlRopeEnergy){ twice_kinetic / 2, moment * rope->def.g,
                         squared_forces / (2 * rope->link_stiffness) };
}

double
kl_rope_get_total_energy (const KlRope *rope, const KlRopeNode *nodes)
{
  KlRopeEnergy energy = kl_rope_get_energy (rope, nodes);

  return energy.kinetic + energy.potential + energy.elastic;
}

void
kl_rope_get_powers (const KlRope *rope, const KlRopeState *state, const KlRopeNode *nodes, double *lost,
                    double *work)
{
  int held = state->hand.node;

  *lost = *work = 0;
  for (int i = 0; rope->def.damping > 0 && i <= rope->n_links; i++)
    if (!kl_rope_is_driven (rope, state, i))
      *lost += rope->def.damping * kl_rope_get_mass (rope, i) * kl_vector_dot (nodes[i].v, nodes[i].v);
  if (held == KL_ROPE_NO_NODE)
    return;

  KlVector effort = (KlVector){ 0, kl_rope_get_mass (rope, held) * rope->def.g } - nodes[held].force;
  *work = kl_vector_dot (held > 0 ? effort + nodes[held - 1].force : effort, nodes[held].v);
}

gboolean
kl_rope_joins (const KlRopeState *state, int node, int other)
{
  for (int i = MIN (node, other); state->n_cuts > 0 && i < MAX (node, other); i++)
    if (state->nodes[i].is_cut)
      return FALSE;
  return TRUE;
}

int
kl_rope_get_link_at (const KlRope *rope, double share)
{
  return MIN ((int) (share * rope->n_links), rope->n_links - 1);
}

void
kl_rope_cut (const KlRope *rope, KlRopeState *state, int link)
{
  KlRopeNode *node = &state->nodes[link];

  if (node->is_cut)
    return;
  state->lost += kl_vector_dot (node->force, node->force) / (2 * rope->link_stiffness);
  state->n_cuts++;
  node->force = (KlVector){ 0, 0 };
  node->is_cut = TRUE;
}

#include "physics/diagram/diagram-key.h"

#include "physics/diagram/situation.h"
#include "physics/models/models.h"

/* As shares of the largest force on a body. */
#define ROUNDING 1e-9
#define NEARLY_NONE 0.005

static void
drop_rounding (KlBodyForces *list)
{
  double largest = 0;
  int kept = 0;

  for (int i = 0; i < list->n_forces; i++)
    largest = fmax (largest, list->forces[i].size);
  for (int i = 0; i < list->n_forces; i++)
    if (list->forces[i].size > ROUNDING * largest)
      list->forces[kept++] = list->forces[i];
  list->n_forces = kept;
}

static KlContact
find_contact (const KlSituation *situation, int body)
{
  const KlAssembly *assembly = &situation->assembly;
  int i = kl_setup_find_surface (assembly->setup, body);

  if (i < 0 || situation->forces.normals[i] <= ROUNDING * assembly->bodies[body].m * assembly->g)
    return KL_CONTACT_NONE;

  const KlAssemblySurface *surface = &assembly->surfaces[i];
  gboolean is_stuck = situation->state.modes[assembly->bodies[body].group] == KL_STUCK;
  if (assembly->setup->surfaces[i].share != NULL)
    return surface->mu_s > 0 ? KL_CONTACT_DRIVING : KL_CONTACT_SMOOTH;
  if (surface->mu_k == 0 && (!is_stuck || surface->mu_s == 0))
    return KL_CONTACT_SMOOTH;
  return is_stuck ? KL_CONTACT_HOLDING : KL_CONTACT_SLIDING;
}

/* Whether the angle of the listed force with this @symbol is a result, and so not known while drawing. */
static gboolean
has_unknown_angle (const KlAnswer *answer, const KlSetup *setup, const char *symbol)
{
  for (const KlSetupForce *force = setup->forces; force < setup->forces + setup->n_forces; force++)
    if (force->angle != NULL && g_str_equal (force->symbol, symbol))
      {
        int angle = kl_model_find_quantity (answer->problem.model, force->angle);

        return angle != KL_NO_QUANTITY && !kl_values_know (&answer->premises, angle);
      }
  return FALSE;
}

static KlForceRule
new_friction_rule (const KlSituation *situation, const KlDiagramBody *body, const KlBodyForce *force)
{
  /* Givens that were rounded can leave a trace of friction where the problem means none. */
  gboolean is_open =
      situation->is_shared
      || (body->contact == KL_CONTACT_HOLDING && force->size < NEARLY_NONE * body->forces.forces[0].size);

  return (KlForceRule){ KL_ARROW_FRICTION, body->contact == KL_CONTACT_DRIVING ? KL_ARROW_BIT (APPLIED) : 0,
                        is_open, is_open };
}

static KlForceRule
new_rule (const KlAnswer *answer, const KlSituation *situation, const KlDiagramBody *body, int index,
          const KlBodyForce *force)
{
  const KlSetup *setup = situation->assembly.setup;
  KlForceRule rule = { KL_ARROW_TENSION, situation->also_called | KL_ARROW_BIT (APPLIED),
                       .is_estimated = has_unknown_angle (answer, setup, force->symbol) };

  if (force->kind == KL_FORCE_WEIGHT)
    return (KlForceRule){ KL_ARROW_WEIGHT };
  /* What lies on top may be said to push. */
  if (force->kind == KL_FORCE_NORMAL)
    return (KlForceRule){ KL_ARROW_NORMAL, force->by > index ? KL_ARROW_BIT (APPLIED) : 0 };
  if (force->kind == KL_FORCE_FRICTION)
    return new_friction_rule (situation, body, force);
  if (situation->is_drag)
    return (KlForceRule){ KL_ARROW_DRAG, KL_ARROW_BIT (FRICTION) };
  if (force->kind == KL_FORCE_SPRING)
    rule.kind = KL_ARROW_SPRING;
  else if (force->kind == KL_FORCE_APPLIED)
    {
      rule.kind = KL_ARROW_APPLIED;
      rule.also_called |= KL_ARROW_BIT (TENSION);
      if (setup->bodies[0].is_free && kl_angle_between (force->direction, -G_PI_2) < 1e-6)
        rule.also_called |= KL_ARROW_BIT (WEIGHT);
    }
  else if (force->by != KL_OUTSIDE)
    {
      /* Blocks in a row have the same equations whether they are tied or they touch. */
      rule.also_called |= answer->problem.model == &kl_blocks_model ? KL_ARROW_BIT (NORMAL) : 0;
      rule.is_optional = situation->is_shared;
    }
  return rule;
}

/* Where friction is shared, a body may have some although an even share gives it none. */
static void
allow_friction (KlDiagramBody *body)
{
  KlBodyForces *list = &body->forces;

  for (int i = 0; i < list->n_forces; i++)
    if (list->forces[i].kind == KL_FORCE_FRICTION)
      return;
  body->rules[list->n_forces] = (KlForceRule){ KL_ARROW_FRICTION, 0, TRUE, TRUE };
  list->forces[list->n_forces++] = (KlBodyForce){ KL_FORCE_FRICTION, "f", 0, list->heading, KL_OUTSIDE };
}

static KlDiagramBody
new_body (const KlAnswer *answer, const KlSituation *situation, int index)
{
  const KlAssembly *assembly = &situation->assembly;
  KlDiagramBody body = {
    assembly->setup->bodies[index].mass,
    kl_assembly_list_forces (assembly, &situation->state, &situation->forces, index),
    .contact = find_contact (situation, index),
    .is_moving = situation->state.modes[0] != KL_STUCK,
    .has_sizes = TRUE,
    .has_company = assembly->setup->n_bodies > 1,
    .is_other_one_pulled = index > 0 && assembly->forces[0].size != 0,
  };

  drop_rounding (&body.forces);
  body.forces.lies_on_surface = body.contact != KL_CONTACT_NONE;
  for (int i = 0; i < body.forces.n_forces; i++)
    {
      body.rules[i] = new_rule (answer, situation, &body, index, &body.forces.forces[i]);
      /* For its colour. */
      if (body.rules[i].kind == KL_ARROW_DRAG)
        body.forces.forces[i].kind = KL_FORCE_FRICTION;
    }
  if (situation->is_shared && body.contact == KL_CONTACT_HOLDING)
    allow_friction (&body);
  return body;
}

static gboolean
init_for_solution (KlDiagramKey *key, const KlAnswer *answer, guint solution)
{
  const KlModel *model = answer->problem.model;
  KlSituation situation;

  if (!kl_situation_init (&situation, answer, solution))
    return FALSE;
  *key = (KlDiagramKey){ model, .moment = situation.moment, .is_about_motion = situation.is_about_motion };
  for (int i = 0; i < situation.assembly.setup->n_bodies; i++)
    if (situation.assembly.bodies[i].m > 0)
      key->bodies[key->n_bodies++] = new_body (answer, &situation, i);
  /* A stack's set-up starts from the floor. */
  if (key->n_bodies == 2
      && kl_model_find_quantity (model, key->bodies[0].mass)
             > kl_model_find_quantity (model, key->bodies[1].mass))
    {
      KlDiagramBody lower = key->bodies[0];

      key->bodies[0] = key->bodies[1];
      key->bodies[1] = lower;
    }
  return key->n_bodies > 0 && key->bodies[0].forces.n_forces > 0;
}

/* The learner may have @other in mind, which is the same body in another solution. */
static void
allow_other (KlDiagramBody *body, const KlDiagramBody *other)
{
  if (kl_angle_between (body->forces.heading, other->forces.heading) > 1e-6)
    return;
  body->has_sizes &=
      (body->forces.net > 0) == (other->forces.net > 0) && (body->forces.net < 0) == (other->forces.net < 0);
  for (int i = 0; i < body->forces.n_forces; i++)
    for (int j = 0; j < other->forces.n_forces; j++)
      {
        const KlBodyForce *own = &body->forces.forces[i], *theirs = &other->forces.forces[j];

        if (own->kind == theirs->kind && own->by == theirs->by
            && (own->kind == KL_FORCE_FRICTION || g_str_equal (own->symbol, theirs->symbol)))
          body->rules[i].is_either_way |= kl_angle_between (own->direction, theirs->direction) > G_PI - 1e-6;
      }
}

/* Nothing then says which of two pulls is the greater. */
void
kl_diagram_key_allow_any_values (KlDiagramKey *key, const KlAnswer *answer)
{
  const KlModel *model = key->model;
  int start = kl_model_find_quantity (model, "v0");
  gboolean is_told = answer->problem.choice != KL_NO_CHOICE
                     || (start != KL_NO_QUANTITY && kl_values_know (&answer->premises, start)
                         && answer->premises.of[start].value != 0);

  for (KlDiagramBody *body = key->bodies; body < key->bodies + key->n_bodies; body++)
    {
      gboolean has_rival = model == &kl_pulley_model || body->is_other_one_pulled;

      for (int i = 0; i < body->forces.n_forces; i++)
        has_rival |= body->rules[i].kind == KL_ARROW_APPLIED;
      body->has_sizes &= !has_rival;
      for (int i = 0; i < body->forces.n_forces; i++)
        if (body->rules[i].kind == KL_ARROW_FRICTION && has_rival && !is_told && body->forces.heading != 0)
          body->rules[i].is_either_way = TRUE;
    }
}

void
kl_diagram_key_put_in_contact (KlDiagramKey *key)
{
  for (KlDiagramBody *body = key->bodies; body < key->bodies + key->n_bodies; body++)
    for (int i = 0; i < body->forces.n_forces; i++)
      if (body->forces.forces[i].kind == KL_FORCE_TENSION && key->model == &kl_blocks_model)
        {
          body->forces.forces[i].kind = KL_FORCE_CONTACT;
          body->rules[i].kind = KL_ARROW_NORMAL;
        }
}

gboolean
kl_diagram_key_init (KlDiagramKey *key, const KlAnswer *answer, guint solution)
{
  KlDiagramKey other;

  if (!init_for_solution (key, answer, solution))
    return FALSE;
  for (guint i = 0; i < answer->solutions->len; i++)
    if (i != solution && init_for_solution (&other, answer, i) && other.n_bodies == key->n_bodies)
      for (int body = 0; body < key->n_bodies; body++)
        allow_other (&key->bodies[body], &other.bodies[body]);
  return TRUE;
}

int
kl_diagram_key_find_body (const KlDiagramKey *key, const char *mass)
{
  for (int i = 0; i < key->n_bodies; i++)
    if (mass == NULL || g_str_equal (mass, key->bodies[i].mass))
      return i;
  return -1;
}

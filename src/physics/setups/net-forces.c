/* Across a body's line the forces balance, which gives the normal force. Along it, everything but friction
 * adds up to a group's drive. Sliding, friction is μk N against the velocity. Stuck, the group has the
 * acceleration of what it lies on and adds its mass and drive to that, and friction is whatever this takes,
 * up to μs N. A force between two bodies of a group then follows from the second law for the bodies on one
 * side of it.
 *
 * The rules at the limit are those of the solver, in models/friction-cases.c. */
#include "physics/setups/net-forces.h"

#include <float.h>
#include <math.h>

#define ROUNDING (8 * DBL_EPSILON)
/* Lets a body exactly at the limit hold, whichever way its last bit was rounded. */
#define LIMIT_MARGIN 1e-12

/* Forces that cancel to within rounding cancel exactly, or a balanced body with no friction would drift. */
typedef struct
{
  double sum, size;
} Total;

static void
add (Total *total, double force)
{
  total->sum += force;
  total->size += fabs (force);
}

static void
join (Total *total, Total other)
{
  total->sum += other.sum;
  total->size += other.size;
}

static double
get_sum (Total total)
{
  return fabs (total.sum) <= ROUNDING * total.size ? 0 : total.sum;
}

/* The cosine of 90° is exactly zero, though that of the nearest double is not. */
static double
drop_rounding (double ratio, double angle)
{
  return fabs (ratio) < ROUNDING * fabs (angle) ? 0 : ratio;
}

static double
get_size (const KlAssembly *assembly, const KlAssemblyState *state, int index)
{
  const KlSetupForce *about = &assembly->setup->forces[index];
  const KlAssemblyForce *force = &assembly->forces[index];

  if (force->kind != KL_FORCE_SPRING)
    return force->size;

  double size = about->sense * force->size * (force->rest - state->x[assembly->bodies[about->on].group]);
  return about->is_one_way ? fmax (size, 0) : size;
}

/* Fills in what does not depend on the modes, and each body's drive. */
static void
resolve (const KlAssembly *assembly, const KlAssemblyState *state, KlNetForces *forces, Total *drives)
{
  const KlSetup *setup = assembly->setup;
  Total pressing[KL_MAX_BODIES] = { 0 };

  for (int i = 0; i < setup->n_bodies; i++)
    {
      double weight = assembly->bodies[i].m * assembly->g, slope = assembly->bodies[i].slope;

      add (&drives[i], (setup->bodies[i].descends ? 1 : -1) * weight * sin (slope));
      add (&pressing[i], weight * drop_rounding (cos (slope), slope));
    }
  for (int i = 0; i < setup->n_forces; i++)
    if (setup->forces[i].by == KL_OUTSIDE)
      {
        double size = get_size (assembly, state, i), angle = assembly->forces[i].angle;

        forces->sizes[i] = size;
        add (&drives[setup->forces[i].on],
             setup->forces[i].sense * size * drop_rounding (cos (angle), angle));
        add (&pressing[setup->forces[i].on], -size * drop_rounding (sin (angle), angle));
      }
  for (int body = setup->n_bodies - 1; body >= 0; body--)
    {
      int i = kl_setup_find_surface (setup, body);

      if (i < 0)
        continue;
      forces->normals[i] = get_sum (pressing[body]);
      if (setup->surfaces[i].under != KL_OUTSIDE)
        add (&pressing[setup->surfaces[i].under], forces->normals[i]);
      if (setup->surfaces[i].share != NULL)
        {
          forces->frictions[i] =
              assembly->surfaces[i].mu_s * assembly->surfaces[i].share * forces->normals[i];
          add (&drives[body], forces->frictions[i]);
        }
    }
}

static gboolean
resists (const KlAssembly *assembly, int surface, int group)
{
  const KlSetupSurface *about = &assembly->setup->surfaces[surface];

  return about->share == NULL && assembly->bodies[about->body].group == group;
}

/* What sliding friction could stop, static friction holds. */
static double
get_grip (const KlAssembly *assembly, const KlNetForces *forces, int surface)
{
  return fmax (assembly->surfaces[surface].mu_s, assembly->surfaces[surface].mu_k)
         * fmax (forces->normals[surface], 0);
}

static void
find_sliding_friction (const KlAssembly *assembly, KlSlideMode mode, int group, KlNetForces *forces)
{
  for (int i = 0; i < assembly->setup->n_surfaces; i++)
    if (resists (assembly, i, group))
      {
        /* Subtracting from zero never leaves a negative zero. */
        forces->frictions[i] = 0 - mode * assembly->surfaces[i].mu_k * fmax (forces->normals[i], 0);
        forces->groups[group].friction += forces->frictions[i];
        forces->groups[group].grip += get_grip (assembly, forces, i);
      }
}

static void
share_static_friction (const KlAssembly *assembly, int group, KlNetForces *forces)
{
  const KlGroupForces *whole = &forces->groups[group];

  for (int i = 0; i < assembly->setup->n_surfaces && whole->grip > 0; i++)
    if (resists (assembly, i, group))
      forces->frictions[i] = 0 + whole->friction * (get_grip (assembly, forces, i) / whole->grip);
}

static void
accelerate (const KlAssembly *assembly, const KlSlideMode *modes, const Total *body_drives,
            KlNetForces *forces)
{
  Total drives[KL_MAX_GROUPS] = { 0 };
  double masses[KL_MAX_GROUPS] = { 0 };

  for (int i = 0; i < assembly->setup->n_bodies; i++)
    {
      masses[assembly->bodies[i].group] += assembly->bodies[i].m;
      join (&drives[assembly->bodies[i].group], body_drives[i]);
    }
  for (int i = assembly->n_groups - 1; i >= 0; i--)
    {
      int base = assembly->bases[i];

      find_sliding_friction (assembly, modes[i], i, forces);
      if (base != KL_OUTSIDE && modes[i] != KL_STUCK)
        add (&drives[base], -forces->groups[i].friction);
      else if (base != KL_OUTSIDE)
        {
          masses[base] += masses[i];
          join (&drives[base], drives[i]);
        }
    }
  for (int i = 0; i < assembly->n_groups; i++)
    {
      KlGroupForces *group = &forces->groups[i];
      Total pull = drives[i];

      group->a = assembly->bases[i] != KL_OUTSIDE ? forces->groups[assembly->bases[i]].a : 0;
      add (&pull, -masses[i] * group->a);
      group->pull = get_sum (pull);
      if (modes[i] == KL_STUCK)
        {
          group->friction = 0 - group->pull;
          share_static_friction (assembly, i, forces);
          continue;
        }
      add (&drives[i], group->friction);
      group->a = get_sum (drives[i]) / masses[i];
    }
}

/* From the lighter side, where m a does not all but cancel the other forces. */
static double
find_link (const KlAssembly *assembly, const KlSetupForce *link, const Total *drives,
           const KlNetForces *forces)
{
  Total needed[2] = { 0 };
  double masses[2] = { 0 };

  for (int i = 0; i < assembly->setup->n_bodies; i++)
    {
      int side = i > link->on, surface = kl_setup_find_surface (assembly->setup, i);

      masses[side] += assembly->bodies[i].m;
      add (&needed[side], assembly->bodies[i].m * forces->groups[assembly->bodies[i].group].a);
      join (&needed[side], (Total){ -drives[i].sum, drives[i].size });
      add (&needed[side], surface >= 0 ? -forces->frictions[surface] : 0);
    }
  return 0 + link->sense * (masses[0] < masses[1] ? get_sum (needed[0]) : -get_sum (needed[1]));
}

KlNetForces
kl_assembly_get_forces (const KlAssembly *assembly, const KlAssemblyState *state)
{
  Total drives[KL_MAX_BODIES] = { 0 };
  KlNetForces forces = { 0 };

  resolve (assembly, state, &forces, drives);
  accelerate (assembly, state->modes, drives, &forces);
  for (int i = 0; i < assembly->setup->n_forces; i++)
    if (assembly->setup->forces[i].by != KL_OUTSIDE)
      forces.sizes[i] = find_link (assembly, &assembly->setup->forces[i], drives, &forces);
  return forces;
}

double
kl_assembly_get_relative_acceleration (const KlAssembly *assembly, const KlNetForces *forces, int group)
{
  int base = assembly->bases[group];

  return forces->groups[group].a - (base != KL_OUTSIDE ? forces->groups[base].a : 0);
}

double
kl_group_forces_get_reserve (const KlGroupForces *forces, KlSlideMode direction)
{
  return forces->grip * (1 + LIMIT_MARGIN) - direction * forces->pull;
}

void
kl_assembly_choose_modes (const KlAssembly *assembly, const double *v, KlAssemblyState *state)
{
  for (int i = 0; i < assembly->n_groups; i++)
    state->modes[i] = v[i] > 0 ? KL_SLIDES_UP : v[i] < 0 ? KL_SLIDES_DOWN : KL_STUCK;

  /* From the ground up: a base that slips may leave behind what lies on it. */
  for (int i = 0; i < assembly->n_groups; i++)
    if (v[i] == 0)
      {
        KlGroupForces held = kl_assembly_get_forces (assembly, state).groups[i];

        state->modes[i] = kl_group_forces_get_reserve (&held, KL_SLIDES_UP) < 0     ? KL_SLIDES_UP
                          : kl_group_forces_get_reserve (&held, KL_SLIDES_DOWN) < 0 ? KL_SLIDES_DOWN
                                                                                    : KL_STUCK;
      }
}

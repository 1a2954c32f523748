#include "physics/setups/assembly.h"

#include <math.h>

typedef struct
{
  KlLookUp look_up;
  gconstpointer data;
} Source;

static double
get (Source source, const char *name, double otherwise)
{
  return name == NULL                     ? otherwise
         : g_str_equal (name, KL_UPRIGHT) ? G_PI_2
                                          : source.look_up (name, source.data);
}

static int
find_group (KlAssembly *assembly, int body)
{
  const KlSetup *setup = assembly->setup;
  int surface = kl_setup_find_surface (setup, body);
  int under = surface >= 0 ? setup->surfaces[surface].under : KL_OUTSIDE;

  for (int other = 0; other < body; other++)
    if (g_strcmp0 (setup->bodies[other].acceleration, setup->bodies[body].acceleration) == 0)
      return assembly->bodies[other].group;
  g_assert (assembly->n_groups < KL_MAX_GROUPS);
  assembly->bases[assembly->n_groups] = under != KL_OUTSIDE ? assembly->bodies[under].group : KL_OUTSIDE;
  return assembly->n_groups++;
}

/* From rest it moves along the net force, so one displacement does for it too. */
static void
turn_free_body (KlAssembly *assembly)
{
  KlAssemblyForce *forces = assembly->forces, *end = forces + assembly->setup->n_forces;
  double x = 0, y = 0, total = 0;

  for (const KlAssemblyForce *force = forces; force < end; force++)
    {
      x += force->size * cos (force->angle);
      y += force->size * sin (force->angle);
      total += fabs (force->size);
    }
  assembly->bodies[0].slope = hypot (x, y) > 1e-14 * total ? atan2 (y, x) : 0;
  for (KlAssemblyForce *force = forces; force < end; force++)
    force->angle -= assembly->bodies[0].slope;
}

KlAssembly
kl_assembly_new (const KlSetup *setup, KlLookUp look_up, gconstpointer data)
{
  const Source source = { look_up, data };
  KlAssembly assembly = { setup, setup->bodies[0].is_free ? 0 : get (source, "g", 0) };

  for (int i = 0; i < setup->n_bodies; i++)
    assembly.bodies[i] =
        (KlAssemblyBody){ get (source, setup->bodies[i].mass, 0), get (source, setup->bodies[i].slope, 0),
                          find_group (&assembly, i) };
  for (int i = 0; i < setup->n_forces; i++)
    {
      const KlSetupForce *force = &setup->forces[i];

      assembly.forces[i] =
          (KlAssemblyForce){ force->kind, force->by == KL_OUTSIDE ? get (source, force->size, 0) : 0,
                             get (source, force->angle, 0) };
    }
  for (int i = 0; i < setup->n_surfaces; i++)
    {
      const KlSetupSurface *surface = &setup->surfaces[i];
      double mu_k = get (source, surface->mu_k, 0);

      assembly.surfaces[i] =
          (KlAssemblySurface){ get (source, surface->mu_s, mu_k), mu_k, get (source, surface->share, 1) };
    }
  if (setup->bodies[0].is_free)
    turn_free_body (&assembly);
  return assembly;
}

double
kl_assembly_get_heading (const KlAssembly *assembly, int body)
{
  return assembly->setup->bodies[body].descends ? -assembly->bodies[body].slope
                                                : assembly->bodies[body].slope;
}

#include "physics/setups/body-forces.h"

#include <math.h>

/* A negative @size points the other way. */
static void
add_force (KlBodyForces *list, KlForceKind kind, const char *letter, const char *subscript, double size,
           double direction, int by)
{
  if (size == 0)
    return;

  KlBodyForce *force = &list->forces[list->n_forces++];
  *force =
      (KlBodyForce){ kind, "", fabs (size), remainder (direction + (size < 0 ? G_PI : 0), 2 * G_PI), by };
  g_snprintf (force->symbol, sizeof force->symbol, "%s%s%s", letter, subscript != NULL ? "_" : "",
              subscript != NULL ? subscript : "");
}

/* On the body that lies on it, or with a @sign of −1 on the one beneath. */
static void
add_surface (KlBodyForces *list, const KlAssembly *assembly, const KlAssemblyState *state,
             const KlNetForces *forces, int index, int sign)
{
  const KlSetupSurface *surface = &assembly->setup->surfaces[index];
  const char *subscript = assembly->setup->bodies[surface->body].subscript;
  gboolean is_static =
      surface->share != NULL || state->modes[assembly->bodies[surface->body].group] == KL_STUCK;
  int by = sign > 0 ? surface->under : surface->body;

  add_force (list, KL_FORCE_NORMAL, "N", subscript, sign * fmax (forces->normals[index], 0),
             list->heading + G_PI_2, by);
  add_force (list, KL_FORCE_FRICTION, "f",
             subscript
                 ?: is_static ? "s"
                              : "k",
             sign * forces->frictions[index], list->heading, by);
}

KlBodyForces
kl_assembly_list_forces (const KlAssembly *assembly, const KlAssemblyState *state, const KlNetForces *forces,
                         int body)
{
  const KlSetup *setup = assembly->setup;
  const KlAssemblyBody *own = &assembly->bodies[body];
  KlBodyForces list = { .heading = kl_assembly_get_heading (assembly, body),
                        .net = own->m * forces->groups[own->group].a };

  add_force (&list, KL_FORCE_WEIGHT, "W", setup->bodies[body].subscript, own->m * assembly->g, -G_PI_2,
             KL_OUTSIDE);
  for (int i = 0; i < setup->n_forces; i++)
    {
      const KlSetupForce *force = &setup->forces[i];
      double angle = assembly->forces[i].angle;

      if (force->on == body || force->by == body)
        add_force (&list, assembly->forces[i].kind, force->symbol, NULL,
                   force->on == body ? forces->sizes[i] : -forces->sizes[i],
                   list.heading + (force->sense > 0 ? angle : G_PI - angle),
                   force->on == body ? force->by : force->on);
    }
  for (int i = 0; i < setup->n_surfaces; i++)
    if (setup->surfaces[i].body == body || setup->surfaces[i].under == body)
      {
        add_surface (&list, assembly, state, forces, i, setup->surfaces[i].body == body ? 1 : -1);
        list.lies_on_surface |= setup->surfaces[i].body == body && forces->normals[i] > 0;
      }
  return list;
}

/* The forces and accelerations of an assembly at one moment. Signs count along each body's line. */
#pragma once

#include "physics/setups/assembly.h"

/* The value is the sign of a group's velocity over what it lies on. With no surface, either way of sliding is
 * simply moving. */
typedef enum
{
  KL_SLIDES_DOWN = -1,
  KL_STUCK = 0,
  KL_SLIDES_UP = 1,
} KlSlideMode;

typedef struct
{
  double x[KL_MAX_GROUPS];
  KlSlideMode modes[KL_MAX_GROUPS];
} KlAssemblyState;

typedef struct
{
  double pull;     /* what friction would have to balance to hold the group */
  double grip;     /* the most that static friction can give */
  double friction; /* from all its surfaces */
  double a;        /* over the ground */
} KlGroupForces;

typedef struct
{
  KlGroupForces groups[KL_MAX_GROUPS];
  /* By force, in its own sense. Negative where a string would go slack. */
  double sizes[KL_MAX_FORCES];
  /* By surface. A normal force is negative where the body would lift off. Where one group is held by several
   * surfaces, the laws do not fix their shares; here each gives the same part of its limit. */
  double normals[KL_MAX_BODIES], frictions[KL_MAX_BODIES];
} KlNetForces;

KlNetForces kl_assembly_get_forces (const KlAssembly *assembly, const KlAssemblyState *state);
/* The acceleration of @group over what it lies on. */
double kl_assembly_get_relative_acceleration (const KlAssembly *assembly, const KlNetForces *forces,
                                              int group);
/* How much more pull static friction could bear in @direction. It holds down to and including zero. */
double kl_group_forces_get_reserve (const KlGroupForces *forces, KlSlideMode direction);
/* Sets the modes for these velocities, one a group. */
void kl_assembly_choose_modes (const KlAssembly *assembly, const double *v, KlAssemblyState *state);

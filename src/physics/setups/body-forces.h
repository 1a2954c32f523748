/* Every force on one body of an assembly: its free-body diagram, as data. */
#pragma once

#include "physics/setups/net-forces.h"

/* Its weight, two from the surface under it, two from one on top, and the listed ones. */
#define KL_MAX_BODY_FORCES (5 + KL_MAX_FORCES)

typedef struct
{
  KlForceKind kind;
  char symbol[12];  /* as for KL_MATH_SYMBOL */
  double size;      /* positive */
  double direction; /* anticlockwise from +x */
  int by;           /* the body that exerts it, or KL_OUTSIDE */
} KlBodyForce;

typedef struct
{
  KlBodyForce forces[KL_MAX_BODY_FORCES]; /* none of zero size */
  int n_forces;
  double heading; /* of the positive way along its line */
  double net;     /* along that */
  gboolean lies_on_surface;
} KlBodyForces;

/* @forces is what kl_assembly_get_forces () gives for @state. */
KlBodyForces kl_assembly_list_forces (const KlAssembly *assembly, const KlAssemblyState *state,
                                      const KlNetForces *forces, int body);

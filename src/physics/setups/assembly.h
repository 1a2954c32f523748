/* A set-up with its numbers put in. Plain data, in SI and radians, so a caller may change any of them. */
#pragma once

#include "physics/setups/setup.h"

/* A group is the bodies that move as one. It has one displacement, counted from whatever it lies on. */
#define KL_MAX_GROUPS 2

typedef struct
{
  double m, slope;
  int group;
} KlAssemblyBody;

typedef struct
{
  KlForceKind kind;
  double size, angle; /* a force between two bodies has no size here: it follows from their motion */
  double rest;        /* the displacement at which a spring has its natural length */
} KlAssemblyForce;

typedef struct
{
  double mu_s, mu_k, share;
} KlAssemblySurface;

typedef struct
{
  const KlSetup *setup; /* its rows and these correspond */
  double g;
  KlAssemblyBody bodies[KL_MAX_BODIES];
  KlAssemblyForce forces[KL_MAX_FORCES];
  KlAssemblySurface surfaces[KL_MAX_BODIES];
  int n_groups;
  int bases[KL_MAX_GROUPS]; /* the group that each lies on, or KL_OUTSIDE */
} KlAssembly;

/* The value of the quantity called @name. It is not asked for what the motion decides, such as a tension
 * between two bodies. */
typedef double (*KlLookUp) (const char *name, gconstpointer data);

/* A free body's line is turned to lie along its net force. */
KlAssembly kl_assembly_new (const KlSetup *setup, KlLookUp look_up, gconstpointer data);
/* The direction of the positive way along a body's line, anticlockwise from +x. */
double kl_assembly_get_heading (const KlAssembly *assembly, int body);

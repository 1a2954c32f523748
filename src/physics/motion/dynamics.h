/* A system of bodies, as every integrator sees it. */
#pragma once

#include <glib.h>

#define KL_MAX_COORDINATES 4

typedef struct
{
  double x[KL_MAX_COORDINATES];
  double v[KL_MAX_COORDINATES];
} KlPhase;

typedef struct
{
  int n_coordinates;
  /* Pure: the same arguments always give the same result. */
  void (*acceleration) (gconstpointer model, double t, const double *x, const double *v, double *out);
  /* An event happens where its gap falls from above zero to zero, as a height does at a landing. */
  int n_events;
  double (*gap) (gconstpointer model, int event, double t, const KlPhase *phase);
  /* Optional: the closed form of one step, which the reference method then uses. */
  void (*exact) (gconstpointer model, double t, double dt, KlPhase *phase);
  gconstpointer model;
} KlDynamics;

gboolean kl_phase_is_finite (const KlPhase *phase);

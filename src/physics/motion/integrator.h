/* The taught integrators, and the reference they are measured against. */
#pragma once

#include "physics/motion/dynamics.h"

typedef enum
{
  KL_METHOD_FORWARD_EULER,
  KL_METHOD_SEMI_IMPLICIT_EULER,
  KL_METHOD_BACKWARD_EULER,
  KL_METHOD_HEUN,
  KL_METHOD_VELOCITY_VERLET,
  KL_METHOD_RK4,
  KL_METHOD_REFERENCE,
  KL_N_METHODS,
} KlMethod;

typedef struct
{
  const char *name;
  const char *title; /* untranslated */
  int order;         /* 0 for the reference */
  /* Only the reference allocates. A step that cannot be taken leaves @phase not finite. */
  void (*step) (const KlDynamics *dynamics, double t, double dt, KlPhase *phase);
} KlIntegrator;

const KlIntegrator *kl_method_get_integrator (KlMethod method);
gboolean kl_method_parse (const char *name, KlMethod *method, GError **error);

/* The lesson's parameters, and the test system that they describe. */
#pragma once

#include "lessons/params.h"
#include "physics/systems/integrators/stepper.h"

typedef enum
{
  KL_INTEGRATORS_SYSTEM,
  KL_INTEGRATORS_VIEW,
  KL_INTEGRATORS_METHOD,
  KL_INTEGRATORS_DT,
  KL_INTEGRATORS_ACCELERATIONS,
  KL_INTEGRATORS_FORMULA,
  KL_INTEGRATORS_AIR,
  KL_INTEGRATORS_WRONG_STEP,
  KL_INTEGRATORS_X0,
  KL_INTEGRATORS_V0,
  KL_INTEGRATORS_ANGLE,
  KL_INTEGRATORS_INTERVAL,
  KL_INTEGRATORS_DURATION,
  KL_INTEGRATORS_G,
  KL_INTEGRATORS_M,
  KL_INTEGRATORS_K,
  KL_INTEGRATORS_LENGTH,
  KL_INTEGRATORS_RESTITUTION,
  KL_INTEGRATORS_B,
  KL_INTEGRATORS_DIAMETER,
  KL_INTEGRATORS_CD,
  KL_INTEGRATORS_RHO,
  KL_INTEGRATORS_FIRST_SWITCH, /* one for each method, in their order */
  KL_INTEGRATORS_N_PARAMS = KL_INTEGRATORS_FIRST_SWITCH + KL_METHOD_REFERENCE,
} KlIntegratorsParam;

typedef enum
{
  KL_INTEGRATORS_VIEW_MOTION,
  KL_INTEGRATORS_VIEW_ERROR,
  KL_INTEGRATORS_VIEW_ENERGY,
  KL_INTEGRATORS_VIEW_CONVERGENCE,
  KL_INTEGRATORS_VIEW_RULE,
  KL_INTEGRATORS_VIEW_WORKING,
} KlIntegratorsView;

extern const KlParam kl_integrators_params[KL_INTEGRATORS_N_PARAMS];

/* Choosing a system fills in its example. */
void kl_integrators_adjust (KlParams *params, int changed);
/* Takes only what the chosen system uses. */
gboolean kl_integrators_read_test_system (const KlParams *params, gboolean has_air, KlTestSystem *system,
                                          GError **error);
/* For the command line, where a value that would be ignored is a mistake. */
gboolean kl_integrators_check_all_used (const KlParams *params, GError **error);
gboolean kl_integrators_is_misscaled (const KlParams *params);

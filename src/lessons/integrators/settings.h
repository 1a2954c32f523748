/* The lesson's parameters, and the benchmark that they describe. */
#pragma once

#include "lessons/params.h"
#include "physics/systems/integrators/stepper.h"

typedef enum
{
  KL_STUDY_SYSTEM,
  KL_STUDY_VIEW,
  KL_STUDY_METHOD,
  KL_STUDY_DT,
  KL_STUDY_ACCELERATIONS,
  KL_STUDY_AIR,
  KL_STUDY_WRONG_STEP,
  KL_STUDY_X0,
  KL_STUDY_V0,
  KL_STUDY_ANGLE,
  KL_STUDY_INTERVAL,
  KL_STUDY_DURATION,
  KL_STUDY_G,
  KL_STUDY_M,
  KL_STUDY_K,
  KL_STUDY_LENGTH,
  KL_STUDY_RESTITUTION,
  KL_STUDY_B,
  KL_STUDY_DIAMETER,
  KL_STUDY_CD,
  KL_STUDY_RHO,
  KL_STUDY_FIRST_SWITCH, /* one for each method, in their order */
  KL_N_STUDY_PARAMS = KL_STUDY_FIRST_SWITCH + KL_METHOD_REFERENCE,
} KlStudyParam;

typedef enum
{
  KL_STUDY_VIEW_MOTION,
  KL_STUDY_VIEW_ERROR,
  KL_STUDY_VIEW_ENERGY,
  KL_STUDY_VIEW_CONVERGENCE,
  KL_STUDY_VIEW_RULE,
  KL_STUDY_VIEW_WORKING,
} KlStudyView;

extern const KlParam kl_study_params[KL_N_STUDY_PARAMS];

/* Choosing a system fills in its example. */
void kl_study_adjust (KlParams *params, int changed);
/* Takes only what the chosen system uses. */
gboolean kl_study_read_benchmark (const KlParams *params, gboolean has_air, KlBenchmark *benchmark,
                                  GError **error);
/* For the command line, where a value that would be ignored is a mistake. */
gboolean kl_study_check_all_used (const KlParams *params, GError **error);
gboolean kl_study_is_misscaled (const KlParams *params);

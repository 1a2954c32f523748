/* A first pass over a typed motion, to find what the other systems know from their parameters. */
#pragma once

#include "physics/systems/integrators/typed-reference.h"

typedef struct
{
  GArray *positions; /* doubles: at the start, and after each tick that was reached */
  KlStop stop;
  double stopped_at;
  double n_cycles;
  double time_scale; /* from the start, a time in which the motion shows its character */
} KlSurvey;

/* Its strides and tolerance differ from the reference's, so where the two part, neither can be trusted. */
KlSurvey kl_survey_take (const KlTypedForce *force, KlPhase start, double duration, double tick);
void kl_survey_clear (KlSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KlSurvey, kl_survey_clear)

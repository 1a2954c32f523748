/* A trip that follows a formula, prepared so that any moment of it is quick to look up. */
#pragma once

#include "physics/systems/kinematics/formula-motion.h"
#include "physics/systems/kinematics/trip.h"

typedef struct
{
  KlRate given;
  const char *text;
  double x0, v0; /* where the formula leaves them open */
  double duration;
} KlFormulaTrip;

/* The caller frees the trip's course. Fails where the motion is infinite somewhere, or too busy to show. */
gboolean kl_formula_trip_plan (const KlFormulaTrip *definition, KlTrip *trip, GError **error);

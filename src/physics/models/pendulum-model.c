/* A point mass on a light string, in swings small enough that sin θ ≈ θ. */
#include "physics/models/parts.h"

#define SMALL_SWINGS N_ ("For small swings only the length and gravity matter")

static const KlQuantity quantities[] = {
  [KL_PENDULUM_L] = { "L", "L", N_ ("Length"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, "l length" },
  [KL_PENDULUM_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_PENDULUM_PERIOD] = KL_CYCLE_QUANTITIES,
};

static const KlEquation equations[] = {
  { "period = 2*pi*sqrt(L/g)", SMALL_SWINGS },
  { "omega = sqrt(g/L)", SMALL_SWINGS, KL_EQUATION_DERIVED },
  KL_CYCLE_EQUATIONS,
};

static const KlDefault defaults[] = { KL_GRAVITY_DEFAULT (KL_PENDULUM_G) };

const KlModel kl_pendulum_model = {
  "pendulum",           N_ ("Pendulum"),     N_ ("Every quantity is positive."), KL_TABLE (quantities),
  KL_TABLE (equations), KL_TABLE (defaults),
};

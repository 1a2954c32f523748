/* Air resistance that grows with the square of the speed, with a constant coefficient and no buoyancy. */
#include "physics/models/parts.h"

static const KlQuantity quantities[] = {
  [KL_DRAG_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_DRAG_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_DRAG_RHO] = { "rho", "ρ", N_ ("Air density"), KL_KIND_DENSITY, KL_RANGE_POSITIVE, "ρ density" },
  [KL_DRAG_CD] = { "cd", "C_d", N_ ("Drag coefficient"), KL_KIND_NUMBER, KL_RANGE_POSITIVE, "Cd C" },
  [KL_DRAG_AREA] = KL_AREA_QUANTITY,
  [KL_DRAG_DIAMETER] = KL_DIAMETER_QUANTITY,
  [KL_DRAG_V] = { "v", "v", N_ ("Speed"), KL_KIND_SPEED, KL_RANGE_NOT_NEGATIVE, "speed" },
  [KL_DRAG_F] = { "F", "F", N_ ("Drag force"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE },
  [KL_DRAG_V_TERMINAL] = { "v_terminal", "v_t", N_ ("Terminal speed"), KL_KIND_SPEED, KL_RANGE_POSITIVE,
                           "vt v_t" },
};

static const KlEquation equations[] = {
  { "area = pi*diameter^2/4", N_ ("The cross-section is a circle") },
  { "F = 1/2*rho*cd*area*v^2", N_ ("Drag grows with the square of the speed") },
  { "m*g = 1/2*rho*cd*area*v_terminal^2", N_ ("At the terminal speed the drag equals the weight") },
  { "F*v_terminal^2 = m*g*v^2",
    N_ ("Drag grows with the square of the speed, and equals the weight at the terminal speed"),
    KL_EQUATION_LAST_RESORT },
};

static const KlDefault defaults[] = { { KL_DRAG_RHO, 1.225, KL_DEFAULT_CONSTANT },
                                      KL_GRAVITY_DEFAULT (KL_DRAG_G) };

const KlModel kl_drag_model = {
  "drag",
  N_ ("Air resistance"),
  N_ ("Speeds and forces are sizes, with no sign."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
};

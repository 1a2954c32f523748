/* A load at rest, hung by two light ropes: the first rises to the left and the second to the right. Their
 * horizontal parts cancel, and their vertical parts carry the weight. */
#include "physics/models/parts.h"

const KlSetup kl_two_ropes_setup = {
  1,
  { { "m", .weight = "weight" } },
  2,
  { { KL_FORCE_TENSION, "T1", "T_1", 0, KL_OUTSIDE, -1, "angle1" },
    { KL_FORCE_TENSION, "T2", "T_2", 0, KL_OUTSIDE, 1, "angle2" } },
};

#define SLACK N_ ("A rope cannot push: it would go slack.")

static const KlQuantity quantities[] = {
  [KL_TWO_ROPES_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_TWO_ROPES_WEIGHT] = KL_WEIGHT_QUANTITY,
  [KL_TWO_ROPES_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_TWO_ROPES_ANGLE1] = { "angle1", "θ_1", N_ ("Left rope’s angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE,
                            "theta1" },
  [KL_TWO_ROPES_ANGLE2] = { "angle2", "θ_2", N_ ("Right rope’s angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE,
                            "theta2" },
  [KL_TWO_ROPES_T1] = { "T1", "T_1", N_ ("Left tension"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE, NULL, SLACK },
  [KL_TWO_ROPES_T2] = { "T2", "T_2", N_ ("Right tension"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE, NULL,
                        SLACK },
};

#define NO_BALANCE N_ ("These tensions cannot balance the weight and each other.")
#define TRIANGLE N_ ("The three forces balance, so head to tail they make a triangle")

static const KlEquation equations[] = {
  KL_WEIGHT_EQUATION,
  { NULL, N_ ("The horizontal parts of the tensions cancel"), .no_root = NO_BALANCE,
    KL_LAW (kl_two_ropes_setup, SECOND, 1, KL_FRICTION_NONE) },
  { NULL, N_ ("The upward parts of the two tensions carry the weight"), .no_root = NO_BALANCE,
    KL_LAW (kl_two_ropes_setup, ACROSS, 1, KL_FRICTION_NONE) },
  { "T2^2 = T1^2 + weight^2 - 2*T1*weight*sin(angle1)", TRIANGLE, KL_EQUATION_LAST_RESORT, 0, NO_BALANCE },
  { "T1^2 = T2^2 + weight^2 - 2*T2*weight*sin(angle2)", TRIANGLE, KL_EQUATION_LAST_RESORT, 0, NO_BALANCE },
};

static const char *
advise (const KlValues *givens)
{
  return kl_is_zero (givens, KL_TWO_ROPES_ANGLE1) && kl_is_zero (givens, KL_TWO_ROPES_ANGLE2)
             ? N_ ("Two level ropes cannot carry a weight, however tight they are.")
             : NULL;
}

static const KlDefault defaults[] = { KL_GRAVITY_DEFAULT (KL_TWO_ROPES_G) };

const KlModel kl_two_ropes_model = {
  "two-ropes",
  N_ ("Load on two ropes"),
  N_ ("Every quantity is positive, and angles count up from the horizontal."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  .setup = KL_BIT (KL_TWO_ROPES_M) | KL_BIT (KL_TWO_ROPES_ANGLE1) | KL_BIT (KL_TWO_ROPES_ANGLE2),
  .advise = advise,
};

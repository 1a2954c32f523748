/* Motion along a line, with the position, velocity or acceleration given as a formula in the time. The motion
 * starts at t = 0, and lasts as long as the formula has a value. */
#include "physics/models/parts.h"
#include "physics/models/varying.h"

G_STATIC_ASSERT (KL_VARYING_T == KL_TIME_VARIABLE);

static const KlQuantity quantities[] = {
  [KL_VARYING_T] = { "t", "t", N_ ("Time"), KL_KIND_TIME, KL_RANGE_NOT_NEGATIVE, "time",
                     N_ ("That is before the start."), N_ ("That is the start itself.") },
  [KL_VARYING_X0] = { "x0", "x_0", N_ ("Start position"), KL_KIND_LENGTH, KL_RANGE_ANY, "xi x(0)" },
  [KL_VARYING_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "u vi v(0)" },
  [KL_VARYING_X] = { "x", "x", N_ ("Position"), KL_KIND_LENGTH, KL_RANGE_ANY, "xf" },
  [KL_VARYING_V] = { "v", "v", N_ ("Velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vf" },
  [KL_VARYING_A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, "acceleration" },
  [KL_VARYING_DX] = { "dx", "Δx", N_ ("Displacement"), KL_KIND_LENGTH, KL_RANGE_ANY, "s d Δx displacement" },
  [KL_VARYING_DISTANCE] = { "distance", "ℓ", N_ ("Path length"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE },
  [KL_VARYING_V_AVG] = { "v_avg", "v_avg", N_ ("Average velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vavg" },
  [KL_VARYING_X_OF_T] = { "x(t)", "x(t)", N_ ("Position as a formula in t"), KL_KIND_LENGTH, KL_RANGE_ANY,
                          "s(t) y(t)" },
  [KL_VARYING_V_OF_T] = { "v(t)", "v(t)", N_ ("Velocity as a formula in t"), KL_KIND_SPEED },
  [KL_VARYING_A_OF_T] = { "a(t)", "a(t)", N_ ("Acceleration as a formula in t"), KL_KIND_ACCELERATION },
};

static const KlDefault defaults[] = { { KL_VARYING_V0, 0 }, { KL_VARYING_X0, 0 } };

#define ON_THE_LINE (~(KL_BIT (KL_VARYING_T) | KL_BIT (KL_VARYING_DISTANCE)))

const KlModel kl_varying_model = {
  "varying",
  N_ ("Varying acceleration"),
  N_ ("Signs follow the axis: a body slows down where its acceleration and velocity have opposite signs."),
  quantities,
  KL_VARYING_X_OF_T,
  .defaults = KL_TABLE (defaults),
  .directions = { ON_THE_LINE, ON_THE_LINE },
  .n_formulas = KL_N_RATES,
  .solve = kl_varying_solve,
  .new_working = kl_varying_new_working,
  .dup_formula = kl_varying_dup_formula,
  .list_laws = kl_varying_list_laws,
};

/* Motion along a line at constant acceleration. The path length differs from |Δx| only where the body turns
 * round; then it covers v0²/2|a| before the turn and v²/2|a| after. */
#include <math.h>

#include "physics/models/parts.h"

enum
{
  FORWARD = 1 << 0,
  BACKWARD = 1 << 1,
  TURNS_BACK = 1 << 2,
  TURNS_FORWARD = 1 << 3
};

static const KlQuantity quantities[] = {
  [KL_KINEMATICS_X0] = { "x0", "x_0", N_ ("Start position"), KL_KIND_LENGTH, KL_RANGE_ANY, "xi" },
  [KL_KINEMATICS_X] = { "x", "x", N_ ("Final position"), KL_KIND_LENGTH, KL_RANGE_ANY, "xf" },
  [KL_KINEMATICS_DX] = { "dx", "Δx", N_ ("Displacement"), KL_KIND_LENGTH, KL_RANGE_ANY,
                         "s d Δx displacement" },
  [KL_KINEMATICS_V0] = { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "u vi v₀" },
  [KL_KINEMATICS_V] = { "v", "v", N_ ("Final velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vf" },
  [KL_KINEMATICS_V_AVG] = { "v_avg", "v_avg", N_ ("Average velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vavg" },
  [KL_KINEMATICS_A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, "acceleration" },
  [KL_KINEMATICS_T] = KL_TIME_QUANTITY (N_ ("Time")),
  [KL_KINEMATICS_DISTANCE] = { "distance", "ℓ", N_ ("Path length"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE },
};

static const KlEquation equations[] = {
  { "dx = x - x0", N_ ("Displacement is the change in position") },
  KL_CONSTANT_ACCELERATION (0),
  { "v_avg = dx/t", N_ ("Average velocity is displacement over time") },
  { "v_avg = (v0 + v)/2", N_ ("At constant acceleration the average velocity lies halfway"),
    KL_EQUATION_DERIVED },
  { "v_avg = v0 + 1/2*a*t", N_ ("The average velocity is the velocity at half time"),
    KL_EQUATION_LAST_RESORT },
  { "v_avg = v - 1/2*a*t", N_ ("The average velocity is the velocity at half time"),
    KL_EQUATION_LAST_RESORT },
  { "distance = dx", N_ ("The body never turns round, so its path is as long as its displacement"),
    KL_EQUATION_LAW, FORWARD },
  { "distance = -dx", N_ ("The body never turns round, so its path is as long as its displacement"),
    KL_EQUATION_LAW, BACKWARD },
  { "distance = -(v0^2 + v^2)/(2*a)", N_ ("The body turns round: add the way out and the way back"),
    KL_EQUATION_LAW, TURNS_BACK },
  { "distance = (v0^2 + v^2)/(2*a)", N_ ("The body turns round: add the way out and the way back"),
    KL_EQUATION_LAW, TURNS_FORWARD },
  { "distance = -v0^2/a - dx", N_ ("The body turns round: add the way out and the way back"),
    KL_EQUATION_LAST_RESORT, TURNS_BACK },
  { "distance = v0^2/a + dx", N_ ("The body turns round: add the way out and the way back"),
    KL_EQUATION_LAST_RESORT, TURNS_FORWARD },
  { "distance = -v^2/a + dx", N_ ("The body turns round: add the way out and the way back"),
    KL_EQUATION_LAST_RESORT, TURNS_BACK },
  { "distance = v^2/a - dx", N_ ("The body turns round: add the way out and the way back"),
    KL_EQUATION_LAST_RESORT, TURNS_FORWARD },
  { "2*distance*(v0 - v) = (v0^2 + v^2)*t", N_ ("The body turns round: add the way out and the way back"),
    KL_EQUATION_LAST_RESORT, TURNS_BACK },
  { "2*distance*(v - v0) = (v0^2 + v^2)*t", N_ ("The body turns round: add the way out and the way back"),
    KL_EQUATION_LAST_RESORT, TURNS_FORWARD },
};

static const char *
check_one_way (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  int sign = regime->tags == FORWARD ? 1 : -1;

  return kl_has_sign (values, KL_KINEMATICS_V0, -sign) || kl_has_sign (values, KL_KINEMATICS_V, -sign)
                 || kl_has_sign (values, KL_KINEMATICS_V_AVG, -sign)
             ? KL_OTHER_REGIME
             : NULL;
}

static const char *
check_turning (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  int first_sign = regime->tags == TURNS_BACK ? 1 : -1;
  const struct
  {
    int quantity, sign;
  } needs[] = { { KL_KINEMATICS_V0, first_sign },
                { KL_KINEMATICS_V, -first_sign },
                { KL_KINEMATICS_A, -first_sign } };

  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    if (kl_values_know (values, needs[i].quantity) && !kl_has_sign (values, needs[i].quantity, needs[i].sign))
      return KL_OTHER_REGIME;
  if (kl_knows_all (values, KL_BIT (KL_KINEMATICS_DX) | KL_BIT (KL_KINEMATICS_DISTANCE))
      && values->of[KL_KINEMATICS_DISTANCE].value < fabs (values->of[KL_KINEMATICS_DX].value) * (1 - 1e-12))
    return N_ ("A path cannot be shorter than its displacement.");
  return NULL;
}

static char *
dup_limit (const KlValues *givens, KlNotation notation)
{
  double v0 = givens->of[KL_KINEMATICS_V0].value, a = givens->of[KL_KINEMATICS_A].value;

  if (!kl_knows_all (givens, KL_BIT (KL_KINEMATICS_V0) | KL_BIT (KL_KINEMATICS_A) | KL_BIT (KL_KINEMATICS_DX))
      || v0 * a >= 0 || v0 * v0 + 2 * a * givens->of[KL_KINEMATICS_DX].value >= 0)
    return NULL;

  g_autofree char *farthest = kl_kind_format (KL_KIND_LENGTH, -v0 * v0 / (2 * a), notation);
  return g_strdup_printf (_ ("The body turns round at a displacement of %s, so it never gets that far."),
                          farthest);
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  KlTurn turn;

  if (!kl_find_turn (values, KL_KINEMATICS_V0, KL_KINEMATICS_A, KL_KINEMATICS_V, &turn))
    return;

  g_autofree char *time = kl_kind_format (KL_KIND_TIME, turn.t, notation);
  g_autofree char *place = kl_kind_format (KL_KIND_LENGTH, turn.dx, notation);
  /* Translators: a time, then a length. */
  g_ptr_array_add (notes, g_strdup_printf (_ ("The body stops after %s, at a displacement of %s, and turns "
                                              "round. A braking car would stay there instead."),
                                           time, place));
}

/* A body that accelerates at g along its displacement is falling. */
static const char *
advise (const KlValues *givens)
{
  double a = givens->of[KL_KINEMATICS_A].value;

  return kl_is_zero (givens, KL_KINEMATICS_V) && kl_values_know (givens, KL_KINEMATICS_A)
                 && fabs (fabs (a) - KL_EARTH_GRAVITY) < 0.25
                 && (kl_is_zero (givens, KL_KINEMATICS_V0)
                     || kl_has_sign (givens, KL_KINEMATICS_DX, a > 0 ? 1 : -1))
             ? KL_STILL_MOVING
             : NULL;
}

static const KlRegime regimes[] = {
  { TURNS_BACK, check_turning },
  { TURNS_FORWARD, check_turning },
  { FORWARD, check_one_way },
  { BACKWARD, check_one_way },
};

static const KlDefault defaults[] = { { KL_KINEMATICS_X0, 0 } };

#define ON_THE_LINE (~(KL_BIT (KL_KINEMATICS_T) | KL_BIT (KL_KINEMATICS_DISTANCE)))

const KlModel kl_kinematics_model = {
  "kinematics",
  N_ ("Constant acceleration"),
  N_ ("Signs follow the axis: a body slows down where its acceleration and velocity have opposite signs."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .directions = { ON_THE_LINE, ON_THE_LINE },
  .dup_limit = dup_limit,
  .advise = advise,
  .add_notes = add_notes,
};

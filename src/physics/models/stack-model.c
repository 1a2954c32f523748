/* A block m1 lies on a block m2, which a level force F pulls from rest over a floor. Only friction moves m1,
 * so static friction gives it at most μs g. Up to the force that needs this the two move as one; beyond it m1
 * is left behind, with kinetic friction. One coefficient does for the floor, at rest and sliding. */
#include <math.h>

#include "physics/models/friction-cases.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT

enum
{
  TOGETHER = 1 << 0,
  SLIPPING = 1 << 1,
  AT_REST = 1 << 2,
  VERGE = 1 << 3,
};

enum
{
  LOWER = 1,
  UPPER = 2
};

const KlSetup kl_stack_setup = {
  2,
  { { "m2", "a2", .subscript = "2" }, { "m1", "a1", .subscript = "1" } },
  1,
  { { KL_FORCE_APPLIED, "F", "F", 0, KL_OUTSIDE, 1 } },
  2,
  { { 1, 0, "N1", "f", "mu_s", "mu_k" },
    { 0, KL_OUTSIDE, "N2", "f_floor", "mu_floor", "mu_floor", .counts_backward = TRUE } },
};

#define NOT_POSITIVE N_ ("A mass must be positive.")

static const KlQuantity quantities[] = {
  [KL_STACK_M1] = { "m1", "m_1", N_ ("Upper mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, NULL, NOT_POSITIVE },
  [KL_STACK_M2] = { "m2", "m_2", N_ ("Lower mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, NULL, NOT_POSITIVE },
  [KL_STACK_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_STACK_MU_S] = KL_STATIC_QUANTITY,
  [KL_STACK_MU_K] = KL_KINETIC_QUANTITY,
  [KL_STACK_MU_FLOOR] = { "mu_floor", "μ_f", N_ ("Floor’s coefficient"), KL_KIND_NUMBER,
                          KL_RANGE_NOT_NEGATIVE, NULL, KL_NEGATIVE_FRICTION },
  [KL_STACK_F] = { "F", "F", N_ ("Force on m₂"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE },
  [KL_STACK_N1] = { "N1", "N_1", N_ ("Normal force on m₁"), KL_KIND_FORCE, KL_RANGE_POSITIVE },
  [KL_STACK_N2] = { "N2", "N_2", N_ ("Floor’s normal force"), KL_KIND_FORCE, KL_RANGE_POSITIVE },
  [KL_STACK_FRICTION] = { "f", "f_1", N_ ("Friction between them"), KL_KIND_FORCE, KL_RANGE_MAGNITUDE,
                          "friction" },
  [KL_STACK_F_FLOOR] = { "f_floor", "f_2", N_ ("Floor’s friction"), KL_KIND_FORCE, KL_RANGE_MAGNITUDE, NULL,
                         KL_NEGATIVE_FRICTION, .is_unspoken_at_zero = TRUE },
  [KL_STACK_A1] = { "a1", "a_1", N_ ("Acceleration of m₁"), KL_KIND_ACCELERATION, KL_RANGE_NOT_NEGATIVE },
  [KL_STACK_A2] = { "a2", "a_2", N_ ("Acceleration of m₂"), KL_KIND_ACCELERATION, KL_RANGE_NOT_NEGATIVE },
  [KL_STACK_A_MAX] = { "a_max", "a_max", N_ ("Greatest acceleration"), KL_KIND_ACCELERATION,
                       KL_RANGE_NOT_NEGATIVE, "amax" },
  [KL_STACK_F_MAX] = { "F_max", "F_max", N_ ("Greatest force, no slip"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE,
                       "Fmax" },
};

#define LAW(kind, bodies, friction) KL_LAW (kl_stack_setup, kind, bodies, KL_FRICTION_##friction)
#define VERTICAL N_ ("The vertical forces balance")
#define ON_UPPER N_ ("Apply Newton’s second law to the upper block, which only friction moves")
#define BOTH                                                                                                 \
  N_ ("Apply Newton’s second law to both blocks together, so that the friction between them cancels")
#define MOST N_ ("The greatest force gives both blocks that acceleration")
#define MOVING (TOGETHER | SLIPPING | VERGE)

static const KlEquation equations[] = {
  { NULL, VERTICAL, LAW (ACROSS, UPPER, NAMED) },
  { NULL, VERTICAL, LAW (ACROSS, LOWER, NAMED) },
  { NULL, VERTICAL, LAST_RESORT, LAW (ACROSS, LOWER | UPPER, NAMED) },
  { NULL, KL_SLIDING_FRICTION, KL_EQUATION_LAW, MOVING, LAW (FRICTION, LOWER, SLIDING_UP) },
  { "a_max = mu_s*g", N_ ("Static friction can give the upper block only so much acceleration") },
  { "F_max = (m1 + m2)*a_max + mu_floor*(m1 + m2)*g", MOST },
  { NULL, N_ ("The upper block slips backward, so kinetic friction drags it forward"), KL_EQUATION_LAW,
    SLIPPING, LAW (FRICTION, UPPER, SLIDING_DOWN) },
  { NULL, KL_LIMITING_FRICTION, KL_EQUATION_LAW, VERGE, LAW (FRICTION, UPPER, VERGE_DOWN) },
  { "a2 = 0", N_ ("The blocks are at rest"), KL_EQUATION_LAW, AT_REST },
  { "a1 = a2", N_ ("The blocks move as one"), KL_EQUATION_LAW, TOGETHER | VERGE | AT_REST },
  { NULL, BOTH, DERIVED, TOGETHER | VERGE | AT_REST, LAW (SECOND, LOWER | UPPER, NAMED) },
  { NULL, ON_UPPER, LAW (SECOND, UPPER, NAMED) },
  { NULL, N_ ("Apply Newton’s second law to the lower block"), LAW (SECOND, LOWER, NAMED) },
  { "mu_s = mu_k", KL_ONE_COEFFICIENT, KL_EQUATION_LAW, KL_CASE_ONE_COEFFICIENT },

  { NULL, ON_UPPER, LAST_RESORT, SLIPPING, LAW (SECOND, UPPER, SLIDING_DOWN) },
  { NULL, ON_UPPER, LAST_RESORT, VERGE, LAW (SECOND, UPPER, VERGE_DOWN) },
  { NULL, BOTH, LAST_RESORT, TOGETHER | VERGE, LAW (SECOND, LOWER | UPPER, SLIDING_UP) },
};

/* Positive where @a is the greater by more than rounding; 0 where either is not known. */
static int
compare (const KlValues *values, int a, int b)
{
  if (!kl_knows_all (values, KL_BIT (a) | KL_BIT (b)))
    return 0;

  double first = values->of[a].value, second = values->of[b].value;
  return fabs (first - second) <= 1e-12 * MAX (first, second) ? 0 : first > second ? 1 : -1;
}

/* The floor, or the grip between the blocks: μ times @normal, against @friction. */
static gboolean
exceeds_grip (const KlValues *values, int friction, double mu, int normal)
{
  return kl_knows_all (values, KL_BIT (friction) | KL_BIT (normal))
         && values->of[friction].value > mu * values->of[normal].value * (1 + 1e-12);
}

/* What sliding friction could give, static friction can. Infinite where that is not known. */
static double
get_holding_coefficient (const KlValues *values)
{
  return !kl_values_know (values, KL_STACK_MU_S)
             ? INFINITY
             : MAX (values->of[KL_STACK_MU_S].value,
                    kl_values_know (values, KL_STACK_MU_K) ? values->of[KL_STACK_MU_K].value : 0);
}

static const char *
check_together (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  double mu = get_holding_coefficient (values);

  if (!is_chosen && kl_is_zero (values, KL_STACK_A2))
    return KL_OTHER_REGIME;
  if (exceeds_grip (values, KL_STACK_A1, mu, KL_STACK_G))
    return is_chosen ? N_ ("Static friction is too weak to take the upper block along.") : KL_OTHER_REGIME;
  return NULL;
}

static const char *
check_slipping (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  gboolean knows_both = kl_knows_all (values, KL_BIT (KL_STACK_A1) | KL_BIT (KL_STACK_A2));
  gboolean is_too_weak = kl_knows_all (values, KL_BIT (KL_STACK_F) | KL_BIT (KL_STACK_F_MAX))
                         && compare (values, KL_STACK_F, KL_STACK_F_MAX) <= 0;

  if ((knows_both && compare (values, KL_STACK_A2, KL_STACK_A1) <= 0) || (is_too_weak && !is_chosen))
    return is_chosen ? N_ ("The upper block would have to keep up with the lower, or overtake it.")
                     : KL_OTHER_REGIME;
  return NULL;
}

static const char *
check_rest (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  if (kl_values_know (values, KL_STACK_MU_FLOOR)
      && (exceeds_grip (values, KL_STACK_F, values->of[KL_STACK_MU_FLOOR].value, KL_STACK_N2)
          || (kl_is_zero (values, KL_STACK_MU_FLOOR) && kl_has_sign (values, KL_STACK_F, 1))))
    return is_chosen ? N_ ("Static friction is too weak to hold the block.") : KL_OTHER_REGIME;
  return NULL;
}

static const KlRegime regimes[] = {
  { SLIPPING, check_slipping, "slipping", N_ ("Upper block slipping") },
  { TOGETHER, check_together, "together", N_ ("Moving together") },
  { AT_REST, check_rest, "rest", N_ ("At rest") },
  { VERGE, NULL, "verge", N_ ("About to slip"), .only_if_chosen = TRUE },
};

static char *
dup_regime_reason (const KlValues *values, guint tags, KlNotation notation)
{
  if (tags == AT_REST)
    return g_strdup (_ ("The force is too weak to beat the floor’s friction, so nothing moves."));
  if (!kl_knows_all (values, KL_BIT (KL_STACK_F) | KL_BIT (KL_STACK_F_MAX)))
    return NULL;

  g_autofree char *force = kl_kind_format (KL_KIND_FORCE, values->of[KL_STACK_F].value, notation);
  g_autofree char *most = kl_kind_format (KL_KIND_FORCE, values->of[KL_STACK_F_MAX].value, notation);
  return g_strdup_printf (tags == SLIPPING ? _ ("Static friction keeps the blocks together up to a force of "
                                                "%s, and this is %s. The upper block slips.")
                                           : _ ("Static friction keeps the blocks together up to a force of "
                                                "%s, and this is %s. They move as one."),
                          most, force);
}

static const char *
advise (const KlValues *givens)
{
  return compare (givens, KL_STACK_MU_K, KL_STACK_MU_S) > 0
             ? N_ ("The kinetic coefficient is larger than the static one. Are they the wrong way round?")
             : NULL;
}

static const KlDefault defaults[] = {
  { KL_STACK_MU_FLOOR, 0, KL_DEFAULT_ORDINARY, N_ ("a smooth floor"), KL_BIT (KL_STACK_F_FLOOR) },
  { KL_STACK_MU_K, 0, .matters_if = KL_BIT (KL_STACK_MU_S), .tag = KL_CASE_ONE_COEFFICIENT,
    .tied_to = KL_STACK_MU_S },
  { KL_STACK_MU_S, 0, .matters_if = KL_BIT (KL_STACK_MU_K), .tag = KL_CASE_ONE_COEFFICIENT,
    .tied_to = KL_STACK_MU_K },
  KL_GRAVITY_DEFAULT (KL_STACK_G),
};

const KlModel kl_stack_model = {
  "stack",
  N_ ("One block on another"),
  N_ ("Every quantity is a size, with no sign."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  "motion",
  N_ ("Motion"),
  N_ ("If the blocks move together, or the upper one slips or is about to, say so with the motion."),
  .setup = KL_BIT (KL_STACK_M1) | KL_BIT (KL_STACK_M2) | KL_BIT (KL_STACK_F),
  .advise = advise,
  .regime_question = N_ ("Does the upper block slip?"),
  .dup_regime_reason = dup_regime_reason,
};

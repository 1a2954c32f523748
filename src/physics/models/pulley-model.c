/* A block m on a slope, tied over the top edge to m2, which hangs or lies on a slope of its own. The rope and
 * the pulley are light and free of friction, so there is one tension and one acceleration. Positive is up the
 * slope, with m2 going down. */
#include <math.h>

#include "physics/models/friction-cases.h"

#define DERIVED KL_EQUATION_DERIVED
#define LAST_RESORT KL_EQUATION_LAST_RESORT

#define SECOND_SLOPE KL_CASE_OWN
#define OWN_FRICTION (KL_CASE_OWN << 1)
#define ONE_COEFFICIENT_2 (KL_CASE_OWN << 2)
#define NO_GRIP_2 (KL_CASE_OWN << 3)

#define BLOCK                                                                                                \
  {                                                                                                          \
    "m", "a", "angle"                                                                                        \
  }
#define STRING                                                                                               \
  {                                                                                                          \
    KL_FORCE_TENSION, "tension", "T", 0, 1, 1                                                                \
  }
#define RAMP                                                                                                 \
  {                                                                                                          \
    0, KL_OUTSIDE, "N", "f", "mu_s", "mu_k"                                                                  \
  }

const KlSetup kl_pulley_setup = {
  2, { BLOCK, { "m2", "a", KL_UPRIGHT, TRUE, "2" } }, 1, { STRING }, 1, { RAMP },
};

const KlSetup kl_two_slopes_setup = {
  2, { BLOCK, { "m2", "a", "angle2", TRUE, "2" } },
  1, { STRING },
  2, { RAMP, { 1, KL_OUTSIDE, "N2", "f2", "mu_s2", "mu_k2" } },
};

static const KlQuantity quantities[] = {
  [KL_PULLEY_M] = { "m", "m", N_ ("Mass on the slope"), KL_KIND_MASS, KL_RANGE_POSITIVE, "m1 mass",
                    N_ ("A mass must be positive.") },
  [KL_PULLEY_M2] = { "m2", "m_2", N_ ("Hanging mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, NULL,
                     N_ ("A mass must be positive.") },
  [KL_PULLEY_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_PULLEY_ANGLE] = KL_SLOPE_QUANTITIES,
  [KL_PULLEY_N] = KL_CONTACT_QUANTITIES,
  [KL_PULLEY_A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, "acceleration" },
  [KL_PULLEY_TENSION] = KL_TENSION_QUANTITY,
  [KL_PULLEY_V0] = KL_SLIDE_QUANTITIES,
  [KL_PULLEY_ANGLE2] = { "angle2", "θ_2", N_ ("Second slope’s angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE,
                         "theta2" },
  [KL_PULLEY_MU_S2] = { "mu_s2", "μ_s2", N_ ("Its static coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE,
                        "mus2", KL_NEGATIVE_FRICTION },
  [KL_PULLEY_MU_K2] = { "mu_k2", "μ_k2", N_ ("Its kinetic coefficient"), KL_KIND_NUMBER,
                        KL_RANGE_NOT_NEGATIVE, "muk2 mu2 μ2", KL_NEGATIVE_FRICTION },
  [KL_PULLEY_N2] = { "N2", "N_2", N_ ("Normal force on m₂"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE },
  [KL_PULLEY_FRICTION2] = { "f2", "f_2", N_ ("Friction on m₂"), KL_KIND_FORCE, .is_unspoken_at_zero = TRUE },
};

#define COEFFICIENTS_2 (KL_BIT (KL_PULLEY_MU_S2) | KL_BIT (KL_PULLEY_MU_K2))

static const KlExtra extras[] = {
  { KL_BIT (KL_PULLEY_ANGLE2) | COEFFICIENTS_2 | KL_BIT (KL_PULLEY_N2) | KL_BIT (KL_PULLEY_FRICTION2),
    SECOND_SLOPE },
  { COEFFICIENTS_2, OWN_FRICTION },
};

#define BOTH_BODIES N_ ("Apply Newton’s second law to both bodies together, so that the tension cancels")
#define ON_THE_BLOCK N_ ("Apply Newton’s second law to the first block")
#define BOTH_AXES N_ ("Combine the forces along the surface and across it")

#define ON_THE_SECOND N_ ("Apply Newton’s second law to the second block")
#define AS_ROUGH N_ ("The second slope is taken to be as rough as the first")

/* Of the first body, the second, or both. */
#define EITHER(kind, friction) KL_LAW (kl_pulley_setup, kind, 1, friction)
#define HANGING(kind, bodies, friction)                                                                      \
  .unless = SECOND_SLOPE, KL_LAW (kl_pulley_setup, kind, bodies, friction)
#define SLOPED(kind, bodies, friction)                                                                       \
  .needs = SECOND_SLOPE, KL_LAW (kl_two_slopes_setup, kind, bodies, friction)

#define FRICTION(tag, form, why)                                                                             \
  { NULL, why, KL_EQUATION_LAW, tag, EITHER (FRICTION, form) },                                              \
      { NULL, BOTH_BODIES, LAST_RESORT, tag, HANGING (SECOND, 3, form) },                                    \
  {                                                                                                          \
    NULL, ON_THE_BLOCK, LAST_RESORT, tag, EITHER (SECOND, form)                                              \
  }
#define FRICTION_2(tag, form, why)                                                                           \
  { NULL, why, KL_EQUATION_LAW, tag, SLOPED (FRICTION, 2, form) },                                           \
      { NULL, BOTH_BODIES, LAST_RESORT, tag, SLOPED (SECOND, 3, form) },                                     \
  {                                                                                                          \
    NULL, ON_THE_SECOND, LAST_RESORT, tag, SLOPED (SECOND, 2, form)                                          \
  }

static const KlEquation equations[] = {
  { NULL, KL_ACROSS_SLOPE, EITHER (ACROSS, KL_FRICTION_NAMED) },
  { NULL, KL_ACROSS_SLOPE, SLOPED (ACROSS, 2, KL_FRICTION_NAMED) },
  KL_FRICTION_CASES (FRICTION),
  { "mu_s2 = mu_s", AS_ROUGH, .needs = SECOND_SLOPE, .unless = OWN_FRICTION },
  { "mu_k2 = mu_k", AS_ROUGH, .needs = SECOND_SLOPE, .unless = OWN_FRICTION },
  { "mu_s2 = mu_k2", KL_ONE_COEFFICIENT, KL_EQUATION_LAW, ONE_COEFFICIENT_2 },
  { "f2 = 0", N_ ("There is no friction"), KL_EQUATION_LAW, NO_GRIP_2 },
  KL_EACH_FRICTION (FRICTION_2),
  { NULL, N_ ("Apply Newton’s second law to the hanging mass"), HANGING (SECOND, 2, KL_FRICTION_NAMED) },
  { NULL, ON_THE_SECOND, SLOPED (SECOND, 2, KL_FRICTION_NAMED) },
  { NULL, ON_THE_BLOCK, EITHER (SECOND, KL_FRICTION_NAMED) },
  { NULL, BOTH_BODIES, DERIVED, HANGING (SECOND, 3, KL_FRICTION_NAMED) },
  { NULL, BOTH_BODIES, DERIVED, SLOPED (SECOND, 3, KL_FRICTION_NAMED) },
  KL_SLIDE_EQUATIONS,

  { "m*a = tension + f - N*tan(angle)", BOTH_AXES, LAST_RESORT },
  { "(m*g)^2 = N^2 + (tension + f - m*a)^2", BOTH_AXES, LAST_RESORT },
  { "g*(tension + f)*cos(angle) = N*(a + g*sin(angle))", BOTH_AXES, LAST_RESORT },
  { "(m + m2)*tension = m2*(m*g*(1 + sin(angle)) - f)",
    N_ ("Remove the acceleration from the two bodies’ equations"), LAST_RESORT, .unless = SECOND_SLOPE },
};

/* Before its angle is known, only the other quantities of a second slope show that there is one. */
static gboolean
has_second_slope (const KlValues *values)
{
  return (values->known & extras[0].quantities) != 0;
}

/* In units of g. */
static double
get_second_grip (const KlValues *values)
{
  const KlEstimate *of = values->of;
  gboolean has_own = (values->known & COEFFICIENTS_2) != 0;
  int mu_s = has_own ? KL_PULLEY_MU_S2 : KL_PULLEY_MU_S, mu_k = has_own ? KL_PULLEY_MU_K2 : KL_PULLEY_MU_K;

  if (!has_second_slope (values)
      || (kl_values_know (values, KL_PULLEY_ANGLE2) && of[KL_PULLEY_ANGLE2].value > G_PI_2 - 1e-12))
    return 0;
  if (!kl_values_know (values, mu_s))
    return INFINITY;

  double mu = MAX (of[mu_s].value, kl_values_know (values, mu_k) ? of[mu_k].value : 0);
  if (mu == 0)
    return 0;
  return kl_knows_all (values, KL_BIT (KL_PULLEY_M2) | KL_BIT (KL_PULLEY_ANGLE2))
             ? mu * of[KL_PULLEY_M2].value * cos (of[KL_PULLEY_ANGLE2].value)
             : INFINITY;
}

/* In units of g, or where the masses are not known in newtons. */
static KlLoad
get_load (const KlValues *values)
{
  const KlEstimate *of = values->of;
  KlMask needed = KL_BIT (KL_PULLEY_M) | KL_BIT (KL_PULLEY_M2) | KL_BIT (KL_PULLEY_ANGLE);
  gboolean is_sloped = has_second_slope (values);

  if (kl_knows_all (values, needed | (is_sloped ? KL_BIT (KL_PULLEY_ANGLE2) : 0)))
    {
      double m = of[KL_PULLEY_M].value;
      double drive = of[KL_PULLEY_M2].value * (is_sloped ? sin (of[KL_PULLEY_ANGLE2].value) : 1)
                     - m * sin (of[KL_PULLEY_ANGLE].value);

      return (KlLoad){ TRUE, fabs (drive) < 1e-14 * m ? 0 : drive, m * cos (of[KL_PULLEY_ANGLE].value),
                       get_second_grip (values),
                       kl_values_know (values, KL_PULLEY_G) ? of[KL_PULLEY_G].value : 0 };
    }
  if (!is_sloped && kl_is_zero (values, KL_PULLEY_A)
      && kl_knows_all (values, KL_BIT (KL_PULLEY_FRICTION) | KL_BIT (KL_PULLEY_N)))
    return (KlLoad){ TRUE, -of[KL_PULLEY_FRICTION].value, of[KL_PULLEY_N].value };
  return (KlLoad){ FALSE, .other_grip = get_second_grip (values) };
}

KL_DEFINE_FRICTION_CASES (PULLEY, &kl_pulley_model, get_load)

static guint
imply_tags (const KlValues *values, guint tags)
{
  gboolean is_smooth =
      (tags & SECOND_SLOPE) != 0 && has_second_slope (values) && get_second_grip (values) == 0;

  return kl_friction_imply_tags (&block, values, tags)
         | ((tags & KL_CASE_REST) != 0 && is_smooth ? NO_GRIP_2 : 0);
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  kl_friction_add_notes (&block, values, notation, notes);
  if (has_second_slope (values) && kl_is_zero (values, KL_PULLEY_A) && kl_is_zero (values, KL_PULLEY_V0)
      && get_load (values).is_known && !kl_values_know (values, KL_PULLEY_TENSION))
    g_ptr_array_add (notes, g_strdup (KL_SHARED_FRICTION));
}

static const char *
relabel (const KlValues *values, int quantity)
{
  if (quantity == KL_PULLEY_M && kl_is_zero (values, KL_PULLEY_ANGLE))
    return N_ ("Mass on the table");
  return quantity == KL_PULLEY_M2 && has_second_slope (values) ? N_ ("Second mass") : NULL;
}

static const char *
reword_upright (const char *why)
{
  return g_str_equal (why, ON_THE_BLOCK) ? N_ ("Apply Newton’s second law to the first mass")
                                         : kl_friction_reword_upright (why);
}

static const KlDefault defaults[] = {
  KL_FRICTION_DEFAULTS (PULLEY),
  KL_SLOPE_DEFAULTS (PULLEY),
  { KL_PULLEY_MU_K2, 0, KL_DEFAULT_FRICTION, .matters_if = KL_BIT (KL_PULLEY_MU_S2), .tag = ONE_COEFFICIENT_2,
    .tied_to = KL_PULLEY_MU_S2 },
  { KL_PULLEY_MU_S2, 0, KL_DEFAULT_FRICTION, .matters_if = KL_BIT (KL_PULLEY_MU_K2), .tag = ONE_COEFFICIENT_2,
    .tied_to = KL_PULLEY_MU_K2 },
  { KL_PULLEY_ANGLE2, G_PI_2 },
  KL_GRAVITY_DEFAULT (KL_PULLEY_G),
};

#define ALONG (KL_ALONG_SLOPE (PULLEY) | KL_BIT (KL_PULLEY_FRICTION2))

const KlModel kl_pulley_model = {
  "pulley",
  N_ ("Block and hanging mass"),
  N_ ("Towards the pulley is positive, with the hanging mass going down."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_FRICTION_MODEL,
  .directions = { /* A plain "down" might be said of either body. */
 .horizontal = ALONG, .along = ALONG,
                  .signs_down = N_ ("Away from the pulley is positive, with the hanging mass going up."),
                  .up_label = N_ ("towards the pulley"),
                  .down_label = N_ ("away from the pulley"),
                  .turned = ALONG,
                  .friction = KL_BIT (KL_PULLEY_FRICTION) | KL_BIT (KL_PULLEY_FRICTION2),
                  .slope = KL_BIT (KL_PULLEY_ANGLE) },
  .setup = KL_BIT (KL_PULLEY_M) | KL_BIT (KL_PULLEY_M2) | KL_BIT (KL_PULLEY_ANGLE) | KL_BIT (KL_PULLEY_V0) | KL_BIT (KL_PULLEY_ANGLE2),
 .extras = KL_TABLE (extras),
 .relabel = relabel,
 .reword_upright = reword_upright,
};

/* Up to three blocks in a row on one surface, with a force F along it on the first. They are tied or they
 * touch, so they share one acceleration, and N and f are the totals. The blocks beyond a joint are moved by
 * the force in that joint alone. Positive is up the slope. */
#include <math.h>

#include "physics/models/friction-cases.h"

#define BACKWARD KL_CASE_OWN

#define BLOCK(number)                                                                                        \
  {                                                                                                          \
    "m" number, "a", "angle", .subscript = (number)                                                          \
  }
#define SURFACE(body)                                                                                        \
  {                                                                                                          \
    body, KL_OUTSIDE, "N", "f", "mu_s", "mu_k"                                                               \
  }
/* T₁ and T₂ are sizes, so they turn round with F. */
#define ROW(way)                                                                                             \
  {                                                                                                          \
    3, { BLOCK ("1"), BLOCK ("2"), BLOCK ("3") }, 3,                                                         \
        { { KL_FORCE_APPLIED, "F", "F", 0, KL_OUTSIDE, 1 },                                                  \
          { KL_FORCE_TENSION, "T1", "T_1", 0, 1, -(way) },                                                   \
          { KL_FORCE_TENSION, "T2", "T_2", 1, 2, -(way) } },                                                 \
        3,                                                                                                   \
    {                                                                                                        \
      SURFACE (0), SURFACE (1), SURFACE (2)                                                                  \
    }                                                                                                        \
  }

const KlSetup kl_blocks_setup = ROW (1), kl_blocks_backward_setup = ROW (-1);

#define NOT_POSITIVE N_ ("A mass must be positive.")

static const KlQuantity quantities[] = {
  [KL_BLOCKS_M1] = { "m1", "m_1", N_ ("First mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, NULL, NOT_POSITIVE },
  [KL_BLOCKS_M2] = { "m2", "m_2", N_ ("Second mass"), KL_KIND_MASS, KL_RANGE_POSITIVE, NULL, NOT_POSITIVE },
  [KL_BLOCKS_M3] = { "m3", "m_3", N_ ("Third mass"), KL_KIND_MASS, KL_RANGE_NOT_NEGATIVE, NULL,
                     NOT_POSITIVE },
  [KL_BLOCKS_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_BLOCKS_ANGLE] = KL_SLOPE_QUANTITIES,
  [KL_BLOCKS_F] = { "F", "F", N_ ("Force on m₁"), KL_KIND_FORCE },
  [KL_BLOCKS_N] = { "N", "N", N_ ("Total normal force"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE, "normal" },
  [KL_BLOCKS_FRICTION] = { "f", "f", N_ ("Total friction"), KL_KIND_FORCE, KL_RANGE_ANY, "friction",
                           .is_unspoken_at_zero = TRUE },
  [KL_BLOCKS_A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY, "acceleration" },
  [KL_BLOCKS_T1] = { "T1", "T_1", N_ ("Between m₁ and m₂"), KL_KIND_FORCE, KL_RANGE_MAGNITUDE, "T tension" },
  [KL_BLOCKS_T2] = { "T2", "T_2", N_ ("Between m₂ and m₃"), KL_KIND_FORCE, KL_RANGE_MAGNITUDE },
  [KL_BLOCKS_V0] = KL_SLIDE_QUANTITIES,
};

#define ALL_BLOCKS                                                                                           \
  N_ ("Apply Newton’s second law to all the blocks together, so that the forces between them cancel")
#define BEYOND_FIRST N_ ("Apply Newton’s second law to what lies beyond the first block")
#define THIRD_BLOCK N_ ("Apply Newton’s second law to the third block")

#define ALL(kind, friction) KL_LAW (kl_blocks_setup, kind, 7, friction)
#define FRICTION(tag, form, why)                                                                             \
  { NULL, why, KL_EQUATION_LAW, tag, ALL (FRICTION, form) },                                                 \
  {                                                                                                          \
    NULL, ALL_BLOCKS, KL_EQUATION_LAST_RESORT, tag, ALL (SECOND, form)                                       \
  }
#define JOINT(tag, form, why, bodies)                                                                        \
  { NULL, why, KL_EQUATION_LAW, tag, .unless = BACKWARD, KL_LAW (kl_blocks_setup, SECOND, bodies, form) },   \
  {                                                                                                          \
    NULL, why, KL_EQUATION_LAW, tag, .needs = BACKWARD,                                                      \
                                     KL_LAW (kl_blocks_backward_setup, SECOND, bodies, form)                 \
  }
#define JOINTS(tag, form, why) JOINT (tag, form, BEYOND_FIRST, 6), JOINT (tag, form, THIRD_BLOCK, 4)

#define SHARE(joint, beyond)                                                                                 \
  { "(m1 + m2 + m3)*" joint " = " beyond "*F", SAME_SHARE, KL_EQUATION_LAST_RESORT, SAME_FRICTION,           \
    .unless = BACKWARD },                                                                                    \
  {                                                                                                          \
    "(m1 + m2 + m3)*" joint " = -" beyond "*F", SAME_SHARE, KL_EQUATION_LAST_RESORT, SAME_FRICTION,          \
        .needs = BACKWARD                                                                                    \
  }
#define SAME_SHARE                                                                                           \
  N_ ("Each kilogram needs the same force, so a joint carries the share of F for the mass beyond it")
#define SAME_FRICTION (KL_CASE_SLIDING | KL_CASE_VERGE_UP | KL_CASE_VERGE_DOWN)

static const KlEquation equations[] = {
  { NULL, KL_ACROSS_SLOPE, ALL (ACROSS, KL_FRICTION_NAMED) },
  KL_FRICTION_CASES (FRICTION),
  { NULL, ALL_BLOCKS, ALL (SECOND, KL_FRICTION_NAMED) },
  KL_EACH_FRICTION (JOINTS),
  JOINTS (KL_CASE_NO_GRIP, KL_FRICTION_NONE, NULL),
  KL_SLIDE_EQUATIONS,

  { "(m1 + m2 + m3)*a = F + f - N*tan(angle)", N_ ("Combine the forces along the surface and across it"),
    KL_EQUATION_LAST_RESORT },
  SHARE ("T1", "(m2 + m3)"),
  SHARE ("T2", "m3"),
  { "m3*T1 = (m2 + m3)*T2", SAME_SHARE, KL_EQUATION_LAST_RESORT, SAME_FRICTION },
};

#define MASSES (KL_BIT (KL_BLOCKS_M1) | KL_BIT (KL_BLOCKS_M2) | KL_BIT (KL_BLOCKS_M3))

/* In units of the whole weight. */
static KlLoad
get_load (const KlValues *values)
{
  const KlEstimate *of = values->of;
  gboolean is_unpulled = kl_is_zero (values, KL_BLOCKS_F);

  if (!kl_knows_all (values, KL_BIT (KL_BLOCKS_ANGLE)
                                 | (is_unpulled ? 0 : KL_BIT (KL_BLOCKS_F) | KL_BIT (KL_BLOCKS_G) | MASSES)))
    return (KlLoad){ FALSE };

  double mass = of[KL_BLOCKS_M1].value + of[KL_BLOCKS_M2].value + of[KL_BLOCKS_M3].value;
  double pull = is_unpulled ? 0 : of[KL_BLOCKS_F].value / (mass * of[KL_BLOCKS_G].value);
  double drive = pull - sin (of[KL_BLOCKS_ANGLE].value);
  /* Friction that nobody gave could hold the blocks with any T₁ at all, so it must not explain away a wrong
   * one. */
  gboolean may_grip = !kl_has_sign (values, KL_BLOCKS_T1, 1)
                      || (values->known & (KL_BIT (KL_BLOCKS_MU_S) | KL_BIT (KL_BLOCKS_MU_K))) != 0;
  return (KlLoad){ TRUE, fabs (drive) < 1e-14 * fabs (pull) ? 0 : drive,
                   may_grip ? cos (of[KL_BLOCKS_ANGLE].value) : 0 };
}

KL_DEFINE_FRICTION_CASES (BLOCKS, &kl_blocks_model, get_load)

/* F is the whole mass times a + g (sin θ ± μ cos θ), so its sign is known before any mass is. */
static gboolean
is_pulled_backward (const KlValues *values, guint tags)
{
  const KlEstimate *of = values->of;
  int mu = (tags & KL_CASE_SLIDING) != 0 ? KL_BLOCKS_MU_K : KL_BLOCKS_MU_S;
  int way = (tags & (KL_CASE_UP | KL_CASE_VERGE_UP)) != 0 ? 1 : -1;

  if (kl_values_know (values, KL_BLOCKS_F))
    return of[KL_BLOCKS_F].value < 0;
  if ((tags & KL_CASE_REST) != 0
      || !kl_knows_all (values,
                        KL_BIT (KL_BLOCKS_A) | KL_BIT (KL_BLOCKS_G) | KL_BIT (KL_BLOCKS_ANGLE) | KL_BIT (mu)))
    return FALSE;

  double angle = of[KL_BLOCKS_ANGLE].value;
  return of[KL_BLOCKS_A].value / of[KL_BLOCKS_G].value + sin (angle) + way * of[mu].value * cos (angle)
         < -1e-12;
}

static guint
imply_tags (const KlValues *values, guint tags)
{
  return kl_friction_imply_tags (&block, values, tags) | (is_pulled_backward (values, tags) ? BACKWARD : 0);
}

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  kl_friction_add_notes (&block, values, notation, notes);
  if (kl_is_zero (values, KL_BLOCKS_A) && kl_is_zero (values, KL_BLOCKS_V0)
      && kl_knows_all (values, MASSES | KL_BIT (KL_BLOCKS_F)) && !kl_values_know (values, KL_BLOCKS_T1))
    g_ptr_array_add (notes, g_strdup (KL_SHARED_FRICTION));
}

static const KlDefault defaults[] = {
  KL_FRICTION_DEFAULTS (BLOCKS),
  KL_SLOPE_DEFAULTS (BLOCKS),
  { KL_BLOCKS_M3, 0, KL_DEFAULT_ORIGIN, .freed_by = KL_BIT (KL_BLOCKS_T2) },
  { KL_BLOCKS_T2, 0, KL_DEFAULT_ORIGIN, .freed_by = KL_BIT (KL_BLOCKS_M3) },
  KL_GRAVITY_DEFAULT (KL_BLOCKS_G),
};

#define ALONG (KL_ALONG_SLOPE (BLOCKS) | KL_BIT (KL_BLOCKS_F))

const KlModel kl_blocks_model = {
  "blocks",
  N_ ("Blocks in a row"),
  N_ ("Up the slope is positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_FRICTION_MODEL,
  .directions = { ALONG, ALONG, ALONG, .signs_down = N_ ("Down the slope is positive."),
                  .up_label = N_ ("up the slope"), .down_label = N_ ("down the slope"), .turned = ALONG,
                  .friction = KL_BIT (KL_BLOCKS_FRICTION), .force = KL_BIT (KL_BLOCKS_F),
                  .slope = KL_BIT (KL_BLOCKS_ANGLE), .is_floor_or_lift = TRUE },
  .setup = MASSES | KL_BIT (KL_BLOCKS_ANGLE) | KL_BIT (KL_BLOCKS_F) | KL_BIT (KL_BLOCKS_V0),
};

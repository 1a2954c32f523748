/* What the models with friction share: a block that slides up, slides down, holds or is about to slip.
 * Private to models/. */
#pragma once

#include "physics/models/parts.h"

typedef enum
{
  KL_CASE_UP = 1 << 0,
  KL_CASE_DOWN = 1 << 1,
  KL_CASE_REST = 1 << 2,
  KL_CASE_VERGE_UP = 1 << 3,
  KL_CASE_VERGE_DOWN = 1 << 4,
  KL_CASE_ONE_COEFFICIENT = 1 << 5,
  KL_CASE_NO_GRIP = 1 << 6,
  KL_CASE_OWN = 1 << 7, /* the first of a model's own tags */
  KL_CASE_SLIDING = KL_CASE_UP | KL_CASE_DOWN,
  KL_CASE_STILL = KL_CASE_REST | KL_CASE_VERGE_UP | KL_CASE_VERGE_DOWN,
} KlFrictionCase;

/* The forces on the block apart from friction, in any one unit. */
typedef struct
{
  gboolean is_known;
  double drive; /* along the slope */
  double normal;
  double other_grip; /* of a second surface; infinite where it has friction that is not known */
  double unit;       /* in newtons, where there is a second surface; 0 where that is not known */
} KlLoad;

/* Where a model keeps the block's quantities. */
typedef struct
{
  int mu_s, mu_k, normal, friction, a, v0, v, t, dx;
  const KlModel *model;
  KlLoad (*get_load) (const KlValues *values);
} KlBlockQuantities;

const char *kl_friction_check_sliding (const KlBlockQuantities *block, const KlValues *values, int sign,
                                       gboolean is_chosen);
const char *kl_friction_check_still (const KlBlockQuantities *block, const KlValues *values,
                                     gboolean is_chosen);
guint kl_friction_imply_tags (const KlBlockQuantities *block, const KlValues *values, guint tags);

char *kl_friction_dup_reason (const KlBlockQuantities *block, const KlValues *values, guint tags,
                              KlNotation notation);

const char *kl_friction_reword_upright (const char *why);
char *kl_friction_dup_limit (const KlBlockQuantities *block, const KlValues *givens, KlNotation notation);
void kl_friction_add_notes (const KlBlockQuantities *block, const KlValues *values, KlNotation notation,
                            GPtrArray *notes);

#define KL_ACROSS_SLOPE N_ ("At right angles to the surface, the forces balance")
#define KL_SLIDING_FRICTION N_ ("Sliding friction acts against the motion")
#define KL_LIMITING_FRICTION N_ ("About to slip, static friction is at its limit")
#define KL_ONE_COEFFICIENT N_ ("With only one coefficient known, the other is taken to be the same")
#define KL_SHARED_FRICTION                                                                                   \
  _ ("Static friction holds the blocks. It can be shared between them in many ways, so the force between "   \
     "them is not fixed.")

#define KL_NEGATIVE_FRICTION N_ ("Friction would have to push the block along.")

#define KL_SLOPE_QUANTITY                                                                                    \
  {                                                                                                          \
    "angle", "θ", N_ ("Slope angle"), KL_KIND_ANGLE, KL_RANGE_SLOPE, "theta θ"                              \
  }
#define KL_STATIC_QUANTITY                                                                                   \
  {                                                                                                          \
    "mu_s", "μ_s", N_ ("Static coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE, "mus μs μ_s",           \
        KL_NEGATIVE_FRICTION                                                                                 \
  }
#define KL_KINETIC_QUANTITY                                                                                  \
  {                                                                                                          \
    "mu_k", "μ_k", N_ ("Kinetic coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE, "muk mu μ μk μ_k",     \
        KL_NEGATIVE_FRICTION                                                                                 \
  }

/* Rows that follow one another: angle, mu_s and mu_k; N and f; v0, v, t and dx. */
#define KL_SLOPE_QUANTITIES KL_SLOPE_QUANTITY, KL_STATIC_QUANTITY, KL_KINETIC_QUANTITY
#define KL_CONTACT_QUANTITIES                                                                                \
  { "N",                                                                                                     \
    "N",                                                                                                     \
    N_ ("Normal force"),                                                                                     \
    KL_KIND_FORCE,                                                                                           \
    KL_RANGE_NOT_NEGATIVE,                                                                                   \
    "normal",                                                                                                \
    N_ ("A surface cannot pull: the block would lift off.") },                                               \
  {                                                                                                          \
    "f", "f", N_ ("Friction"), KL_KIND_FORCE, KL_RANGE_ANY, "friction", .is_unspoken_at_zero = TRUE          \
  }
#define KL_SLIDE_QUANTITIES                                                                                  \
  { "v0", "v_0", N_ ("Start velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "u vi v₀" },                            \
      { "v", "v", N_ ("Final velocity"), KL_KIND_SPEED, KL_RANGE_ANY, "vf" },                                \
      KL_TIME_QUANTITY (N_ ("Time")),                                                                        \
  {                                                                                                          \
    "dx", "Δx", N_ ("Displacement"), KL_KIND_LENGTH, KL_RANGE_ANY, "s d Δx displacement"                    \
  }

#define KL_AT_REST(text)                                                                                     \
  {                                                                                                          \
    text, N_ ("The block is at rest"), KL_EQUATION_LAW, KL_CASE_STILL                                        \
  }

/* ROWS (tag, form, why) gives a model's equations for each way in which friction is μ N. */
#define KL_EACH_FRICTION(ROWS)                                                                               \
  ROWS (KL_CASE_UP, KL_FRICTION_SLIDING_UP, KL_SLIDING_FRICTION),                                            \
      ROWS (KL_CASE_DOWN, KL_FRICTION_SLIDING_DOWN, KL_SLIDING_FRICTION),                                    \
      ROWS (KL_CASE_VERGE_UP, KL_FRICTION_VERGE_UP, KL_LIMITING_FRICTION),                                   \
      ROWS (KL_CASE_VERGE_DOWN, KL_FRICTION_VERGE_DOWN, KL_LIMITING_FRICTION)

#define KL_FRICTION_CASES(ROWS)                                                                              \
  KL_AT_REST ("a = 0"), { "f = 0", N_ ("There is no friction"), KL_EQUATION_LAW, KL_CASE_NO_GRIP },          \
      KL_EACH_FRICTION (ROWS)

#define KL_SLIDE_EQUATIONS                                                                                   \
  KL_CONSTANT_ACCELERATION (KL_CASE_SLIDING), KL_AT_REST ("v0 = 0"), KL_AT_REST ("v = 0"),                   \
      KL_AT_REST ("dx = 0"),                                                                                 \
  {                                                                                                          \
    "mu_s = mu_k", KL_ONE_COEFFICIENT, KL_EQUATION_LAW, KL_CASE_ONE_COEFFICIENT                              \
  }

/* With no coefficient there is no friction, and with one the other is the same. */
#define KL_FRICTION_DEFAULTS(MODEL)                                                                          \
  { KL_##MODEL##_MU_K, 0, KL_DEFAULT_FRICTION, N_ ("no friction"),                                           \
    KL_BIT (KL_##MODEL##_MU_S) | KL_BIT (KL_##MODEL##_FRICTION) },                                           \
      { KL_##MODEL##_MU_K,                                                                                   \
        0,                                                                                                   \
        KL_DEFAULT_FRICTION,                                                                                 \
        .freed_by = KL_BIT (KL_##MODEL##_FRICTION),                                                          \
        .matters_if = KL_BIT (KL_##MODEL##_MU_S),                                                            \
        .tag = KL_CASE_ONE_COEFFICIENT,                                                                      \
        .tied_to = KL_##MODEL##_MU_S },                                                                      \
  {                                                                                                          \
    KL_##MODEL##_MU_S, 0, KL_DEFAULT_FRICTION, .freed_by = KL_BIT (KL_##MODEL##_FRICTION),                   \
                                               .matters_if = KL_BIT (KL_##MODEL##_MU_K),                     \
                                               .tag = KL_CASE_ONE_COEFFICIENT, .tied_to = KL_##MODEL##_MU_K  \
  }

#define KL_SLOPE_DEFAULTS(MODEL)                                                                             \
  { KL_##MODEL##_ANGLE, 0, .phrase = N_ ("a level surface") },                                               \
  {                                                                                                          \
    KL_##MODEL##_V0, 0, KL_DEFAULT_START, N_ ("a start from rest")                                           \
  }

/* What points along the slope. */
#define KL_ALONG_SLOPE(MODEL)                                                                                \
  (KL_BIT (KL_##MODEL##_FRICTION) | KL_BIT (KL_##MODEL##_A) | KL_BIT (KL_##MODEL##_V0)                       \
   | KL_BIT (KL_##MODEL##_V) | KL_BIT (KL_##MODEL##_DX))

/* Defines what KL_FRICTION_MODEL refers to, but for imply_tags () and add_notes (). About to slip, friction
 * is μs N by definition, and needs no check. */
#define KL_DEFINE_FRICTION_CASES(MODEL, model, get_load)                                                     \
  static const KlBlockQuantities block = {                                                                   \
    KL_##MODEL##_MU_S, KL_##MODEL##_MU_K, KL_##MODEL##_N, KL_##MODEL##_FRICTION, KL_##MODEL##_A,             \
    KL_##MODEL##_V0,   KL_##MODEL##_V,    KL_##MODEL##_T, KL_##MODEL##_DX,       model,                      \
    get_load                                                                                                 \
  };                                                                                                         \
  static const char *check (const KlRegime *regime, const KlValues *values, gboolean is_chosen)              \
  {                                                                                                          \
    return regime->slides != 0 ? kl_friction_check_sliding (&block, values, regime->slides, is_chosen)       \
                               : kl_friction_check_still (&block, values, is_chosen);                        \
  }                                                                                                          \
  static char *dup_regime_reason (const KlValues *values, guint tags, KlNotation notation)                   \
  {                                                                                                          \
    return kl_friction_dup_reason (&block, values, tags, notation);                                          \
  }                                                                                                          \
  static char *dup_limit (const KlValues *givens, KlNotation notation)                                       \
  {                                                                                                          \
    return kl_friction_dup_limit (&block, givens, notation);                                                 \
  }                                                                                                          \
  static const KlRegime regimes[] = {                                                                        \
    { KL_CASE_UP, check, "up", N_ ("Sliding up"), .slides = 1 },                                             \
    { KL_CASE_DOWN, check, "down", N_ ("Sliding down"), .slides = -1 },                                      \
    { KL_CASE_REST, check, "rest", N_ ("At rest") },                                                         \
    { KL_CASE_VERGE_UP, NULL, "verge-up", N_ ("About to slip up"), .only_if_chosen = TRUE },                 \
    { KL_CASE_VERGE_DOWN, NULL, "verge-down", N_ ("About to slip down"), .only_if_chosen = TRUE },           \
  };

#define KL_FRICTION_MODEL                                                                                    \
  KL_TABLE (regimes), "motion", N_ ("Motion"),                                                               \
      N_ ("If the block is already sliding, or is about to slip, say so with the motion."),                  \
      .dup_limit = dup_limit, .add_notes = add_notes, .imply_tags = imply_tags,                              \
      .regime_question = N_ ("Does the block move?"), .dup_regime_reason = dup_regime_reason

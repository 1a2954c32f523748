/* A vehicle or a walker is driven up a slope by static friction, which is at most μs times the part of the
 * normal force that the driven wheels carry. That share is taken to stay the same as it speeds up. */
#include "physics/models/friction-cases.h"

const KlSetup kl_grip_setup = {
  1,
  { { "m", "a_max", "angle" } },
  .n_surfaces = 1,
  { { 0, KL_OUTSIDE, "N", "f", "mu_s", .share = "share" } },
};

static const KlQuantity quantities[] = {
  [KL_GRIP_MU_S] = { "mu_s", "μ_s", N_ ("Static coefficient"), KL_KIND_NUMBER, KL_RANGE_NOT_NEGATIVE,
                     "mus mu μ", N_ ("Friction would have to hold it back.") },
  [KL_GRIP_ANGLE] = KL_SLOPE_QUANTITY,
  [KL_GRIP_SHARE] = { "share", "p", N_ ("Share on driven wheels"), KL_KIND_NUMBER, KL_RANGE_POSITIVE },
  [KL_GRIP_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_GRIP_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_GRIP_N] = { "N", "N", N_ ("Normal force"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE, "normal" },
  [KL_GRIP_FRICTION] = { "f", "f", N_ ("Greatest driving force"), KL_KIND_FORCE, KL_RANGE_MAGNITUDE,
                         "friction" },
  [KL_GRIP_A_MAX] = { "a_max", "a_max", N_ ("Greatest acceleration"), KL_KIND_ACCELERATION, KL_RANGE_ANY,
                      "amax a" },
};

#define LAW(kind, friction) KL_LAW (kl_grip_setup, kind, 1, KL_FRICTION_##friction)
#define SECOND_LAW N_ ("Put every force along the surface into Newton’s second law")
#define TOO_MUCH N_ ("No slope allows that acceleration with this grip.")

static const KlEquation equations[] = {
  { NULL, KL_ACROSS_SLOPE, LAW (ACROSS, NAMED) },
  { NULL, N_ ("Static friction drives it forward, up to its limit on the driven wheels"),
    LAW (FRICTION, VERGE_DOWN) },
  { NULL, SECOND_LAW, LAW (SECOND, NAMED) },
  { NULL, SECOND_LAW, KL_EQUATION_LAST_RESORT, 0, TOO_MUCH, LAW (SECOND, VERGE_DOWN) },
};

static const char *
check (const KlRegime *regime, const KlValues *values, gboolean is_chosen)
{
  return kl_values_know (values, KL_GRIP_SHARE) && values->of[KL_GRIP_SHARE].value > 1 + 1e-12 ? N_ (
             "The driven wheels cannot carry more than the whole weight: the share is at most 1, or 100%.")
                                                                                               : NULL;
}

static const KlRegime regimes[] = { { 0, check } };

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  if (kl_has_sign (values, KL_GRIP_A_MAX, -1))
    g_ptr_array_add (notes, g_strdup (_ ("The slope is too steep for this grip: from rest it cannot climb, "
                                         "and if it is moving up it slows.")));
}

static const KlDefault defaults[] = {
  { KL_GRIP_SHARE, 1, .phrase = N_ ("all the weight on driven wheels") },
  { KL_GRIP_ANGLE, 0, .phrase = N_ ("a level surface") },
  KL_GRAVITY_DEFAULT (KL_GRIP_G),
};

#define ALONG KL_BIT (KL_GRIP_A_MAX)

const KlModel kl_grip_model = {
  "grip",
  N_ ("Grip of the wheels"),
  N_ ("Up the slope is positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  KL_TABLE (regimes),
  .directions = { ALONG, ALONG, .slope = KL_BIT (KL_GRIP_ANGLE) },
  .setup = KL_BIT (KL_GRIP_M) | KL_BIT (KL_GRIP_ANGLE) | KL_BIT (KL_GRIP_SHARE),
  .add_notes = add_notes,
};

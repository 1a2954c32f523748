/* A load at rest in the middle of a light rope whose ends are level. Each half carries half the weight with
 * the vertical part of its tension. */
#include "physics/models/parts.h"

#define TRIANGLE N_ ("Each half of the rope spans half the width")

static const KlQuantity quantities[] = {
  [KL_SAG_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_SAG_WEIGHT] = KL_WEIGHT_QUANTITY,
  [KL_SAG_G] = KL_GRAVITY_QUANTITY (KL_RANGE_POSITIVE_MAGNITUDE),
  [KL_SAG_ANGLE] = { "angle", "θ", N_ ("Angle below horizontal"), KL_KIND_ANGLE, KL_RANGE_SLOPE, "theta θ" },
  [KL_SAG_SPAN] = { "span", "L", N_ ("Span"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE, "L width" },
  [KL_SAG_SAG] = { "sag", "h", N_ ("Sag"), KL_KIND_LENGTH, KL_RANGE_NOT_NEGATIVE, "h" },
  [KL_SAG_TENSION] = KL_TENSION_QUANTITY,
};

static const KlEquation equations[] = {
  KL_WEIGHT_EQUATION,
  { "tan(angle) = 2*sag/span", TRIANGLE, KL_EQUATION_DERIVED },
  { "span*sin(angle) = 2*sag*cos(angle)", TRIANGLE },
  { "2*tension*sin(angle) = weight", N_ ("The upward parts of the two tensions carry the weight"),
    .no_root = N_ ("A loaded rope must sag, and its tension is at least half the weight.") },
};

static const KlDefault defaults[] = { KL_GRAVITY_DEFAULT (KL_SAG_G) };

const KlModel kl_sag_model = {
  "sag",
  N_ ("Sagging rope"),
  N_ ("Every quantity is positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
};

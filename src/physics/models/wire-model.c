/* A uniform wire or rod within its elastic range: stress is Young's modulus times strain. */
#include "physics/models/parts.h"

#define DERIVED KL_EQUATION_DERIVED
#define YOUNG N_ ("Young’s modulus is stress over strain")
#define SAME_SIGN N_ ("The force and the stretch must have the same sign.")

static const KlQuantity quantities[] = {
  [KL_WIRE_Y] = { "Y", "Y", N_ ("Young’s modulus"), KL_KIND_PRESSURE, KL_RANGE_POSITIVE, "E", SAME_SIGN },
  [KL_WIRE_L] = { "L", "L", N_ ("Length"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, "L0 l length", SAME_SIGN },
  [KL_WIRE_AREA] = KL_AREA_QUANTITY,
  [KL_WIRE_DIAMETER] = KL_DIAMETER_QUANTITY,
  [KL_WIRE_RADIUS] = { "radius", "r", N_ ("Radius"), KL_KIND_LENGTH, KL_RANGE_POSITIVE, "r" },
  [KL_WIRE_F] = { "F", "F", N_ ("Stretching force"), KL_KIND_FORCE, KL_RANGE_ANY, "tension T" },
  [KL_WIRE_DL] = { "dL", "ΔL", N_ ("Stretch"), KL_KIND_LENGTH, KL_RANGE_ANY, "ΔL dl x stretch" },
  [KL_WIRE_K] = KL_STIFFNESS_QUANTITY,
  [KL_WIRE_STRESS] = { "stress", "σ", N_ ("Stress"), KL_KIND_PRESSURE, KL_RANGE_ANY, "σ sigma" },
  [KL_WIRE_STRAIN] = { "strain", "ε", N_ ("Strain"), KL_KIND_NUMBER, KL_RANGE_ANY, "ε epsilon" },
};

static const KlEquation equations[] = {
  { "diameter = 2*radius", N_ ("The radius is half the diameter") },
  { "area = pi*radius^2", N_ ("The cross-section is a circle") },
  { "stress = F/area", N_ ("Stress is force per area") },
  { "strain = dL/L", N_ ("Strain is the stretch as a share of the length") },
  { "stress = Y*strain", YOUNG },
  { "k = Y*area/L", N_ ("A thicker or shorter wire is a stiffer spring") },
  { "F = k*dL", N_ ("Hooke’s law: the force is proportional to the stretch"), DERIVED },
};

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  if (kl_values_know (values, KL_WIRE_STRAIN) && ABS (values->of[KL_WIRE_STRAIN].value) > 0.01)
    g_ptr_array_add (notes, g_strdup (_ ("The strain is above 1%. Rubber and rope can take that, but a metal "
                                         "would yield or break first.")));
}

const KlModel kl_wire_model = {
  "wire",
  N_ ("Stretched wire"),
  N_ ("A pull and a stretch are positive."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  .add_notes = add_notes,
};

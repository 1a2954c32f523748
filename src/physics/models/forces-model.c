/* A point mass under up to four forces in a plane, and no others: no weight, unless it is one of them. Each
 * force is a size with an angle, anticlockwise from +x. They add by their components. */
#include "physics/models/parts.h"

#define FORCE(number)                                                                                        \
  {                                                                                                          \
    KL_FORCE_APPLIED, "F" number, "F_" number, 0, KL_OUTSIDE, 1, "angle" number                              \
  }

const KlSetup kl_forces_setup = {
  1,
  { { "m", "a", .net = "F_x", .net_across = "F_y", .is_free = TRUE } },
  4,
  { FORCE ("1"), FORCE ("2"), FORCE ("3"), FORCE ("4") },
};

#define OTHER_WAY N_ ("That force would have to point the other way.")
#define SIZE_AND_ANGLE(number, size, angle)                                                                  \
  { "F" number, "F_" number, size, KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE, NULL, OTHER_WAY },                  \
  {                                                                                                          \
    "angle" number, "θ_" number, angle, KL_KIND_ANGLE, KL_RANGE_TURN, "theta" number                         \
  }

static const KlQuantity quantities[] = {
  [KL_FORCES_M] = KL_MASS_QUANTITY (N_ ("Mass")),
  [KL_FORCES_F1] = SIZE_AND_ANGLE ("1", N_ ("First force"), N_ ("Angle of F₁")),
  [KL_FORCES_F2] = SIZE_AND_ANGLE ("2", N_ ("Second force"), N_ ("Angle of F₂")),
  [KL_FORCES_F3] = SIZE_AND_ANGLE ("3", N_ ("Third force"), N_ ("Angle of F₃")),
  [KL_FORCES_F4] = SIZE_AND_ANGLE ("4", N_ ("Fourth force"), N_ ("Angle of F₄")),
  [KL_FORCES_F_X] = { "F_x", "F_x", N_ ("Net force along x"), KL_KIND_FORCE, KL_RANGE_ANY, "Fx" },
  [KL_FORCES_F_Y] = { "F_y", "F_y", N_ ("Net force along y"), KL_KIND_FORCE, KL_RANGE_ANY, "Fy" },
  [KL_FORCES_F_NET] = { "F_net", "F_net", N_ ("Net force"), KL_KIND_FORCE, KL_RANGE_NOT_NEGATIVE,
                        "Fnet R resultant" },
  [KL_FORCES_DIRECTION] = { "direction", "φ", N_ ("Its direction"), KL_KIND_ANGLE, KL_RANGE_TURN, "phi φ" },
  [KL_FORCES_A] = { "a", "a", N_ ("Acceleration"), KL_KIND_ACCELERATION, KL_RANGE_NOT_NEGATIVE,
                    "acceleration" },
};

#define COMPONENTS N_ ("Add the components along each axis")
#define RESOLVE N_ ("Resolve the net force along the axes")
#define UNREACHABLE N_ ("These forces cannot add up to that net force.")

/* Force @own is what is left of the net force after the other three. */
#define LEFT(net, function, a, b, c)                                                                         \
  "(" net " - F" a "*" function "(angle" a ") - F" b "*" function "(angle" b ") - F" c "*" function          \
  "(angle" c "))^2"
#define REMAINDER(own, a, b, c)                                                                              \
  {                                                                                                          \
    "F" own "^2 = " LEFT ("F_x", "cos", a, b, c) " + " LEFT ("F_y", "sin", a, b, c),                         \
        N_ ("The missing force supplies what the others leave along each axis"), KL_EQUATION_LAST_RESORT, 0, \
        UNREACHABLE                                                                                          \
  }

static const KlEquation equations[] = {
  { NULL, COMPONENTS, .no_root = UNREACHABLE, KL_LAW (kl_forces_setup, NET, 1, KL_FRICTION_NONE) },
  { NULL, COMPONENTS, .no_root = UNREACHABLE, KL_LAW (kl_forces_setup, ACROSS, 1, KL_FRICTION_NONE) },
  { "F_net^2 = F_x^2 + F_y^2", N_ ("The components are the sides of a right triangle"), KL_EQUATION_DERIVED,
    0, UNREACHABLE },
  { "tan(direction) = F_y/F_x", N_ ("The signs of the components say in which quadrant the net force points"),
    KL_EQUATION_DERIVED },
  { "F_x = F_net*cos(direction)", RESOLVE },
  { "F_y = F_net*sin(direction)", RESOLVE },
  { "F_net = m*a", N_ ("Newton’s second law") },
  REMAINDER ("1", "2", "3", "4"),
  REMAINDER ("2", "1", "3", "4"),
  REMAINDER ("3", "1", "2", "4"),
  REMAINDER ("4", "1", "2", "3"),
};

static void
add_notes (const KlValues *values, KlNotation notation, GPtrArray *notes)
{
  if (kl_is_zero (values, KL_FORCES_F_NET))
    g_ptr_array_add (notes, g_strdup (_ ("The forces balance, so the net force has no direction.")));
}

static char *
dup_limit (const KlValues *givens, KlNotation notation)
{
  return kl_is_zero (givens, KL_FORCES_F4)
             ? g_strdup (_ ("If one more force is to be found, ask for its size, as with “?” in its field."))
             : NULL;
}

/* A force that the problem never speaks of is not there. */
static const KlDefault defaults[] = {
  { KL_FORCES_F1, 0, KL_DEFAULT_ORIGIN, .freed_by = KL_BIT (KL_FORCES_ANGLE1) },
  { KL_FORCES_F2, 0, KL_DEFAULT_ORIGIN, .freed_by = KL_BIT (KL_FORCES_ANGLE2) },
  { KL_FORCES_F3, 0, KL_DEFAULT_ORIGIN, .freed_by = KL_BIT (KL_FORCES_ANGLE3) },
  { KL_FORCES_F4, 0, KL_DEFAULT_ORIGIN, .freed_by = KL_BIT (KL_FORCES_ANGLE4) },
  { KL_FORCES_ANGLE1, 0, .phrase = N_ ("F₁ along +x"), .matters_if = KL_BIT (KL_FORCES_F1) },
};

#define ANGLES                                                                                               \
  (KL_BIT (KL_FORCES_ANGLE1) | KL_BIT (KL_FORCES_ANGLE2) | KL_BIT (KL_FORCES_ANGLE3)                         \
   | KL_BIT (KL_FORCES_ANGLE4))

const KlModel kl_forces_model = {
  "forces",
  N_ ("Forces on a point"),
  N_ ("Angles count anticlockwise from +x."),
  KL_TABLE (quantities),
  KL_TABLE (equations),
  KL_TABLE (defaults),
  .directions = { KL_BIT (KL_FORCES_F_Y), KL_BIT (KL_FORCES_F_X) },
  .setup = KL_BIT (KL_FORCES_M) | ANGLES,
  .dup_limit = dup_limit,
  .add_notes = add_notes,
};

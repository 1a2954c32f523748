#include "physics/check/slip.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *name, *title, *advice;
} slips[KL_N_SLIPS] = {
  [KL_SLIP_WRONG_DIMENSION] = { "wrong-dimension", N_ ("Wrong kind of unit"),
                                N_ ("Carry the units through each line of your working, and see where they "
                                    "change.") },
  [KL_SLIP_UNIT_NOT_CONVERTED] = { "unit-not-converted", N_ ("Unit not converted"),
                                   N_ ("That is what comes out if a given goes into the equation in the unit "
                                       "it was written in. Convert everything to metres, kilograms and "
                                       "seconds first.") },
  [KL_SLIP_CONSTANT_ACCELERATION] = { "constant-acceleration", N_ ("The acceleration is not constant"),
                                      N_ ("That comes from an equation for constant acceleration. Here the "
                                          "acceleration changes, so differentiate or integrate the "
                                          "formula.") },
  [KL_SLIP_TURN_IGNORED] = { "turn-ignored", N_ ("The body turns round"),
                             N_ ("That is the size of the displacement. Find where the velocity changes "
                                 "sign, and add up the stretches between.") },
  [KL_SLIP_HALF_FLIGHT] = { "half-flight", N_ ("Only part of the flight"),
                            N_ ("That uses the time to the top. The body still has to come down.") },
  [KL_SLIP_HEIGHT_IGNORED] = { "height-ignored", N_ ("Height left out"),
                               N_ ("That would be right if the flight began and ended at ground level. Put "
                                   "both heights into the vertical equation.") },
  [KL_SLIP_DIAMETER_FOR_RADIUS] = { "diameter-for-radius", N_ ("Diameter and radius mixed up"),
                                    N_ ("That treats the diameter and the radius as the same length. The "
                                        "area of a circle is πr², and r reaches only from the centre to the "
                                        "edge.") },
  [KL_SLIP_PERIOD_FREQUENCY_SWAPPED] = { "period-frequency-swapped", N_ ("Period and frequency swapped"),
                                         N_ ("That mixes up the period and the frequency. The period is the "
                                             "seconds that one swing takes; the frequency is the swings in "
                                             "one second.") },
  [KL_SLIP_WRONG_COEFFICIENT] = { "wrong-coefficient", N_ ("Wrong kind of friction"),
                                  N_ ("That uses the other coefficient of friction. The static one decides "
                                      "whether the block starts to move; the kinetic one acts while it "
                                      "slides.") },
  [KL_SLIP_NORMAL_IS_WEIGHT] = { "normal-is-weight", N_ ("Normal force taken as the weight"),
                                 N_ ("That takes the normal force to be the weight, which holds only on a "
                                     "level floor with nothing else pressing or lifting. Balance the forces "
                                     "across the surface.") },
  [KL_SLIP_FRICTION_REVERSED] = { "friction-reversed", N_ ("Friction points the wrong way"),
                                  N_ ("That has friction helping the block along. Decide which way it "
                                      "slides, or would slide, and draw friction against that.") },
  [KL_SLIP_MASS_FOR_WEIGHT] = { "mass-for-weight", N_ ("Mass and weight mixed up"),
                                N_ ("That treats mass and weight as the same number. A mass is in kilograms; "
                                    "its weight is a force, m·g, in newtons.") },
  [KL_SLIP_SIN_COS_SWAPPED] = { "sin-cos-swapped", N_ ("Sine and cosine swapped"),
                                N_ ("That is what comes out with sine and cosine swapped. Draw the triangle: "
                                    "the side next to the angle takes the cosine, and the side opposite "
                                    "takes the sine.") },
  [KL_SLIP_RADIAN_MODE] = { "radian-mode", N_ ("Degrees and radians mixed up"),
                            N_ ("That is what a calculator set to radians gives. Switch it to degrees, and "
                                "test it: sin 90 should be 1.") },
  [KL_SLIP_MISSING_HALF] = { "missing-half", N_ ("A half is missing"),
                             N_ ("That is what comes out if a ½, or the 2 that it turns into, is left out. "
                                 "Write each equation in full before you put numbers in.") },
  [KL_SLIP_MISSING_SQUARE_ROOT] = { "missing-square-root", N_ ("A square root is missing"),
                                    N_ ("That is what comes out if a square root is left out. Follow the "
                                        "units through your working: they show where it belongs.") },
  [KL_SLIP_REJECTED_ROOT] = { "rejected-root", N_ ("The other root"),
                              N_ ("That comes from a root which fits the equation but not the story. Find "
                                  "both roots, and ask what each one means.") },
  [KL_SLIP_SIGN] = { "sign", N_ ("Check the sign"),
                     N_ ("The sign says which way a quantity points. Mark the positive direction on a "
                         "sketch, and compare this quantity with it.") },
  [KL_SLIP_POWER_OF_TEN] = { "power-of-ten", N_ ("Out by a power of ten"),
                             N_ ("The decimal point is in the wrong place. Check each prefix and exponent, "
                                 "and estimate the size in round numbers.") },
  [KL_SLIP_CONVERSION_INVERTED] = { "conversion-inverted", N_ ("Conversion upside down"),
                                    N_ ("That has the conversion factor upside down. Write it as a fraction "
                                        "with its units, so that the old unit cancels.") },
  [KL_SLIP_STOPS_ON_LANDING] = { "stops-on-landing", N_ ("It is still moving as it lands"),
                                 N_ ("The ground stops the body only after it arrives. The equations "
                                     "describe the flight, so they give the velocity just before it "
                                     "touches.") },
  [KL_SLIP_OMEGA_FOR_FREQUENCY] = { "omega-for-frequency", N_ ("Angular frequency taken for frequency"),
                                    N_ ("The angular frequency counts radians in a second, and the frequency "
                                        "counts whole cycles. One cycle is 2π radians.") },
  [KL_SLIP_TENSION_IS_WEIGHT] = { "tension-is-weight", N_ ("Tension taken as the weight"),
                                  N_ ("A string holds the whole weight of a body only if it hangs straight "
                                      "and the body does not accelerate. Write Newton’s second law for that "
                                      "body alone.") },
  [KL_SLIP_FRICTION_OMITTED] = { "friction-omitted", N_ ("Friction left out"),
                                 N_ ("That would be right on a smooth surface. This one is rough, so "
                                     "friction belongs among the forces along it.") },
  [KL_SLIP_ONE_MASS_ONLY] = { "one-mass-only", N_ ("Only one mass counted"),
                              N_ ("The bodies are joined, so the net force has to accelerate all of them. "
                                  "Use the whole mass, or take each body alone with the force between "
                                  "them.") },
  [KL_SLIP_FORCE_ANGLE_IGNORED] = { "force-angle-ignored", N_ ("The angle of the force is left out"),
                                    N_ ("The force is slanted, so only part of it acts along the surface. "
                                        "The rest changes the normal force.") },
  [KL_SLIP_ACCELERATION_IGNORED] = { "acceleration-ignored", N_ ("Acceleration left out"),
                                     N_ ("That holds only at a steady velocity. Here the velocity changes, "
                                         "so use an equation that has the acceleration in it.") },
  [KL_SLIP_START_VELOCITY_IGNORED] = { "start-velocity-ignored", N_ ("Start velocity left out"),
                                       N_ ("That would be right for a start from rest. This body is already "
                                           "moving, so keep the term with its start velocity.") },
  [KL_SLIP_COMPONENT_NOT_TAKEN] = { "component-not-taken", N_ ("Whole and component mixed up"),
                                    N_ ("That uses the whole of a slanted quantity where only one component "
                                        "belongs. Split it with a triangle, and treat each direction by "
                                        "itself.") },
  [KL_SLIP_PART_OMITTED] = { "part-omitted", N_ ("A part is left out"),
                             N_ ("That counts only some of the parts that make up the whole. List them all, "
                                 "and work out each one before you add.") },
  [KL_SLIP_WEIGHT_OMITTED] = { "weight-omitted", N_ ("Weight left out"),
                               N_ ("That leaves out the pull of gravity along the line of motion. Mass times "
                                   "acceleration equals the sum of all the forces, the weight included.") },
  [KL_SLIP_SQUARE_FORGOTTEN] = { "square-forgotten", N_ ("A square is missing"),
                                 N_ ("That is what comes out if something is not squared. Every term of an "
                                     "equation has the same unit, which shows where the square belongs.") },
  [KL_SLIP_ROUNDED_G] = { "rounded-g", N_ ("Gravity rounded to 10"),
                          /* xgettext:no-c-format */
                          N_ ("That takes g as 10 m/s², which is 2% too much. Use the value that the problem "
                              "assumes.") },
  [KL_SLIP_ARITHMETIC] = { "arithmetic", N_ ("Check the arithmetic"),
                           N_ ("The formula is right, but it does not come to that number. Put the values in "
                               "again, with brackets round each top and bottom.") },
};

const char *
kl_slip_get_name (KlSlip slip)
{
  return slips[slip].name;
}

const char *
kl_slip_get_title (KlSlip slip)
{
  return _ (slips[slip].title);
}

const char *
kl_mistake_get_advice (KlMistake mistake)
{
  return _ (mistake.advice != NULL ? mistake.advice : slips[mistake.slip].advice);
}

static KlSlipSet
drop_broader (KlSlipSet fitting)
{
  static const struct
  {
    KlSlip broad;
    KlSlipSet particular;
  } pairs[] = {
    { KL_SLIP_COMPONENT_NOT_TAKEN,
      KL_SLIP_BIT (KL_SLIP_FORCE_ANGLE_IGNORED) | KL_SLIP_BIT (KL_SLIP_NORMAL_IS_WEIGHT) },
    { KL_SLIP_FORCE_ANGLE_IGNORED, KL_SLIP_BIT (KL_SLIP_NORMAL_IS_WEIGHT) },
    { KL_SLIP_ACCELERATION_IGNORED, KL_SLIP_BIT (KL_SLIP_TENSION_IS_WEIGHT) },
    { KL_SLIP_SQUARE_FORGOTTEN, KL_SLIP_BIT (KL_SLIP_MISSING_SQUARE_ROOT) },
    { KL_SLIP_POWER_OF_TEN,
      KL_SLIP_BIT (KL_SLIP_UNIT_NOT_CONVERTED) | KL_SLIP_BIT (KL_SLIP_CONVERSION_INVERTED) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if ((fitting & pairs[i].particular) != 0)
      fitting &= ~KL_SLIP_BIT (pairs[i].broad);
  return fitting;
}

static KlSlip
get_likeliest (KlSlipSet fitting, const KlMistake *mistakes)
{
  for (KlSlip slip = 0; slip < KL_N_SLIPS; slip++)
    if ((fitting & KL_SLIP_BIT (slip)) != 0 && !mistakes[slip].is_less_likely)
      return slip;
  return (KlSlip) __builtin_ctzll (fitting);
}

const char *
kl_slips_get_title (KlSlipSet fitting)
{
  KlSlipSet rivals = drop_broader (fitting);

  return (rivals & (rivals - 1)) == 0 ? kl_slip_get_title ((KlSlip) __builtin_ctzll (rivals))
                                      : _ ("It may be either of two slips");
}

char *
kl_slips_dup_title (KlSlipSet fitting)
{
  return g_strdup (kl_slips_get_title (fitting));
}

char *
kl_slips_dup_advice (KlSlipSet fitting, const KlMistake *mistakes)
{
  KlSlipSet rivals = drop_broader (fitting);
  KlSlip first = get_likeliest (rivals, mistakes);

  if (rivals == KL_SLIP_BIT (first))
    return g_strdup (kl_mistake_get_advice (mistakes[first]));

  KlSlip second = get_likeliest (rivals & ~KL_SLIP_BIT (first), mistakes);
  /* Translators: the title of a slip and its advice, twice. */
  return g_strdup_printf (_ ("More likely: %s. %s\nOr else: %s. %s"), kl_slip_get_title (first),
                          kl_mistake_get_advice (mistakes[first]), kl_slip_get_title (second),
                          kl_mistake_get_advice (mistakes[second]));
}

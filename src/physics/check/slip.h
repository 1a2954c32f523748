/* The mistakes that the checker knows. */
#pragma once

#include <glib.h>

/* Where several fit, the earliest explains: the particular ones come before those that fit many causes. */
typedef enum
{
  KL_SLIP_WRONG_DIMENSION,
  KL_SLIP_UNIT_NOT_CONVERTED,
  KL_SLIP_CONVERSION_INVERTED,
  KL_SLIP_STOPS_ON_LANDING,
  KL_SLIP_CONSTANT_ACCELERATION,
  KL_SLIP_TURN_IGNORED,
  KL_SLIP_HALF_FLIGHT,
  KL_SLIP_HEIGHT_IGNORED,
  KL_SLIP_DIAMETER_FOR_RADIUS,
  KL_SLIP_PERIOD_FREQUENCY_SWAPPED,
  KL_SLIP_OMEGA_FOR_FREQUENCY,
  KL_SLIP_TENSION_IS_WEIGHT,
  KL_SLIP_FRICTION_OMITTED,
  KL_SLIP_ONE_MASS_ONLY,
  KL_SLIP_FORCE_ANGLE_IGNORED,
  KL_SLIP_WRONG_COEFFICIENT,
  KL_SLIP_NORMAL_IS_WEIGHT,
  KL_SLIP_FRICTION_REVERSED,
  KL_SLIP_ACCELERATION_IGNORED,
  KL_SLIP_START_VELOCITY_IGNORED,
  KL_SLIP_PART_OMITTED,
  KL_SLIP_COMPONENT_NOT_TAKEN,
  KL_SLIP_WEIGHT_OMITTED,
  KL_SLIP_MASS_FOR_WEIGHT,
  KL_SLIP_SIN_COS_SWAPPED,
  KL_SLIP_RADIAN_MODE,
  KL_SLIP_MISSING_HALF,
  KL_SLIP_MISSING_SQUARE_ROOT,
  KL_SLIP_SQUARE_FORGOTTEN,
  KL_SLIP_REJECTED_ROOT,
  KL_SLIP_SIGN,
  KL_SLIP_ROUNDED_G,
  KL_SLIP_POWER_OF_TEN,
  KL_SLIP_ARITHMETIC, /* only in a line of working */
  KL_N_SLIPS,
} KlSlip;

typedef guint64 KlSlipSet;
#define KL_SLIP_BIT(slip) ((KlSlipSet) 1 << (slip))

/* One way of making a slip, and what to tell someone who made it. */
typedef struct
{
  KlSlip slip;
  const char *advice;      /* untranslated; NULL for the slip's usual advice */
  gboolean is_less_likely; /* it comes after any other that fits, whatever the order above */
} KlMistake;

#define KL_MISTAKE_RELABELLED                                                                                \
  {                                                                                                          \
    KL_SLIP_UNIT_NOT_CONVERTED, N_ ("That number belongs with a different unit. Write the unit that you "    \
                                    "worked in, or convert to the one you want.")                            \
  }

/* "half-flight", as in JSON. */
const char *kl_slip_get_name (KlSlip slip);
/* These two are translated, and hold no numbers from any problem. */
const char *kl_slip_get_title (KlSlip slip);
const char *kl_mistake_get_advice (KlMistake mistake);
/* What to say where each slip of @fitting fits, the likeliest first. @mistakes is indexed by slip.
 * A slip that only describes another one more broadly is passed over. */
const char *kl_slips_get_title (KlSlipSet fitting);
char *kl_slips_dup_title (KlSlipSet fitting);
char *kl_slips_dup_advice (KlSlipSet fitting, const KlMistake *mistakes);

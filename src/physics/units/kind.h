/* The kinds of quantity that models and lessons use. Values are coherent SI inside, with angles in radians.
 */
#pragma once

#include "physics/units/unit.h"

#define KL_DEGREE (G_PI / 180)

/* The value that first courses use, and the default of every model. */
#define KL_EARTH_GRAVITY 9.8

typedef enum
{
  KL_KIND_NUMBER,
  KL_KIND_LENGTH,
  KL_KIND_TIME,
  KL_KIND_MASS,
  KL_KIND_SPEED,
  KL_KIND_ACCELERATION,
  KL_KIND_FORCE,
  KL_KIND_ENERGY,
  KL_KIND_POWER,
  KL_KIND_ANGLE,
  KL_KIND_AREA,
  KL_KIND_VOLUME,
  KL_KIND_DENSITY,
  KL_KIND_PRESSURE,
  KL_KIND_MOMENTUM,
  KL_KIND_STIFFNESS,
  KL_KIND_MASS_RATE,
  KL_KIND_RATE,
  KL_KIND_FREQUENCY,
  KL_KIND_ANGULAR_SPEED,
  KL_KIND_TILT_RATE, /* an angular speed whose base unit is °/s */
  KL_KIND_SPECIFIC_ENERGY,
  KL_KIND_VISCOSITY,
  KL_KIND_TEMPERATURE,
  KL_N_KINDS,
} KlKind;

typedef enum
{
  KL_UNITS_SI,
  KL_UNITS_US,
  /* With slugs for mass, and no inches or horsepower, so that an equation holds for the numbers as written.
   */
  KL_UNITS_US_COHERENT,
} KlUnitSystem;

/* How read-outs are written. */
typedef struct
{
  KlUnitSystem system;
  int figures;
} KlNotation;

#define KL_NOTATION_DEFAULT ((KlNotation){ KL_UNITS_SI, 3 })

/* In KL_UNITS_SI this is the base unit that a bare number takes: SI, with angles in degrees. */
KlUnit kl_kind_get_unit (KlKind kind, KlUnitSystem system);
KlDimension kl_kind_get_dimension (KlKind kind);
/* The SI value of one of the kind's unit. */
double kl_kind_get_scale (KlKind kind, KlUnitSystem system);
char *kl_kind_dup_symbol (KlKind kind, KlUnitSystem system);

/* "13.5 m" */
char *kl_kind_format (KlKind kind, double si, KlNotation notation);
/* The same without trailing zeros, for values that were chosen rather than computed. */
char *kl_kind_format_short (KlKind kind, double si, KlNotation notation);

/* "a speed", translated; for a dimension with no everyday name, its SI unit in a phrase. */
char *kl_dimension_describe (KlDimension dimension);
/* Whether a first course has quantities of this dimension. */
gboolean kl_dimension_is_familiar (KlDimension dimension);

/* A quantity that was typed or computed: its SI value, dimension and uncertainty. A plain value. */
#pragma once

#include "physics/units/unit.h"

#define KL_VALUE_MAX_SOURCES 48

/* One standard deviation's effect on the value, from one independent measurement. */
typedef struct
{
  guint id;
  double effect;
} KlErrorSource;

typedef enum
{
  KL_THERMAL_PLAIN,
  KL_THERMAL_READING,    /* a point on the Celsius or Fahrenheit scale */
  KL_THERMAL_DIFFERENCE, /* one reading less another */
} KlThermal;

typedef struct
{
  double si;
  KlDimension dimension;
  double rounding; /* half of the last written digit, in SI */
  KlErrorSource sources[KL_VALUE_MAX_SOURCES];
  guint n_sources;
  KlThermal thermal;
  gboolean has_units;    /* FALSE for bare numbers, and arithmetic on them alone */
  gboolean has_pi;       /* or it is an unknown in radians: a bare angle in it or beside it is in radians */
  gboolean lacks_number; /* only units were typed */
  gboolean is_open;      /* it rests on an unknown, so only its dimension is known */
  int variable;          /* that stands for an open name in a tree */

  /* Where it was typed as one number and one unit: */
  gboolean is_literal;
  double number;
  KlUnit unit;
  int figures;
  int placeholders; /* how many of the figures are zeros that end a whole number */
} KlValue;

typedef enum
{
  KL_OPERATOR_ADD,
  KL_OPERATOR_SUBTRACT,
  KL_OPERATOR_MULTIPLY,
  KL_OPERATOR_DIVIDE,
  KL_OPERATOR_POWER
} KlOperator;

KlValue kl_value_from_number (double number);
KlValue kl_value_from_variable (int variable, KlDimension dimension);
/* Gives a unit to a value that has none. */
void kl_value_attach_unit (KlValue *value, const KlUnit *unit);
void kl_value_negate (KlValue *value);
/* Replaces @value by f(@value), given f and its slope there. */
void kl_value_map (KlValue *value, double result, double slope);
gboolean kl_value_add_source (KlValue *value, KlErrorSource source, GError **error);
/* Makes @value ± @spread, which may be a percentage. Where only one of them has a unit, both take it. */
gboolean kl_value_add_spread (KlValue *value, KlValue *spread, guint source, GError **error);
/* To first order, with independent sources in quadrature. */
double kl_value_get_uncertainty (const KlValue *value);

/* What each is multiplied by before they are added or compared: in 90 − 30°, the bare number is degrees too.
 */
void kl_value_get_sum_scales (const KlValue *left, const KlValue *right, double scales[2]);
/* @left = @left (operator) @right. */
gboolean kl_value_combine (KlValue *left, KlOperator operator_, const KlValue *right, GError **error);

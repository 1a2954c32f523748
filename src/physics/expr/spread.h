/* An uncertainty in the ways that books give it: as a percentage, as bounds, and combined both by the worst
 * case and in quadrature. All of it is to first order. */
#pragma once

#include "physics/expr/expr.h"
#include "physics/units/conversion.h"

typedef enum
{
  KL_SPREAD_WORST_CASE,
  KL_SPREAD_QUADRATURE,
  KL_N_SPREAD_RULES
} KlSpreadRule;

/* One uncertain value that went into the result. */
typedef struct
{
  double number, uncertainty; /* in @unit */
  KlUnit unit;
  double effect; /* on the result, in the result's unit */
} KlSpreadSource;

typedef struct
{
  double result;
  KlUnit unit;
  double by[KL_N_SPREAD_RULES];
  KlSpreadSource sources[KL_VALUE_MAX_SOURCES];
  guint n_sources;
} KlSpread;

/* @tree tells the sources apart, and may be NULL where only the totals are wanted. */
void kl_spread_init (KlSpread *spread, const KlConversion *conversion, const KlExpr *tree);
/* NAN for zero, and for °C and °F, whose zero is arbitrary. */
double kl_spread_get_percentage (double number, double uncertainty, const KlUnit *unit);

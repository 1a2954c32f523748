/* A unit as it was written: a product of powers of named units. A plain value, kept on the stack. */
#pragma once

#include "physics/units/catalogue.h"

#define KL_UNIT_MAX_TERMS 16

typedef struct
{
  KlUnitTerm terms[KL_UNIT_MAX_TERMS];
  guint n_terms;
} KlUnit;

/* From the catalogue's own notation, such as "kg m s-2". Not for what people type. */
KlUnit kl_unit_from_symbols (const char *symbols);
/* The coherent SI unit, by its own name where it has a common one. */
KlUnit kl_unit_for_dimension (KlDimension dimension);
KlUnit kl_unit_from_term (KlUnitTerm term, int power);
/* L/km for L/(100 km). */
KlUnit kl_unit_drop_counts (const KlUnit *unit);

/* Multiplies by @other to the power @n, joining like terms. FALSE where the terms do not fit. */
gboolean kl_unit_multiply (KlUnit *unit, const KlUnit *other, int n);
gboolean kl_unit_term_same_unit (KlUnitTerm a, KlUnitTerm b);

KlDimension kl_unit_get_dimension (const KlUnit *unit);
/* The size of one of this unit in coherent SI units. */
long double kl_unit_get_factor (const KlUnit *unit);
/* Where a lone °C or °F has its zero, in its own degrees. Zero for every other unit. */
long double kl_unit_get_zero (const KlUnit *unit);
double kl_unit_to_si (const KlUnit *unit, double number);
double kl_unit_from_si (const KlUnit *unit, double si);

/* "kg·m/s²", for people. */
char *kl_unit_to_string (const KlUnit *unit);
/* "kg*m/s^2", for JSON and CSV. */
char *kl_unit_to_ascii (const KlUnit *unit);

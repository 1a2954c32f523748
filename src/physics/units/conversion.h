/* A value in the unit that was asked for, and how it is written. */
#pragma once

#include "physics/units/value.h"

typedef struct
{
  KlValue value; /* as typed; its SI value is in the dimension of @target */
  KlUnit target;
  double result; /* in @target */
  double uncertainty;
  gboolean has_target;    /* one was typed, apart or in a phrase */
  KlUnit parts;           /* of a mixed target such as h min s, whose first is @target; otherwise none */
  gboolean is_reciprocal; /* @value is one over what was typed, */
  KlValue upside_down;    /* which is then kept here */
} KlConversion;

static inline gboolean
kl_conversion_is_mixed (const KlConversion *conversion)
{
  return conversion->parts.n_terms > 0;
}

/* "31.3 m/s", "60.0 ± 1.9 m²" or "1 h 23 min 20 s", with no trailing zeros. */
char *kl_conversion_format (const KlConversion *conversion, int figures);
/* @number of the first of @parts, spread over them all. The last is never rounded beyond a whole one. */
char *kl_mixed_format (double number, double uncertainty, const KlUnit *parts, int figures);
/* The unit with the SI prefix that brings @value between 1 and 1000; @plain where none can. */
KlUnit kl_unit_choose_best (const KlValue *value, const KlUnit *plain);

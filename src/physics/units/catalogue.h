/* Every named unit and prefix. Factors are the exact definitions of NIST SP 811. */
#pragma once

#include "physics/units/dimension.h"

typedef struct
{
  const char *symbol;
  const char *name;
  int exponent;
} KlPrefix;

typedef enum
{
  KL_UNIT_PLAIN = 0,
  KL_UNIT_TAKES_PREFIX = 1 << 0,
  KL_UNIT_DEFAULTS_TO_KILO = 1 << 1,   /* the gram, whose base unit is the kilogram */
  KL_UNIT_ABBREVIATES = 1 << 2,        /* only a short way to write its definition, as mph is */
  KL_UNIT_TAKES_LARGE_PREFIX = 1 << 3, /* mega and above only: mt is no millitonne */
  KL_UNIT_IS_INTERVAL = 1 << 4,        /* a change of temperature, as C° is in some books */
} KlUnitFlags;

typedef struct
{
  const char *symbol;
  const char *other_symbols; /* comma-separated; case counts */
  const char *names;         /* comma-separated; any case, and a plural s may follow */
  long double factor;        /* one of this unit is @factor of @definition */
  const char *definition;    /* such as "kg m s-2"; NULL for a base unit */
  KlUnitFlags flags;
  KlBase base;
  long double zero; /* a temperature scale's zero, in its own degrees above absolute zero */
} KlNamedUnit;

typedef struct
{
  const KlNamedUnit *named;
  const KlPrefix *prefix; /* or NULL */
  int power;
  guint count; /* the 100 of L/100 km; 0 for none */
} KlUnitTerm;

const KlNamedUnit *kl_catalogue_get_units (guint *n_units);
/* From smallest to largest. */
const KlPrefix *kl_catalogue_get_prefixes (guint *n_prefixes);

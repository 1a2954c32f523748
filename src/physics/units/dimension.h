/* Powers of the base quantities. */
#pragma once

#include <glib.h>

typedef enum
{
  KL_BASE_MASS,
  KL_BASE_LENGTH,
  KL_BASE_TIME,
  KL_BASE_CURRENT,
  KL_BASE_TEMPERATURE,
  KL_BASE_AMOUNT,
  KL_BASE_LUMINOSITY,
  KL_BASE_PIXEL,
  KL_BASE_STEP,
  /* Radians and cycles are pure numbers. They are counted only so that 1 Hz can become 2π rad/s. */
  KL_BASE_ANGLE,
  KL_BASE_CYCLE,
  KL_N_BASES,
} KlBase;

typedef struct
{
  int power[KL_N_BASES];
  guint halves; /* a bit for each base whose power is a half more, as on the way to √L/√g */
} KlDimension;

/* Twice the power of @base. */
int kl_dimension_count_halves (KlDimension dimension, KlBase base);
/* a·bⁿ */
KlDimension kl_dimension_multiply (KlDimension a, KlDimension b, int n);
/* FALSE where a power would be neither whole nor a half, as in the cube root of a length. */
gboolean kl_dimension_raise (KlDimension dimension, double exponent, KlDimension *result);
gboolean kl_dimension_equal (KlDimension a, KlDimension b);
/* Equal but for radians and cycles. */
gboolean kl_dimension_matches (KlDimension a, KlDimension b);
gboolean kl_dimension_is_number (KlDimension dimension);
gboolean kl_dimension_is_base (KlDimension dimension, KlBase base);
/* How many cycles become radians, each worth 2π, on the way between two matching dimensions. */
int kl_dimension_count_turns (KlDimension from, KlDimension to);

/* The digits of one number as it was typed, and which of them are significant. */
#pragma once

#include "physics/units/value.h"

/* Why a digit counts or does not. As characters, so that a number's roles make a string. */
typedef enum
{
  KL_DIGIT_MARK = ' ', /* no digit: a decimal mark, or the gap in a group */
  KL_DIGIT_LEADING = 'l',
  KL_DIGIT_NONZERO = 'n',
  KL_DIGIT_BETWEEN = 'b',
  KL_DIGIT_TRAILING = 't',
  KL_DIGIT_DOUBTFUL = 'd', /* a zero that ends a whole number */
} KlDigitRole;

/* One number of the calculation, as it was typed. */
typedef struct
{
  char *digits;
  char *roles;           /* a KlDigitRole for each of @digits */
  char *rest;            /* its power of ten and its unit */
  int figures;           /* without the doubtful zeros; 0 where it is exact */
  int doubtful;          /* how many more there may be */
  const char *exactness; /* a translated sentence on why it is exact, or NULL */
  const char *remark;    /* on any other convention that it needed, or NULL */
} KlTypedNumber;

/* Finds @number among the bytes from @start to @end of the normalized @text, and reads it into @value. FALSE
 * where nobody wrote it. */
gboolean kl_typed_number_find (KlTypedNumber *typed, const char *text, gsize start, gsize end, double number,
                               KlValue *value);
/* What must be said of it in a calculation, translated, or NULL. */
const char *kl_typed_number_get_remark (const KlTypedNumber *typed);
void kl_typed_number_clear (gpointer typed);
/* Translated; NULL for a mark. */
const char *kl_digit_role_get_rule (KlDigitRole role);

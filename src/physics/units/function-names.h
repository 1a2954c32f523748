/* The functions that typed text may call. */
#pragma once

#include <glib.h>

typedef enum
{
  KL_FUNCTION_SQRT,
  KL_FUNCTION_ABS,
  KL_FUNCTION_UNCERTAINTY,
  KL_FUNCTION_CBRT,
  KL_FUNCTION_LN,
  KL_FUNCTION_LOG,
  KL_FUNCTION_EXP,
  KL_FUNCTION_SIN,
  KL_FUNCTION_COS,
  KL_FUNCTION_TAN,
  KL_FUNCTION_ASIN,
  KL_FUNCTION_ACOS,
  KL_FUNCTION_ATAN,
  KL_FUNCTION_NONE,
} KlFunction;

/* In any letter case, and as Spanish and Russian books spell the sine and the tangent. */
KlFunction kl_function_find (const char *word);
const char *kl_function_get_name (KlFunction function);

static inline gboolean
kl_function_takes_angle (KlFunction function)
{
  return function >= KL_FUNCTION_SIN && function <= KL_FUNCTION_TAN;
}

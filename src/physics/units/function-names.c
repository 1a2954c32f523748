#include "physics/units/function-names.h"

static const char *const names[KL_FUNCTION_NONE] = { "sqrt", "abs",  "uncertainty", "cbrt", "ln",
                                                     "log",  "exp",  "sin",         "cos",  "tan",
                                                     "asin", "acos", "atan" };

static KlFunction
find_plain (const char *word)
{
  KlFunction function = KL_FUNCTION_SQRT;

  if (g_ascii_strcasecmp (word, "sen") == 0)
    return KL_FUNCTION_SIN;
  /* Tg is a teragram. */
  if (g_str_equal (word, "tg"))
    return KL_FUNCTION_TAN;
  while (function < KL_FUNCTION_NONE && g_ascii_strcasecmp (word, names[function]) != 0)
    function++;
  return function;
}

KlFunction
kl_function_find (const char *word)
{
  if (g_ascii_strncasecmp (word, "arc", 3) != 0)
    return find_plain (word);

  KlFunction function = find_plain (word + 3);
  return kl_function_takes_angle (function) ? function + (KL_FUNCTION_ASIN - KL_FUNCTION_SIN)
                                            : KL_FUNCTION_NONE;
}

const char *
kl_function_get_name (KlFunction function)
{
  return names[function];
}

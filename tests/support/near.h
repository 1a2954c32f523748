#pragma once

#include <glib.h>
#include <math.h>

/* Within @relative of the expected value, or within @absolute, whichever is wider. */
#define kl_assert_within(actual, expected, relative, absolute)                                               \
  g_assert_cmpfloat_with_epsilon (actual, expected,                                                          \
                                  fmax (fmax ((relative) *fabs ((double) (expected)), absolute), 1e-300))

#define kl_assert_near(actual, expected) kl_assert_within (actual, expected, 1e-9, 1e-12)

#define kl_assert_says(text, part)                                                                           \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    if ((text) == NULL || strstr (text, part) == NULL)                                                       \
      g_assert_cmpstr (text, ==, part);                                                                      \
  }                                                                                                          \
  G_STMT_END

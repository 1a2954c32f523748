/* Errors for malformed input. A well-formed problem with no answer is an outcome, not an error. */
#pragma once

#include <glib.h>

#define KL_ERROR (kl_error_quark ())

typedef enum
{
  KL_ERROR_SYNTAX,
  KL_ERROR_UNKNOWN_NAME,
  KL_ERROR_DIMENSION,
  KL_ERROR_RANGE,
  KL_ERROR_LIMIT,
  KL_ERROR_IMPOSSIBLE, /* well-formed parameters that make no run, such as a force that lifts a block off */
} KlError;

GQuark kl_error_quark (void);

/* Sets @error and returns FALSE, so that a refusal is one statement. */
#define kl_fail(error, code, ...) (g_set_error ((error), KL_ERROR, (code), __VA_ARGS__), FALSE)
#define kl_fail_null(error, code, ...) (g_set_error ((error), KL_ERROR, (code), __VA_ARGS__), NULL)
/* Puts the @name of what is at fault before the message, and returns FALSE. */
#define kl_blame(name, error) (g_prefix_error ((error), "%s: ", (name)), FALSE)

/* The one reader of what people type. It reads right or refuses, and notes each reading that was a choice. */
#pragma once

#include "physics/expr/expr.h"
#include "physics/units/conversion.h"
#include "physics/units/scanner.h"

/* In all of these, @scope and @notes may be NULL. Notes are appended as strings that the array then owns. */

/* A bare number takes the kind's base unit. */
gboolean kl_quantity_read (const char *text, KlKind kind, const KlScope *scope, KlValue *value,
                           GPtrArray *notes, GError **error);
/* With no @target, converts to the base unit. With no @scope the dimensions must match, as an answer's must.
 */
gboolean kl_quantity_convert (const char *text, const char *target, const KlScope *scope,
                              KlConversion *conversion, GPtrArray *notes, GError **error);
/* Either of those, with its tree in @pool. With a @kind there is no @target. A @target may also
 * be the reciprocal, as L/km is of mpg. @pool and @tree may be NULL. */
gboolean kl_quantity_read_tree (KlPool *pool, const char *text, const KlKind *kind, const char *target,
                                const KlScope *scope, KlConversion *conversion, const KlExpr **tree,
                                GPtrArray *notes, GError **error);
/* As a difference, so that −300 °C is allowed and is −300 K. */
gboolean kl_quantity_read_temperature_change (const char *text, KlValue *value, GError **error);
/* A unit alone, in its first meaning. */
gboolean kl_quantity_read_unit (const char *text, KlUnit *unit, GError **error);

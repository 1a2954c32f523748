/* The one reader of what people type. It reads right or refuses, and notes each reading that was a choice. */
#pragma once

#include "physics/expr/expr.h"
#include "physics/units/scanner.h"

typedef struct
{
  KlValue value; /* as typed; its SI value is in the dimension of @target */
  KlUnit target;
  double result; /* in @target */
  double uncertainty;
} KlConversion;

/* In all of these, @scope and @notes may be NULL. Notes are appended as strings that the array then owns. */

/* A bare number takes the kind's base unit. */
gboolean kl_quantity_read (const char *text, KlKind kind, const KlScope *scope, KlValue *value,
                           GPtrArray *notes, GError **error);
/* With no @target, converts to the base unit. */
gboolean kl_quantity_convert (const char *text, const char *target, const KlScope *scope,
                              KlConversion *conversion, GPtrArray *notes, GError **error);
/* Either of those, with its tree in @pool. With a @kind there is no @target. */
gboolean kl_quantity_read_tree (KlPool *pool, const char *text, const KlKind *kind, const char *target,
                                const KlScope *scope, KlConversion *conversion, const KlExpr **tree,
                                GPtrArray *notes, GError **error);
/* As a difference, so that −300 °C is allowed and is −300 K. */
gboolean kl_quantity_read_temperature_change (const char *text, KlValue *value, GError **error);
/* A unit alone, in its first meaning. */
gboolean kl_quantity_read_unit (const char *text, KlUnit *unit, GError **error);

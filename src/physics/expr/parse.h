/* The one parser of expressions. It works out the value and the dimension as it goes, and builds the tree
 * beside them. Callers use formula.h or units/quantity.h, which also settle the words that have two meanings.
 */
#pragma once

#include "physics/expr/operand.h"

/* Reads as far as the expression goes, and leaves the scanner there. */
gboolean kl_parser_read (KlParser *parser, KlOperand *operand, GError **error);

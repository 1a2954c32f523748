/* What the parser has read so far, and the arithmetic that keeps its value and its tree in step. */
#pragma once

#include "physics/expr/expr.h"
#include "physics/units/scanner.h"

typedef enum
{
  KL_UNITS_CHECKED,   /* a bare number is a pure number, and degrees in trigonometry */
  KL_UNITS_IMPLIED,   /* a bare number is SI, so only terms that were typed with units are checked */
  KL_UNITS_UNCHECKED, /* as that, but nothing is checked: the caller looks at the tree */
  KL_UNITS_OPTIONAL,  /* unchecked too, but a bare angle is in degrees, and a number keeps its figures */
} KlUnitRule;

typedef struct
{
  KlScanner *scanner;
  KlPool *pool; /* NULL where only the value is wanted */
  KlUnitRule rule;
  gboolean is_inside_bars; /* so the next | closes */
} KlParser;

typedef struct
{
  KlValue value;
  const KlExpr *tree; /* NULL where the parser has no pool */
  gboolean has_typed_unit;
  gboolean is_mixed; /* unlike terms were added, so its dimension means nothing */
} KlOperand;

/* Makes the tree of a value that has no parts. @name may be NULL. */
void kl_operand_make_leaf (const KlParser *parser, KlOperand *operand, const char *name);
void kl_operand_set_number (const KlParser *parser, KlOperand *operand, double number);
/* Whether its dimension must fit. */
gboolean kl_operand_is_checked (const KlParser *parser, const KlOperand *operand);
void kl_operand_attach_unit (const KlParser *parser, KlOperand *operand, const KlUnit *unit);
void kl_operand_negate (const KlParser *parser, KlOperand *operand);
gboolean kl_operand_combine (const KlParser *parser, KlOperand *left, KlOperator operator_, KlOperand *right,
                             GError **error);
gboolean kl_operand_call (const KlParser *parser, KlFunction function, KlOperand *operand, GError **error);
/* @tree times a factor that nobody wrote, such as that of a degree. Keeps NULL. */
const KlExpr *kl_expr_rescale (KlPool *pool, const KlExpr *tree, double factor);

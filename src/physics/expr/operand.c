#include "physics/expr/operand.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/expr/functions.h"

#define HIGHEST_WHOLE_POWER 99

static const KlExpr *
join (const KlParser *parser, KlExprKind kind, const KlExpr *a, const KlExpr *b)
{
  return parser->pool != NULL ? kl_expr_new (parser->pool, kind, a, b, 0) : NULL;
}

const KlExpr *
kl_expr_rescale (KlPool *pool, const KlExpr *tree, double factor)
{
  if (tree == NULL || factor == 1)
    return tree;
  if (factor != KL_DEGREE)
    return kl_expr_new (pool, KL_EXPR_MULTIPLY, kl_expr_number (pool, factor), tree, 0);
  return tree->kind == KL_EXPR_NUMBER ? kl_expr_new (pool, KL_EXPR_DEGREES, NULL, NULL, tree->number)
                                      : kl_expr_new (pool, KL_EXPR_MULTIPLY, tree,
                                                     kl_expr_new (pool, KL_EXPR_DEGREES, NULL, NULL, 1), 0);
}

void
kl_operand_make_leaf (const KlParser *parser, KlOperand *operand, const char *name)
{
  KlValue written = operand->value, *value = &written;

  /* Units that cancel, as in m/m, leave only the number to write. */
  written.lacks_number &= written.unit.n_terms > 0;
  if (parser->pool == NULL)
    operand->tree = NULL;
  else if (value->is_open)
    operand->tree = kl_expr_variable (parser->pool, value->variable);
  else if (name == NULL && !value->has_units && value->n_sources == 0)
    operand->tree = parser->rule == KL_UNITS_OPTIONAL ? kl_expr_typed_number (parser->pool, value)
                                                      : kl_expr_number (parser->pool, value->si);
  else
    operand->tree = kl_expr_constant (parser->pool, value, name);
}

void
kl_operand_set_number (const KlParser *parser, KlOperand *operand, double number)
{
  *operand = (KlOperand){ kl_value_from_number (number) };
  kl_operand_make_leaf (parser, operand, NULL);
}

gboolean
kl_operand_is_checked (const KlParser *parser, const KlOperand *operand)
{
  return parser->rule == KL_UNITS_CHECKED
         || (parser->rule == KL_UNITS_IMPLIED && operand->has_typed_unit && !operand->is_mixed);
}

/* An open value stands in as 1, so that arithmetic on it gives the dimension and never fails. */
static void
open_up (KlValue *value)
{
  *value = (KlValue){ .si = 1,
                      .dimension = value->dimension,
                      .has_units = value->has_units,
                      .has_pi = value->has_pi,
                      .is_open = TRUE };
}

void
kl_operand_attach_unit (const KlParser *parser, KlOperand *operand, const KlUnit *unit)
{
  gboolean is_leaf = operand->tree == NULL || operand->tree->kind == KL_EXPR_NUMBER;

  kl_value_attach_unit (&operand->value, unit);
  operand->has_typed_unit = TRUE;
  if (!operand->value.is_open && (is_leaf || operand->value.thermal != KL_THERMAL_PLAIN))
    {
      kl_operand_make_leaf (parser, operand, NULL);
      return;
    }

  KlOperand one = { kl_value_from_number (1) };
  kl_value_attach_unit (&one.value, unit);
  one.value.si = (double) kl_unit_get_factor (unit);
  one.value.lacks_number = TRUE;
  kl_operand_make_leaf (parser, &one, NULL);
  operand->tree = join (parser, KL_EXPR_MULTIPLY, operand->tree, one.tree);
  if (operand->value.is_open)
    open_up (&operand->value);
}

/* A sign in front of a product belongs to all of it. */
static const KlExpr *
multiply_trees (const KlParser *parser, KlExprKind kind, const KlExpr *a, const KlExpr *b)
{
  if (a->kind == KL_EXPR_NEGATE)
    return join (parser, KL_EXPR_NEGATE, multiply_trees (parser, kind, a->a, b), NULL);
  return join (parser, kind, a, b);
}

void
kl_operand_negate (const KlParser *parser, KlOperand *operand)
{
  kl_value_negate (&operand->value);
  if (operand->value.thermal == KL_THERMAL_READING && operand->value.is_literal)
    kl_operand_make_leaf (parser, operand, NULL);
  else
    operand->tree = join (parser, KL_EXPR_NEGATE, operand->tree, NULL);
}

static const KlExpr *
raise_tree (const KlParser *parser, const KlExpr *base, const KlOperand *exponent)
{
  double power = exponent->value.si;
  gboolean is_plain = !exponent->value.is_open && exponent->value.n_sources == 0;

  if (is_plain && power == round (power) && fabs (power) <= HIGHEST_WHOLE_POWER)
    return kl_expr_new (parser->pool, KL_EXPR_POWER, base, NULL, power);
  return is_plain && power == 0.5 ? join (parser, KL_EXPR_SQRT, base, NULL)
                                  : join (parser, KL_EXPR_RAISE, base, exponent->tree);
}

static const KlExpr *
combine_trees (const KlParser *parser, const KlOperand *left, KlOperator operator_, const KlOperand *right)
{
  if (parser->pool == NULL)
    return NULL;
  if (operator_ == KL_OPERATOR_POWER)
    return raise_tree (parser, left->tree, right);
  if (operator_ == KL_OPERATOR_MULTIPLY || operator_ == KL_OPERATOR_DIVIDE)
    return multiply_trees (parser, operator_ == KL_OPERATOR_DIVIDE ? KL_EXPR_DIVIDE : KL_EXPR_MULTIPLY,
                           left->tree, right->tree);

  double scales[2];
  kl_value_get_sum_scales (&left->value, &right->value, scales);
  return join (parser, operator_ == KL_OPERATOR_ADD ? KL_EXPR_ADD : KL_EXPR_SUBTRACT,
               kl_expr_rescale (parser->pool, left->tree, scales[0]),
               kl_expr_rescale (parser->pool, right->tree, scales[1]));
}

/* A term that is not checked takes the dimension of the other. */
static void
match_terms (const KlParser *parser, KlOperand *left, KlOperand *right)
{
  gboolean is_left_checked = kl_operand_is_checked (parser, left);
  gboolean is_right_checked = kl_operand_is_checked (parser, right);
  KlOperand *taker = is_right_checked ? left : right, *giver = is_right_checked ? right : left;

  if (is_left_checked && is_right_checked)
    return;
  left->is_mixed = right->is_mixed =
      !is_left_checked && !is_right_checked
      && (left->is_mixed || right->is_mixed
          || !kl_dimension_matches (left->value.dimension, right->value.dimension));
  taker->value.dimension = giver->value.dimension;
  left->value.has_units = right->value.has_units = left->value.has_units || right->value.has_units;
}

static void
take_as_number (KlOperand *operand)
{
  operand->value.dimension = (KlDimension){ 0 };
}

static gboolean
match_power (const KlParser *parser, KlOperand *base, KlOperand *exponent, GError **error)
{
  gboolean has_no_unit =
      exponent->value.is_open
          ? !kl_dimension_is_number (base->value.dimension)
          : !kl_dimension_raise (base->value.dimension, exponent->value.si, &(KlDimension){ 0 });

  if (!kl_operand_is_checked (parser, exponent))
    take_as_number (exponent);
  if (has_no_unit && !kl_operand_is_checked (parser, base))
    {
      take_as_number (base);
      base->is_mixed = TRUE;
    }
  else if (has_no_unit && exponent->value.is_open)
    return kl_fail (error, KL_ERROR_DIMENSION, _ ("This root or power leaves no usable unit."));
  return TRUE;
}

gboolean
kl_operand_combine (const KlParser *parser, KlOperand *left, KlOperator operator_, KlOperand *right,
                    GError **error)
{
  gboolean is_open = left->value.is_open || right->value.is_open;

  if (operator_ == KL_OPERATOR_ADD || operator_ == KL_OPERATOR_SUBTRACT)
    match_terms (parser, left, right);
  else if (operator_ == KL_OPERATOR_POWER && !match_power (parser, left, right, error))
    return FALSE;

  left->tree = combine_trees (parser, left, operator_, right);
  left->has_typed_unit |= right->has_typed_unit && operator_ != KL_OPERATOR_POWER;
  left->is_mixed |= right->is_mixed && operator_ != KL_OPERATOR_POWER;
  if (is_open)
    open_up (&left->value);
  if (!kl_value_combine (&left->value, operator_, &right->value, error))
    return FALSE;
  if (is_open)
    open_up (&left->value);
  return TRUE;
}

static const KlExpr *
call_tree (const KlParser *parser, KlFunction function, const KlExpr *argument)
{
  static const KlExprKind kinds[KL_FUNCTION_NONE] = {
    [KL_FUNCTION_ABS] = KL_EXPR_ABS,   [KL_FUNCTION_LN] = KL_EXPR_LN,     [KL_FUNCTION_LOG] = KL_EXPR_LN,
    [KL_FUNCTION_EXP] = KL_EXPR_EXP,   [KL_FUNCTION_SIN] = KL_EXPR_SIN,   [KL_FUNCTION_COS] = KL_EXPR_COS,
    [KL_FUNCTION_TAN] = KL_EXPR_TAN,   [KL_FUNCTION_ASIN] = KL_EXPR_ASIN, [KL_FUNCTION_ACOS] = KL_EXPR_ACOS,
    [KL_FUNCTION_ATAN] = KL_EXPR_ATAN,
  };
  const KlExpr *call = join (parser, kinds[function], argument, NULL);

  if (call == NULL || function != KL_FUNCTION_LOG)
    return call;
  return join (parser, KL_EXPR_DIVIDE, call,
               join (parser, KL_EXPR_LN, kl_expr_number (parser->pool, 10), NULL));
}

gboolean
kl_operand_call (const KlParser *parser, KlFunction function, KlOperand *operand, GError **error)
{
  KlValue *value = &operand->value;
  gboolean is_open = value->is_open;
  gboolean is_in_degrees = parser->rule == KL_UNITS_OPTIONAL && !is_open && !value->has_units;
  double scale = 1;

  if (function == KL_FUNCTION_SQRT || function == KL_FUNCTION_CBRT)
    {
      KlOperand exponent;

      kl_operand_set_number (parser, &exponent, function == KL_FUNCTION_SQRT ? 0.5 : 1 / 3.0);
      return kl_operand_combine (parser, operand, KL_OPERATOR_POWER, &exponent, error);
    }
  if (function == KL_FUNCTION_UNCERTAINTY && is_open)
    {
      operand->tree = join (parser, KL_EXPR_UNCERTAINTY, operand->tree, NULL);
      return TRUE;
    }
  if (function != KL_FUNCTION_ABS && function != KL_FUNCTION_UNCERTAINTY)
    {
      if (!kl_operand_is_checked (parser, operand))
        take_as_number (operand);
      operand->has_typed_unit = operand->is_mixed = FALSE;
    }
  if (kl_function_takes_angle (function) && kl_dimension_is_number (value->dimension)
      && (parser->rule == KL_UNITS_CHECKED || is_in_degrees || value->dimension.power[KL_BASE_CYCLE] == 1))
    scale = kl_function_get_angle_scale (parser->scanner, value);
  if (is_open)
    value->si = 0.1;
  kl_value_map (value, value->si * scale, scale);
  if (!kl_function_apply (parser->scanner, function, value, error))
    return FALSE;
  if (is_open)
    open_up (value);
  if (function == KL_FUNCTION_UNCERTAINTY)
    kl_operand_make_leaf (parser, operand, NULL);
  else
    operand->tree = call_tree (parser, function, kl_expr_rescale (parser->pool, operand->tree, scale));
  return TRUE;
}

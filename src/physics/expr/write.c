#include "physics/expr/write.h"

#include "physics/units/kind.h"
#include "physics/units/number-format.h"

/* One more than a result has, so that a line multiplies out to it. */
#define COMPUTED_FIGURES 4

/* How tightly the surroundings bind. */
typedef enum
{
  ALONE,
  AFTER_SIGN,
  IN_PRODUCT,
  IN_FUNCTION,
  IN_POWER
} Place;

typedef struct
{
  KlVariableWriter write_variable;
  gconstpointer data;
  KlSpan faulty;
} Writer;

static KlMath *write_expr (const Writer *writer, const KlExpr *expr, Place place);

static KlMath *
bracket_if (gboolean needed, KlMath *math)
{
  return needed ? kl_math_new (KL_MATH_BRACKETS, math, NULL) : math;
}

static KlMath *
write_constant (const KlConstant *constant)
{
  const KlValue *value = &constant->value;

  if (constant->name != NULL)
    return kl_math_symbol (constant->name);

  KlUnit unit = value->is_literal ? value->unit
                : kl_dimension_is_base (value->dimension, KL_BASE_ANGLE)
                    ? kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI)
                    : kl_unit_for_dimension (value->dimension);
  g_autofree char *symbol = kl_unit_to_string (&unit);
  g_autofree char *number =
      !value->is_literal   ? kl_number_format_short (kl_unit_from_si (&unit, value->si), COMPUTED_FIGURES)
      : value->figures > 0 ? kl_number_format (value->number, MIN (value->figures, KL_ALL_FIGURES))
                           : kl_number_format_short (value->number, 6);

  return value->lacks_number && symbol[0] != '/' ? kl_math_text (symbol)
                                                 : kl_math_take_text (kl_number_join_unit (number, symbol));
}

static KlMath *
write_leaf (const Writer *writer, const KlExpr *expr, Place place)
{
  KlMath *math = expr->kind == KL_EXPR_CONSTANT
                     ? write_constant (expr->constant)
                     : writer->write_variable (kl_mask_first (expr->variables), writer->data);

  if (math->kind != KL_MATH_TEXT)
    return math;

  gboolean is_negative = g_str_has_prefix (math->text, "−");
  return bracket_if (place == IN_PRODUCT || place == IN_POWER || (place != ALONE && is_negative), math);
}

static KlMath *
write_function (const Writer *writer, const KlExpr *expr, int power)
{
  gboolean is_inverse = expr->kind >= KL_EXPR_ASIN;
  KlMath *name = kl_math_text (kl_expr_kind_get_name (expr->kind) + (is_inverse ? 1 : 0));
  gboolean is_simple = expr->a->kind == KL_EXPR_VARIABLE || expr->a->kind == KL_EXPR_DEGREES
                       || (expr->a->kind == KL_EXPR_CONSTANT
                           && kl_dimension_is_base (expr->a->constant->value.dimension, KL_BASE_ANGLE));

  if (is_inverse || power != 1)
    name = kl_math_new (KL_MATH_POWER, name,
                        kl_math_take_text (kl_number_format_short (is_inverse ? -1 : power, 2)), NULL);
  return kl_math_row (name, kl_math_text (is_simple ? "\u2009" : ""),
                      bracket_if (!is_simple, write_expr (writer, expr->a, is_simple ? IN_FUNCTION : ALONE)));
}

static gboolean
starts_with_number (const KlExpr *expr)
{
  while (expr->kind == KL_EXPR_MULTIPLY || expr->kind == KL_EXPR_POWER || expr->kind == KL_EXPR_RAISE)
    expr = expr->a;
  return expr->kind == KL_EXPR_NUMBER || expr->kind == KL_EXPR_DEGREES;
}

static KlMath *
write_product (const Writer *writer, const KlExpr *expr)
{
  KlMath *first = write_expr (writer, expr->a, IN_PRODUCT),
         *second = write_expr (writer, expr->b, IN_PRODUCT);
  const KlMath *opening = second->kind == KL_MATH_POWER ? kl_math_get_part (second, 0) : second;
  /* Without a dot, sin θ t would read as the sine of θt. */
  const KlExpr *last = expr->a->kind == KL_EXPR_MULTIPLY ? expr->a->b : expr->a;
  gboolean needs_dot =
      (last->kind >= KL_EXPR_LN && expr->b->kind < KL_EXPR_LN) || starts_with_number (expr->b);

  return kl_math_row (first,
                      kl_math_text (needs_dot                           ? "\u2009·\u2009"
                                    : opening->kind == KL_MATH_BRACKETS ? ""
                                                                        : "\u2009"),
                      second);
}

static KlMath *
write_degrees (double degrees)
{
  g_autofree char *number = kl_number_format_short (degrees, 6);

  return kl_math_take_text (kl_number_join_unit (number, "°"));
}

static KlMath *
write_sum (const Writer *writer, const KlExpr *expr)
{
  const char *sign = expr->kind == KL_EXPR_ADD ? " + " : expr->kind == KL_EXPR_SUBTRACT ? " − " : " ± ";
  KlMath *second = write_expr (writer, expr->b, AFTER_SIGN);

  if (expr->kind == KL_EXPR_PLUS_MINUS && kl_expr_is (expr->a, 0))
    return kl_math_row (kl_math_text ("±"), second);
  return kl_math_row (write_expr (writer, expr->a, ALONE), kl_math_text (sign), second);
}

static KlMath *
write_number (const KlExpr *expr, Place place)
{
  int figures = expr->constant != NULL ? MIN (expr->constant->value.figures, KL_ALL_FIGURES) : 0;

  if (figures == 0 && expr->number == 0.5 && place != IN_POWER)
    return kl_math_text ("½");
  return bracket_if (expr->number < 0 && place != ALONE,
                     kl_math_take_text (figures > 0 ? kl_number_format (expr->number, figures)
                                                    : kl_number_format_short (expr->number, 6)));
}

static KlMath *
write_node (const Writer *writer, const KlExpr *expr, Place place)
{
  switch (expr->kind)
    {
    case KL_EXPR_NUMBER:
      return write_number (expr, place);
    case KL_EXPR_DEGREES:
      return write_degrees (expr->number);
    case KL_EXPR_PI:
      return kl_math_symbol ("π");
    case KL_EXPR_CONSTANT:
    case KL_EXPR_VARIABLE:
      return write_leaf (writer, expr, place);
    case KL_EXPR_ADD:
    case KL_EXPR_SUBTRACT:
    case KL_EXPR_PLUS_MINUS:
      return bracket_if (place != ALONE, write_sum (writer, expr));
    case KL_EXPR_NEGATE:
      return bracket_if (place != ALONE,
                         kl_math_row (kl_math_text ("−"), write_expr (writer, expr->a, AFTER_SIGN)));
    case KL_EXPR_MULTIPLY:
      return bracket_if (place == IN_POWER, write_product (writer, expr));
    case KL_EXPR_DIVIDE:
      return bracket_if (place == IN_POWER,
                         kl_math_new (KL_MATH_FRACTION, write_expr (writer, expr->a, ALONE),
                                      write_expr (writer, expr->b, ALONE), NULL));
    case KL_EXPR_POWER:
      if (expr->a->kind >= KL_EXPR_SIN && expr->a->kind <= KL_EXPR_TAN)
        return write_function (writer, expr->a, (int) expr->number);
      return bracket_if (place == IN_POWER,
                         kl_math_new (KL_MATH_POWER, write_expr (writer, expr->a, IN_POWER),
                                      kl_math_take_text (kl_number_format_short (expr->number, 4)), NULL));
    case KL_EXPR_RAISE:
    case KL_EXPR_EXP:
      return bracket_if (
          place == IN_POWER,
          kl_math_new (KL_MATH_POWER,
                       expr->b != NULL ? write_expr (writer, expr->a, IN_POWER) : kl_math_text ("e"),
                       write_expr (writer, expr->b != NULL ? expr->b : expr->a, ALONE), NULL));
    case KL_EXPR_ABS:
      return kl_math_row (kl_math_text ("|"), write_expr (writer, expr->a, ALONE), kl_math_text ("|"));
    case KL_EXPR_SQRT:
      return bracket_if (place == IN_POWER,
                         kl_math_new (KL_MATH_ROOT, write_expr (writer, expr->a, ALONE), NULL));
    default:
      return bracket_if (place == IN_POWER, write_function (writer, expr, 1));
    }
}

static KlMath *
write_expr (const Writer *writer, const KlExpr *expr, Place place)
{
  KlMath *math = write_node (writer, expr, place);

  if (expr->end > 0 && expr->start >= writer->faulty.start && expr->end <= writer->faulty.end)
    math->flags |= KL_MATH_FAULTY;
  return math;
}

KlMath *
kl_expr_write (const KlExpr *expr, KlVariableWriter write_variable, gconstpointer data)
{
  return write_expr (&(Writer){ write_variable, data }, expr, ALONE);
}

KlMath *
kl_expr_write_with_fault (const KlExpr *expr, KlSpan faulty, KlVariableWriter write_variable,
                          gconstpointer data)
{
  return write_expr (&(Writer){ write_variable, data, faulty }, expr, ALONE);
}

KlMath *
kl_relation_write (KlRelation relation, KlVariableWriter write_variable, gconstpointer data)
{
  return kl_math_row (kl_expr_write (relation.left, write_variable, data), kl_math_text (" = "),
                      kl_expr_write (relation.right, write_variable, data));
}

#include "physics/expr/write.h"

#include "physics/units/number-format.h"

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
} Writer;

static KlMath *write_expr (const Writer *writer, const KlExpr *expr, Place place);

static KlMath *
bracket_if (gboolean needed, KlMath *math)
{
  return needed ? kl_math_new (KL_MATH_BRACKETS, math, NULL) : math;
}

static KlMath *
write_leaf (const Writer *writer, const KlExpr *expr, Place place)
{
  KlMath *math = writer->write_variable (kl_mask_first (expr->variables), writer->data);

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
  gboolean is_simple = expr->a->kind == KL_EXPR_VARIABLE;

  if (is_inverse || power != 1)
    name = kl_math_new (KL_MATH_POWER, name,
                        kl_math_take_text (kl_number_format_short (is_inverse ? -1 : power, 2)), NULL);
  return kl_math_row (name, kl_math_text (is_simple ? "\u2009" : ""),
                      bracket_if (!is_simple, write_expr (writer, expr->a, is_simple ? IN_FUNCTION : ALONE)));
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
      (last->kind >= KL_EXPR_SIN && expr->b->kind < KL_EXPR_SIN) || expr->b->kind == KL_EXPR_NUMBER;

  return kl_math_row (first,
                      kl_math_text (needs_dot                           ? "\u2009·\u2009"
                                    : opening->kind == KL_MATH_BRACKETS ? ""
                                                                        : "\u2009"),
                      second);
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
write_expr (const Writer *writer, const KlExpr *expr, Place place)
{
  switch (expr->kind)
    {
    case KL_EXPR_NUMBER:
      return expr->number == 0.5 ? kl_math_text ("½")
                                 : kl_math_take_text (kl_number_format_short (expr->number, 6));
    case KL_EXPR_DEGREES:
      return kl_math_take_text (g_strdup_printf ("%d°", (int) expr->number));
    case KL_EXPR_PI:
      return kl_math_symbol ("π");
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
      return kl_math_new (KL_MATH_POWER, write_expr (writer, expr->a, IN_POWER),
                          kl_math_take_text (kl_number_format_short (expr->number, 2)), NULL);
    case KL_EXPR_SQRT:
      return bracket_if (place == IN_POWER,
                         kl_math_new (KL_MATH_ROOT, write_expr (writer, expr->a, ALONE), NULL));
    default:
      return bracket_if (place == IN_POWER, write_function (writer, expr, 1));
    }
}

KlMath *
kl_expr_write (const KlExpr *expr, KlVariableWriter write_variable, gconstpointer data)
{
  return write_expr (&(Writer){ write_variable, data }, expr, ALONE);
}

KlMath *
kl_relation_write (KlRelation relation, KlVariableWriter write_variable, gconstpointer data)
{
  return kl_math_row (kl_expr_write (relation.left, write_variable, data), kl_math_text (" = "),
                      kl_expr_write (relation.right, write_variable, data));
}

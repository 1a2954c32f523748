#include "physics/expr/parse.h"

#include "physics/error.h"

typedef struct
{
  KlPool *pool;
  const char *const *names;
  const char *at;
  gboolean failed;
} Parser;

static const KlExpr *parse_sum (Parser *parser);

static gboolean
take (Parser *parser, char c)
{
  parser->at += strspn (parser->at, " ");
  if (*parser->at != c || parser->failed)
    return FALSE;
  parser->at++;
  return TRUE;
}

static const KlExpr *
parse_until (Parser *parser, char end)
{
  const KlExpr *inside = parse_sum (parser);

  parser->failed |= !take (parser, end);
  return inside;
}

static const KlExpr *
parse_primary (Parser *parser)
{
  if (take (parser, '('))
    return parse_until (parser, ')');
  if (g_ascii_isdigit (*parser->at))
    {
      char *end;
      double number = g_ascii_strtod (parser->at, &end);

      parser->at = end;
      return kl_expr_number (parser->pool, number);
    }

  g_autofree char *word =
      g_strndup (parser->at, strspn (parser->at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"));
  parser->at += strlen (word);
  for (int i = 0; parser->names[i] != NULL; i++)
    if (g_str_equal (word, parser->names[i]))
      return kl_expr_variable (parser->pool, i);
  for (KlExprKind kind = KL_EXPR_SQRT; kind <= KL_EXPR_ATAN; kind++)
    if (g_str_equal (word, kl_expr_kind_get_name (kind)) && take (parser, '('))
      return kl_expr_new (parser->pool, kind, parse_until (parser, ')'), NULL, 0);

  parser->failed |= !g_str_equal (word, "pi");
  return kl_expr_new (parser->pool, KL_EXPR_PI, NULL, NULL, 0);
}

static const KlExpr *
parse_power (Parser *parser)
{
  const KlExpr *base = parse_primary (parser);

  if (!take (parser, '^'))
    return base;

  const KlExpr *exponent = parse_primary (parser);
  parser->failed |= exponent->kind != KL_EXPR_NUMBER || exponent->number != (int) exponent->number;
  return kl_expr_new (parser->pool, KL_EXPR_POWER, base, NULL, exponent->number);
}

static const KlExpr *
parse_product (Parser *parser)
{
  const KlExpr *product = parse_power (parser);

  for (;;)
    {
      KlExprKind kind = KL_EXPR_MULTIPLY;

      if (take (parser, '/'))
        kind = KL_EXPR_DIVIDE;
      else if (!take (parser, '*'))
        return product;

      const KlExpr *factor = parse_power (parser);
      if (kind == KL_EXPR_DIVIDE && product->kind == KL_EXPR_NUMBER && factor->kind == KL_EXPR_NUMBER)
        product = kl_expr_number (parser->pool, product->number / factor->number);
      else
        product = kl_expr_new (parser->pool, kind, product, factor, 0);
    }
}

static const KlExpr *
parse_sum (Parser *parser)
{
  const KlExpr *sum = take (parser, '-')
                          ? kl_expr_new (parser->pool, KL_EXPR_NEGATE, parse_product (parser), NULL, 0)
                          : parse_product (parser);

  for (;;)
    {
      KlExprKind kind = KL_EXPR_ADD;

      if (take (parser, '-'))
        kind = KL_EXPR_SUBTRACT;
      else if (!take (parser, '+'))
        return sum;
      sum = kl_expr_new (parser->pool, kind, sum, parse_product (parser), 0);
    }
}

gboolean
kl_relation_parse (KlPool *pool, const char *text, const char *const *names, KlRelation *relation,
                   GError **error)
{
  Parser parser = { pool, names, text };

  relation->left = parse_until (&parser, '=');
  relation->right = parse_sum (&parser);
  if (parser.failed || *parser.at != '\0')
    return kl_fail (error, KL_ERROR_SYNTAX, "Cannot read the equation “%s” before “%s”", text, parser.at);
  return TRUE;
}

gboolean
kl_expr_get_dimension (const KlExpr *expr, const KlDimension *dimensions, KlDimension *result)
{
  KlDimension a = { 0 }, b = { 0 };

  if ((expr->a != NULL && !kl_expr_get_dimension (expr->a, dimensions, &a))
      || (expr->b != NULL && !kl_expr_get_dimension (expr->b, dimensions, &b)))
    return FALSE;

  *result = a;
  switch (expr->kind)
    {
    case KL_EXPR_VARIABLE:
      *result = dimensions[kl_mask_first (expr->variables)];
      return TRUE;
    case KL_EXPR_ADD:
    case KL_EXPR_SUBTRACT:
    case KL_EXPR_PLUS_MINUS:
      return kl_dimension_matches (a, b);
    case KL_EXPR_MULTIPLY:
    case KL_EXPR_DIVIDE:
      *result = kl_dimension_multiply (a, b, expr->kind == KL_EXPR_DIVIDE ? -1 : 1);
      return TRUE;
    case KL_EXPR_NEGATE:
      return TRUE;
    case KL_EXPR_POWER:
      return kl_dimension_raise (a, expr->number, result);
    case KL_EXPR_SQRT:
      return kl_dimension_raise (a, 0.5, result);
    default:
      *result = (KlDimension){ 0 };
      return kl_dimension_is_number (a);
    }
}

gboolean
kl_relation_check_dimensions (KlRelation relation, const KlDimension *dimensions)
{
  KlDimension left, right;

  return kl_expr_get_dimension (relation.left, dimensions, &left)
         && kl_expr_get_dimension (relation.right, dimensions, &right)
         && (kl_dimension_matches (left, right) || kl_expr_is (relation.left, 0)
             || kl_expr_is (relation.right, 0));
}

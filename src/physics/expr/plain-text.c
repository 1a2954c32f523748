#include "physics/expr/plain-text.h"

#include "physics/units/kind.h"

/* How tightly a node holds together. */
typedef enum
{
  SUM,
  PRODUCT,
  POWER,
  ATOM
} Binding;

static Binding
get_binding (const KlExpr *expr)
{
  if (expr->a == NULL)
    return expr->number < 0 ? SUM : ATOM;
  if (expr->kind == KL_EXPR_MULTIPLY || expr->kind == KL_EXPR_DIVIDE)
    return PRODUCT;
  return expr->kind == KL_EXPR_POWER || expr->kind == KL_EXPR_RAISE ? POWER
         : expr->kind < KL_EXPR_POWER                               ? SUM
                                                                    : ATOM;
}

static void
append_number (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* Arithmetic on the way leaves dust in the last two figures. */
  g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.14g", number));
}

static void
append (GString *text, const KlExpr *expr, Binding least, const char *const *names)
{
  gboolean needs_brackets = get_binding (expr) < least;

  g_string_append (text, needs_brackets ? "(" : "");
  if (expr->kind == KL_EXPR_VARIABLE || expr->kind == KL_EXPR_PI)
    g_string_append (text, expr->kind == KL_EXPR_PI ? "pi" : names[kl_mask_first (expr->variables)]);
  else if (expr->a == NULL)
    append_number (text, expr->number * (expr->kind == KL_EXPR_DEGREES ? KL_DEGREE : 1));
  else if (expr->kind >= KL_EXPR_SQRT)
    {
      g_string_append_printf (text, "%s(", kl_expr_kind_get_name (expr->kind));
      append (text, expr->a, SUM, names);
      g_string_append_c (text, ')');
    }
  else if (expr->kind == KL_EXPR_NEGATE)
    {
      g_string_append_c (text, '-');
      append (text, expr->a, PRODUCT, names);
    }
  else if (expr->kind == KL_EXPR_POWER)
    {
      append (text, expr->a, ATOM, names);
      g_string_append_printf (text, expr->number < 0 ? "^(%d)" : "^%d", (int) expr->number);
    }
  else
    {
      Binding own = get_binding (expr);

      append (text, expr->a, own == POWER ? ATOM : own, names);
      g_string_append (text, own == POWER                     ? "^"
                             : own == PRODUCT                 ? (expr->kind == KL_EXPR_DIVIDE ? "/" : "*")
                             : expr->kind == KL_EXPR_SUBTRACT ? " - "
                                                              : " + ");
      append (text, expr->b, own + 1, names);
    }
  g_string_append (text, needs_brackets ? ")" : "");
}

char *
kl_expr_to_plain_text (const KlExpr *expr, const char *const *names)
{
  GString *text = g_string_new (NULL);

  append (text, expr, SUM, names);
  return g_string_free (text, FALSE);
}

#include "physics/expr/dimension-words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/expr/dimensions.h"
#include "physics/expr/write.h"
#include "physics/units/nature.h"

/* The dimension of each variable, and of each constant that borrows a free one. */
typedef struct
{
  KlDimension *dimensions;
  KlMask *used;
} StandIns;

static KlMath *
write_symbol (int variable, gconstpointer data)
{
  const KlCheckedSymbol *symbol = ((const KlDimensionCheck *) data)->symbols;

  while (symbol->variable != variable)
    symbol++;
  return kl_math_symbol (symbol->symbol);
}

static KlMath *
write_dimension (int variable, gconstpointer data)
{
  return kl_math_take_text (kl_nature_dup_formula (((const StandIns *) data)->dimensions[variable], FALSE));
}

/* A number, or a function such as cos θ that has been given one. */
static gboolean
is_pure_factor (const KlExpr *expr, const StandIns *stand_ins)
{
  KlDimension dimension;

  return (expr->variables == 0 || expr->kind >= KL_EXPR_EXP)
         && kl_expr_get_dimension (expr, stand_ins->dimensions, &dimension)
         && kl_dimension_is_number (dimension);
}

/* Signs and pure factors have no dimension, and a constant with a unit stands in for its dimension. */
static const KlExpr *
keep_dimensions (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  const StandIns *stand_ins = data;

  if (is_pure_factor (part, stand_ins))
    return kl_expr_number (pool, 1);
  if (part->kind == KL_EXPR_CONSTANT && ~*stand_ins->used != 0)
    {
      int variable = kl_mask_first (~*stand_ins->used);

      *stand_ins->used |= KL_BIT (variable);
      stand_ins->dimensions[variable] = part->constant->value.dimension;
      return kl_expr_variable (pool, variable);
    }
  if (part->kind == KL_EXPR_RAISE)
    return kl_expr_new (pool, KL_EXPR_RAISE, kl_expr_rewrite (pool, part->a, keep_dimensions, data), part->b,
                        0);
  if (part->kind == KL_EXPR_MULTIPLY && is_pure_factor (part->a, stand_ins))
    return kl_expr_rewrite (pool, part->b, keep_dimensions, data);
  if (part->kind == KL_EXPR_NEGATE
      || ((part->kind == KL_EXPR_MULTIPLY || part->kind == KL_EXPR_DIVIDE)
          && is_pure_factor (part->b, stand_ins)))
    return kl_expr_rewrite (pool, part->a, keep_dimensions, data);
  return NULL;
}

KlMath *
kl_dimension_check_write (const KlDimensionCheck *check, const KlExpr *expr, gboolean as_dimensions)
{
  if (!as_dimensions)
    return kl_expr_write (expr, write_symbol, check);

  g_autoptr (KlPool) pool = kl_pool_new ();
  g_autofree KlDimension *dimensions = g_memdup2 (check->dimensions, sizeof check->dimensions);
  KlMask used = expr->variables;
  StandIns stand_ins = { dimensions, &used };
  return kl_expr_write (kl_expr_rewrite (pool, expr, keep_dimensions, &stand_ins), write_dimension,
                        &stand_ins);
}

static char *
dup_part (const KlDimensionCheck *check, const KlExpr *expr)
{
  g_autoptr (KlMath) math = kl_dimension_check_write (check, expr, FALSE);

  return kl_math_to_text (math);
}

static gboolean
has_found_symbol (const KlDimensionCheck *check)
{
  for (guint i = 0; i < check->n_symbols; i++)
    if (check->symbols[i].origin == KL_SYMBOL_FOUND)
      return TRUE;
  return FALSE;
}

const char *
kl_dimension_check_get_verdict (const KlDimensionCheck *check)
{
  if (check->n_faults > 0)
    return _ ("The dimensions do not agree.");
  if (has_found_symbol (check))
    return _ ("The dimensions can agree.");
  return check->n_terms > 1 ? _ ("The dimensions agree.") : _ ("There is only one term.");
}

/* What is wrong with the innermost part of @expr that has no dimension. */
static char *
dup_inner_fault (const KlDimensionCheck *check, const KlExpr *expr)
{
  const KlExpr *parts[] = { expr->a, expr->b };
  KlDimension of[2] = { 0 };

  for (int i = 0; i < 2; i++)
    if (parts[i] != NULL && !kl_expr_get_dimension (parts[i], check->dimensions, &of[i]))
      return dup_inner_fault (check, parts[i]);

  g_autofree char *whole = dup_part (check, expr);
  g_autofree char *first = kl_nature_dup_formula (of[0], FALSE),
                  *second = kl_nature_dup_formula (of[1], FALSE);
  if (expr->kind == KL_EXPR_ADD || expr->kind == KL_EXPR_SUBTRACT)
    /* Translators: a formula, then two dimensions such as L/T. */
    return g_strdup_printf (_ ("The sum %s joins %s to %s."), whole, first, second);
  if (expr->kind >= KL_EXPR_EXP || (expr->kind == KL_EXPR_RAISE && !kl_dimension_is_number (of[1])))
    /* Translators: a formula, then a dimension such as L/T. */
    return g_strdup_printf (_ ("%s needs a pure number, but is given %s."), whole,
                            expr->kind == KL_EXPR_RAISE ? second : first);
  return g_strdup_printf (_ ("The power in %s leaves no usable dimension."), whole);
}

static char *
dup_fault (const KlDimensionCheck *check, const KlCheckedTerm *term)
{
  if (term->verdict == KL_TERM_BROKEN)
    return dup_inner_fault (check, term->expr);

  const KlCheckedTerm *model = check->terms;
  while (model->verdict != KL_TERM_FITS)
    model++;

  g_autofree char *odd = dup_part (check, term->expr), *other = dup_part (check, model->expr);
  g_autofree char *own = kl_nature_dup_formula (term->dimension, FALSE);
  g_autofree char *common = kl_nature_dup_formula (check->common, FALSE);
  g_autofree char *lack =
      kl_nature_dup_formula (kl_dimension_multiply (check->common, term->dimension, -1), FALSE);
  /* Translators: a formula and its dimension, another formula and its dimension, and a third dimension. */
  return g_strdup_printf (_ ("%s is %s, but %s is %s. It would take a factor of %s to match."), odd, own,
                          other, common, lack);
}

/* Such as the 4.9 of 4.9 t², which is no mere factor as 2 and ½ are. */
static gboolean
may_hide_unit (const KlExpr *expr)
{
  if (expr == NULL)
    return FALSE;
  if (expr->kind == KL_EXPR_NUMBER)
    return expr->number > 4 || 2 * expr->number != round (2 * expr->number);
  return may_hide_unit (expr->a) || (expr->kind != KL_EXPR_RAISE && may_hide_unit (expr->b));
}

static char *
dup_found (const KlDimensionCheck *check)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (const KlCheckedSymbol *symbol = check->symbols; symbol < check->symbols + check->n_symbols; symbol++)
    if (symbol->origin == KL_SYMBOL_FOUND)
      {
        g_autofree char *name = kl_math_flatten_symbol (symbol->symbol);
        g_autofree char *formula = kl_nature_dup_formula (symbol->meaning.dimension, FALSE);

        g_string_append_printf (list, "%s[%s]\u00a0=\u00a0%s", list->len > 0 ? ", " : "", name, formula);
      }
  /* Translators: %s is a list such as [b] = M/T. */
  return g_strdup_printf (_ ("They do if %s."), list->str);
}

char *
kl_dimension_check_dup_reason (const KlDimensionCheck *check)
{
  g_autofree char *common = kl_nature_dup_formula (check->common, FALSE);

  for (const KlCheckedTerm *term = check->terms; term < check->terms + check->n_terms; term++)
    if (term->verdict >= KL_TERM_ODD)
      {
        g_autofree char *fault = dup_fault (check, term);
        gboolean has_number = may_hide_unit (term->expr) || term->expr->kind == KL_EXPR_NUMBER;

        return g_strjoin (
            " ", fault, has_number ? _ ("If a number stands for a quantity, give it its unit.") : NULL, NULL);
      }
  if (has_found_symbol (check))
    return dup_found (check);
  /* Translators: %s is a dimension such as L/T. */
  return g_strdup_printf (
      check->n_terms > 1
          ? _ ("Every term is %s. A wrong sign, or a wrong factor such as 2, would not show here.")
          : _ ("Its dimension is %s."),
      common);
}

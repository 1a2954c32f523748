#include "physics/solve/group-working.h"

#include <glib/gi18n-lib.h>

#include "physics/expr/simplify.h"

/* @expr with an amount for each of @variables. */
static const KlExpr *
put_amounts (KlPool *pool, const KlExpr *expr, const KlValues *values, KlMask variables,
             const KlDimension *dimensions)
{
  const KlExpr *amounts[KL_MAX_VARIABLES] = { NULL };

  for (KlMask rest = variables & expr->variables; rest != 0; rest &= rest - 1)
    amounts[kl_mask_first (rest)] =
        kl_expr_amount (pool, values->of[kl_mask_first (rest)].value, dimensions[kl_mask_first (rest)]);
  return kl_expr_bind (pool, expr, amounts);
}

/* "x = 3 m", as text. */
static char *
dup_statement (const KlGroupWriter *writer, int variable, double si)
{
  g_autoptr (KlMath) symbol = writer->write_symbol (variable, writer->data);
  g_autofree char *name = kl_math_to_text (symbol), *amount = writer->dup_amount (variable, si, writer->data);

  return g_strdup_printf ("%s\u00a0=\u00a0%s", name, amount);
}

static void
add_relation (const KlGroupWriter *writer, KlRelation relation, GPtrArray *lines)
{
  if (relation.left == NULL || relation.left->size + relation.right->size > KL_LARGEST_SHOWN)
    return;

  g_autoptr (KlMath) line = kl_relation_write (relation, writer->write_symbol, writer->data);
  if (lines->len == 0 || !kl_math_equal (line, lines->pdata[lines->len - 1]))
    g_ptr_array_add (lines, g_steal_pointer (&line));
}

static KlMath *
write_roots (const KlGroupWriter *writer, const KlFound *found, int unknown)
{
  KlMath *line = kl_math_new (KL_MATH_ROW, NULL, NULL);

  for (guint i = 0; i < found->n_roots; i++)
    {
      /* Translators: between two values that a quantity may have. */
      KlMath *root = kl_math_row (
          kl_math_text (i > 0 ? _ (" or ") : ""), writer->write_symbol (unknown, writer->data),
          kl_math_text (" = "),
          kl_math_take_text (writer->dup_amount (unknown, found->roots[i].estimate.value, writer->data)));

      root->flags = KL_MATH_MAY_BREAK;
      kl_math_append (line, root);
    }
  return line;
}

static void
add_remarks (const KlGroupWriter *writer, const KlFound *found, int unknown, GPtrArray *remarks)
{
  if (found->method == KL_ROOTS_NUMERICAL)
    g_ptr_array_add (remarks, g_strdup (_ ("No rearranging solves this, so the root is numerical: it is "
                                           "narrowed down between two values where the sides cross.")));
  else if (found->part != NULL && found->part->kind == KL_EXPR_TAN)
    g_ptr_array_add (
        remarks,
        g_strdup (_ ("Dividing by a power of the cosine leaves only tangents, since 1/cos² = 1 + tan².")));
  else if (found->was_squared && found->method == KL_ROOTS_OF_POLYNOMIAL && found->degree == 1)
    g_ptr_array_add (remarks,
                     g_strdup (_ ("The square roots are gathered on one side, and both sides are squared.")));
  else if (found->was_squared && found->method == KL_ROOTS_OF_POLYNOMIAL)
    g_ptr_array_add (remarks, g_strdup (_ ("The polynomial comes from putting the square root alone on one "
                                           "side, and squaring both sides.")));
  if (found->method == KL_ROOTS_OF_POLYNOMIAL && found->degree > 2 && !found->is_pure)
    g_ptr_array_add (
        remarks,
        g_strdup_printf (_ ("This is a polynomial of degree %d. Its roots are numerical."), found->degree));
  for (guint i = 0; i < found->n_roots; i++)
    if (found->is_false[i])
      {
        g_autofree char *root = dup_statement (writer, unknown, found->roots[i].estimate.value);

        /* Translators: %s is an equation, such as h = 3 m. */
        g_ptr_array_add (
            remarks,
            g_strdup_printf (
                found->was_squared ? _ (
                    "%s is rejected. It came in with the squaring, and does not fit the equation before it.")
                                   : _ ("%s is rejected. It makes a denominator zero."),
                root));
      }
}

static int
count_uses (const KlExpr *expr, KlMask unknown)
{
  return expr == NULL || (expr->variables & unknown) == 0 ? 0
         : expr->a == NULL                                ? 1
                           : count_uses (expr->a, unknown) + count_uses (expr->b, unknown);
}

void
kl_group_step_write (const KlGroupStep *step, const KlGroupWriter *writer, const KlValues *values,
                     KlMask open, GPtrArray *lines, GPtrArray *remarks)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlWork work = { KL_WORK_OF_ONE_SOLVE / 50 };
  KlRelation relation = step->equation.relation;
  int unknown = kl_mask_first (step->unknowns);
  const KlExpr *subject = kl_expr_variable (pool, unknown);

  if (step->kind == KL_GROUP_STEP_SEARCH)
    {
      g_ptr_array_add (
          remarks, g_strdup (step->is_linear
                                 ? _ ("These equations are linear, and are solved numerically, all at once.")
                                 : _ ("No substitution parts these equations, so their solution is "
                                      "numerical. There may be others.")));
      return;
    }
  add_relation (writer, relation, lines);
  if (step->kind == KL_GROUP_STEP_EXPRESS
      || (step->formula != NULL && (kl_relation_get_variables (relation) & open) != 0))
    {
      add_relation (writer,
                    (KlRelation){ subject, kl_expr_simplify (
                                               pool, step->formula,
                                               (KlSimplifying){ KL_CONSTANTS_WITH_UNITS, values }, &work) },
                    lines);
      return;
    }
  if ((kl_relation_get_variables (relation) & open) != 0)
    return;

  KlMask known = kl_relation_get_variables (relation) & ~step->unknowns;
  KlRelation numbers = { put_amounts (pool, relation.left, values, known, writer->dimensions),
                         put_amounts (pool, relation.right, values, known, writer->dimensions) };
  gboolean is_undone =
      step->formula != NULL
      && count_uses (relation.left, step->unknowns) + count_uses (relation.right, step->unknowns) == 1;

  if (is_undone && step->formula->a != NULL)
    {
      const KlExpr *general = step->found->roots[0].general;

      add_relation (
          writer,
          (KlRelation){ subject,
                        put_amounts (pool, general->kind == KL_EXPR_PLUS_MINUS ? general : step->formula,
                                     values, known, writer->dimensions) },
          lines);
    }
  else if (!is_undone && step->found->method != KL_ROOTS_NUMERICAL)
    {
      KlRelation polynomial =
          kl_relation_write_polynomial (pool, numbers, unknown, step->found->degree, &work);

      /* That would be the result, which the caller writes. */
      if (polynomial.left != NULL && polynomial.left->kind != KL_EXPR_VARIABLE)
        add_relation (writer, polynomial, lines);
    }
  if (step->found->n_roots > 1)
    g_ptr_array_add (lines, write_roots (writer, step->found, unknown));
  add_remarks (writer, step->found, unknown, remarks);
}

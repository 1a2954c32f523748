#include "formula.h"

#include <math.h>

#include "physics/expr/derivative.h"
#include "physics/expr/evaluate.h"
#include "physics/expr/formula.h"
#include "physics/expr/program.h"
#include "physics/expr/tidy.h"
#include "physics/expr/write.h"

/* The bound on rounding is of first order, so it is given room. */
#define MARGIN 1e3

static const char *const names[] = { "t", "x", "v", "m", "θ", "mu_k", "v0", NULL };
static const KlKind kinds[] = { KL_KIND_TIME,  KL_KIND_LENGTH, KL_KIND_SPEED, KL_KIND_MASS,
                                KL_KIND_ANGLE, KL_KIND_NUMBER, KL_KIND_SPEED };
static const double numbers[] = { 1.3, 0.7, -2.1, 3.5, 0.4, 0.25, 12 };

static KlMath *
write_variable (int variable, gconstpointer data)
{
  g_assert_cmpint (variable, <, G_N_ELEMENTS (kinds));
  return kl_math_symbol (names[variable]);
}

static void
write_tree (const KlExpr *tree)
{
  g_autoptr (KlMath) math = kl_expr_write (tree, write_variable, NULL);
  g_autofree char *text = kl_math_to_text (math);

  g_assert_true (text[0] != '\0' && g_utf8_validate (text, -1, NULL));
}

static const KlExpr *
tidy (KlPool *pool, const KlExpr *tree)
{
  return tree == NULL || tree->a == NULL
             ? tree
             : kl_tidy_rebuild (pool, tree, tidy (pool, tree->a), tidy (pool, tree->b));
}

/* FALSE where it has no value, or where rounding leaves so little of some part that the bound means nothing.
 */
static gboolean
estimate (const KlExpr *tree, const KlValues *values, KlEstimate *result)
{
  if ((tree->a != NULL && !estimate (tree->a, values, result))
      || (tree->b != NULL && !estimate (tree->b, values, result)))
    return FALSE;
  return kl_expr_evaluate (tree, values, result) == KL_EVALUATED
         && (result->error <= 1e-6 * fabs (result->value))
         && (result->value == 0 || isnormal (result->error));
}

static void
assert_agrees (double value, KlEstimate expected)
{
  g_assert_cmpfloat_with_epsilon (value, expected.value,
                                  MARGIN * expected.error + 1e-12 * fabs (expected.value) + 1e-300);
}

static void
check_spans (const KlExpr *tree)
{
  if (tree == NULL)
    return;
  g_assert_cmpuint (tree->start, <=, tree->end);
  check_spans (tree->a);
  check_spans (tree->b);
}

/* @parsed is the parser's own value, or NULL where it has none. */
static void
use_tree (KlPool *pool, const KlExpr *tree, const KlValue *parsed)
{
  const KlExpr *tidied = tidy (pool, tree);
  KlValues values = { 0 };
  KlEstimate own, other;
  KlProgram program;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    kl_values_set (&values, (int) i, numbers[i]);
  check_spans (tree);
  write_tree (tree);
  write_tree (tidied);
  if (tree->variables != 0)
    {
      const KlExpr *slope = kl_expr_differentiate (pool, tree, kl_mask_first (tree->variables));

      g_assert_true ((slope->variables & ~tree->variables) == 0);
      g_assert_false (isinf (kl_expr_get_value (slope, &values)));
    }

  gboolean has_value = estimate (tree, &values, &own);
  if (has_value && parsed != NULL)
    assert_agrees (parsed->si, own);
  if (has_value && kl_expr_evaluate (tidied, &values, &other) == KL_EVALUATED)
    assert_agrees (other.value, (KlEstimate){ own.value, own.error + other.error });
  if (!kl_program_compile (&program, tree, NULL))
    return;

  double result = kl_program_run (&program, numbers);
  g_assert_cmpint (isfinite (result) != 0, ==, kl_program_find_fault (&program, numbers) == KL_PROGRAM_SOUND);
  if (has_value)
    assert_agrees (result, own);
}

static gboolean
read_as (const char *text, KlFormulaSyntax syntax)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  KlTypedFormula formula;

  if (!kl_formula_read (pool, text, syntax, &formula, notes, &error))
    {
      g_assert_true (error != NULL && error->message[0] != '\0'
                     && g_utf8_validate (error->message, -1, NULL));
      return FALSE;
    }
  g_assert_no_error (error);
  g_assert_cmpint (formula.length, >, 0);
  g_assert_true ((formula.relation.right != NULL) == syntax.is_relation);
  for (guint i = 0; i < notes->len; i++)
    g_assert_true (g_utf8_validate (notes->pdata[i], -1, NULL));

  /* The sides of a relation may have been scaled to match, as cycles are to radians. */
  use_tree (pool, formula.relation.left, formula.value.is_open || syntax.is_relation ? NULL : &formula.value);
  if (syntax.is_relation)
    use_tree (pool, formula.relation.right, NULL);
  return TRUE;
}

gboolean
kl_fuzz_formula (const char *bytes, gsize length)
{
  g_autofree char *text = g_strndup (bytes, length);
  KlDimension dimensions[G_N_ELEMENTS (kinds)];
  KlVariables variables = { names, dimensions };
  KlScope scope = kl_variables_get_scope (&variables);
  KlKind kind = length % KL_N_KINDS;
  gboolean is_relation =
      strpbrk (text, "=<>") != NULL || strstr (text, "≤") != NULL || strstr (text, "≥") != NULL;
  gboolean is_read = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    dimensions[i] = kl_kind_get_dimension (kinds[i]);
  for (KlUnitRule rule = KL_UNITS_CHECKED; rule <= KL_UNITS_UNCHECKED; rule++)
    is_read |= read_as (text, (KlFormulaSyntax){ &scope, rule, .is_relation = is_relation });

  /* The length picks one of the other ways to read it, since all of them each time would be slow. */
  scope.is_algebra = length % 2 == 0;
  read_as (text,
           (KlFormulaSyntax){ length % 5 == 0 ? NULL : &scope, length % 3, length % 7 == 0 ? &kind : NULL,
                              is_relation && length % 4 < 2, .is_prefix = TRUE });
  return is_read;
}

#include "physics/calculus/time-formula.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/expr/evaluate.h"
#include "physics/expr/formula.h"
#include "physics/expr/plain-text.h"

typedef struct
{
  KlScope time;
  const KlScope *names;
} Scopes;

static gboolean
defines (const char *name, gpointer data)
{
  const Scopes *scopes = data;

  return scopes->time.defines (name, scopes->time.data) || scopes->names->defines (name, scopes->names->data);
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  const Scopes *scopes = data;

  if (scopes->time.defines (name, scopes->time.data))
    return scopes->time.look_up (name, value, scopes->time.data, error);
  return scopes->names->look_up (name, value, scopes->names->data, error)
         && (!value->is_open
             || kl_fail (error, KL_ERROR_RANGE,
                         _ ("A formula in t can use only known values, and “%s” is not known."), name));
}

static gboolean
check_undefined (const char *name, KlWordUse use, gpointer data, GError **error)
{
  return use != KL_WORD_LONE_UNKNOWN
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined above."), name);
}

static gboolean
has_uncertainty (const KlExpr *expr)
{
  return expr != NULL
         && ((expr->constant != NULL && expr->constant->value.n_sources > 0) || has_uncertainty (expr->a)
             || has_uncertainty (expr->b));
}

/* An exponent is worked out too, so that the power rule has a number to lower. */
static const KlExpr *
put_in_numbers (KlPool *pool, const KlExpr *part, gconstpointer data)
{
  if (part->kind == KL_EXPR_CONSTANT || part->kind == KL_EXPR_DEGREES)
    return kl_expr_number (pool, kl_expr_get_value (part, NULL));
  if (part->kind != KL_EXPR_RAISE || part->b->variables != 0)
    return NULL;
  return kl_expr_new (pool, KL_EXPR_RAISE, kl_expr_rewrite (pool, part->a, put_in_numbers, NULL),
                      kl_expr_number (pool, kl_expr_get_value (part->b, NULL)), 0);
}

const KlExpr *
kl_time_formula_read (KlPool *pool, const char *text, KlKind kind, const KlScope *names, GPtrArray *notes,
                      GError **error)
{
  KlDimension time = kl_kind_get_dimension (KL_KIND_TIME);
  KlVariables variables = { (const char *const[]){ [KL_TIME_VARIABLE] = "t", NULL }, &time };
  Scopes scopes = { kl_variables_get_scope (&variables), names };
  KlScope scope = names == NULL
                      ? scopes.time
                      : (KlScope){ defines, look_up, &scopes, names->next_source, check_undefined, TRUE };
  KlTypedFormula formula;

  if (strlen (text) > KL_TIME_FORMULA_MAX_BYTES)
    return kl_fail_null (error, KL_ERROR_LIMIT, _ ("A formula in t can be at most %d bytes long."),
                         KL_TIME_FORMULA_MAX_BYTES);
  if (!kl_formula_read (pool, text, (KlFormulaSyntax){ &scope, KL_UNITS_IMPLIED, &kind }, &formula, notes,
                        error))
    return NULL;
  if (notes != NULL && has_uncertainty (formula.relation.left))
    g_ptr_array_add (notes, g_strdup (_ ("An uncertainty inside a formula is left out of the results.")));
  return kl_expr_rewrite (pool, formula.relation.left, put_in_numbers, NULL);
}

char *
kl_time_formula_dup_text (const KlExpr *formula)
{
  return kl_expr_to_plain_text (formula, (const char *const[]){ [KL_TIME_VARIABLE] = "t" });
}

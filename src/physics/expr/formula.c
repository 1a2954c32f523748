#include "physics/expr/formula.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/expr/parse.h"
#include "physics/expr/readings.h"

typedef struct
{
  KlPool *pool;
  const char *text;
  KlFormulaSyntax syntax;
} Request;

static int
find_variable (const KlVariables *variables, const char *name)
{
  for (int i = 0; variables->names[i] != NULL; i++)
    if (g_str_equal (variables->names[i], name))
      return i;
  if (g_str_is_ascii (name) && strchr (name, '_') == NULL)
    return -1;

  g_autofree char *folded = kl_name_fold (name);
  for (int i = 0; variables->names[i] != NULL && !g_str_has_suffix (name, "_") && name[0] != '_'; i++)
    {
      g_autofree char *own = kl_name_fold (variables->names[i]);

      if (g_str_equal (own, folded))
        return i;
    }
  return -1;
}

static gboolean
defines_variable (const char *name, gpointer data)
{
  return find_variable (data, name) >= 0;
}

static gboolean
look_up_variable (const char *name, KlValue *value, gpointer data, GError **error)
{
  const KlVariables *variables = data;
  int index = find_variable (variables, name);

  *value = kl_value_from_variable (index, variables->dimensions != NULL ? variables->dimensions[index]
                                                                        : (KlDimension){ 0 });
  return TRUE;
}

static gboolean
check_undefined (const char *name, KlWordUse use, gpointer data, GError **error)
{
  const KlVariables *variables = data;

  if (use != KL_WORD_LONE_UNKNOWN)
    return TRUE;

  g_autofree char *names = g_strjoinv (", ", (char **) variables->names);
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” has no meaning here. The formula can use: %s."),
                  name, names);
}

KlScope
kl_variables_get_scope (const KlVariables *variables)
{
  return (KlScope){ defines_variable, look_up_variable, (gpointer) variables, NULL, check_undefined, TRUE };
}

static gboolean
take_sign (KlScanner *scanner, KlRelationKind *relation_kind)
{
  static const struct
  {
    const char *sign;
    KlRelationKind relation_kind;
  } signs[] = {
    { "<=", KL_RELATION_AT_MOST }, { "≤", KL_RELATION_AT_MOST }, { ">=", KL_RELATION_AT_LEAST },
    { "≥", KL_RELATION_AT_LEAST }, { "<", KL_RELATION_LESS },    { ">", KL_RELATION_GREATER },
    { "==", KL_RELATION_EQUAL },   { "=", KL_RELATION_EQUAL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (kl_scanner_take_spaced (scanner, signs[i].sign))
      {
        *relation_kind = signs[i].relation_kind;
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_bare_zero (const KlValue *value)
{
  return !value->is_open && !value->has_units && value->si == 0;
}

static gboolean
read_other_side (KlParser *parser, KlOperand *left, KlTypedFormula *formula, GError **error)
{
  KlOperand right;
  double scales[2] = { 1, 1 };

  if (!take_sign (parser->scanner, &formula->relation_kind))
    return kl_scanner_refuse (parser->scanner, error);
  if (!kl_parser_read (parser, &right, error))
    return FALSE;
  if (take_sign (parser->scanner, &formula->relation_kind))
    return kl_fail (error, KL_ERROR_SYNTAX,
                    _ ("This compares three things. Write one comparison at a time."));

  if (is_bare_zero (&left->value))
    left->value.dimension = right.value.dimension;
  else if (kl_operand_is_checked (parser, left) && kl_operand_is_checked (parser, &right)
           && !is_bare_zero (&right.value))
    {
      if (!kl_dimension_matches (left->value.dimension, right.value.dimension))
        {
          g_autofree char *first = kl_dimension_describe (left->value.dimension);
          g_autofree char *second = kl_dimension_describe (right.value.dimension);

          return kl_scanner_check_lone_letter (parser->scanner, NULL, error)
                 /* Translators: two phrases such as "a length", in the nominative. */
                 && kl_fail (error, KL_ERROR_DIMENSION, _ ("The left side is %s, but the right side is %s."),
                             first, second);
        }
      kl_value_get_sum_scales (&left->value, &right.value, scales);
    }
  left->value.is_open |= right.value.is_open;
  left->value.is_literal = FALSE;
  left->tree = kl_expr_rescale (parser->pool, left->tree, scales[0]);
  formula->relation.right = kl_expr_rescale (parser->pool, right.tree, scales[1]);
  return TRUE;
}

static gboolean
check_kind (const KlParser *parser, const KlOperand *operand, KlKind kind, GError **error)
{
  if (!kl_operand_is_checked (parser, operand) || is_bare_zero (&operand->value)
      || kl_dimension_matches (operand->value.dimension, kl_kind_get_dimension (kind)))
    return TRUE;

  g_autofree char *found = kl_dimension_describe (operand->value.dimension);
  g_autofree char *wanted = kl_dimension_describe (kl_kind_get_dimension (kind));
  return kl_fail (error, KL_ERROR_DIMENSION, _ ("“%s” is %s, but %s is needed."), parser->scanner->text,
                  found, wanted);
}

static gboolean
read_once (KlScanner *scanner, gconstpointer data, gpointer result, GError **error)
{
  const Request *request = data;
  const KlFormulaSyntax *syntax = &request->syntax;
  KlParser parser = { scanner, request->pool, syntax->rule };
  KlTypedFormula *formula = result;
  KlOperand left;

  scanner->text = scanner->at = request->text;
  gboolean is_read = kl_parser_read (&parser, &left, error)
                     && (!syntax->is_relation || read_other_side (&parser, &left, formula, error));
  if (syntax->stop != NULL)
    *syntax->stop = g_utf8_pointer_to_offset (scanner->text, scanner->at);
  if (!is_read)
    return FALSE;
  if (!syntax->is_prefix && *scanner->at != '\0')
    return kl_scanner_refuse (scanner, error);
  formula->value = left.value;
  formula->relation.left = left.tree;
  formula->length = g_utf8_pointer_to_offset (scanner->text, scanner->at);
  return kl_scanner_check_lone_letter (scanner, &left.value, error)
         && (syntax->kind == NULL || check_kind (&parser, &left, *syntax->kind, error));
}

gboolean
kl_formula_read (KlPool *pool, const char *text, KlFormulaSyntax syntax, KlTypedFormula *formula,
                 GPtrArray *notes, GError **error)
{
  g_autofree char *plain = kl_scanner_normalize (text, error);
  Request request = { pool, plain, syntax };
  KlReader reader = { read_once,
                      &request,
                      sizeof *formula,
                      syntax.scope,
                      syntax.kind != NULL || syntax.is_relation || syntax.rule != KL_UNITS_CHECKED,
                      syntax.is_relation,
                      syntax.others };

  return plain != NULL && kl_reader_choose (&reader, formula, notes, error);
}

gboolean
kl_relation_parse (KlPool *pool, const char *text, const char *const *names, KlRelation *relation,
                   GError **error)
{
  KlVariables variables = { names };
  KlScope scope = kl_variables_get_scope (&variables);
  KlTypedFormula formula;

  if (!kl_formula_read (pool, text, (KlFormulaSyntax){ &scope, KL_UNITS_UNCHECKED, .is_relation = TRUE },
                        &formula, NULL, error))
    return FALSE;
  *relation = formula.relation;
  return TRUE;
}

const char *
kl_relation_kind_get_sign (KlRelationKind relation_kind)
{
  static const char *const signs[] = { " = ", " < ", " ≤ ", " > ", " ≥ " };

  return signs[relation_kind];
}

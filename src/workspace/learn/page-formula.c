#include "workspace/learn/page-formula.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/expr/dimensions.h"
#include "physics/expr/formula.h"
#include "physics/expr/write.h"
#include "physics/models/models.h"
#include "physics/units/quantity.h"
#include "workspace/learn/page-text.h"

typedef struct
{
  KlFormulaKind kind;
  const KlModel *model; /* or NULL */
  const KlCourse *course;
  const KlSheet *sheet;

  /* The variables met so far. */
  GPtrArray *names, *written;
  KlDimension dimensions[KL_MAX_VARIABLES];
} Scope;

/* NULL where @name is no variable; the parser then knows it as a function, or refuses it. */
static char *
dup_written (const Scope *scope, const char *name, KlDimension *dimension)
{
  KlValue value;
  KlUnit unit = { 0 };

  if (scope->kind == KL_FORMULA_ARITHMETIC)
    {
      if (!kl_sheet_look_up (scope->sheet, name, &value, NULL))
        return NULL;
      *dimension = value.dimension;
      return kl_page_dup_amount (scope->sheet, name, KL_AMOUNT_FOR_SUM, NULL);
    }
  for (int i = 0; scope->model != NULL && i < scope->model->n_quantities; i++)
    if (g_str_equal (scope->model->quantities[i].name, name))
      {
        *dimension = kl_kind_get_dimension (scope->model->quantities[i].kind);
        return g_strdup (scope->model->quantities[i].symbol);
      }

  const char *symbol = kl_key_text_look_up (scope->course->groups, KL_COURSE_SYMBOLS, name);
  g_auto (GStrv) entry = g_strsplit (symbol != NULL ? symbol : "", ";", -1);
  if (entry[0] == NULL || (entry[1] != NULL && !kl_quantity_read_unit (entry[1], &unit, NULL)))
    return NULL;
  *dimension = kl_unit_get_dimension (&unit);
  return g_strdup (entry[0]);
}

static gboolean
defines (const char *name, gpointer data)
{
  g_autofree char *written = dup_written (data, name, &(KlDimension){ 0 });

  return written != NULL;
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  Scope *scope = data;
  guint index = scope->names->len;

  if (!g_ptr_array_find_with_equal_func (scope->names, name, g_str_equal, &index))
    {
      if (index == KL_MAX_VARIABLES)
        return kl_fail (error, KL_ERROR_LIMIT, _ ("A line can use at most %d names."), KL_MAX_VARIABLES);
      g_ptr_array_add (scope->names, g_strdup (name));
      g_ptr_array_add (scope->written, dup_written (scope, name, &scope->dimensions[index]));
    }
  *value = kl_value_from_variable ((int) index, scope->dimensions[index]);
  return TRUE;
}

static gboolean
check_undefined (const char *name, KlWordUse use, gpointer data, GError **error)
{
  return use != KL_WORD_LONE_UNKNOWN
         || kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined."), name);
}

static KlMath *
write_variable (int variable, gconstpointer data)
{
  const Scope *scope = data;

  return (scope->kind == KL_FORMULA_ARITHMETIC ? kl_math_text
                                               : kl_math_symbol) (scope->written->pdata[variable]);
}

static gboolean
is_law (const KlModel *model, const char *equation)
{
  for (int i = 0; model != NULL && i < model->n_equations; i++)
    if (g_str_equal (kl_model_get_equation_text (model, i), equation))
      return TRUE;
  return FALSE;
}

static gboolean
add_equation (Scope *scope, const char *text, GPtrArray *lines, GError **error)
{
  const char *colon = scope->kind == KL_FORMULA_ARITHMETIC ? strchr (text, ':') : NULL;
  const char *equation = colon != NULL ? colon + 1 : text;
  g_autofree char *symbol = colon != NULL ? g_strndup (text, colon - text) : NULL;
  g_autoptr (KlPool) pool = kl_pool_new ();
  KlScope names = { defines, look_up, scope, NULL, check_undefined, TRUE };
  KlTypedFormula formula;

  if (scope->kind == KL_FORMULA_LAW && !is_law (scope->model, equation))
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of the model’s equations."), equation);
  if (!kl_formula_read (pool, equation, (KlFormulaSyntax){ &names, KL_UNITS_UNCHECKED, .is_relation = TRUE },
                        &formula, NULL, error))
    return FALSE;
  if (!kl_relation_check_dimensions (formula.relation, scope->dimensions))
    return kl_fail (error, KL_ERROR_DIMENSION, _ ("The dimensions of “%s” do not agree."), equation);

  /* A row of its two sides and the sign between them. */
  KlMath *line = kl_relation_write (formula.relation, write_variable, scope);
  if (symbol != NULL)
    {
      g_ptr_array_insert (line->parts, 0, kl_math_text (" = "));
      g_ptr_array_insert (line->parts, 0, kl_math_symbol (symbol));
    }
  g_ptr_array_add (lines, line);
  return TRUE;
}

GPtrArray *
kl_page_write_formulas (KlFormulaKind kind, const char *text, const KlCourse *course, const KlSheet *sheet,
                        GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) kl_math_free);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *model_name = g_strndup (text, strcspn (text, ":"));
  Scope scope = { kind, kl_models_find (model_name), course, sheet, names, written };
  const char *colon = strchr (text, ':');
  g_auto (GStrv) equations = g_strsplit (scope.model != NULL && colon != NULL ? colon + 1 : text, ";", -1);

  for (char **equation = equations; *equation != NULL; equation++)
    if (!add_equation (&scope, g_strstrip (*equation), lines, error))
      return NULL;
  return g_steal_pointer (&lines);
}

/* One working for a whole sheet: the solver's own for each stage, and arithmetic written the same way. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/expr/write.h"
#include "physics/sheet/statement.h"
#include "physics/units/chain.h"
#include "physics/units/number-format.h"
#include "workspace/practise/exercise.h"
#include "workspace/practise/fill-in.h"

#define FACTOR_FIGURES 7

typedef struct
{
  const KlExercise *exercise;
  GPtrArray *steps;
  GPtrArray *names; /* in the expression being written */
  guint n_stages;
} Writer;

/* Takes @why. With none, the last step goes on. */
static KlWorkingStep *
open_step (const Writer *writer, char *why)
{
  if (why != NULL || writer->steps->len == 0)
    {
      KlWorkingStep *step = g_new0 (KlWorkingStep, 1);

      step->why = why != NULL ? why : g_strdup (_ ("Put in the numbers"));
      step->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) kl_math_free);
      step->remarks = g_ptr_array_new_with_free_func (g_free);
      step->quantity = KL_NO_QUANTITY;
      g_ptr_array_add (writer->steps, step);
    }
  return writer->steps->pdata[writer->steps->len - 1];
}

static KlNamedValue
look_up (const Writer *writer, const char *name)
{
  KlNamedValue value = { 0 };

  kl_named_value_find (writer->exercise->sheet, name, &value, NULL);
  return value;
}

static KlMath *
write_name (const Writer *writer, const char *name)
{
  KlNamedValue value = look_up (writer, name);
  g_autofree char *symbol = value.quantity == NULL ? kl_name_dup_symbol (name)
                            : writer->n_stages <= 1
                                ? g_strdup (value.quantity->symbol)
                                : g_strjoin (strchr (value.quantity->symbol, '_') != NULL ? "," : "_",
                                             value.quantity->symbol, value.line->name, NULL);

  return kl_math_symbol (symbol);
}

static KlMath *
write_symbol (int variable, gconstpointer data)
{
  return write_name (data, ((const Writer *) data)->names->pdata[variable]);
}

static KlMath *
write_value (int variable, gconstpointer data)
{
  KlNamedValue value = look_up (data, ((const Writer *) data)->names->pdata[variable]);

  return kl_math_take_text (kl_named_value_to_string (&value));
}

static gboolean
defines (const char *name, gpointer data)
{
  return look_up (data, name).line != NULL;
}

static gboolean
look_up_variable (const char *name, KlValue *value, gpointer data, GError **error)
{
  const Writer *writer = data;
  KlNamedValue named = look_up (writer, name);
  guint index = writer->names->len;

  if (!g_ptr_array_find_with_equal_func (writer->names, name, g_str_equal, &index))
    g_ptr_array_add (writer->names, g_strdup (name));
  *value = kl_value_from_variable ((int) index, kl_unit_get_dimension (&named.unit));
  return index < KL_MAX_VARIABLES
         || kl_fail (error, KL_ERROR_LIMIT, _ ("A line can use at most %d names."), KL_MAX_VARIABLES);
}

/* The sheet's names become variables, and are listed. NULL where it cannot be read. */
static const KlExpr *
parse (const Writer *writer, KlPool *pool, const char *expression)
{
  KlScope scope = { defines, look_up_variable, (gpointer) writer };
  g_autofree char *size = kl_direction_split (expression, &scope, &(KlDirection){ 0 });
  KlConversion conversion;
  const KlExpr *tree = NULL;

  g_ptr_array_set_size (writer->names, 0);
  kl_quantity_read_tree (pool, size, NULL, NULL, &scope, &conversion, &tree, NULL, NULL);
  return tree;
}

static KlMath *
write_amount (KlAmount amount)
{
  g_autofree char *number = kl_number_format_short (amount.number, FACTOR_FIGURES);
  g_autofree char *unit = kl_unit_to_string (&amount.unit);

  return kl_math_take_text (kl_number_join_unit (number, unit));
}

static void
append_chain (KlMath *row, const KlUnit *from, const KlUnit *to)
{
  if (kl_unit_get_zero (from) != 0 || kl_unit_get_zero (to) != 0
      || !kl_dimension_equal (kl_unit_get_dimension (from), kl_unit_get_dimension (to)))
    return;

  g_autoptr (GArray) chain = kl_chain_new (from, to);
  for (guint i = 0; i < chain->len; i++)
    {
      const KlChainFactor *factor = &g_array_index (chain, KlChainFactor, i);
      KlMath *fraction =
          kl_math_new (KL_MATH_FRACTION, write_amount (factor->above), write_amount (factor->below), NULL);

      if (factor->power != 1)
        fraction = kl_math_new (KL_MATH_POWER, kl_math_new (KL_MATH_BRACKETS, fraction, NULL),
                                kl_math_take_text (g_strdup_printf ("%d", factor->power)), NULL);

      KlMath *product = kl_math_row (kl_math_text (" × "), fraction);
      product->flags = KL_MATH_MAY_BREAK;
      kl_math_append (row, product);
    }
}

static gboolean
is_asked (const KlExercise *exercise, const char *name)
{
  for (guint i = 0; i < exercise->parts->len; i++)
    if (g_str_equal (kl_exercise_get_part (exercise, i)->name, name))
      return TRUE;
  return FALSE;
}

static KlMath *
write_arithmetic (const Writer *writer, const char *name, const char *expression)
{
  g_autoptr (KlPool) pool = kl_pool_new ();
  const KlExpr *expr = parse (writer, pool, expression);
  KlNamedValue result = look_up (writer, name);
  KlMath *row = kl_math_row (write_name (writer, name));

  if (expr == NULL && !result.is_literal)
    kl_math_append_equal (row, kl_math_text (expression), KL_MATH_PLAIN);
  else if (expr != NULL && expr->kind == KL_EXPR_VARIABLE && result.line->has_target)
    {
      KlNamedValue source = look_up (writer, writer->names->pdata[kl_mask_first (expr->variables)]);

      kl_math_append_equal (row, write_value (kl_mask_first (expr->variables), writer), KL_MATH_PLAIN);
      append_chain (row, &source.unit, &result.unit);
    }
  else if (expr != NULL && (expr->variables != 0 || (expr->a != NULL && !result.is_literal)))
    {
      kl_math_append_equal (row, kl_expr_write (expr, write_symbol, writer), KL_MATH_PLAIN);
      if (expr->variables != 0 && expr->kind != KL_EXPR_VARIABLE
          && !(expr->kind == KL_EXPR_NEGATE && expr->a->kind == KL_EXPR_VARIABLE))
        kl_math_append_equal (row, kl_expr_write (expr, write_value, writer), KL_MATH_PLAIN);
    }
  kl_math_append_equal (row, kl_math_take_text (kl_named_value_to_string (&result)),
                        is_asked (writer->exercise, name) ? KL_MATH_RESULT : KL_MATH_PLAIN);
  return row;
}

static KlMask
get_used_in (const Writer *writer, const KlSheetLine *line, const char *text)
{
  KlMask used = 0;

  parse (writer, NULL, text);
  for (guint i = 0; i < writer->names->len; i++)
    {
      KlNamedValue value = look_up (writer, writer->names->pdata[i]);

      if (value.line == line)
        used |= KL_BIT (value.quantity - line->stage->problem->model->quantities);
    }
  return used;
}

/* What is asked, or used further down. Nothing, of a stage that is only there for the scene. */
static KlMask
get_used (const Writer *writer, const KlSheetLine *line)
{
  const KlTemplate *template = writer->exercise->template;
  KlMask used = 0;

  for (guint i = line->number; line->stage != NULL && i < template->ranges->len + template->steps->len; i++)
    {
      KlStatement statement;

      kl_statement_parse (&statement, writer->exercise->lines[i]);
      for (guint j = 0; j < statement.assignments->len; j++)
        used |= get_used_in (writer, line, g_array_index (statement.assignments, KlAssignment, j).text);
      kl_statement_clear (&statement);
    }
  for (guint i = 0; line->stage != NULL && i < writer->exercise->parts->len; i++)
    used |= get_used_in (writer, line, kl_exercise_get_part (writer->exercise, i)->name);
  return used;
}

static void
write_stage (const Writer *writer, const KlSheetLine *line, const char *why)
{
  KlMask used = get_used (writer, line);

  if (used == 0)
    return;

  GPtrArray *steps = kl_working_new (line->stage->answer, line->stage->solution, used,
                                     (KlWording){ KL_NOTATION_DEFAULT, TRUE });
  if (why != NULL && steps->len > 0)
    {
      KlWorkingStep *first = steps->pdata[0];
      g_autofree char *own = first->why;

      first->why = g_strjoin ("\n", why, own, NULL);
    }
  g_ptr_array_extend_and_steal (writer->steps, steps);
}

static void
write_last_conversion (const Writer *writer, const KlExercisePart *part)
{
  KlNamedValue value = look_up (writer, part->name);

  if (kl_unit_get_factor (&value.unit) == kl_unit_get_factor (&part->unit))
    return;

  KlMath *row = kl_math_row (write_name (writer, part->name));
  kl_math_append_equal (row, kl_math_take_text (kl_named_value_to_string (&value)), KL_MATH_PLAIN);
  append_chain (row, &value.unit, &part->unit);
  kl_math_append_equal (row, kl_math_text (part->answer), KL_MATH_RESULT);
  g_ptr_array_add (open_step (writer, g_strdup (_ ("Convert to the unit that is asked for")))->lines, row);
}

GPtrArray *
kl_exercise_new_working (const KlExercise *exercise)
{
  const KlTemplate *template = exercise->template;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  Writer writer = { exercise, g_ptr_array_new_with_free_func (kl_working_step_free), names };

  for (guint i = 0; i < kl_sheet_get_n_lines (exercise->sheet); i++)
    writer.n_stages += get_used (&writer, kl_sheet_get_line (exercise->sheet, i)) != 0;
  for (guint i = 0; exercise->parts->len > 0 && i < template->steps->len; i++)
    {
      const KlTemplateItem *step = kl_template_item (template->steps, i);
      guint index = template->ranges->len + i;
      g_autofree char *why =
          step->words != NULL ? kl_fill_in (exercise->sheet, step->words, FALSE, NULL) : NULL;
      const KlSheetLine *line = kl_sheet_get_line (exercise->sheet, index);
      KlStatement statement;

      kl_statement_parse (&statement, exercise->lines[index]);
      if (line->offers_working)
        g_ptr_array_extend_and_steal (writer.steps, kl_working_copy (line->working));
      else if (statement.model != NULL && line->working == NULL)
        write_stage (&writer, line, why);
      else if (line->kind == KL_SHEET_VALUE && line->working == NULL && !line->is_unknown)
        g_ptr_array_add (open_step (&writer, g_steal_pointer (&why))->lines,
                         write_arithmetic (&writer, statement.name,
                                           g_array_index (statement.assignments, KlAssignment, 0).text));
      kl_statement_clear (&statement);
    }
  for (guint i = 0; i < exercise->parts->len; i++)
    write_last_conversion (&writer, kl_exercise_get_part (exercise, i));
  return writer.steps;
}

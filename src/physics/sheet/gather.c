/* The first pass over a sheet with unknowns. A line that rests on one is read into trees, and put aside. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/sheet/run.h"
#include "physics/sheet/verify.h"

void
kl_open_line_free (gpointer data)
{
  KlOpenLine *line = data;

  if (line == NULL)
    return;
  g_array_unref (line->references);
  g_free (line->conversion);
  g_free (line);
}

void
kl_sheet_run_start_open (KlSheetRun *run)
{
  kl_open_line_free (run->open);
  run->open = g_new0 (KlOpenLine, 1);
  run->open->line = run->line;
  run->open->references = g_array_new (FALSE, FALSE, sizeof (KlOpenName));
}

void
kl_sheet_run_put_aside (KlSheetRun *run, KlOpenKind kind)
{
  KlOpenLine *line = run->open_lines->pdata[run->line->number - 1] = g_steal_pointer (&run->open);
  const KlExpr *const sides[] = { line->relation.left, line->relation.right };

  line->kind = kind;
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    line->used |= sides[i] != NULL ? sides[i]->variables : 0;
  for (int q = 0; q < KL_MAX_QUANTITIES; q++)
    line->used |= line->givens[q] != NULL ? line->givens[q]->variables : 0;
  if (!line->is_worked_out)
    run->line->kind = KL_SHEET_OPEN;
}

/* A stage with only numbers is opened again for what those leave open, and for a default that an equation
 * speaks of. */
static gboolean
is_open (const KlSheetRun *run, KlOpenLine *owner, int quantity)
{
  if (!owner->is_worked_out)
    return TRUE;

  const KlSheetStage *stage = owner->line->stage;
  KlMask assumed = kl_answer_get_solution (stage->answer, stage->solution)->assumed
                   & ~kl_model_get_gravity (stage->problem->model);
  if (!kl_mask_has (stage->settled & ~(run->open->kind == KL_OPEN_CONDITION ? assumed : 0), quantity))
    return TRUE;
  owner->is_relied_upon |= kl_problem_find_given (stage->problem, quantity) == NULL;
  return FALSE;
}

gboolean
kl_sheet_run_look_up (KlSheetRun *run, const char *name, KlValue *value, GError **error)
{
  const KlSheetLine *line = kl_sheet_find_owner (run->sheet, name);
  KlOpenName reference = { run->open != NULL ? run->open_lines->pdata[line->number - 1] : NULL };
  const char *dot = strchr (name, '.');

  run->is_blocked |= line->cause != NULL;
  run->has_used_name = TRUE;
  if (reference.line != NULL && (reference.line->kind == KL_OPEN_STAGE) != (dot != NULL))
    return kl_sheet_refuse_dot (line, reference.line->problem != NULL ? reference.line->problem->model : NULL,
                                name, error);
  if (reference.line != NULL && dot != NULL
      && !kl_model_require_quantity (reference.line->problem->model, dot + 1, &reference.quantity, error))
    return FALSE;
  if (reference.line == NULL || !is_open (run, reference.line, reference.quantity))
    return kl_sheet_look_up (run->sheet, name, value, error);

  GArray *references = run->open->references;
  int variable = 0;
  while (variable < (int) references->len
         && (kl_open_line_get_reference (run->open, variable).line != reference.line
             || kl_open_line_get_reference (run->open, variable).quantity != reference.quantity))
    variable++;
  if (variable == KL_MAX_VARIABLES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("At most %d unknowns and %d equations can be solved together."),
                    KL_MAX_VARIABLES, KL_MAX_GROUP_EQUATIONS);
  if (variable == (int) references->len)
    g_array_append_val (references, reference);
  *value = kl_value_from_variable (variable, kl_open_name_get_dimension (reference));
  /* As the same name would be once it has its number: a ratio is no angle in degrees. */
  value->has_units |= reference.line->kind == KL_OPEN_STAGE || reference.line->conversion->value.has_units;
  value->has_pi = reference.line->kind != KL_OPEN_STAGE && reference.line->conversion->value.has_pi;
  return TRUE;
}

gboolean
kl_sheet_run_unknown (KlSheetRun *run, const KlStatement *statement, GError **error)
{
  const char *unit = statement->target != NULL ? statement->target : "";
  KlConversion conversion = { 0 };

  if (unit[0] != '\0' && !kl_quantity_read_unit (unit, &conversion.target, error))
    return FALSE;
  conversion.value =
      (KlValue){ .dimension = kl_unit_get_dimension (&conversion.target),
                 .has_units = unit[0] != '\0',
                 .has_pi = kl_dimension_is_base (kl_unit_get_dimension (&conversion.target), KL_BASE_ANGLE)
                           && kl_unit_get_factor (&conversion.target) == 1,
                 .thermal =
                     kl_unit_get_zero (&conversion.target) != 0 ? KL_THERMAL_READING : KL_THERMAL_PLAIN };
  run->open->conversion = g_memdup2 (&conversion, sizeof conversion);
  run->line->is_unknown = TRUE;
  kl_sheet_run_put_aside (run, KL_OPEN_UNKNOWN);
  return TRUE;
}

static void
judge_closed (KlSheetRun *run, const KlTypedFormula *formula)
{
  KlSheetLine *line = run->line;
  gboolean is_equation = formula->relation_kind == KL_RELATION_EQUAL;

  line->kind = KL_SHEET_CONDITION;
  if (kl_condition_holds (formula->relation, formula->relation_kind, NULL)
      || (is_equation && kl_equation_agrees (formula->relation, NULL)))
    return;

  KlConversion plain = { .target = kl_dimension_is_base (formula->value.dimension, KL_BASE_ANGLE)
                                       ? kl_kind_get_unit (KL_KIND_ANGLE, KL_UNITS_SI)
                                       : kl_unit_for_dimension (formula->value.dimension) };
  plain.result = kl_unit_from_si (&plain.target, kl_expr_get_value (formula->relation.left, NULL));

  g_autofree char *left = kl_conversion_format (&plain, 4);
  plain.result = kl_unit_from_si (&plain.target, kl_expr_get_value (formula->relation.right, NULL));

  g_autofree char *right = kl_conversion_format (&plain, 4);
  line->kind = KL_SHEET_NO_RESULT;
  line->outcome = is_equation ? KL_OUTCOME_CONTRADICTION : KL_OUTCOME_IMPOSSIBLE;
  line->cause = g_strdup_printf (
      _ ("This has no unknown, and does not hold: the left side is %s, and the right side is %s."), left,
      right);
}

gboolean
kl_sheet_run_condition (KlSheetRun *run, const KlStatement *statement, GError **error)
{
  g_autoptr (GError) failure = NULL;
  KlTypedFormula formula;

  run->open->kind = KL_OPEN_CONDITION;
  run->has_used_name = FALSE;

  gboolean is_read = kl_sheet_run_read_relation (run, statement->text, &formula, &failure);
  const KlSheetLine *first =
      statement->name != NULL ? kl_sheet_find_line (run->sheet, statement->name) : NULL;
  gboolean is_open = is_read ? formula.value.is_open : run->open->references->len > 0;
  /* With no unknown in it, it was more likely meant to define a name. */
  if (first != NULL && !is_open && !run->is_blocked)
    return kl_sheet_refuse_repeated_name (first, error);
  if (!is_read)
    {
      for (guint i = 0; i < run->open->references->len; i++)
        kl_open_line_get_reference (run->open, (int) i).line->faulty_user = run->line->number;
      g_propagate_error (error, statement->if_no_name != NULL && !run->has_used_name
                                    ? g_error_copy (statement->if_no_name)
                                    : g_steal_pointer (&failure));
      return FALSE;
    }
  run->open->relation = formula.relation;
  run->open->relation_kind = formula.relation_kind;
  if (is_open)
    kl_sheet_run_put_aside (run, KL_OPEN_CONDITION);
  else
    judge_closed (run, &formula);
  return TRUE;
}

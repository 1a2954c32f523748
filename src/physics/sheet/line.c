/* Works out one line, whatever its kind. */
#include "physics/sheet/run.h"

static gboolean
run_value (KlSheetRun *run, const KlStatement *statement, GError **error)
{
  const KlExpr *tree;
  KlConversion conversion;
  KlValue *value = &conversion.value;

  if (!kl_sheet_run_read (run, &g_array_index (statement->assignments, KlAssignment, 0), NULL,
                          statement->target, &conversion, &tree, error))
    return FALSE;
  if (value->is_open)
    {
      run->open->conversion = g_memdup2 (&conversion, sizeof conversion);
      run->open->relation.left = tree;
      kl_sheet_run_put_aside (run, KL_OPEN_VALUE);
      return TRUE;
    }
  /* After 2 Hz -> rad/s, what was typed no longer spells the value. */
  if (value->is_literal
      && kl_dimension_count_turns (kl_unit_get_dimension (&value->unit), value->dimension) != 0)
    value->is_literal = FALSE;
  run->line->kind = KL_SHEET_VALUE;
  run->line->conversion = g_memdup2 (&conversion, sizeof conversion);
  run->line->has_target = statement->target != NULL;
  return TRUE;
}

static gboolean
run_statement (KlSheetRun *run, const KlStatement *statement, GError **error)
{
  if (statement->error != NULL)
    {
      g_propagate_error (error, g_error_copy (statement->error));
      return FALSE;
    }

  const KlSheetLine *first =
      statement->name != NULL ? kl_sheet_find_line (run->sheet, statement->name) : run->line;
  if (statement->is_condition || (first != run->line && statement->model == NULL && !statement->is_unknown))
    return kl_sheet_run_condition (run, statement, error);
  if (first != run->line)
    return kl_sheet_refuse_repeated_name (first, error);
  if (statement->is_unknown)
    return kl_sheet_run_unknown (run, statement, error);
  return statement->name == NULL
         || (statement->model != NULL ? kl_sheet_run_stage : run_value) (run, statement, error);
}

void
kl_sheet_run_line (KlSheetRun *run, KlSheetLine *line)
{
  g_autoptr (GError) failure = NULL;

  g_clear_pointer (&line->stage, kl_sheet_stage_free);
  g_ptr_array_set_size (line->notes, 0);
  run->line = line;
  run->is_blocked = FALSE;
  if (!run_statement (run, &g_array_index (run->statements, KlStatement, line->number - 1), &failure))
    {
      line->kind = run->is_blocked ? KL_SHEET_BLOCKED : KL_SHEET_BAD;
      line->cause = g_strdup (failure->message);
    }
}

static void
clear_open_result (gpointer data)
{
  KlSheetOpenResult *result = data;

  g_free (result->name);
  g_free (result->text);
  g_free (result->formula);
  g_array_unref (result->values);
}

GArray *
kl_sheet_open_results_new (void)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (KlSheetOpenResult));

  g_array_set_clear_func (results, clear_open_result);
  return results;
}

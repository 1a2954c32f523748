#include "cli/command.h"
#include "physics/solve/working.h"
#include "workspace/files/text-file.h"
#include "workspace/sheet/summary.h"

static const KlSheetOptions sheet_options = { .wording = { { KL_UNITS_SI, 4 }, FALSE } };

static void
add_stage (JsonObject *reply, const KlSheetLine *line)
{
  const KlSheetStage *stage = line->stage;
  const KlModel *model = stage->problem->model;
  KlMask assumed = kl_answer_get_solution (stage->answer, stage->solution)->assumed & stage->settled;

  for (KlMask rest = stage->settled; rest != 0; rest &= rest - 1)
    {
      int q = kl_mask_first (rest);
      const KlQuantity *quantity = &model->quantities[q];
      g_autofree char *name = g_strjoin (".", line->name, quantity->name, NULL);
      KlValue value;

      if (!kl_sheet_stage_get_value (stage, stage->solution, q, &value, NULL))
        continue;

      JsonObject *object = kl_json_new_base_quantity (value.si, quantity->kind);
      if (value.n_sources > 0)
        json_object_set_double_member (object, "uncertainty",
                                       kl_value_get_uncertainty (&value)
                                           / kl_kind_get_scale (quantity->kind, KL_UNITS_SI));
      json_object_set_object_member (json_object_get_object_member (reply, "results"), name, object);
    }
  json_object_set_array_member (json_object_get_object_member (reply, "assumed"), line->name,
                                kl_json_new_names (model, assumed));
  json_object_set_array_member (json_object_get_object_member (reply, "inferred"), line->name,
                                kl_json_new_names (model, stage->answer->inferred));
  if (kl_model_can_turn (model))
    kl_json_add_text (json_object_get_object_member (reply, "positive"), line->name,
                      kl_axis_get_name (stage->answer->axis));
}

static void
add_open_results (JsonObject *reply, const KlSheetLine *line)
{
  for (guint i = 0; line->open_results != NULL && i < line->open_results->len; i++)
    {
      const KlSheetOpenResult *result = &g_array_index (line->open_results, KlSheetOpenResult, i);

      if (result->formula != NULL)
        kl_json_add_text (json_object_get_object_member (reply, "formulas"), result->name, result->formula);
      if (result->values->len == 0)
        continue;

      JsonArray *choices = json_array_new ();
      KlConversion choice = { .target = line->stage != NULL ? kl_kind_get_unit (
                                            line->stage->problem->model->quantities[result->quantity].kind,
                                            KL_UNITS_SI)
                                                            : line->conversion->target };
      for (guint s = 0; s < result->values->len; s++)
        {
          choice.result = kl_unit_from_si (&choice.target, g_array_index (result->values, double, s));
          if (isfinite (choice.result))
            json_array_add_object_element (choices, kl_json_new_conversion (&choice));
          else
            json_array_add_null_element (choices);
        }
      json_object_set_array_member (json_object_get_object_member (reply, "choices"), result->name, choices);
    }
}

/* Those of the lines that were solved together, each once. */
static GPtrArray *
list_workings (const KlSheet *sheet)
{
  GPtrArray *workings = g_ptr_array_new ();

  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const GPtrArray *working = kl_sheet_get_line (sheet, i)->working;

      if (working != NULL && !g_ptr_array_find (workings, working, NULL))
        g_ptr_array_add (workings, (gpointer) working);
    }
  return workings;
}

static JsonObject *
new_failure (const KlSheetLine *line)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "line", line->number);
  kl_json_add_text (object, "message", line->cause);
  return object;
}

static void
print_json (const KlSheet *sheet, const KlSheetLine *worst, const GPtrArray *notes)
{
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonObject *results = json_object_new ();
  JsonArray *failures = json_array_new ();
  g_autoptr (GPtrArray) workings = list_workings (sheet);

  if (worst == NULL || worst->kind == KL_SHEET_NO_RESULT)
    kl_json_add_text (reply, "outcome",
                      kl_outcome_get_name (worst != NULL ? worst->outcome : KL_OUTCOME_SOLVED));
  json_object_set_object_member (reply, "results", results);
  json_object_set_object_member (reply, "assumed", json_object_new ());
  json_object_set_object_member (reply, "inferred", json_object_new ());
  json_object_set_object_member (reply, "positive", json_object_new ());
  json_object_set_object_member (reply, "formulas", json_object_new ());
  json_object_set_object_member (reply, "choices", json_object_new ());
  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetLine *line = kl_sheet_get_line (sheet, i);

      add_open_results (reply, line);
      if (line->kind == KL_SHEET_VALUE)
        json_object_set_object_member (results, line->name, kl_json_new_conversion (line->conversion));
      else if (line->kind == KL_SHEET_STAGE)
        add_stage (reply, line);
      else if (line->cause != NULL)
        json_array_add_object_element (failures, new_failure (line));
    }
  JsonArray *steps = json_array_new ();
  for (guint i = 0; i < workings->len; i++)
    kl_json_add_steps (steps, workings->pdata[i], 0);
  json_object_set_array_member (reply, "steps", steps);
  json_object_set_array_member (reply, "errors", failures);
  json_object_set_array_member (reply, "notes", kl_json_new_strings (notes));
  kl_json_print (reply);
}

static void
print_text (const KlSheet *sheet, gboolean with_steps)
{
  g_autoptr (GPtrArray) workings = list_workings (sheet);

  for (guint i = 0; with_steps && i < workings->len; i++)
    {
      g_autofree char *steps = kl_working_to_text (workings->pdata[i]);

      kl_cli_print ("%s\n", steps);
    }
  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetLine *line = kl_sheet_get_line (sheet, i);
      g_autofree char *summary = kl_sheet_line_dup_summary (line, sheet_options.wording.notation);
      g_autofree char *assumptions = kl_sheet_line_dup_assumptions (line, sheet_options.wording.notation);

      if (line->kind == KL_SHEET_VALUE || line->kind == KL_SHEET_OPEN)
        kl_cli_print ("%s = %s\n", line->name, summary);
      else if (assumptions != NULL)
        kl_cli_print ("%s: %s (%s)\n", line->name, summary, assumptions);
      else if (line->kind == KL_SHEET_STAGE)
        kl_cli_print ("%s: %s\n", line->name, summary);
    }
}

static char *
dup_placed (const KlSheetLine *line, const char *message)
{
  /* Translators: %s is one or more whole sentences. */
  return g_strdup_printf (_ ("Line %u: %s"), line->number, message);
}

/* Returns the line that decides the exit status, or NULL where all went well. */
static const KlSheetLine *
gather (const KlSheet *sheet, GPtrArray *causes, GPtrArray *notes)
{
  const KlSheetLine *worst = NULL;
  gboolean is_empty = TRUE;

  for (guint i = 0; i < kl_sheet_get_n_lines (sheet); i++)
    {
      const KlSheetLine *line = kl_sheet_get_line (sheet, i);

      is_empty &= line->kind == KL_SHEET_BLANK;
      for (guint j = 0; j < line->notes->len; j++)
        g_ptr_array_add (notes, dup_placed (line, line->notes->pdata[j]));
      if (line->cause == NULL || line->shares_failure)
        continue;
      g_ptr_array_add (causes, dup_placed (line, line->cause));
      if (worst == NULL || line->kind < worst->kind)
        worst = line;
    }
  if (is_empty)
    g_ptr_array_add (notes, g_strdup (_ ("The sheet has no steps.")));
  return worst;
}

static KlExit
run (char **argv, GError **error)
{
  gboolean as_json = FALSE, with_steps = FALSE;
  const GOptionEntry options[] = {
    { "steps", 0, 0, G_OPTION_ARG_NONE, &with_steps,
      N_ ("Show the working of lines that are solved together") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON") },
    { NULL },
  };

  g_auto (GStrv) paths = kl_cli_parse (&kl_run_command.usage, options, argv, error);
  if (paths == NULL)
    return KL_EXIT_BAD_INPUT;
  if (g_strv_length (paths) != 1)
    return kl_cli_refuse (error, KL_ERROR_SYNTAX, _ ("Give one sheet’s file, or - for standard input."));

  g_autofree char *text = kl_text_file_read (paths[0], error);
  g_autoptr (KlSheet) sheet = text != NULL ? kl_sheet_run (text, &sheet_options, error) : NULL;
  if (sheet == NULL)
    return KL_EXIT_BAD_INPUT;

  g_autoptr (GPtrArray) causes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  const KlSheetLine *worst = gather (sheet, causes, notes);
  if (as_json)
    print_json (sheet, worst, notes);
  else
    {
      print_text (sheet, with_steps);
      kl_cli_print_notes (notes);
    }
  if (worst == NULL)
    return KL_EXIT_DONE;

  /* For bad input, the last cause is printed by the caller. */
  gboolean is_bad = worst->kind == KL_SHEET_BAD;
  for (guint i = 0; i < causes->len - is_bad; i++)
    kl_cli_complain (causes->pdata[i]);
  if (is_bad)
    g_set_error_literal (error, KL_ERROR, KL_ERROR_SYNTAX, causes->pdata[causes->len - 1]);
  return is_bad ? KL_EXIT_BAD_INPUT : KL_EXIT_NO_RESULT;
}

const KlCliCommand kl_run_command = {
  { "run", "SHEET | -", N_ ("Work through a sheet of steps, one a line"), "run stopping.sheet",
    .takes_files = TRUE },
  run,
};

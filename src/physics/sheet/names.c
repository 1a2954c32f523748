/* The names that a line can use, and what to say when it cannot. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/sheet/run.h"

const KlSheetLine *
kl_sheet_find_line (const KlSheet *sheet, const char *name)
{
  const KlSheetLine *line = g_hash_table_lookup (sheet->names, name);

  if (line != NULL || strstr (name, "\u00b5") == NULL)
    return line;

  /* Expressions are read with the micro sign for the Greek letter. */
  g_autoptr (GString) greek = g_string_new (name);
  g_string_replace (greek, "\u00b5", "\u03bc", 0);
  return g_hash_table_lookup (sheet->names, greek->str);
}

const KlSheetLine *
kl_sheet_find_owner (const KlSheet *sheet, const char *name)
{
  g_autofree char *head = g_strndup (name, strcspn (name, "."));

  return kl_sheet_find_line (sheet, head);
}

static gboolean
refuse_open_quantity (const KlSheet *sheet, const KlSheetLine *line, int quantity, GError **error)
{
  const KlSheetStage *stage = line->stage;
  const KlModel *model = stage->problem->model;
  const char *name = model->quantities[quantity].name;

  if (kl_mask_has (stage->differing, quantity))
    {
      g_autofree char *choices = kl_sheet_stage_dup_choices (stage, quantity, sheet->wording);

      return kl_fail (error, KL_ERROR_RANGE,
                      _ ("%s.%s has more than one value. Add one of these to line %u: %s."), line->name, name,
                      line->number, choices);
    }

  KlMask open = (KL_BIT (model->n_quantities) - 1) & ~stage->settled & ~stage->differing;
  g_autofree char *others = kl_model_join_names (model, open);
  if (kl_mask_has (kl_answer_get_solution (stage->answer, stage->solution)->unreached, quantity))
    return kl_fail (error, KL_ERROR_RANGE, _ ("Line %u fixes %s.%s, but Kinelab has no method to find it."),
                    line->number, line->name, name);
  return kl_fail (error, KL_ERROR_RANGE, _ ("Line %u leaves %s.%s open. Give it more of: %s."), line->number,
                  line->name, name, others);
}

gboolean
kl_sheet_refuse_repeated_name (const KlSheetLine *first, GError **error)
{
  return kl_fail (error, KL_ERROR_SYNTAX, _ ("“%s” is already defined on line %u. Choose another name."),
                  first->name, first->number);
}

gboolean
kl_sheet_refuse_dot (const KlSheetLine *line, const KlModel *model, const char *name, GError **error)
{
  if (model == NULL)
    return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is a value, not a stage, so there is no “%s”."),
                    line->name, name);

  g_autofree char *names = kl_model_join_names (model, KL_BIT (model->n_quantities) - 1);
  return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is a stage. Add a dot and one of: %s."), name, names);
}

gboolean
kl_sheet_look_up (const KlSheet *sheet, const char *name, KlValue *value, GError **error)
{
  const KlSheetLine *line = kl_sheet_find_owner (sheet, name);
  const char *dot = strchr (name, '.');
  int quantity;

  if (line == NULL)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined."), name);
  if (line->cause != NULL)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This needs “%s”, and line %u has no result."), line->name,
                    line->number);
  if (line->kind == KL_SHEET_OPEN)
    return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” rests on an unknown, and a number is needed here."),
                    name);
  if ((line->kind == KL_SHEET_VALUE) == (dot != NULL))
    return kl_sheet_refuse_dot (line, line->stage != NULL ? line->stage->problem->model : NULL, name, error);
  if (line->kind == KL_SHEET_VALUE)
    {
      *value = line->conversion->value;
      return TRUE;
    }

  const KlSheetStage *stage = line->stage;
  if (!kl_model_require_quantity (stage->problem->model, dot + 1, &quantity, error))
    return FALSE;
  if (!kl_mask_has (stage->settled, quantity))
    return refuse_open_quantity (sheet, line, quantity, error);
  return kl_sheet_stage_get_value (stage, stage->solution, quantity, value, error);
}

/* The names that a line can use, and what to say when it cannot. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/sheet/run.h"
#include "physics/units/unit-names.h"

const KlSheetLine *
kl_sheet_find_line (const KlSheet *sheet, const char *name)
{
  return g_hash_table_lookup (sheet->names, name);
}

/* The line of "brake" for "brake.dx". */
static const KlSheetLine *
find_owner (const KlSheet *sheet, const char *name)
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

  g_autofree char *known = kl_model_join_names (model, stage->settled | stage->differing);
  KlMask open = (KL_BIT (model->n_quantities) - 1) & ~stage->settled & ~stage->differing;
  g_autofree char *others = kl_model_join_names (model, open);
  if (kl_mask_has (kl_answer_get_solution (stage->answer, stage->solution)->unreached, quantity))
    return kl_fail (error, KL_ERROR_RANGE, _ ("Line %u fixes %s.%s, but Kinelab has no method to find it."),
                    line->number, line->name, name);
  if (known[0] == '\0')
    return kl_fail (error, KL_ERROR_RANGE, _ ("Line %u leaves %s.%s open. Give it more of: %s."),
                    line->number, line->name, name, others);
  return kl_fail (error, KL_ERROR_RANGE,
                  _ ("Line %u leaves %s.%s open. It has only %s. Give it more of: %s."), line->number,
                  line->name, name, known, others);
}

gboolean
kl_sheet_look_up (const KlSheet *sheet, const char *name, KlValue *value, GError **error)
{
  const KlSheetLine *line = find_owner (sheet, name);
  const char *dot = strchr (name, '.');
  int quantity;

  if (line == NULL)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined."), name);
  if (line->cause != NULL)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This needs “%s”, and line %u has no result."), line->name,
                    line->number);
  if (line->kind == KL_SHEET_VALUE && dot != NULL)
    return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is a value, not a stage, so there is no “%s”."),
                    line->name, name);
  if (line->kind == KL_SHEET_VALUE)
    {
      *value = line->conversion->value;
      return TRUE;
    }

  const KlSheetStage *stage = line->stage;
  if (dot == NULL)
    {
      g_autofree char *names =
          kl_model_join_names (stage->problem->model, KL_BIT (stage->problem->model->n_quantities) - 1);

      return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is a stage. Add a dot and one of: %s."), name, names);
    }
  if (!kl_model_require_quantity (stage->problem->model, dot + 1, &quantity, error))
    return FALSE;
  if (!kl_mask_has (stage->settled, quantity))
    return refuse_open_quantity (sheet, line, quantity, error);
  return kl_sheet_stage_get_value (stage, stage->solution, quantity, value, error);
}

static gboolean
is_unit (const char *name)
{
  g_autofree char *word = g_strndup (name, strcspn (name, "0123456789"));
  KlUnitTerm term;

  return kl_unit_names_find (word, &term) == KL_SPELLING_EXACT;
}

static gboolean
defines (const char *name, gpointer data)
{
  const KlSheetRun *run = data;
  const KlSheetLine *line = find_owner (run->sheet, name);
  gboolean has_dot = strchr (name, '.') != NULL;
  KlUnit unit;

  if (line != NULL && line->number < run->line->number)
    return TRUE;
  /* What is claimed here is refused by look_up (), which knows better than the unit reader why. */
  if (line != NULL)
    return has_dot ? !kl_quantity_read_unit (name, &unit, NULL) || line->number > run->line->number
                   : strpbrk (name, "_") != NULL || (name[strcspn (name, "01")] != '\0')
                         || !kl_quantity_read_unit (name, &unit, NULL);
  return (has_dot || strchr (name, '_') != NULL) && !kl_quantity_read_unit (name, &unit, NULL);
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  KlSheetRun *run = data;
  const KlSheetLine *line = find_owner (run->sheet, name);

  if (line == NULL)
    return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is not defined above."), name);
  if (line == run->line)
    return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” cannot be used on the line that defines it."), name);
  if (line->number > run->line->number)
    return kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is not defined until line %u. Move that line up."),
                    line->name, line->number);
  run->is_blocked = line->cause != NULL;
  return kl_sheet_look_up (run->sheet, name, value, error);
}

static void
add_note (KlSheetRun *run, const KlAssignment *assignment, const char *text)
{
  g_autofree char *note =
      assignment->name != NULL ? g_strdup_printf ("%s: %s", assignment->name, text) : g_strdup (text);

  if (!g_ptr_array_find_with_equal_func (run->line->notes, note, g_str_equal, NULL))
    g_ptr_array_add (run->line->notes, g_steal_pointer (&note));
}

/* With h defined, "2 h" is still two hours, and "5 km/h" divides by the name. Both deserve a word. */
static void
note_double_meanings (KlSheetRun *run, const char *text, gboolean is_literal, GPtrArray *notes)
{
  gboolean after_number = FALSE, in_unit = FALSE;

  for (const char *at = text; *at != '\0';)
    {
      const char *end = kl_statement_skip_name (at);

      if (end == at)
        {
          if (*at != ' ')
            {
              in_unit &= strchr ("/*", *at) != NULL && at[1] != ' ';
              after_number = g_ascii_isdigit (*at) || (after_number && *at == '.');
            }
          at = g_utf8_next_char (at);
          continue;
        }

      g_autofree char *name = g_strndup (at, end - at);
      const KlSheetLine *line = kl_sheet_find_line (run->sheet, name);
      gboolean is_name = line != NULL && line->number < run->line->number;
      gboolean could_be_unit = (after_number || in_unit) && is_unit (name);

      if (is_name && could_be_unit && after_number && !is_literal)
        g_ptr_array_add (notes, g_strdup_printf (_ ("“%s” straight after a number is read as a unit. For the "
                                                    "value of line %u, put * before it."),
                                                 name, line->number));
      else if (is_name && could_be_unit && !after_number)
        g_ptr_array_add (notes, g_strdup_printf (_ ("“%s” is read as the value of line %u, not as a unit."),
                                                 name, line->number));
      in_unit = could_be_unit && (after_number || !is_name);
      after_number = FALSE;
      at = end;
    }
}

static gboolean
read_text (KlSheetRun *run, const char *text, const KlKind *kind, const char *target,
           KlConversion *conversion, GPtrArray *notes, GError **error)
{
  KlScope scope = { defines, look_up, run, &run->next_source };

  return kind != NULL ? kl_quantity_read (text, *kind, &scope, &conversion->value, notes, error)
                      : kl_quantity_convert (text, target, &scope, conversion, notes, error);
}

gboolean
kl_sheet_run_read (KlSheetRun *run, const KlAssignment *assignment, const KlKind *kind, const char *target,
                   KlConversion *conversion, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) failure = NULL;
  gboolean done = read_text (run, assignment->text, kind, target, conversion, notes, &failure);

  if (done || failure->code == KL_ERROR_DIMENSION)
    note_double_meanings (run, assignment->text, done && conversion->value.is_literal, notes);
  for (guint i = 0; i < notes->len; i++)
    add_note (run, assignment, notes->pdata[i]);
  if (done)
    return TRUE;

  /* Read again from its place in the line, so that "at character 12" counts as the writer does. */
  if ((failure->code == KL_ERROR_SYNTAX || failure->code == KL_ERROR_UNKNOWN_NAME)
      && assignment->column + strlen (assignment->text) <= KL_QUANTITY_MAX_BYTES)
    {
      g_autofree char *placed = g_strdup_printf ("%*s%s", (int) assignment->column, "", assignment->text);
      g_autoptr (GError) placed_failure = NULL;

      if (!read_text (run, placed, kind, target, conversion, NULL, &placed_failure))
        {
          g_propagate_error (error, g_steal_pointer (&placed_failure));
          return FALSE;
        }
    }
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

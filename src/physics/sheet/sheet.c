#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/sheet/run.h"

#define FORMAT_MARK "# kinelab-sheet "

static void
clear_line (gpointer data)
{
  KlSheetLine *line = data;

  g_free (line->name);
  g_free (line->cause);
  g_free (line->conversion);
  g_ptr_array_unref (line->notes);
  g_clear_pointer (&line->stage, kl_sheet_stage_free);
}

static void
clear_sheet (gpointer data)
{
  KlSheet *sheet = data;

  g_array_unref (sheet->lines);
  g_hash_table_unref (sheet->names);
  g_hash_table_unref (sheet->solved);
}

static gboolean
parse_lines (const char *text, GArray *statements, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("This is not valid UTF-8 text."));
  if (g_str_has_prefix (text, FORMAT_MARK)
      && g_ascii_strtoull (text + strlen (FORMAT_MARK), NULL, 10) > KL_SHEET_FORMAT)
    return kl_fail (error, KL_ERROR_RANGE, _ ("This sheet needs a newer version of Kinelab."));

  for (const char *at = text; *at != '\0';)
    {
      gsize length = strcspn (at, "\r\n");
      g_autofree char *line = g_strndup (at, length);
      KlStatement statement;

      if (statements->len == KL_SHEET_MAX_LINES)
        return kl_fail (error, KL_ERROR_LIMIT, _ ("A sheet can have at most %d lines."), KL_SHEET_MAX_LINES);
      kl_statement_parse (&statement, line);
      g_array_append_val (statements, statement);
      at += length;
      at += at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0';
    }
  return TRUE;
}

static gboolean
run_value (KlSheetRun *run, const KlStatement *statement, GError **error)
{
  KlConversion conversion;
  KlValue *value = &conversion.value;

  if (!kl_sheet_run_read (run, &g_array_index (statement->assignments, KlAssignment, 0), NULL,
                          statement->target, &conversion, error))
    return FALSE;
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
run_line (KlSheetRun *run, KlStatement *statement, GError **error)
{
  if (statement->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&statement->error));
      return FALSE;
    }
  if (statement->name == NULL)
    return TRUE;

  const KlSheetLine *first = kl_sheet_find_line (run->sheet, statement->name);
  if (first != run->line)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("“%s” is already defined on line %u. Choose another name."),
                    first->name, first->number);
  return statement->model != NULL ? kl_sheet_run_stage (run, statement, error)
                                  : run_value (run, statement, error);
}

static KlSheet *
new_sheet (const GArray *statements, KlWording wording)
{
  KlSheet *sheet = g_atomic_rc_box_new0 (KlSheet);

  sheet->wording = wording;
  sheet->names = g_hash_table_new (g_str_hash, g_str_equal);
  sheet->solved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, kl_sheet_release_solved);
  sheet->lines = g_array_new (FALSE, TRUE, sizeof (KlSheetLine));
  g_array_set_clear_func (sheet->lines, clear_line);
  g_array_set_size (sheet->lines, statements->len);
  for (guint i = 0; i < statements->len; i++)
    {
      KlSheetLine *line = &g_array_index (sheet->lines, KlSheetLine, i);

      line->number = i + 1;
      line->name = g_strdup (g_array_index (statements, KlStatement, i).name);
      line->notes = g_ptr_array_new_with_free_func (g_free);
      if (line->name != NULL && !g_hash_table_contains (sheet->names, line->name))
        g_hash_table_insert (sheet->names, line->name, line);
    }
  return sheet;
}

KlSheet *
kl_sheet_run (const char *text, const KlSheetOptions *options, GError **error)
{
  g_autoptr (GArray) statements = g_array_new (FALSE, FALSE, sizeof (KlStatement));
  KlSheetOptions own = options != NULL ? *options : (KlSheetOptions){ 0 };

  g_array_set_clear_func (statements, (GDestroyNotify) kl_statement_clear);
  if (!parse_lines (text, statements, error))
    return NULL;
  if (own.wording.notation.figures == 0)
    own.wording.notation = KL_NOTATION_DEFAULT;

  KlSheetRun run = { new_sheet (statements, own.wording), &own };
  for (guint i = 0; i < statements->len; i++)
    {
      g_autoptr (GError) failure = NULL;

      run.line = &g_array_index (run.sheet->lines, KlSheetLine, i);
      run.is_blocked = FALSE;
      if (!run_line (&run, &g_array_index (statements, KlStatement, i), &failure))
        {
          run.line->kind = run.is_blocked ? KL_SHEET_BLOCKED : KL_SHEET_BAD;
          run.line->cause = g_strdup (failure->message);
        }
    }
  return run.sheet;
}

KlSheet *
kl_sheet_ref (KlSheet *sheet)
{
  return g_atomic_rc_box_acquire (sheet);
}

void
kl_sheet_unref (KlSheet *sheet)
{
  g_atomic_rc_box_release_full (sheet, clear_sheet);
}

guint
kl_sheet_get_n_lines (const KlSheet *sheet)
{
  return sheet->lines->len;
}

const KlSheetLine *
kl_sheet_get_line (const KlSheet *sheet, guint index)
{
  return &g_array_index (sheet->lines, KlSheetLine, index);
}

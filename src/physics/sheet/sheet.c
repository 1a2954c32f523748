#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/sheet/rerun.h"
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
  g_clear_pointer (&line->open_results, g_array_unref);
}

static void
clear_sheet (gpointer data)
{
  KlSheet *sheet = data;

  g_array_unref (sheet->lines);
  g_hash_table_unref (sheet->names);
  g_hash_table_unref (sheet->solved);
  g_ptr_array_unref (sheet->workings);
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

static KlSheet *
new_sheet (const GArray *statements, KlWording wording)
{
  KlSheet *sheet = g_atomic_rc_box_new0 (KlSheet);

  sheet->wording = wording;
  sheet->workings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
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

static gboolean
has_equations (const KlSheetRun *run)
{
  for (guint i = 0; i < run->statements->len; i++)
    {
      const KlStatement *statement = &g_array_index (run->statements, KlStatement, i);

      if (statement->is_unknown || statement->is_condition
          || (statement->name != NULL && kl_sheet_find_line (run->sheet, statement->name)->number != i + 1))
        return TRUE;
    }
  return FALSE;
}

static void
keep_value (KlSheetLine *line, const KlSheetLine *earlier)
{
  line->kind = KL_SHEET_VALUE;
  line->conversion = g_memdup2 (earlier->conversion, sizeof *line->conversion);
  line->has_target = earlier->has_target;
}

KlSheet *
kl_sheet_run (const char *text, const KlSheetOptions *options, GError **error)
{
  return kl_sheet_rerun (text, options, NULL, error);
}

KlSheet *
kl_sheet_rerun (const char *text, const KlSheetOptions *options, const KlSheetLine *const *kept,
                GError **error)
{
  g_autoptr (GArray) statements = g_array_new (FALSE, FALSE, sizeof (KlStatement));
  KlSheetOptions own = options != NULL ? *options : (KlSheetOptions){ 0 };

  g_array_set_clear_func (statements, (GDestroyNotify) kl_statement_clear);
  if (!parse_lines (text, statements, error))
    return NULL;
  if (own.wording.notation.figures == 0)
    own.wording.notation = KL_NOTATION_DEFAULT;

  KlSheetRun run = { new_sheet (statements, own.wording), &own, statements };
  g_autoptr (KlPool) pool = run.pool = has_equations (&run) ? kl_pool_new () : NULL;
  g_autoptr (GPtrArray) open_lines = run.open_lines = g_ptr_array_new_with_free_func (kl_open_line_free);

  g_ptr_array_set_size (open_lines, (int) statements->len);
  for (guint i = 0; i < statements->len; i++)
    {
      run.line = &g_array_index (run.sheet->lines, KlSheetLine, i);
      if (pool != NULL)
        kl_sheet_run_start_open (&run);
      if (pool == NULL && kept != NULL && kept[i] != NULL)
        keep_value (run.line, kept[i]);
      else
        kl_sheet_run_line (&run, run.line);
    }
  g_clear_pointer (&run.open, kl_open_line_free);
  if (pool != NULL)
    kl_sheet_run_solve_systems (&run);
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

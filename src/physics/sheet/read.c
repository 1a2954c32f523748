/* Reading a line's values with the names above it. Names and units share spellings, so this also watches for
 * a word that was meant as one and would be read as the other. */
#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/sheet/run.h"
#include "physics/units/unit-names.h"

#define MAX_LINES_SEARCHED 200

static const KlSheetLine *
find_above (const KlSheetRun *run, const char *name)
{
  const KlSheetLine *line = kl_sheet_find_owner (run->sheet, name);

  return line != NULL && line->number < run->line->number ? line : NULL;
}

static gboolean
defines (const char *name, gpointer data)
{
  return find_above (data, name) != NULL;
}

static gboolean
is_unknown (const char *name, gpointer data)
{
  const KlSheetLine *line = find_above (data, name);

  return line != NULL && line->is_unknown;
}

static gboolean
look_up (const char *name, KlValue *value, gpointer data, GError **error)
{
  return kl_sheet_run_look_up (data, name, value, error);
}

static gboolean
refuse_later_name (const KlSheetRun *run, const KlSheetLine *line, GError **error)
{
  if (line == run->line)
    return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” cannot be used on the line that defines it."),
                    line->name);
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined until line %u. Move that line up."),
                  line->name, line->number);
}

static gboolean
refuse_unknown_name (const KlSheetRun *run, const char *word, GError **error)
{
  g_autofree char *head = g_strndup (word, strcspn (word, "."));

  for (guint i = run->line->number - 1; i-- > 0 && i + MAX_LINES_SEARCHED > run->line->number;)
    {
      const char *name = kl_sheet_get_line (run->sheet, i)->name;

      if (name != NULL && g_ascii_strcasecmp (name, head) == 0)
        return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined above. Did you mean “%s”?"),
                        head, name);
    }
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not defined above."), head);
}

/* Many names spell a unit too. Used too early, t must not quietly become a tonne. */
static gboolean
check_undefined (const char *name, KlWordUse use, gpointer data, GError **error)
{
  KlSheetRun *run = data;
  const KlSheetLine *later = kl_sheet_find_owner (run->sheet, name);
  KlUnitTerm term;
  gboolean is_dotted = strchr (name, '.') != NULL,
           is_unit = use == KL_WORD_UNIT || use == KL_WORD_SPACED_UNIT;

  /* In "5 kg * h", an h that is defined further down is easily taken to be known already. */
  if (later != NULL && use == KL_WORD_SPACED_UNIT && !is_dotted
      && kl_unit_names_find (name, &term) != KL_SPELLING_UNKNOWN)
    run->later_unit = later;
  else if (later != NULL && (!is_unit || (is_dotted && use == KL_WORD_SPACED_UNIT)))
    return refuse_later_name (run, later, error);
  if (use == KL_WORD_LONE_UNKNOWN || (use == KL_WORD_UNKNOWN && strpbrk (name, "._") != NULL))
    return refuse_unknown_name (run, name, error);
  return TRUE;
}

static void
add_note (KlSheetRun *run, const KlAssignment *assignment, const char *text)
{
  g_autofree char *note =
      assignment->name != NULL ? g_strdup_printf ("%s: %s", assignment->name, text) : g_strdup (text);

  if (!g_ptr_array_find_with_equal_func (run->line->notes, note, g_str_equal, NULL))
    g_ptr_array_add (run->line->notes, g_steal_pointer (&note));
}

static gboolean
read_text (KlSheetRun *run, const char *text, const KlKind *kind, const char *target,
           KlConversion *conversion, const KlExpr **tree, GPtrArray *notes, GError **error)
{
  KlScope scope = { defines, look_up, run, &run->next_source, check_undefined, .is_unknown = is_unknown };

  return kl_quantity_read_tree (run->open != NULL ? run->pool : NULL, text, kind, target, &scope, conversion,
                                tree, notes, error);
}

gboolean
kl_sheet_run_read_relation (KlSheetRun *run, const char *text, KlTypedFormula *formula, GError **error)
{
  KlScope scope = { defines, look_up, run, &run->next_source, check_undefined, .is_unknown = is_unknown };
  gboolean done = kl_formula_read (run->pool, text, (KlFormulaSyntax){ &scope, .is_relation = TRUE }, formula,
                                   run->line->notes, error);

  run->is_blocked &= !done;
  return done;
}

gboolean
kl_sheet_run_read (KlSheetRun *run, const KlAssignment *assignment, const KlKind *kind, const char *target,
                   KlConversion *conversion, const KlExpr **tree, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) failure = NULL;

  run->later_unit = NULL;
  gboolean done = read_text (run, assignment->text, kind, target, conversion, tree, notes, &failure);

  /* A word that spells a failed name may have been a unit after all. */
  run->is_blocked &= !done;
  if (run->later_unit != NULL && (done || failure->code == KL_ERROR_DIMENSION))
    g_ptr_array_add (
        notes, g_strdup_printf (_ ("“%s” is read as a unit, since the name is not defined until line %u."),
                                run->later_unit->name, run->later_unit->number));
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

      if (!read_text (run, placed, kind, target, conversion, tree, NULL, &placed_failure))
        {
          g_propagate_error (error, g_steal_pointer (&placed_failure));
          return FALSE;
        }
    }
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

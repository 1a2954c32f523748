#include "workspace/sheet/summary.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/units/number-format.h"

#define SPREAD_FIGURES 2
#define DETAILED_FIGURES 10

static int
get_decade (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* As rounded, so that 0.0999 counts with 0.10. */
  return (int) g_ascii_strtoll (strchr (g_ascii_formatd (text, sizeof text, "%.1e", number), 'e') + 1, NULL,
                                10);
}

/* An uncertain number is written down to the last place of its uncertainty. */
static char *
dup_amount (double number, double spread, const KlUnit *unit, int figures, gboolean is_exact)
{
  g_autofree char *symbol = kl_unit_to_string (unit);
  g_autofree char *digits = NULL;

  if (isfinite (spread) && spread > 1e-12 * fabs (number))
    {
      int places =
          number != 0 ? (int) floor (log10 (fabs (number))) - get_decade (spread) + SPREAD_FIGURES : 1;
      g_autofree char *centre = kl_number_format (number, CLAMP (places, 1, KL_ALL_FIGURES));
      g_autofree char *width = kl_number_format (spread, SPREAD_FIGURES);

      digits = g_strjoin ("\u00a0±\u00a0", centre, width, NULL);
    }
  else
    digits = (is_exact ? kl_number_format_short : kl_number_format) (number, figures);
  return kl_number_join_unit (digits, symbol);
}

static char *
dup_in_kind (const KlValue *value, KlKind kind, KlNotation notation, gboolean is_exact)
{
  KlUnit unit = kl_kind_get_unit (kind, notation.system);
  double number = kl_unit_from_si (&unit, value->si),
         spread = kl_value_get_uncertainty (value) / kl_kind_get_scale (kind, notation.system);

  /* What is nearly too large in metres is too large in feet. */
  if (!(isfinite (number) && isfinite (spread)) && notation.system != KL_UNITS_SI)
    return dup_in_kind (value, kind, (KlNotation){ KL_UNITS_SI, notation.figures }, is_exact);
  return dup_amount (number, spread, &unit, notation.figures, is_exact);
}

static char *
dup_value (const KlSheetLine *line, KlNotation notation, gboolean is_exact)
{
  const KlConversion *conversion = line->conversion;

  if (kl_conversion_is_mixed (conversion))
    return kl_conversion_format (conversion, notation.figures);
  for (KlKind kind = 0; !line->has_target && notation.system != KL_UNITS_SI && kind < KL_N_KINDS; kind++)
    if (kl_dimension_equal (kl_kind_get_dimension (kind), conversion->value.dimension))
      return dup_in_kind (&conversion->value, kind, notation, is_exact);

  /* A number that is only repeated is not padded or rounded. */
  if (conversion->value.is_literal && conversion->result == conversion->value.number)
    return dup_amount (conversion->result, conversion->uncertainty, &conversion->target,
                       CLAMP (conversion->value.figures, notation.figures, KL_ALL_FIGURES), TRUE);
  return dup_amount (conversion->result, conversion->uncertainty, &conversion->target, notation.figures,
                     is_exact);
}

static char *
dup_quantities (const KlSheetStage *stage, guint solution, KlMask shown, KlNotation notation,
                gboolean is_exact)
{
  const KlModel *model = stage->problem->model;
  const KlSolution *state = kl_answer_get_solution (stage->answer, solution);
  GString *list = g_string_new (NULL);

  for (KlMask rest = shown & state->values.known; rest != 0; rest &= rest - 1)
    {
      const KlQuantity *quantity = &model->quantities[kl_mask_first (rest)];
      KlValue value;

      if (!kl_sheet_stage_get_value (stage, solution, kl_mask_first (rest), &value, NULL))
        continue;

      g_autofree char *amount = dup_in_kind (&value, quantity->kind, notation, is_exact);
      g_string_append_printf (list, "%s%s\u00a0=\u00a0%s", list->len > 0 ? ", " : "", quantity->name, amount);
    }
  return g_string_free (list, FALSE);
}

static KlMask
get_found (const KlSheetStage *stage)
{
  return (stage->settled | stage->differing) & (~stage->answer->premises.known | stage->joined);
}

static char *
dup_choices (const KlSheetStage *stage, KlNotation notation)
{
  const KlModel *model = stage->problem->model;
  guint n_solutions = stage->answer->solutions->len;
  KlMask wanted = stage->differing & stage->problem->wanted;
  int time = kl_model_find_quantity (model, "t");
  int key = wanted != 0 ? kl_mask_first (wanted)
            : time != KL_NO_QUANTITY && kl_mask_has (stage->differing, time)
                ? time
                : kl_mask_first (stage->differing);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < n_solutions; i++)
    {
      g_autofree char *item = dup_quantities (stage, i, KL_BIT (key), notation, FALSE);

      g_string_append_printf (list, "%s(%u)\u00a0%s", i > 0 ? "  " : "", i + 1, item);
    }
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u solution: %s", "%u solutions: %s", n_solutions),
                          n_solutions, list->str);
}

static char *
dup_stage (const KlSheetStage *stage, KlNotation notation)
{
  KlMask shown = stage->problem->wanted != 0 ? stage->problem->wanted : get_found (stage);

  if (stage->answer->outcome != KL_OUTCOME_SOLVED)
    return kl_answer_dup_message (stage->answer, (KlWording){ notation });
  if ((shown & stage->differing) != 0)
    return dup_choices (stage, notation);
  return dup_quantities (stage, stage->solution, shown, notation, FALSE);
}

/* Of a stage: what is settled, then what is not. Those that other lines use stand for the rest, if there are
 * any. */
static char *
dup_open_stage (const KlSheetLine *line, KlNotation notation, gboolean is_whole)
{
  const KlSheetStage *stage = line->stage;
  KlMask open = 0, used = 0, found = ~stage->answer->premises.known | stage->joined;

  for (guint i = 0; i < line->open_results->len; i++)
    {
      const KlSheetOpenResult *result = &g_array_index (line->open_results, KlSheetOpenResult, i);

      open |= KL_BIT (result->quantity);
      used |= result->is_used ? KL_BIT (result->quantity) : 0;
    }

  KlMask shown = !is_whole && (used | stage->problem->wanted) != 0 ? used | stage->problem->wanted : found;
  g_autofree char *settled =
      dup_quantities (stage, stage->solution, shown & stage->settled & ~open, notation, is_whole);
  GString *list = g_string_new (settled);
  for (guint i = 0; i < line->open_results->len; i++)
    {
      const KlSheetOpenResult *result = &g_array_index (line->open_results, KlSheetOpenResult, i);

      if (kl_mask_has (shown, result->quantity))
        g_string_append_printf (list, "%s%s\u00a0=\u00a0%s", list->len > 0 ? ", " : "",
                                stage->problem->model->quantities[result->quantity].name, result->text);
    }
  return g_string_free (list, FALSE);
}

char *
kl_sheet_line_dup_summary (const KlSheetLine *line, KlNotation notation)
{
  if (line->kind == KL_SHEET_CONDITION)
    return g_strdup (C_ ("an equation is true", "holds"));
  if (line->kind == KL_SHEET_OPEN)
    return g_strdup (g_array_index (line->open_results, KlSheetOpenResult, 0).text);
  if (line->kind == KL_SHEET_STAGE && line->open_results != NULL)
    return dup_open_stage (line, notation, FALSE);
  if (line->kind == KL_SHEET_VALUE)
    return dup_value (line, notation, !line->conversion->value.has_units && !line->is_unknown);
  if (line->kind == KL_SHEET_STAGE)
    return dup_stage (line->stage, notation);
  return g_strdup (line->cause);
}

static void
add_results (GPtrArray *parts, const KlSheetStage *stage, KlNotation notation)
{
  if (stage->answer->outcome != KL_OUTCOME_SOLVED)
    g_ptr_array_add (parts, dup_stage (stage, notation));
  else if (stage->differing == 0)
    g_ptr_array_add (parts, dup_quantities (stage, stage->solution, get_found (stage), notation, TRUE));
  for (guint i = 0; stage->differing != 0 && i < stage->answer->solutions->len; i++)
    {
      g_autofree char *found = dup_quantities (stage, i, get_found (stage), notation, TRUE);

      g_ptr_array_add (parts, g_strdup_printf (_ ("With “solution = %u”: %s"), i + 1, found));
    }
}

char *
kl_sheet_line_dup_assumptions (const KlSheetLine *line, KlNotation notation)
{
  if (line->kind != KL_SHEET_STAGE || line->stage->answer->outcome != KL_OUTCOME_SOLVED)
    return NULL;

  const KlSheetStage *stage = line->stage;
  KlMask assumed = kl_answer_get_solution (stage->answer, stage->solution)->assumed
                   & (line->open_results != NULL ? stage->settled : ~(KlMask) 0);
  g_autofree char *list = dup_quantities (stage, stage->solution, assumed, notation, TRUE);
  /* Translators: %s is a list of equations, such as x₀ = 0. */
  return list[0] != '\0' ? g_strdup_printf (_ ("assumes %s"), list) : NULL;
}

char *
kl_sheet_line_dup_details (const KlSheetLine *line, KlNotation notation)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  char *assumptions = kl_sheet_line_dup_assumptions (line, notation);

  if (line->kind == KL_SHEET_BLANK)
    return NULL;
  notation.figures = MAX (notation.figures, DETAILED_FIGURES);
  if (line->kind == KL_SHEET_VALUE)
    g_ptr_array_add (parts, dup_value (line, notation, TRUE));
  else if (line->kind == KL_SHEET_STAGE && line->open_results != NULL)
    g_ptr_array_add (parts, dup_open_stage (line, notation, TRUE));
  else if (line->kind == KL_SHEET_STAGE)
    add_results (parts, line->stage, notation);
  else
    g_ptr_array_add (parts, kl_sheet_line_dup_summary (line, notation));
  if (assumptions != NULL)
    g_ptr_array_add (parts, assumptions);
  for (guint i = 0; i < line->notes->len; i++)
    g_ptr_array_add (parts, g_strdup (line->notes->pdata[i]));
  return g_strjoinv ("\n", (char **) parts->pdata);
}

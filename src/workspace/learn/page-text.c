#include "workspace/learn/page-text.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/number-format.h"

#define USUAL_FIGURES 3
#define SUM_FIGURES 9
/* Enough to tell 124.95 from a rounded number, and few enough to hide a double's own rounding. */
#define EXACT_FIGURES 12
/* As in formulas, and low enough not to push its line away from the others. */
#define SYMBOL_SPAN                                                                                          \
  "<span face='STIXGeneral,STIX Two Text,Serif' style='italic' size='112%' line_height='0.6'>"

typedef struct
{
  double number;
  KlUnit unit;
  gboolean was_typed;
} Amount;

static gboolean
find_amount (const KlSheet *sheet, const char *name, Amount *amount, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (name, ".", 2);
  KlValue value;

  if (!kl_sheet_look_up (sheet, name, &value, error))
    return FALSE;

  const KlSheetLine *line = kl_sheet_find_line (sheet, parts[0]);
  if (line->stage == NULL)
    {
      const KlConversion *conversion = line->conversion;

      *amount = (Amount){ conversion->result, conversion->target, FALSE };
      if (conversion->value.is_literal && !line->has_target)
        *amount = (Amount){ conversion->value.number, conversion->value.unit, TRUE };
      return TRUE;
    }

  const KlProblem *problem = line->stage->problem;
  int quantity = kl_model_find_quantity (problem->model, parts[1]);
  const KlGiven *given = kl_problem_find_given (problem, quantity);
  KlUnit unit = kl_kind_get_unit (problem->model->quantities[quantity].kind, KL_UNITS_SI);

  if (given != NULL && given->is_literal && given->unit.n_terms > 0)
    *amount = (Amount){ given->number, given->unit, TRUE };
  else
    *amount = (Amount){ kl_unit_from_si (&unit, value.si), unit, FALSE };
  return TRUE;
}

static char *
dup_digits (const Amount *amount, KlAmountStyle style, int figures)
{
  if (figures > 0)
    return kl_number_format (amount->number, MIN (figures, KL_ALL_FIGURES));

  g_autofree char *exact = kl_number_format_short (amount->number, EXACT_FIGURES);
  g_autofree char *brief =
      kl_number_format_short (amount->number, style == KL_AMOUNT_FOR_SUM ? SUM_FIGURES : USUAL_FIGURES);

  if (amount->was_typed || g_str_equal (exact, brief))
    return g_steal_pointer (&exact);
  return kl_number_format (amount->number, USUAL_FIGURES);
}

char *
kl_page_dup_amount (const KlSheet *sheet, const char *name, KlAmountStyle style, GError **error)
{
  g_autofree char *bare = g_strndup (name, strcspn (name, ":"));
  const char *figures = strchr (name, ':');
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  Amount amount;

  if (!find_amount (sheet, bare, &amount, error))
    return NULL;
  if (style == KL_AMOUNT_FOR_SCENE)
    {
      g_autofree char *unit = kl_unit_to_ascii (&amount.unit);

      return g_strchomp (
          g_strjoin (" ", g_ascii_formatd (buffer, sizeof buffer, "%.12g", amount.number), unit, NULL));
    }

  g_autofree char *unit = kl_unit_to_string (&amount.unit);
  g_autofree char *digits =
      dup_digits (&amount, style, figures != NULL ? (int) g_ascii_strtoll (figures + 1, NULL, 10) : 0);
  return kl_number_join_unit (digits, unit);
}

char *
kl_page_fill_in (const KlSheet *sheet, const char *text, KlAmountStyle style, GError **error)
{
  g_autoptr (GString) filled = g_string_new (NULL);

  for (const char *open; (open = strchr (text, '{')) != NULL;)
    {
      const char *close = strchr (open, '}');

      if (close == NULL)
        return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("The brace before “%s” is never closed."), open + 1);

      g_autofree char *name = g_strndup (open + 1, close - open - 1);
      g_autofree char *amount = kl_page_dup_amount (sheet, name, style, error);
      if (amount == NULL)
        return NULL;
      g_string_append_len (filled, text, open - text);
      g_string_append (filled, amount);
      text = close + 1;
    }
  return g_strconcat (filled->str, text, NULL);
}

char *
kl_page_mark_up (const char *text)
{
  /* One pass for each, and none can match across another's tags, so the result is always well nested. */
  static const char *const rules[][2] = {
    { "[a-zA-Z]+/[a-z]+[²³]?", "<span allow_breaks='false'>\\0</span>" },
    { "\\$([^$_*<]+)_([^$*<]+)\\$", SYMBOL_SPAN "\\1<span size='78%' rise='-2pt'>\\2</span></span>" },
    { "\\$([^$*<]+)\\$", SYMBOL_SPAN "\\1</span>" },
    { "\\*([^*<]+)\\*", "<b>\\1</b>" },
  };
  char *markup = g_markup_escape_text (text, -1);

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (GRegex) rule = g_regex_new (rules[i][0], 0, 0, NULL);
      g_autofree char *before = markup;

      markup = g_regex_replace (rule, before, -1, 0, rules[i][1], 0, NULL);
    }
  return markup;
}

#include "workspace/practise/fill-in.h"

#include <math.h>

#include "physics/sheet/statement.h"
#include "physics/units/number-format.h"

/* A result that ends within this many figures is shown whole, as in a table of steps. */
#define EXACT_FIGURES 4
#define LITERAL_FIGURES 12

gboolean
kl_named_value_find (const KlSheet *sheet, const char *name, KlNamedValue *value, GError **error)
{
  g_autofree char *head = g_strndup (name, strcspn (name, "."));
  KlValue found;

  if (!kl_sheet_look_up (sheet, name, &found, error))
    return FALSE;
  *value = (KlNamedValue){ kl_sheet_find_line (sheet, head), .si = found.si };
  if (value->line->stage != NULL)
    {
      const KlModel *model = value->line->stage->problem->model;

      value->quantity = &model->quantities[kl_model_find_quantity (model, strchr (name, '.') + 1)];
      value->unit = kl_kind_get_unit (value->quantity->kind, KL_UNITS_SI);
      return TRUE;
    }
  value->is_literal = found.is_literal && !value->line->has_target;
  value->unit = value->is_literal ? found.unit : value->line->conversion->target;
  return TRUE;
}

static double
get_number (const KlNamedValue *value)
{
  if (value->is_literal)
    return value->line->conversion->value.number;
  return value->quantity == NULL && value->line->conversion->value.thermal == KL_THERMAL_DIFFERENCE
             ? value->si / (double) kl_unit_get_factor (&value->unit)
             : kl_unit_from_si (&value->unit, value->si);
}

char *
kl_named_value_to_string (const KlNamedValue *value)
{
  double number = get_number (value);
  g_autofree char *unit = kl_unit_to_string (&value->unit);
  g_autofree char *whole = kl_number_format_short (number, LITERAL_FIGURES);
  g_autofree char *shortened = kl_number_format_short (number, EXACT_FIGURES);
  g_autofree char *rounded = kl_number_format (number, KL_NOTATION_DEFAULT.figures);

  return kl_number_join_unit (
      value->is_literal || (value->quantity == NULL && g_str_equal (whole, shortened)) ? whole : rounded,
      unit);
}

static char *
dup_exact (const KlNamedValue *value)
{
  g_autofree char *unit = kl_unit_to_string (&value->unit);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strchomp (
      g_strjoin (" ", g_ascii_formatd (digits, sizeof digits, "%.12g", get_number (value)), unit, NULL));
}

char *
kl_fill_in (const KlSheet *sheet, const char *text, gboolean is_exact, GError **error)
{
  g_autoptr (GString) filled = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    {
      const char *end = *at == '{' ? kl_name_skip (at + 1) : at;
      KlNamedValue value;

      if (end <= at + 1 || *end != '}')
        {
          g_string_append_c (filled, *at);
          at += g_str_has_prefix (at, "{{");
          continue;
        }

      g_autofree char *name = g_strndup (at + 1, end - at - 1);
      if (!kl_named_value_find (sheet, name, &value, error))
        return NULL;

      g_autofree char *amount = is_exact ? dup_exact (&value) : kl_named_value_to_string (&value);
      g_string_append (filled, amount);
      at = end;
    }
  return g_string_free (g_steal_pointer (&filled), FALSE);
}

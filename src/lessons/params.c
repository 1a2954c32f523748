#include "lessons/params.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "physics/error.h"
#include "physics/units/number-format.h"
#include "physics/units/quantity.h"

/* Within this, no product of a few parameters can overflow. */
#define LARGEST 1e30

KlParams *
kl_params_new_neutral (const KlParam *table, int n_params)
{
  KlParams *params = g_new0 (KlParams, 1);

  g_assert (n_params <= KL_MAX_PARAMS);
  params->table = table;
  params->n_params = n_params;
  for (int i = 0; i < n_params; i++)
    params->value[i] = table[i].neutral;
  return params;
}

KlParams *
kl_params_new_example (const KlParam *table, int n_params)
{
  KlParams *params = kl_params_new_neutral (table, n_params);

  for (int i = 0; i < n_params; i++)
    {
      g_autoptr (GError) error = NULL;

      params->value[i] = table[i].example;
      if (table[i].example_text != NULL && !kl_params_read (params, i, table[i].example_text, NULL, &error))
        g_error ("%s: %s", table[i].name, error->message);
    }
  return params;
}

KlParams *
kl_params_copy (const KlParams *params)
{
  KlParams *copy = g_memdup2 (params, sizeof *params);

  for (int i = 0; i < params->n_params; i++)
    copy->text[i] = g_strdup (params->text[i]);
  return copy;
}

void
kl_params_free (KlParams *params)
{
  for (int i = 0; i < params->n_params; i++)
    g_free (params->text[i]);
  g_free (params);
}

int
kl_params_find (const KlParams *params, const char *name)
{
  gboolean is_theta = g_str_equal (name, "theta") || g_str_equal (name, "θ");

  for (int i = 0; i < params->n_params; i++)
    if (g_str_equal (params->table[i].name, is_theta ? "angle" : g_str_equal (name, "u") ? "v0" : name))
      return i;
  return KL_NO_PARAM;
}

static gboolean
admit (const KlParam *param, double *value, GError **error)
{
  if (!(fabs (*value) <= LARGEST) || (*value != 0 && fabs (*value) < 1 / LARGEST))
    return kl_fail (error, KL_ERROR_RANGE, _ ("This is too large or too small to simulate."));
  if (param->type == KL_PARAM_COUNT && (*value != round (*value) || *value < 1 || *value > param->most))
    return kl_fail (error, KL_ERROR_LIMIT, _ ("This must be a whole number from 1 to %d."),
                    (int) param->most);
  return kl_range_admit (param->range, value, error);
}

static gboolean
read_number (const KlParam *param, const char *text, double *number, GPtrArray *notes, GError **error)
{
  KlValue value;

  if (!kl_quantity_read (text, param->kind, NULL, &value, notes, error) || !admit (param, &value.si, error))
    return FALSE;
  *number = value.si;
  return TRUE;
}

static gboolean
read_choice (const KlParam *param, const char *text, double *index, GError **error)
{
  static const KlChoice no_or_yes[] = { { "no" }, { "yes" }, { "false" }, { "true" }, { "off" },
                                        { "on" }, { "0" },   { "1" },     { NULL } };
  gboolean is_switch = param->type == KL_PARAM_SWITCH;
  const KlChoice *choices = is_switch ? no_or_yes : param->choices;
  g_autofree char *word = g_strstrip (g_utf8_make_valid (text, -1));
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; choices[i].name != NULL; i++)
    {
      if (g_ascii_strcasecmp (word, choices[i].name) == 0)
        {
          *index = is_switch ? i % 2 : i;
          return TRUE;
        }
      if (!is_switch || i < 2)
        g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", choices[i].name);
    }
  return kl_fail (error, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not one of: %s."), word, names->str);
}

/* Items are split by semicolons where there are any, so that they can carry units. Otherwise a value runs
 * from one number to the next, so that its unit stays with it. */
static GStrv
split_list (const char *text)
{
  if (strchr (text, ';') != NULL)
    return g_strsplit (text, ";", -1);
  return g_regex_split_simple ("(?<=[^\\s*/^×·±])\\s+(?=[-+−]?[.,]?[\\d(√π¼½¾])|(?<=,)\\s+", text, 0, 0);
}

/* In "1, 2, 5 ft/s²" the unit is that of them all. NULL where the list has no such unit. */
static const char *
find_shared_unit (char **items)
{
  const char *unit = NULL;
  int n_items = 0;

  for (; *items != NULL; items++)
    {
      if (**items == '\0')
        continue;
      if (unit != NULL && unit[0] != '\0')
        return NULL;
      unit = *items + strspn (*items, "0123456789.,+-−");
      n_items++;
    }
  return n_items > 1 && unit[0] == ' ' && g_ascii_isalpha (unit[1]) ? unit : NULL;
}

static gboolean
read_list (KlParams *params, const KlParam *param, const char *text, GPtrArray *notes, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) items = split_list (valid);
  double list[KL_MAX_LIST];
  int n_listed = 0;

  for (char **item = items; *item != NULL; item++)
    if (g_str_has_suffix (g_strstrip (*item), ","))
      (*item)[strlen (*item) - 1] = '\0';

  const char *unit = strchr (text, ';') == NULL ? find_shared_unit (items) : NULL;
  if (unit != NULL && notes != NULL)
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("The unit “%s” is taken to be that of every value."), unit + 1));
  for (char **item = items; *item != NULL; item++)
    {
      g_autofree char *value =
          g_strconcat (*item, unit != NULL && !g_str_has_suffix (*item, unit) ? unit : NULL, NULL);

      if (**item == '\0')
        continue;
      if (n_listed == KL_MAX_LIST)
        return kl_fail (error, KL_ERROR_LIMIT, _ ("A list can have at most %d values."), KL_MAX_LIST);
      if (!read_number (param, value, &list[n_listed++], notes, error))
        return FALSE;
    }
  memcpy (params->list, list, n_listed * sizeof list[0]);
  params->n_listed = n_listed;
  return TRUE;
}

gboolean
kl_params_read (KlParams *params, int param, const char *text, GPtrArray *notes, GError **error)
{
  const KlParam *row = &params->table[param];
  gboolean is_read = TRUE;

  if (strlen (text) > KL_QUANTITY_MAX_BYTES)
    return kl_fail (error, KL_ERROR_LIMIT, _ ("A value can be at most %d bytes long."),
                    KL_QUANTITY_MAX_BYTES);
  if (row->type == KL_PARAM_SWITCH || row->type == KL_PARAM_CHOICE)
    is_read = read_choice (row, text, &params->value[param], error);
  else if (row->type == KL_PARAM_LIST)
    is_read = read_list (params, row, text, notes, error);
  else if (row->type != KL_PARAM_TEXT)
    is_read = read_number (row, text, &params->value[param], notes, error);
  else if (row->check_text != NULL)
    is_read = row->check_text (text, notes, error);
  if (is_read)
    kl_params_set_text (params, param, text);
  return is_read;
}

void
kl_params_set_text (KlParams *params, int param, const char *text)
{
  char *copy = g_strdup (text);

  g_free (params->text[param]);
  params->text[param] = copy;
}

void
kl_params_set (KlParams *params, int param, double value)
{
  if (value != params->value[param])
    kl_params_set_text (params, param, NULL);
  params->value[param] = value;
}

void
kl_params_set_list (KlParams *params, int param, const double *values, int n_values)
{
  g_assert (n_values <= KL_MAX_LIST);
  if (n_values > 0)
    memmove (params->list, values, n_values * sizeof values[0]);
  params->n_listed = n_values;
  kl_params_set_text (params, param, NULL);
}

gboolean
kl_params_check (const KlParams *params, GError **error)
{
  for (int i = 0; i < params->n_params; i++)
    {
      const KlParam *param = &params->table[i];
      double value = params->value[i];

      if (param->type <= KL_PARAM_COUNT && !(param->flags & KL_PARAM_SIMULATE_ONLY)
          && !admit (param, &value, error))
        return kl_blame (_ (param->label), error);
    }
  return TRUE;
}

char *
kl_params_dup_text (const KlParams *params, int param, KlUnitSystem system)
{
  const KlParam *row = &params->table[param];

  if (params->text[param] != NULL || row->type == KL_PARAM_TEXT)
    return g_strdup (params->text[param] != NULL ? params->text[param] : "");

  GString *text = g_string_new (NULL);
  for (int i = 0; i < (row->type == KL_PARAM_LIST ? params->n_listed : 1); i++)
    {
      g_autofree char *item =
          row->type == KL_PARAM_LIST
              ? kl_number_format_short (params->list[i] / kl_kind_get_scale (row->kind, KL_UNITS_SI), 5)
              : kl_kind_format_short (row->kind, params->value[param], (KlNotation){ system, 5 });

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", item);
    }
  g_string_replace (text, "\u00a0", " ", 0);
  return g_string_free (text, FALSE);
}

gboolean
kl_params_equal (const KlParams *a, const KlParams *b)
{
  for (int i = 0; i < a->n_params; i++)
    if (a->value[i] != b->value[i]
        || (a->table[i].type == KL_PARAM_TEXT && g_strcmp0 (a->text[i], b->text[i]) != 0))
      return FALSE;
  for (int i = 0; i < a->n_listed && a->n_listed == b->n_listed; i++)
    if (a->list[i] != b->list[i])
      return FALSE;
  return a->n_listed == b->n_listed;
}

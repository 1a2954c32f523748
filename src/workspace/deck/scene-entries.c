#include "workspace/deck/scene-entries.h"

#include <glib/gi18n-lib.h>

#include "physics/error.h"
#include "physics/units/quantity.h"

#define LARGEST_ZOOM 1024
#define FARTHEST 1e30

static char *
dup_amount (KlKind kind, double si)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *unit = kl_kind_dup_symbol (kind, KL_UNITS_SI);

  /* Few enough figures that a trip through radians changes none of them. */
  g_ascii_formatd (digits, sizeof digits, "%.14g", si == 0 ? 0 : si / kl_kind_get_scale (kind, KL_UNITS_SI));
  return g_strconcat (digits, unit[0] == '\0' || g_str_has_prefix (unit, "°") ? "" : " ", unit, NULL);
}

gboolean
kl_scene_entries_read_amount (const char *text, KlKind kind, double least, double most, double *si,
                              GError **error)
{
  KlValue value;

  if (!kl_quantity_read (text, kind, NULL, &value, NULL, error))
    return FALSE;
  *si = value.si;
  return (*si >= least && *si <= most) || kl_fail (error, KL_ERROR_RANGE, _ ("“%s” is out of range."), text);
}

gboolean
kl_scene_entries_read_points (const char *text, KlPoint *points, guint n_points, GError **error)
{
  g_auto (GStrv) items = g_strsplit (text, ";", -1);

  if (g_strv_length (items) != 2 * n_points)
    return kl_fail (error, KL_ERROR_SYNTAX, _ ("Give x and y for each point, with semicolons between."));
  for (guint i = 0; items[i] != NULL; i++)
    if (!kl_scene_entries_read_amount (items[i], KL_KIND_LENGTH, -FARTHEST, FARTHEST,
                                       i % 2 == 0 ? &points[i / 2].x : &points[i / 2].y, error))
      return FALSE;
  return TRUE;
}

char *
kl_scene_entries_dup_points (const KlPoint *points, int n_points)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_points; i++)
    {
      g_autofree char *x = dup_amount (KL_KIND_LENGTH, CLAMP (points[i].x, -FARTHEST, FARTHEST));
      g_autofree char *y = dup_amount (KL_KIND_LENGTH, CLAMP (points[i].y, -FARTHEST, FARTHEST));

      g_string_append_printf (text, "%s%s; %s", i > 0 ? "; " : "", x, y);
    }
  return g_string_free (text, FALSE);
}

gboolean
kl_scene_entries_read_zoom (const char *text, double *doublings, GError **error)
{
  double factor;

  if (!kl_scene_entries_read_amount (text, KL_KIND_NUMBER, 0.999 / LARGEST_ZOOM, LARGEST_ZOOM, &factor,
                                     error))
    return FALSE;
  *doublings = log2 (factor);
  return TRUE;
}

char *
kl_scene_entries_dup_zoom (double doublings)
{
  return dup_amount (KL_KIND_NUMBER, CLAMP (exp2 (doublings), 1.0 / LARGEST_ZOOM, LARGEST_ZOOM));
}

gboolean
kl_scene_entries_read_time (const char *text, double *time, GError **error)
{
  *time = INFINITY;
  return g_ascii_strcasecmp (text, "end") == 0
         || kl_scene_entries_read_amount (text, KL_KIND_TIME, 0, G_MAXDOUBLE, time, error);
}

char *
kl_scene_entries_dup_time (double time)
{
  return isinf (time) ? g_strdup ("end") : dup_amount (KL_KIND_TIME, time);
}

/* A value that was not typed stands in brackets, so that it can go on following the window's units. */
static char *
dup_written (const KlParams *params, int param)
{
  const KlParam *row = &params->table[param];
  gboolean is_list = row->type == KL_PARAM_LIST;

  if (row->type == KL_PARAM_CHOICE)
    return g_strdup (row->choices[kl_params_get_int (params, param)].name);
  if (row->type == KL_PARAM_SWITCH)
    return g_strdup (params->value[param] != 0 ? "yes" : "no");
  if (row->type == KL_PARAM_TEXT || kl_params_was_typed (params, param))
    return kl_params_dup_text (params, param, KL_UNITS_SI);

  GString *text = g_string_new ("(");
  for (int i = 0; i < (is_list ? params->n_listed : 1); i++)
    {
      g_autofree char *item = dup_amount (row->kind, is_list ? params->list[i] : params->value[param]);

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", item);
    }
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

/* Item by item, since a long list may be more than a field takes at once. */
static gboolean
read_untyped (KlParams *params, int param, const char *text)
{
  gsize length = strlen (text);

  if (text[0] != '(' || text[length - 1] != ')' || params->table[param].type == KL_PARAM_TEXT)
    return FALSE;

  g_autofree char *inside = g_strndup (text + 1, length - 2);
  g_auto (GStrv) items = g_strsplit (inside, ";", -1);
  g_autoptr (KlParams) trial = kl_params_copy (params);
  gboolean is_list = params->table[param].type == KL_PARAM_LIST;
  double values[KL_MAX_LIST];
  int count = 0;

  for (; items[count] != NULL; count++)
    {
      g_autofree char *item = g_strconcat (items[count], is_list ? ";" : "", NULL);

      if (count == KL_MAX_LIST || !kl_params_read (trial, param, item, NULL, NULL)
          || (is_list && trial->n_listed != 1))
        return FALSE;
      values[count] = is_list ? trial->list[0] : trial->value[param];
    }
  if (is_list)
    kl_params_set_list (params, param, values, count);
  else if (count == 1)
    params->value[param] = values[0];
  else
    return FALSE;
  kl_params_set_text (params, param, NULL);
  return TRUE;
}

static gboolean
set (KlParams *params, int param, const char *text, void (*adjust) (KlParams *, int), GError **error)
{
  KlParamType type = params->table[param].type;

  if (!read_untyped (params, param, text) && !kl_params_read (params, param, text, NULL, error))
    return FALSE;
  if (type == KL_PARAM_CHOICE || type == KL_PARAM_SWITCH)
    kl_params_set_text (params, param, NULL);
  if (adjust != NULL)
    adjust (params, param);
  return TRUE;
}

static int
find_param (const KlLesson *lesson, const KlParams *params, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int param = kl_params_find (params, name);

  for (int i = 0; param == KL_NO_PARAM && i < params->n_params; i++)
    {
      if (g_ascii_strcasecmp (params->table[i].name, name) == 0)
        param = i;
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", params->table[i].name);
    }
  if (param == KL_NO_PARAM)
    g_set_error (error, KL_ERROR, KL_ERROR_UNKNOWN_NAME, _ ("“%s” is not a parameter of %s, which has: %s."),
                 name, lesson->id, names->str);
  return param;
}

KlParams *
kl_scene_entries_read (const KlKeyGroup *group, KlSceneKeys keys, const KlLesson *lesson, KlComma comma,
                       GError **error)
{
  g_autoptr (KlParams) params = kl_params_new_example (lesson->params, lesson->n_params);
  gboolean has_presets = g_ascii_strcasecmp (kl_key_group_get (group, keys.presets), "off") != 0;
  guint lines[KL_MAX_PARAMS] = { 0 };

  for (guint i = 0; i < group->entries->len; i++)
    {
      const KlKeyEntry *entry = group->entries->pdata[i];
      const char *name = kl_key_entry_match (entry, keys.prefix);

      if (name == NULL || kl_key_entry_is (entry, keys.presets))
        continue;

      int param = find_param (lesson, params, name, error);
      g_autofree char *text = NULL;
      if (param != KL_NO_PARAM && lines[param] != 0)
        g_set_error (error, KL_ERROR, KL_ERROR_SYNTAX, _ ("%s is already given on line %u."), entry->key,
                     lines[param]);
      else if (param != KL_NO_PARAM)
        text = kl_comma_dup_settled (entry->value, comma, lesson->params[param].type == KL_PARAM_LIST, error);
      if (text == NULL || !set (params, param, text, has_presets ? lesson->adjust : NULL, error))
        {
          kl_blame_line (entry->number, error);
          return NULL;
        }
      lines[param] = entry->number;
    }
  return g_steal_pointer (&params);
}

/* The parameters to write, in order. */
typedef struct
{
  int params[KL_MAX_PARAMS];
  int count;
} Order;

static void
put_last (Order *order, int param)
{
  int kept = 0;

  for (int i = 0; i < order->count; i++)
    if (order->params[i] != param)
      order->params[kept++] = order->params[i];
  order->params[kept] = param;
  order->count = kept + 1;
}

static gboolean
is_as_written (const KlParams *params, int param, const char *written)
{
  g_autofree char *text = dup_written (params, param);

  return g_str_equal (text, written);
}

/* The choices, and then all else that is in view, so that a deck does not lean on the lesson's example. What
 * a choice fills in is left out, so that the choice can be edited. */
static Order
list_shown (const KlLesson *lesson, const KlParams *target, GStrv written)
{
  g_autoptr (KlParams) example = kl_params_new_example (lesson->params, lesson->n_params);
  g_autoptr (KlParams) chosen = kl_params_copy (example);
  Order order = { 0 };

  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < lesson->n_params; i++)
      {
        const KlParam *row = &lesson->params[i];
        gboolean is_filled_in =
            chosen->value[i] != example->value[i] && is_as_written (chosen, i, written[i]);

        if ((row->type == KL_PARAM_CHOICE) != (pass == 0) || (pass == 1 && is_filled_in)
            || !kl_params_shows (target, i))
          continue;
        put_last (&order, i);
        if (pass == 0)
          set (chosen, i, written[i], lesson->adjust, NULL);
      }
  return order;
}

/* Whether reading @order back gives what is @written. If not, it is changed so that it may. */
static gboolean
try_reading_back (const KlLesson *lesson, GStrv written, gboolean has_presets, Order *order)
{
  g_autoptr (KlParams) params = kl_params_new_example (lesson->params, lesson->n_params);
  gboolean is_faithful = TRUE;

  for (int i = 0; i < order->count; i++)
    set (params, order->params[i], written[order->params[i]], has_presets ? lesson->adjust : NULL, NULL);
  for (int i = 0; i < lesson->n_params; i++)
    if (!is_as_written (params, i, written[i]))
      {
        put_last (order, i);
        is_faithful = FALSE;
      }
  return is_faithful;
}

void
kl_scene_entries_write (KlKeyGroup *group, KlSceneKeys keys, const KlLesson *lesson, const KlParams *params)
{
  g_auto (GStrv) written = g_new0 (char *, lesson->n_params + 1);
  gboolean is_faithful = FALSE;

  for (int i = 0; i < lesson->n_params; i++)
    written[i] = dup_written (params, i);

  Order shown = list_shown (lesson, params, written), order = shown;
  for (int tries = 0; tries < 4 && !is_faithful; tries++)
    is_faithful = try_reading_back (lesson, written, TRUE, &order);
  if (!is_faithful)
    {
      order = shown;
      try_reading_back (lesson, written, FALSE, &order);
      kl_key_group_append (group, keys.presets, "off");
    }
  for (int i = 0; i < order.count; i++)
    {
      g_autofree char *key = g_strconcat (keys.prefix, ".", lesson->params[order.params[i]].name, NULL);

      kl_key_group_append (group, key, written[order.params[i]]);
    }
}

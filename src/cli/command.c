#include "cli/command.h"

#include <stdio.h>
#include <unistd.h>

#include "physics/solve/working.h"

static char *
dup_plain (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (valid);

  g_string_replace (plain, "\u00a0", " ", 0);
  return g_string_free (plain, FALSE);
}

void
kl_cli_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *plain = dup_plain (text);
  fputs (plain, stdout);
}

void
kl_cli_complain (const char *message)
{
  g_autofree char *plain = dup_plain (message);

  fprintf (stderr, "kinelab-cli: %s\n", plain);
}

void
kl_cli_print_notes (const GPtrArray *notes)
{
  fflush (stdout);
  for (guint i = 0; i < notes->len; i++)
    {
      g_autofree char *note = g_strdup_printf (_ ("Note: %s"), (const char *) notes->pdata[i]);

      kl_cli_complain (note);
    }
}

void
kl_cli_show_progress (double share, gpointer data)
{
  if (isatty (STDERR_FILENO))
    fprintf (stderr, "%3d%%\r", (int) (100 * share));
}

void
kl_cli_end_progress (void)
{
  if (isatty (STDERR_FILENO))
    fputs ("    \r", stderr);
}

void
kl_cli_print_examples (const KlUsage *usage, GString *text)
{
  g_auto (GStrv) examples = g_strsplit (usage->examples, "\n", -1);

  for (char **example = examples; *example != NULL; example++)
    g_string_append_printf (text, "  kinelab-cli %s\n", *example);
}

char *
kl_cli_dup_text (const char *bytes, GError **error)
{
  return g_utf8_validate (bytes, -1, NULL) ? g_strdup (bytes)
                                           : g_locale_to_utf8 (bytes, -1, NULL, NULL, error);
}

static void
drop_guard (char *argument)
{
  if (argument != NULL && g_str_has_prefix (argument, " -"))
    g_strchug (argument);
}

GStrv
kl_cli_parse (const KlUsage *usage, const GOptionEntry *options, char **argv, GError **error)
{
  g_autofree char *parameters = g_strjoin (" ", usage->name, usage->arguments, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);
  g_autoptr (GString) examples = g_string_new (NULL);
  g_autoptr (GStrvBuilder) rest = g_strv_builder_new ();
  g_auto (GStrv) arguments = g_strdupv (argv);

  /* GOption would find -h among the letters of "-5 km/h"; a space in front makes it a value. */
  for (char **argument = arguments + 1; *argument != NULL; argument++)
    if ((*argument)[0] == '-' && (*argument)[1] != '-' && strlen (*argument) > 2)
      {
        g_autofree char *value = *argument;

        *argument = g_strconcat (" ", value, NULL);
      }
  g_string_printf (examples, "%s\n", _ ("Examples:"));
  kl_cli_print_examples (usage, examples);
  g_option_context_set_summary (context, _ (usage->summary));
  g_option_context_set_description (context, examples->str);
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return NULL;

  for (const GOptionEntry *option = options; option->long_name != NULL; option++)
    if (option->arg == G_OPTION_ARG_FILENAME)
      drop_guard (*(char **) option->arg_data);
  for (char **argument = arguments + 1; *argument != NULL; argument++)
    {
      g_autofree char *text = usage->takes_files ? g_strdup (*argument) : kl_cli_dup_text (*argument, error);

      if (text == NULL)
        return NULL;
      if (g_str_has_prefix (text, "--") && g_ascii_isalpha (text[2]))
        return kl_fail_null (error, KL_ERROR_SYNTAX, _ ("“%s” is not an option of %s. Try --help."), text,
                             usage->name);
      drop_guard (text);
      if (!g_str_equal (text, "--"))
        g_strv_builder_add (rest, text);
    }
  return g_strv_builder_end (rest);
}

gboolean
kl_cli_read_time (const char *option, const char *text, KlRange range, double *time, GError **error)
{
  KlValue value;

  if (text == NULL)
    return TRUE;
  if (!kl_quantity_read (text, KL_KIND_TIME, NULL, &value, NULL, error)
      || !kl_range_admit (range, &value.si, error))
    return kl_blame (option, error);
  *time = value.si;
  return TRUE;
}

const char *
kl_cli_split_assignment (char *argument, GError **error)
{
  char *equals = strchr (argument, '=');

  if (equals == NULL)
    return kl_fail_null (
        error, KL_ERROR_SYNTAX,
        _ ("“%s” should be NAME=VALUE. Put quotes around a value with a space, as in \"v0=60 mph\"."),
        argument);
  *equals = '\0';
  g_strstrip (argument);
  return equals + 1;
}

static JsonObject *
new_quantity (double number, const KlUnit *unit)
{
  JsonObject *object = json_object_new ();
  g_autofree char *symbol = kl_unit_to_ascii (unit);

  json_object_set_double_member (object, "value", number == 0 ? 0 : number);
  json_object_set_string_member (object, "unit", symbol);
  return object;
}

JsonObject *
kl_json_new_base_quantity (double si, KlKind kind)
{
  KlUnit unit = kl_kind_get_unit (kind, KL_UNITS_SI);
  double number = kl_unit_from_si (&unit, si);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* The way through radians would turn 30° into 29.999999999999996°. */
  if (kl_unit_get_factor (&unit) != 1)
    number = g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", number), NULL);
  return new_quantity (number, &unit);
}

JsonArray *
kl_json_new_strings (const GPtrArray *strings)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < strings->len; i++)
    {
      g_autofree char *plain = dup_plain (strings->pdata[i]);

      json_array_add_string_element (array, plain);
    }
  return array;
}

void
kl_json_add_text (JsonObject *object, const char *key, const char *text)
{
  g_autofree char *plain = dup_plain (text);

  json_object_set_string_member (object, key, plain);
}

void
kl_json_print (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, FALSE);

  gboolean in_string = FALSE;

  for (const char *at = text; *at != '\0'; at++)
    {
      gsize exponent = !in_string && at[0] == 'e' && (at[1] == '-' || at[1] == '+')
                           ? 2 + strspn (at + 2, "0123456789")
                           : 0;

      /* JSON-GLib 1.6 writes 5e-15 as 5e-15.0, which is not JSON. */
      if (exponent > 0 && g_str_has_prefix (at + exponent, ".0"))
        {
          fwrite (at, 1, exponent, stdout);
          at += exponent + 1;
          continue;
        }
      in_string ^= *at == '"';
      if (*at == '\\')
        putchar (*at++);
      putchar (*at);
    }
  putchar ('\n');
}

JsonArray *
kl_json_new_names (const KlModel *model, KlMask quantities)
{
  JsonArray *names = json_array_new ();

  for (; quantities != 0; quantities &= quantities - 1)
    json_array_add_string_element (names, model->quantities[kl_mask_first (quantities)].name);
  return names;
}

void
kl_json_add_interpretation (JsonObject *reply, const KlModel *model, KlAxis axis, KlMask assumed,
                            KlMask inferred)
{
  json_object_set_array_member (reply, "assumed", kl_json_new_names (model, assumed));
  json_object_set_array_member (reply, "inferred", kl_json_new_names (model, inferred));
  if (kl_model_can_turn (model))
    kl_json_add_text (reply, "positive", kl_axis_get_name (axis));
}

JsonObject *
kl_json_new_conversion (const KlConversion *conversion)
{
  JsonObject *object = new_quantity (conversion->result, &conversion->target);

  if (conversion->value.n_sources > 0)
    json_object_set_double_member (object, "uncertainty", conversion->uncertainty);
  if (kl_conversion_is_mixed (conversion))
    {
      g_autofree char *text = kl_conversion_format (conversion, 10);

      kl_json_add_text (object, "text", g_strdelimit (text, ",", '.'));
    }
  return object;
}

void
kl_json_add_steps (JsonArray *steps, const GPtrArray *working, guint solution)
{
  for (guint i = 0; i < working->len; i++)
    {
      const KlWorkingStep *step = working->pdata[i];
      g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
      JsonObject *object = json_object_new ();

      for (guint j = 0; j < step->lines->len; j++)
        g_ptr_array_add (lines, kl_math_to_text (step->lines->pdata[j]));
      json_object_set_int_member (object, "solution", solution + 1);
      kl_json_add_text (object, "why", step->why);
      json_object_set_array_member (object, "lines", kl_json_new_strings (lines));
      json_object_set_array_member (object, "remarks", kl_json_new_strings (step->remarks));
      json_array_add_object_element (steps, object);
    }
}

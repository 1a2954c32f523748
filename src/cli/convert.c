#include <math.h>

#include "cli/command.h"
#include "physics/expr/figures.h"
#include "physics/expr/spread.h"

static void
add_figures (JsonObject *reply, const char *text, const char *target, const KlConversion *conversion)
{
  g_autoptr (KlFigures) figures = kl_figures_new (text, target, NULL, NULL);

  if (figures == NULL)
    return;

  g_autoptr (GPtrArray) rules = kl_figures_new_rules (figures);
  g_autofree char *rounded = kl_figures_dup_converted (figures, conversion);
  JsonObject *object = json_object_new ();

  json_object_set_boolean_member (object, "exact", figures->is_exact);
  if (!figures->is_exact)
    json_object_set_int_member (object, "count", figures->figures);
  if (figures->doubtful > 0)
    json_object_set_int_member (object, "at_most", figures->figures + figures->doubtful);
  kl_json_add_text (object, "rounded", g_strdelimit (rounded, ",", '.'));
  json_object_set_array_member (object, "rules", kl_json_new_strings (rules));
  json_object_set_object_member (reply, "figures", object);
}

static void
add_spread (JsonObject *reply, const KlConversion *conversion)
{
  static const char *const keys[KL_N_SPREAD_RULES] = { "worst_case", "quadrature" };
  KlSpread spread;

  kl_spread_init (&spread, conversion, NULL);
  for (KlSpreadRule rule = 0;
       rule < KL_N_SPREAD_RULES && isfinite (fabs (spread.result) + spread.by[KL_SPREAD_WORST_CASE]); rule++)
    {
      double percentage = kl_spread_get_percentage (spread.result, spread.by[rule], &spread.unit);
      JsonObject *object = json_object_new ();

      json_object_set_double_member (object, "uncertainty", spread.by[rule]);
      if (isfinite (percentage))
        json_object_set_double_member (object, "percent", percentage);
      json_object_set_double_member (object, "low", spread.result - spread.by[rule]);
      json_object_set_double_member (object, "high", spread.result + spread.by[rule]);
      json_object_set_object_member (reply, keys[rule], object);
    }
}

static KlExit
run (char **argv, GError **error)
{
  gboolean as_json = FALSE;
  const GOptionEntry options[] = { { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON") },
                                   { NULL } };
  g_auto (GStrv) arguments = kl_cli_parse (&kl_convert_command.usage, options, argv, error);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  KlConversion conversion;

  if (arguments == NULL)
    return KL_EXIT_BAD_INPUT;
  if (arguments[0] == NULL || g_strv_length (arguments) > 2)
    return kl_cli_refuse (error, KL_ERROR_SYNTAX,
                          _ ("Give a quantity in quotes and a unit, as in: convert \"70 mph\" m/s"));
  if (!kl_quantity_read_tree (NULL, arguments[0], NULL, arguments[1], NULL, &conversion, NULL, notes, error))
    return KL_EXIT_BAD_INPUT;

  if (as_json)
    {
      g_autoptr (JsonObject) reply = kl_json_new_conversion (&conversion);

      json_object_set_array_member (reply, "notes", kl_json_new_strings (notes));
      add_figures (reply, arguments[0], arguments[1], &conversion);
      if (conversion.value.n_sources > 0)
        add_spread (reply, &conversion);
      kl_json_print (reply);
      return KL_EXIT_DONE;
    }

  g_autofree char *amount = kl_conversion_format (&conversion, 10);
  kl_cli_print ("%s\n", amount);
  kl_cli_print_notes (notes);
  return KL_EXIT_DONE;
}

const KlCliCommand kl_convert_command = {
  { "convert", "QUANTITY [UNIT]", N_ ("Convert a quantity, or work out arithmetic with units"),
    "convert \"70 mph\" m/s\nconvert \"62.5 ft / 0.463 s\" mph" },
  run,
};

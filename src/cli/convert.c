#include "cli/command.h"
#include "physics/units/number-format.h"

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

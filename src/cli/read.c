#include <math.h>

#include "cli/command.h"
#include "workspace/files/text-file.h"
#include "workspace/reading/reading.h"

#define FIGURES 4

static JsonArray *
new_quantities (const GArray *mentions)
{
  JsonArray *quantities = json_array_new ();

  for (guint i = 0; i < mentions->len; i++)
    {
      const KlMention *mention = &g_array_index (mentions, KlMention, i);
      if (isnan (mention->number) || mention->letter != 0
          || (mention->unit.n_terms == 0 && kl_mention_is_aside (mention)))
        continue;

      JsonObject *object =
          kl_json_new_conversion (&(KlConversion){ .target = mention->unit, .result = mention->number });
      json_object_set_int_member (object, "start", mention->passage.start);
      json_object_set_int_member (object, "end", mention->passage.end);
      if (mention->role != NULL)
        kl_json_add_text (object, "role", mention->role);
      json_array_add_object_element (quantities, object);
    }
  return quantities;
}

static void
print_json (const KlProblemReading *reading, const GPtrArray *notes)
{
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonArray *answers = json_array_new ();

  for (guint i = 0; i < reading->answers->len; i++)
    {
      const KlConversion *answer = &g_array_index (reading->answers, KlConversion, i);
      JsonObject *object = kl_json_new_conversion (answer);
      gboolean is_angle = kl_dimension_is_base (answer->value.dimension, KL_BASE_ANGLE);

      json_object_set_double_member (object, "si", answer->value.si / (is_angle ? KL_DEGREE : 1));
      json_array_add_object_element (answers, object);
    }
  kl_json_add_text (reply, "outcome", reading->question == NULL ? "solved" : "unsure");
  json_object_set_array_member (reply, "quantities", new_quantities (reading->mentions));
  kl_json_add_text (reply, "sheet", reading->sheet->str);
  json_object_set_array_member (reply, "answers", answers);
  if (reading->question != NULL)
    kl_json_add_text (reply, "question", reading->question);
  json_object_set_array_member (reply, "notes", kl_json_new_strings (notes));
  kl_json_print (reply);
}

static void
print_text (const KlProblemReading *reading, const GPtrArray *notes)
{
  if (reading->answers->len > 0)
    kl_cli_print ("%s\n", reading->sheet->str);
  for (guint i = 0; i < reading->answers->len; i++)
    {
      g_autofree char *value =
          kl_conversion_format (&g_array_index (reading->answers, KlConversion, i), FIGURES);

      kl_cli_print ("answer%u = %s\n", i + 1, value);
    }
  kl_cli_print_notes (notes);
  if (reading->question != NULL)
    kl_cli_complain (reading->question);
}

static KlExit
run (char **argv, GError **error)
{
  gboolean as_json = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON") },
    { NULL },
  };

  g_auto (GStrv) texts = kl_cli_parse (&kl_read_command.usage, options, argv, error);
  if (texts == NULL)
    return KL_EXIT_BAD_INPUT;
  if (g_strv_length (texts) != 1)
    return kl_cli_refuse (error, KL_ERROR_SYNTAX,
                          _ ("Give the problem’s text in quotes, or - for standard input."));

  g_autofree char *text = g_str_equal (texts[0], "-") ? kl_text_file_read ("-", error) : g_strdup (texts[0]);
  g_autoptr (KlProblemReading) reading = text != NULL ? kl_problem_reading_new (text, NULL, error) : NULL;
  if (reading == NULL)
    return KL_EXIT_BAD_INPUT;

  g_autoptr (GPtrArray) notes = g_ptr_array_new ();
  if (reading->n_passed_over > 0)
    g_ptr_array_add (notes, (gpointer) _ ("What asks for no number is passed over."));
  (as_json ? print_json : print_text) (reading, notes);
  return reading->question == NULL ? KL_EXIT_DONE : KL_EXIT_NO_RESULT;
}

const KlCliCommand kl_read_command = {
  { "read", "TEXT | -", N_ ("Read a problem in words, and solve it where its meaning is sure"),
    "read \"A stone is dropped from a height of 20 m. How long does it take to land?\"" },
  run,
};

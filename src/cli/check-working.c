#include "cli/check-working.h"

#include "physics/solve/symbols.h"
#include "physics/tutor/tutor.h"
#include "workspace/files/text-file.h"

static const KlWording wording = { { KL_UNITS_SI, 4 }, FALSE };

JsonArray *
kl_json_new_slips (guint64 slips)
{
  JsonArray *names = json_array_new ();

  for (KlSlip slip = 0; slip < KL_N_SLIPS; slip++)
    if ((slips & KL_SLIP_BIT (slip)) != 0)
      json_array_add_string_element (names, kl_slip_get_name (slip));
  return names;
}

static JsonObject *
new_json_line (const KlMarkedLine *line, guint number)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "line", number);
  kl_json_add_text (object, "verdict", kl_line_verdict_get_name (line->verdict));
  if (line->verdict == KL_LINE_WRONG)
    json_object_set_array_member (object, "mistakes", kl_json_new_slips (line->mistakes));
  if (line->title != NULL)
    kl_json_add_text (object, "title", line->title);
  if (line->message != NULL)
    kl_json_add_text (object, "message", line->message);
  if (line->follows != 0)
    json_object_set_int_member (object, "follows", line->follows);
  return object;
}

static void
print_json (const KlMarkedWorking *working, const GPtrArray *notes)
{
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonArray *lines = json_array_new ();

  for (guint i = 0; i < working->lines->len; i++)
    json_array_add_object_element (lines, new_json_line (kl_marked_working_get_line (working, i), i + 1));
  json_object_set_array_member (reply, "lines", lines);
  if (working->first_wrong != 0)
    json_object_set_int_member (reply, "first_wrong", working->first_wrong);
  else
    json_object_set_null_member (reply, "first_wrong");
  if (working->results->len > 0)
    json_object_set_boolean_member (reply, "done", working->is_done);
  kl_json_add_text (reply, "outcome", kl_outcome_get_name (KL_OUTCOME_SOLVED));
  json_object_set_array_member (reply, "notes", kl_json_new_strings (notes));
  kl_json_print (reply);
}

static void
print_text (const KlMarkedWorking *working, const char *const *typed, const GPtrArray *notes)
{
  static const char *const marks[] = { " ", "✓", "↳", "✗", "?" };

  for (guint i = 0; i < working->lines->len; i++)
    {
      const KlMarkedLine *line = kl_marked_working_get_line (working, i);
      g_autofree char *follows =
          line->follows != 0 ? g_strdup_printf (_ ("Follows from line %u."), line->follows) : NULL;
      g_autofree char *all = g_strjoin ("\n", line->title ?: "", line->message ?: "", follows ?: "", NULL);
      g_auto (GStrv) said = g_strsplit (all, "\n", -1);

      kl_cli_print ("%2u %s %s\n", i + 1, marks[line->verdict], typed[i]);
      for (char **sentence = said; *sentence != NULL; sentence++)
        if (**sentence != '\0')
          kl_cli_print ("       %s\n", *sentence);
    }
  if (working->is_done)
    kl_cli_print ("%s\n", _ ("That is what was asked."));
  kl_cli_print_notes (notes);
}

static KlExit
refuse_problem (const KlProblem *problem, const char *message, gboolean as_json)
{
  g_autoptr (KlSymbolicAnswer) symbolic = problem->symbols.mask != 0 ? kl_solve_in_symbols (problem) : NULL;
  g_autoptr (KlAnswer) answer = symbolic == NULL ? kl_solve (problem) : NULL;
  g_autoptr (JsonObject) reply = json_object_new ();

  kl_json_add_text (reply, "message", message);
  kl_json_add_text (reply, "outcome",
                    kl_outcome_get_name (symbolic != NULL ? symbolic->outcome : answer->outcome));
  if (as_json)
    kl_json_print (reply);
  else
    kl_cli_complain (message);
  return KL_EXIT_NO_RESULT;
}

/* Blank lines and comments are left out, and so take no number. */
static GStrv
read_lines (const char *path, GError **error)
{
  g_autofree char *text = kl_text_file_read (path, error);
  g_auto (GStrv) all = text != NULL ? g_strsplit (text, "\n", -1) : NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **line = all; all != NULL && *line != NULL; line++)
    if (g_regex_match_simple ("^[\\s\\p{Z}\\p{Cf}]*[^\\s\\p{Z}\\p{Cf}#]", *line, 0, 0))
      g_strv_builder_add (builder, g_strstrip (*line));
  return all != NULL ? g_strv_builder_end (builder) : NULL;
}

KlExit
kl_cli_check_working (const KlProblem *problem, const char *path, gboolean as_json, const GPtrArray *notes,
                      GError **error)
{
  g_auto (GStrv) lines = read_lines (path, error);
  g_autoptr (GError) obstacle = NULL;

  if (lines == NULL)
    return KL_EXIT_BAD_INPUT;
  if (lines[0] == NULL)
    return kl_cli_refuse (error, KL_ERROR_SYNTAX, _ ("There are no lines of working to check."));

  g_autoptr (KlTutor) tutor = kl_tutor_new (
      problem, problem->wanted != 0 ? kl_mask_first (problem->wanted) : KL_NO_QUANTITY, wording, &obstacle);
  if (tutor == NULL)
    return refuse_problem (problem, obstacle->message, as_json);

  g_autoptr (KlMarkedWorking) working = kl_tutor_mark (tutor, (const char *const *) lines, error);
  if (working == NULL)
    return KL_EXIT_BAD_INPUT;
  if (as_json)
    print_json (working, notes);
  else
    print_text (working, (const char *const *) lines, notes);
  for (guint i = 0; i < working->lines->len; i++)
    if (kl_marked_working_get_line (working, i)->verdict > KL_LINE_CORRECT)
      return KL_EXIT_NOT_CORRECT;
  return KL_EXIT_DONE;
}

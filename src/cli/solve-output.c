#include "cli/solve-output.h"

#include "physics/solve/working.h"

const KlWording kl_solve_wording = { { KL_UNITS_SI, 4 }, FALSE };

JsonObject *
kl_json_new_solve_reply (KlOutcome outcome, const char *message, const KlAnswer *numbers)
{
  const KlModel *model = numbers->problem.model;
  JsonObject *reply = json_object_new ();

  kl_json_add_text (reply, "outcome", kl_outcome_get_name (outcome));
  if (message != NULL)
    kl_json_add_text (reply, "message", message);
  if (outcome == KL_OUTCOME_NEEDS_MORE)
    json_object_set_array_member (reply, "would_do", kl_json_new_names (model, numbers->would_do));
  if (outcome == KL_OUTCOME_CONTRADICTION)
    json_object_set_array_member (reply, "clashing", kl_json_new_names (model, numbers->clashing));
  return reply;
}

void
kl_cli_print_solution_start (guint index, guint count, const GPtrArray *working)
{
  g_autofree char *heading = g_strdup_printf (_ ("Solution %u of %u"), index + 1, count);
  g_autofree char *steps = working != NULL ? kl_working_to_text (working) : NULL;

  if (count > 1)
    kl_cli_print ("%s%s\n", index > 0 ? "\n" : "", heading);
  if (steps != NULL)
    kl_cli_print ("%s\n", steps);
}

KlExit
kl_cli_end_solve (KlOutcome outcome, JsonObject *reply, const char *message, const GPtrArray *notes)
{
  if (reply != NULL)
    {
      json_object_set_array_member (reply, "notes", kl_json_new_strings (notes));
      kl_json_print (reply);
    }
  else
    {
      if (message != NULL)
        kl_cli_complain (message);
      kl_cli_print_notes (notes);
    }
  return outcome == KL_OUTCOME_SOLVED ? KL_EXIT_DONE : KL_EXIT_NO_RESULT;
}

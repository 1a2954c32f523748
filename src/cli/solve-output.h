/* What "solve" prints alike, in numbers and in symbols. */
#pragma once

#include "cli/command.h"
#include "physics/solve/explain.h"

extern const KlWording kl_solve_wording;

/* The first keys of a reply. @numbers is the answer, or the sample of one in symbols. @message may be NULL.
 */
JsonObject *kl_json_new_solve_reply (KlOutcome outcome, const char *message, const KlAnswer *numbers);
/* What goes before the values of one of @count solutions. @working is NULL where no steps are wanted. */
void kl_cli_print_solution_start (guint index, guint count, const GPtrArray *working);
/* Adds the notes to @reply and prints it. With no reply, the solutions have been printed, and this prints any
 * @message and the notes. */
KlExit kl_cli_end_solve (KlOutcome outcome, JsonObject *reply, const char *message, const GPtrArray *notes);

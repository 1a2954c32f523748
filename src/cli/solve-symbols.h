/* What "solve" prints where a given is a symbol. */
#pragma once

#include "cli/command.h"
#include "physics/solve/symbols.h"

KlExit kl_cli_solve_in_symbols (const KlProblem *problem, gboolean as_json, gboolean with_steps,
                                GPtrArray *notes);
/* Those of @quantities that have a formula. */
JsonObject *kl_json_new_formulas (const KlSymbolicAnswer *answer, guint solution, KlMask quantities);

/* kinelab-cli check --working: a learner's lines, marked. */
#pragma once

#include "cli/command.h"
#include "physics/solve/problem.h"

#define KL_EXIT_NOT_CORRECT ((KlExit) 1)

/* The path "-" is standard input. */
KlExit kl_cli_check_working (const KlProblem *problem, const char *path, gboolean as_json,
                             const GPtrArray *notes, GError **error);
/* The names of @slips, the likeliest first. */
JsonArray *kl_json_new_slips (guint64 slips);

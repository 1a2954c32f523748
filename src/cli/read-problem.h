#pragma once

#include "physics/solve/problem.h"

/* @arguments are a model and NAME=VALUE pairs; @wanted, which may be NULL, names what to find. */
gboolean kl_cli_read_problem (char **arguments, char **wanted, KlProblem *problem, GPtrArray *notes,
                              GError **error);

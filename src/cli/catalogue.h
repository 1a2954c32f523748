/* The commands by name. Those that need the lessons are in a module, loaded only for them: Pango and Cairo
 * take longer to load than a conversion takes to do. */
#pragma once

#include "cli/command.h"

/* In the order of --help, and ended by NULL. */
extern const char *const kl_cli_command_names[];

/* @name is one of those. It fails only if the module cannot be loaded. */
const KlCliCommand *kl_cli_load_command (const char *name, GError **error);

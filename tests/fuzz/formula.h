/* The entry point for kl_formula_read (), as KlParser.read. It has a file of its own because the expression
 * parser has a KlParser too. */
#pragma once

#include <glib.h>

gboolean kl_fuzz_formula (const char *bytes, gsize length);

#pragma once

#include <glib.h>

/* Reads the bytes as a problem in words. They count as accepted where a quantity is found. */
gboolean kl_fuzz_problem (const char *bytes, gsize length);

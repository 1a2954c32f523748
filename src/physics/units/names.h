/* How names are spelt. */
#pragma once

#include <glib.h>

/* Where the name at @at ends, with its dots, as in brake.dx. */
const char *kl_name_skip (const char *at);
/* One spelling for v0, v_0 and v₀. */
char *kl_name_fold (const char *name);
/* "v_1" for "v1", "Δt" for "dt". */
char *kl_name_dup_symbol (const char *name);

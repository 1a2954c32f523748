/* A class's file of answers. */
#pragma once

#include <glib.h>

gboolean kl_fuzz_answers (const char *bytes, gsize length);
